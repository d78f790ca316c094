"""Take a pasted picture out of its workbook, looking as the designer left it."""

import shutil
from operator import truediv
from pathlib import Path, PurePosixPath

from stare_tools.languages import say
from stare_tools.pictures import PictureError, open_picture
from stare_tools.pictures.formats import MAX_MEGAPIXELS
from stare_tools.spreadsheets.formats.package import Package, is_damage
from stare_tools.spreadsheets.grid import Media, PictureEdits
from stare_tools.spreadsheets.read.cells import Reading, Spot
from stare_tools.spreadsheets.read.picture_owners import Claims
from stare_tools.system import cache

_FAULTS = {
    "grouped": ("picture-grouped", "cells.grouped", "cells.grouped_hint"),
    "linked": ("picture-linked", "cells.linked", "cells.linked_hint"),
    "lost": ("picture-unreadable", "cells.lost", "cells.paste_again_hint"),
}
_SUFFIXES = {".jpeg": ".jpg", ".jfif": ".jpg", ".tiff": ".tif"}
_METAFILES = (".emf", ".wmf", ".emz", ".wmz", ".svm", ".pict", ".pct")
_ORIENTATION_TAG = 0x0112
_ORIENTATION_DEGREES = {3: 180, 6: 90, 8: 270}
_SCREEN_DPI = 96
_LEAST_KEPT = 0.001
# Ample for any card. It bounds the memory that a photo takes, and keeps a small SVG sharp.
_KEPT_SIDE_PX = 2500


class _PastedPictureError(Exception):
    """Its arguments are a finding's code, message and hint."""


def take_picture(
    package: Package, claims: Claims, spot: Spot, pointer: str, reading: Reading
) -> Path | None:
    """The file of a card's pasted picture, or None with a finding that says why not."""
    try:
        media = _only_picture(claims)
        if markup := spot.sheet.markup.get(media):
            hint = say("cells.markup_hint")
            reading.report("picture-markup", spot, say(markup), hint, pointer)
        return _extract(package, media)
    except _PastedPictureError as unusable:
        code, message, hint = unusable.args
        reading.report(code, spot, message, hint, pointer)
        return None


def _only_picture(claims: Claims) -> Media:
    pictures = list(dict.fromkeys(claims.pictures))
    if claims.doubt and not pictures:
        raise _PastedPictureError(*claims.doubt())
    if len(pictures) > 1:
        message = say("cells.several_pictures", count=len(pictures))
        hint = say("cells.several_pictures_hint")
        raise _PastedPictureError("picture-ambiguous", message, hint)
    if pictures[0].fault:
        code, key, hint_key = _FAULTS[pictures[0].fault]
        raise _PastedPictureError(code, say(key), say(hint_key))
    return pictures[0]


def _extract(package: Package, media: Media) -> Path:
    suffix = PurePosixPath(media.part).suffix.lower()
    suffix = _SUFFIXES.get(suffix, suffix if suffix[1:].isalnum() and len(suffix) < 6 else ".img")
    if suffix in _METAFILES:
        message = say("cells.metafile", suffix=suffix)
        hint = say("cells.metafile_hint")
        raise _PastedPictureError("picture-unreadable", message, hint)

    def copy(draft: Path) -> None:
        with package.open(media.part) as source, draft.open("wb") as target:
            shutil.copyfileobj(source, target, 1 << 20)

    try:
        # A picture that is already out is not unpacked again.
        key = f"pasted {package.fingerprint(media.part)}"
        original = cache.cached(key, suffix, copy)
        if media.edits == PictureEdits():
            return original
        return cache.cached(
            f"{key} {tuple(media.edits)}",
            ".jpg" if suffix == ".jpg" else ".png",
            lambda draft: _edit(original, media.edits, draft),
        )
    except _PastedPictureError:
        raise
    except Exception as error:
        if not isinstance(error, PictureError) and not is_damage(error):
            raise
        message, hint = say("cells.damaged_picture"), say("cells.paste_again_hint")
        raise _PastedPictureError("picture-unreadable", message, hint) from error


def _edit(original: Path, edits: PictureEdits, target: Path) -> None:
    from PIL import Image, ImageOps

    upright_degrees, size_inches = _facts(original)
    across, down = size_inches if edits.crop_in_inches else (1, 1)
    left, top, right, bottom = map(truediv, edits.crop, (across, down, across, down))
    kept = min(1 - left - right, 1 - top - bottom)
    if not kept >= _LEAST_KEPT:
        message, hint = say("cells.cropped_away"), say("cells.paste_again_hint")
        raise _PastedPictureError("picture-unreadable", message, hint)
    side_px = min(round(_KEPT_SIDE_PX / kept), 2 * _KEPT_SIDE_PX)
    picture = open_picture(original, (side_px, side_px))
    if upright_degrees and upright_degrees == edits.clockwise_degrees:
        # Office stands a phone's photo up by turning its frame, and that must not be done twice.
        picture = picture.rotate(upright_degrees, expand=True)
    width, height = picture.size
    picture = picture.crop((left * width, top * height, (1 - right) * width, (1 - bottom) * height))
    picture = ImageOps.mirror(picture) if edits.flip_across else picture
    picture = ImageOps.flip(picture) if edits.flip_down else picture
    if edits.clockwise_degrees:
        picture = picture.rotate(
            -edits.clockwise_degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white"
        )
    picture.save(target, quality=95, subsampling=0, compress_level=3)


def _facts(original: Path) -> tuple[int, tuple[float, float]]:
    """The clockwise turn that a file's EXIF asks for, and its size in inches once upright."""
    from PIL import Image

    from stare_tools.adapters.pillow import tolerating

    try:
        with tolerating(MAX_MEGAPIXELS * 1_000_000), Image.open(original) as picture:
            (width, height), (across_dpi, down_dpi) = picture.size, picture.info.get("dpi", (0, 0))
            # Pillow would decode a whole PNG to look for EXIF, which only cameras' files have.
            exif = picture.getexif() if "exif" in picture.info else {}
    except (OSError, Image.DecompressionBombError):
        # Pillow does not open an SVG.
        (width, height), across_dpi, down_dpi, exif = open_picture(original).size, 0, 0, {}
    turn = _ORIENTATION_DEGREES.get(exif.get(_ORIENTATION_TAG, 1), 0)
    across, down = width / float(across_dpi or _SCREEN_DPI), height / float(down_dpi or _SCREEN_DPI)
    return turn, (down, across) if turn % 180 else (across, down)
