"""What lies behind a picture on its card: in the bars beside it, and in the bleed."""

from PIL import Image, ImageFilter

from stare_tools.pictures.formats import Size, fit

DETAIL_PX = (96, 96)
"""A picture of this size has all the detail that a backdrop uses."""

# The usual bleed, as a share of the card's longer side: 3 mm in 126.
_BLEED_SHARE = 0.024
_BAR_BLUR_PX = 9


def make(picture: Image.Image, box_px: Size) -> tuple[Image.Image, str]:
    """A tiny picture in the box's proportions, and the mean colour of the picture's edge."""
    width, height = size_px = fit(box_px, DETAIL_PX)
    bleed_px = round(max(size_px) * _BLEED_SHARE)
    trim_px = (max(1, width - 2 * bleed_px), max(1, height - 2 * bleed_px))
    placed_px = tuple(
        max(1, round(side * trim / box))
        for side, trim, box in zip(fit(picture.size, box_px), trim_px, box_px, strict=True)
    )
    # A sample of the pixels is enough for something so blurred, and far quicker than them all.
    sample = picture.resize((placed_px[0] * 3, placed_px[1] * 3), Image.Resampling.NEAREST)
    small = sample.reduce(3).convert("RGB")
    edge_colour = _edge_colour(small)
    if max(trim - placed for trim, placed in zip(trim_px, placed_px, strict=True)) <= 1:
        return _extend(small, size_px).filter(ImageFilter.GaussianBlur(0.5)), edge_colour
    return _wash(small, size_px, edge_colour), edge_colour


def _wash(small: Image.Image, size_px: Size, edge_colour: str) -> Image.Image:
    """Bars must not look like more of the picture, so they are a soft wash of its edge colours."""
    if small.width * size_px[1] > small.height * size_px[0]:  # The bars are above and below.
        turn = Image.Transpose.TRANSPOSE
        return _wash(small.transpose(turn), size_px[::-1], edge_colour).transpose(turn)
    # Only the two edges are used, so that a drawing on a plain ground keeps that ground unstained.
    edges = Image.new("RGB", (2, small.height))
    edges.paste(small)
    edges.paste(small.crop((small.width - 1, 0, *small.size)), (1, 0))
    wash = edges.resize(size_px, Image.Resampling.BILINEAR)
    wash = wash.filter(ImageFilter.GaussianBlur(_BAR_BLUR_PX))
    return Image.blend(wash, Image.new("RGB", size_px, edge_colour), 0.25)


def _extend(small: Image.Image, size_px: Size) -> Image.Image:
    """The picture in the middle of a larger one, with its outermost pixels drawn outwards."""
    width, height = size_px
    left, top = (width - small.width) // 2, (height - small.height) // 2
    field = Image.new("RGB", size_px)
    field.paste(small, (left, top))
    right, bottom = left + small.width, top + small.height
    for edge, margin in (
        ((left, 0, left + 1, height), (0, 0, left + 1, height)),
        ((right - 1, 0, right, height), (right - 1, 0, width, height)),
        ((0, top, width, top + 1), (0, 0, width, top + 1)),
        ((0, bottom - 1, width, bottom), (0, bottom - 1, width, height)),
    ):
        margin_px = (margin[2] - margin[0], margin[3] - margin[1])
        field.paste(field.crop(edge).resize(margin_px, Image.Resampling.NEAREST), margin)
    return field


def _edge_colour(small: Image.Image) -> str:
    width, height = small.size
    sides = (
        (0, 0, width, 1),
        (0, height - 1, width, height),
        (0, 0, 1, height),
        (width - 1, 0, width, height),
    )
    ring = b"".join(small.crop(side).tobytes() for side in sides)
    return "#" + bytes(round(sum(ring[band::3]) * 3 / len(ring)) for band in range(3)).hex()
