"""Decode a picture made of pixels: upright, in sRGB, and no larger than it needs to be."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import BinaryIO, NamedTuple, TypeVar

from PIL import Image, ImageFile

from stare_tools.adapters import pillow
from stare_tools.languages import say
from stare_tools.pictures import backdrop
from stare_tools.pictures.formats import (
    HEIC,
    JPEG,
    MAX_MEGAPIXELS,
    Format,
    Size,
    Unusable,
    check_size,
    fit,
)
from stare_tools.pictures.raster import colour, declared, jpeg

_Result = TypeVar("_Result")

_ORIENTATION, _DNG_VERSION = 0x0112, 0xC612
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
_BAND_PIXELS = 250_000
# Bytes a pixel while decoding. These decoders hold whole copies of their own.
_PIXEL_BYTES = {"WebP": 16, "AVIF": 12, "HEIC": 8}
# Room for two of a phone's 12-megapixel HEIC photos, or for one PNG of 48 megapixels.
_MEMORY_BYTES = 200 * 2**20
# The memory of a larger picture goes back to the system when it is freed, and fetching it again
# takes a twentieth as long as decoding.
_LARGE_PIXELS = 4 * 2**20


class Decoded(NamedTuple):
    """A fitted picture, in mode RGB, or YCbCr if it is to be a JPEG again."""

    image: Image.Image
    original_px: Size
    verbatim: bytes | None
    """The picture's own JPEG data, if it can go on a card as it is. `image` is then tiny."""


class _MemoryBudget:
    """Memory shared between threads. A picture that needs more than all of it is decoded alone."""

    def __init__(self, total_bytes: int) -> None:
        self._total_bytes = self._free_bytes = total_bytes
        self._change = threading.Condition()

    def run(self, job: Callable[[], _Result], size_bytes: int) -> _Result:
        """Do a job that needs so much memory, as soon as that is free."""
        with self._holding(size_bytes):
            if size_bytes <= self._total_bytes // 2:
                return job()
            # What a thread frees is kept for it until it ends, so each of the caller's threads
            # would come to hold a huge picture's worth.
            with ThreadPoolExecutor(1) as thread:
                return thread.submit(job).result()

    @contextmanager
    def _holding(self, size_bytes: int) -> Iterator[None]:
        size_bytes = min(size_bytes, self._total_bytes)
        with self._change:
            self._change.wait_for(lambda: self._free_bytes >= size_bytes)
            self._free_bytes -= size_bytes
        try:
            yield
        finally:
            with self._change:
                self._free_bytes += size_bytes
                self._change.notify_all()


_memory = _MemoryBudget(_MEMORY_BYTES)


def decode(
    file: BinaryIO,
    found: Format,
    box_px: Size | None,
    *,
    to_jpeg: bool = False,
    keep_alpha: bool = False,
) -> Decoded:
    """Decode every pixel of a picture's first frame, and fit it inside the box.

    With `to_jpeg`, a JPEG takes the short cuts that encoding it again makes harmless. With
    `keep_alpha`, transparency is not laid on white, and the result may be RGBA.
    """
    try:
        with pillow.tolerating(MAX_MEGAPIXELS * 1_000_000):
            file = jpeg.with_end_marker(file) if found is JPEG else file
            return _decode(file, found, box_px, to_jpeg, keep_alpha)
    except Unusable:
        raise
    except MemoryError as error:
        raise Unusable(say("pictures.no_memory"), say("pictures.no_memory_hint")) from error
    except Exception as error:  # Decoders raise nearly every kind of exception at bad data.
        raise _damaged(found) from error


def _damaged(found: Format) -> Unusable:
    key = "pictures.damaged_avif" if found.name == "AVIF" else "pictures.damaged"
    return Unusable(say(key, format=found.name), say("pictures.damaged_hint"))


def _open(file: BinaryIO, found: Format) -> ImageFile.ImageFile:
    """Read the header."""
    try:
        source = pillow.open_as(file, found.name)
    except ImportError as error:
        if found is not HEIC:
            raise
        raise Unusable(say("pictures.needs_heic"), say("pictures.needs_heic_hint")) from error
    check_size(source.size)
    if _DNG_VERSION in getattr(source, "tag_v2", ()):
        raise Unusable(say("pictures.is_raw"), say("pictures.is_raw_hint"))
    return source


