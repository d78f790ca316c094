"""The shape of a photo, from its header alone."""

from pathlib import Path

from PIL import ExifTags

from stare_tools.adapters import pillow
from stare_tools.pictures.formats import JPEG, MAX_MEGAPIXELS, Size
from stare_tools.system.files import open_to_read

_FIRST_SIDEWAYS_ORIENTATION = 5


def photo_shape(path: Path) -> Size | None:
    """The width and height of a JPEG when it is upright, or None for any other file."""
    try:
        with open_to_read(path) as file, pillow.tolerating(MAX_MEGAPIXELS * 1_000_000):
            photo = pillow.open_as(file, JPEG.name)
            orientation = int(photo.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Decoding it will say what is wrong.
        return None
    is_sideways = orientation >= _FIRST_SIDEWAYS_ORIENTATION
    return (photo.height, photo.width) if is_sideways else photo.size
