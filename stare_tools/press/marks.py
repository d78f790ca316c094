"""What is printed round the cards: crop marks, fold lines, the caption and the ruler."""

from collections.abc import Iterable, Iterator

from stare_tools.layout.drawing import Box, Group, Item, Outline, Point, Shape, line, placed
from stare_tools.layout.sizes import Paper
from stare_tools.layout.text import Passage, label
from stare_tools.layout.theme import Theme
from stare_tools.press.imposition import CAPTION_MARGIN_MM

BLACK = "#000000"
RULER_MM = 50

_PRINTABLE_MM = 5
_MARK_GAP_MM, _MARK_MM, _OUTER_MARK_MM = 0.4, 0.15, 4
_CAPTION_PT, _CAPTION_HEIGHT_MM = 7, 3.4


def crop_marks(trims: Iterable[Box], padding_mm: float, extent: Box, limit: Box) -> list[Item]:
    """Eight marks for each card, in its own bleed, so that no cut takes away a later cut's marks.

    Those on the rim of `extent` run on into the margin, as far as `limit`.
    """
    reach = extent.grown(_OUTER_MARK_MM)
    strokes: list[Outline] = []
    for trim in trims:
        cell, near = trim.grown(padding_mm), trim.grown(_MARK_GAP_MM)
        left = max(reach.x, limit.x) if cell.x < extent.x + 0.01 else cell.x
        right = min(reach.right, limit.right) if cell.right > extent.right - 0.01 else cell.right
        top = max(reach.y, limit.y) if cell.y < extent.y + 0.01 else cell.y
        low = min(reach.bottom, limit.bottom) if cell.bottom > extent.bottom - 0.01 else cell.bottom
        for y in (trim.y, trim.bottom):
            strokes += [line((left, y), (near.x, y)), line((near.right, y), (right, y))]
        for x in (trim.x, trim.right):
            strokes += [line((x, top), (x, near.y)), line((x, near.bottom), (x, low))]
    # White beneath black shows on a picture of any colour.
    pens = (("#ffffff", _MARK_MM * 3.5), (BLACK, _MARK_MM))
    return [Shape(s, None, colour, mm, square_ends=True) for colour, mm in pens for s in strokes]


def dashed(start: Point, end: Point, colour: str = BLACK) -> Shape:
    return Shape(line(start, end), None, colour, 0.2, (2, 1.5), square_ends=True)


def caption_is_at_foot(extent: Box) -> bool:
    return extent.y >= CAPTION_MARGIN_MM - 1e-6


def mark_limit(paper: Paper, extent: Box) -> Box:
    """Where crop marks may lie: inside the printable area, and clear of the caption."""
    x = _PRINTABLE_MM if caption_is_at_foot(extent) else CAPTION_MARGIN_MM
    y = CAPTION_MARGIN_MM if caption_is_at_foot(extent) else _PRINTABLE_MM
    return Box(x, y, paper.width_mm - 2 * x, paper.height_mm - 2 * y)


def caption(phrases: Iterable[str], paper: Paper, theme: Theme, *, at_foot: bool = True) -> Group:
    """A line that names the paper and says how to print it, with a ruler to check the scale by."""
    words = theme.words("sheets")
    length_mm = paper.width_mm if at_foot else paper.height_mm
    inset_mm = min(length_mm * 0.05, 14)
    ruler_x = length_mm - inset_mm - RULER_MM
    room = Box(inset_mm, 0, ruler_x - inset_mm - 10, _CAPTION_HEIGHT_MM)
    text = "  ·  ".join([words["actual_size"].format(paper=paper.name), *phrases])
    name = Passage(words["ruler"], theme.text).wrap(_CAPTION_PT - 1)
    items: list[Item] = [
        *label(text, theme.text, room, _CAPTION_PT).inside(room, BLACK, "left"),
        *name.at(ruler_x - 1, room.centre[1], BLACK, "right"),
        placed(_ruler(), ruler_x, _CAPTION_HEIGHT_MM - 0.5),
    ]
    edge_mm = CAPTION_MARGIN_MM - 0.4
    if at_foot:
        return placed(items, 0, paper.height_mm - edge_mm)
    return placed(items, edge_mm, 0, turn=90)


def _ruler() -> Iterator[Shape]:
    yield Shape(line((0, 0), (RULER_MM, 0)), None, BLACK, _MARK_MM, square_ends=True)
    for x in range(0, RULER_MM + 1, 5):
        tick = line((x, 0), (x, -1.3 if x % 10 else -2.4))
        yield Shape(tick, None, BLACK, _MARK_MM, square_ends=True)