def _decode(
    file: BinaryIO, found: Format, box_px: Size | None, to_jpeg: bool, keep_alpha: bool
) -> Decoded:
    source = _open(file, found)
    stored_px, extent, verbatim = source.size, None, None
    profile = declared.colour_space(file, source) or source.info.get("icc_profile")
    need_bytes = source.width * source.height * _PIXEL_BYTES.get(found.name, 4)
    if found is JPEG and box_px:
        # The decoder saves time by shrinking to a half, a quarter or an eighth as it goes.
        mode = "YCbCr" if to_jpeg and _is_ycbcr(source) and colour.is_srgb(profile) else None
        orientation = _orientation(source)
        if mode and orientation not in _TURNS and _target(stored_px, box_px, 1) == stored_px:
            file.seek(0)
            if verbatim := jpeg.without_metadata(file.read()):
                box_px = backdrop.DETAIL_PX  # It is decoded only for that, and to prove it whole.
        drafted = source.draft(mode, _target(stored_px, box_px, orientation))
        extent = drafted[1] if drafted and source.size != stored_px else None
        # A progressive file's coefficients are all held at full size.
        need_bytes = source.width * source.height * 4 + need_bytes * ("progressive" in source.info)

    def load() -> tuple[Image.Image, Size, int]:
        try:
            source.load()
            if found is JPEG and jpeg.is_cut_off(file, source):
                raise _damaged(found)
            # Read only now: a PNG's may follow its pixels, and a TIFF's is applied by loading.
            orientation = _orientation(source)
            whole_px = stored_px if found is JPEG else source.size
            image = _shrink(source, _target(whole_px, box_px, orientation), extent, keep_alpha)
            return image, whole_px, orientation
        finally:
            # Free the pixels before the allowance.
            pillow.free_pixels(source)

    with pillow.reusing_memory() if source.width * source.height > _LARGE_PIXELS else nullcontext():
        image, stored_px, orientation = _memory.run(load, need_bytes)
    image = colour.to_srgb(image, profile)
    if orientation in _TURNS:
        image = image.transpose(_TURNS[orientation])
    image.info = {}
    return Decoded(image, _turned(stored_px, orientation), verbatim)


def _is_ycbcr(source: Image.Image) -> bool:
    """Whether a JPEG holds the usual YCbCr."""
    channel_ids = pillow.channel_ids(source)
    return (
        len(channel_ids) == 3 and channel_ids != b"RGB" and source.info.get("adobe_transform") != 0
    )


def _orientation(source: Image.Image) -> int:
    try:
        return int(source.getexif().get(_ORIENTATION, 1))
    except Exception:  # Damaged metadata does not spoil the pixels.
        return 1


def _turned(size_px: Size, orientation: int) -> Size:
    return (size_px[1], size_px[0]) if orientation in _SIDEWAYS else size_px


def _target(stored_px: Size, box_px: Size | None, orientation: int) -> Size:
    """The size to shrink to, before the picture is turned upright."""
    if box_px is None:
        return stored_px
    width, height = _turned(box_px, orientation)
    return fit(stored_px, (min(width, stored_px[0]), min(height, stored_px[1])))


def _shrink(
    source: Image.Image,
    size_px: Size,
    extent: tuple[float, float, float, float] | None,
    keep_alpha: bool,
) -> Image.Image:
    """A flattened copy of `size_px`. `extent` is the picture's exact place in a drafted JPEG."""
    flatten = partial(colour.flatten, greys=colour.grey_range(source), keep_alpha=keep_alpha)
    width, height = extent[2:] if extent else source.size
    if extent and source.mode == "YCbCr" and width < 2 * size_px[0]:
        # The encoder averages colour over four pixels, so only brightness needs filtering.
        luma = source.getchannel(0).resize(size_px, Image.Resampling.BICUBIC, extent)
        _, blue, red = source.resize(size_px, Image.Resampling.NEAREST, extent).split()
        return Image.merge("YCbCr", (luma, blue, red))
    factor = max(1, int(min(width / size_px[0], height / size_px[1]) / 1.5))
    if factor == 1:
        image = flatten(source)
    elif colour.is_flat(source):
        image = source.reduce(factor)
    else:
        # A band at a time, so that a huge picture is never in memory twice.
        rows = factor * max(1, _BAND_PIXELS // (source.width * factor))
        mode = flatten(source.crop((0, 0, 1, 1))).mode
        image = Image.new(mode, (-(-source.width // factor), -(-source.height // factor)))
        for top in range(0, source.height, rows):
            band = source.crop((0, top, source.width, min(top + rows, source.height)))
            image.paste(flatten(band).reduce(factor), (0, top // factor))
    return image.resize(size_px, Image.Resampling.BICUBIC, (0, 0, width / factor, height / factor))
