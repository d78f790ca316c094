"""All that we need of Pillow beyond its public interface, and its process-wide settings."""

import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from importlib import import_module
from typing import BinaryIO, ParamSpec

from PIL import Image, ImageFile, _imaging

_Arguments = ParamSpec("_Arguments")

# A kept block is resized for its next use, which costs little only if blocks are small.
_BLOCK_BYTES, _KEPT_BYTES = 2**18, 32 * 2**20


def _process_wide(
    setting: Callable[_Arguments, Iterator[None]],
) -> Callable[_Arguments, AbstractContextManager[None]]:
    """As `contextmanager`, but the first thread in changes the setting, and the last restores it.

    No thread's error reaches `setting`, so it needs no `finally`.
    """
    lock, undo, users = threading.Lock(), ExitStack(), 0

    @contextmanager
    def shared(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> Iterator[None]:
        nonlocal users
        with lock:
            if not users:
                undo.enter_context(contextmanager(setting)(*arguments, **options))
            users += 1
        try:
            yield
        finally:
            with lock:
                users -= 1
                if not users:
                    undo.close()

    return shared


@_process_wide
def tolerating(pixels: int) -> Iterator[None]:
    """Let Pillow read so many pixels, and keep its remarks on odd metadata to itself."""
    limit = Image.MAX_IMAGE_PIXELS
    Image.MAX_IMAGE_PIXELS = limit and max(limit, pixels)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module=r"PIL\.")
        yield
    Image.MAX_IMAGE_PIXELS = limit


@_process_wide
def reusing_memory() -> Iterator[None]:
    """Let Pillow keep some of the memory that one picture frees, for the next."""
    block_bytes, kept_blocks = _imaging.get_block_size(), _imaging.get_blocks_max()
    _imaging.set_block_size(_BLOCK_BYTES)
    _imaging.set_blocks_max(_KEPT_BYTES // _BLOCK_BYTES)
    yield
    _imaging.set_block_size(block_bytes)
    _imaging.set_blocks_max(kept_blocks)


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
