"""All that we need of Pillow beyond its public interface, and its process-wide settings."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import BinaryIO

from PIL import Image, ImageFile, _imaging

# In Pillow's own blocks of 16 MiB, a photo's memory goes back to the system when it is freed, and
# fetching it again for the next photo takes a twentieth as long as decoding.
_BLOCK_BYTES = 2**20

_lock = threading.Lock()
_readers = 0
_undo = ExitStack()


@contextmanager
def reading_up_to(pixels: int) -> Iterator[None]:
    """Let Pillow read so many pixels, in small blocks, with no remarks on odd metadata.

    These are settings of the whole process, so the first thread in changes them, and the last one
    out puts them back.
    """
    global _readers
    with _lock:
        if not _readers:
            _undo.enter_context(warnings.catch_warnings())
            warnings.filterwarnings("ignore", module=r"PIL\.")
            _undo.callback(_imaging.set_block_size, _imaging.get_block_size())
            _imaging.set_block_size(_BLOCK_BYTES)
            if limit := Image.MAX_IMAGE_PIXELS:
                _undo.callback(setattr, Image, "MAX_IMAGE_PIXELS", limit)
                Image.MAX_IMAGE_PIXELS = max(limit, pixels)
        _readers += 1
    try:
        yield
    finally:
        with _lock:
            _readers -= 1
            if not _readers:
                _undo.close()


def open_as(file: BinaryIO, format_name: str) -> ImageFile.ImageFile:
    """Read a header. `Image.open` may import every decoder, and needs HEIC's registered."""
    if format_name == "HEIC":
        reader = import_module("pillow_heif").HeifImageFile
    else:
        name = "WebP" if format_name == "WebP" else format_name.title()
        reader = getattr(import_module(f"PIL.{name}ImagePlugin"), f"{name}ImageFile")
    image: ImageFile.ImageFile = reader(file)
    # In larger reads, threads wait for one another less often.
    image.decodermaxblock = 1 << 20
    return image


def channel_ids(jpeg: Image.Image) -> bytes:
    """The id that a JPEG's frame header gives each channel."""
    return bytes(layer[0] for layer in getattr(jpeg, "layer", ()))


def free_pixels(image: ImageFile.ImageFile) -> None:
    """Close a picture, but not the file that it was read from."""
    Image.Image.close(image)
