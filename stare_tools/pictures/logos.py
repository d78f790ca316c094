"""A logo that is partly transparent, laid on a ground against which it shows."""

import io
from dataclasses import replace
from pathlib import Path

from stare_tools.pictures.formats import MAX_MEGAPIXELS, Unusable
from stare_tools.pictures.preparation import Prepared, prepare
from stare_tools.system import cache
from stare_tools.system.files import copy_file, open_to_read

_DARK_GROUND = "#23264f"
_MARGIN_SHARE = 0.12
# Of 255. Anything paler than this is lost on white.
_PALEST = 200
_MOST_PALE_SHARE = 0.4
# Enough to stay sharp when a logo takes up only a third of its page.
_SVG_PX = (3000, 3000)


def grounded(logo: Prepared) -> Prepared:
    """The logo without its empty margins, on white or, if its own edges are pale, on dark blue."""
    if logo.suffix not in (".png", ".webp", ".gif", ".svg"):
        return logo
    try:
        file = cache.cached(f"logo 1 {logo.digest}", ".png", lambda draft: _ground(logo, draft))
    except Unusable:  # An SVG may be too much work at the larger size.
        return logo
    (made,) = prepare([file], logo.box_px)
    if not isinstance(made, Prepared):
        return logo
    # An SVG has no resolution to fall short of, but may use what cannot be drawn.
    concerns = logo.concerns._replace(blank=made.concerns.blank)
    return replace(made, vector=True, concerns=concerns) if logo.vector else made


def _ground(logo: Prepared, draft: Path) -> None:
    from PIL import Image, ImageFilter, ImageOps

    from stare_tools.adapters import pillow

    source = _drawn(logo.original) if logo.vector else logo.original
    with pillow.tolerating(MAX_MEGAPIXELS * 1_000_000), Image.open(source) as original:
        image = ImageOps.exif_transpose(original).convert("RGBA")
    solid = image.getchannel("A").point(lambda level: 255 * (level > 127))
    if not (solid.histogram()[0] and (box := image.getbbox())):
        copy_file(logo.original, draft)
        return
    image = image.crop(box)
    image.thumbnail(logo.box_px)
    image = ImageOps.expand(image, round(min(image.size) * _MARGIN_SHARE) + 1)
    # Only what meets the ground matters: white letters on a red disc show well on white.
    rim = image.getchannel("A").point(lambda level: 255 * (level > 200))
    greys = image.convert("L").histogram(rim.filter(ImageFilter.FIND_EDGES))
    is_pale = sum(greys[_PALEST:]) > _MOST_PALE_SHARE * sum(greys)
    ground = Image.new("RGBA", image.size, _DARK_GROUND if is_pale else "white")
    Image.alpha_composite(ground, image).save(draft, "PNG", compress_level=1)


def _drawn(svg: Path) -> io.BytesIO:
    from stare_tools.pictures.limits import draw_within_limits, drawing_workers
    from stare_tools.pictures.rendition import transparent_png

    with open_to_read(svg) as file, drawing_workers(1) as workers:
        return io.BytesIO(draw_within_limits(workers, transparent_png, file, _SVG_PX))
