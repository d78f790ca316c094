"""When a photo was taken."""

import re
from contextlib import suppress
from pathlib import Path

from stare_tools.adapters import pillow
from stare_tools.pictures.formats import MAX_MEGAPIXELS, Format
from stare_tools.system.files import open_to_read

_EXIF_SECTION, _TAKEN, _DIGITISED, _FRACTION = 0x8769, 0x9003, 0x9004, 0x9291
# A camera whose clock was never set writes zeros or spaces.
_TIME = re.compile(r"[12]\d{3}(\D\d\d){5}")


def time_taken(path: Path, found: Format) -> str:
    """The time on the camera's clock, as digits that sort in order, or "" if it is not known."""
    # Whatever is wrong with the picture is reported when it is decoded.
    with suppress(Exception), pillow.tolerating(MAX_MEGAPIXELS * 10**6), open_to_read(path) as file:
        picture = pillow.open_as(file, found.name)
        # Pillow would decode a whole PNG to look for EXIF.
        if found.name != "PNG" or "exif" in picture.info:
            exif = picture.getexif().get_ifd(_EXIF_SECTION)
            if time := _TIME.match(exif.get(_TAKEN) or exif.get(_DIGITISED) or ""):
                return re.sub(r"\D", "", f"{time[0]}{exif.get(_FRACTION, '')}")
    return ""
