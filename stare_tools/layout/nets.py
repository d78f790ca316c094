"""Things to cut out and fold: pawns, a die, the judge's sleeve and a box."""

import math
from collections.abc import Iterator, Sequence

from stare_tools.layout import emblems, pawns
from stare_tools.layout.drawing import (
    Box,
    Drawing,
    Item,
    Outline,
    Point,
    Shape,
    line,
    mix,
    placed,
    polygon,
    rectangle,
)
from stare_tools.layout.emblems import WHITE
from stare_tools.layout.faces import SAFE_MM
from stare_tools.layout.sizes import CardSize
from stare_tools.layout.text import label
from stare_tools.layout.theme import Theme

CARD_MM = 0.34
"""The thickness of 300 gsm card, with a little air."""
PAWN_MM = 15
_PAWN_HEIGHT_MM, _DIE_MM, _TAB_MM = 26, 18, 8
_SLACK_MM = 3
_SHALLOWEST_MM, _DEEPEST_MM, _LID_MM = 22, 100, 26
# Where each face lies in the die's cross. Opposite faces add up to seven.
DIE_CELLS = {2: (1, 0), 3: (0, 1), 1: (1, 1), 4: (2, 1), 6: (3, 1), 5: (1, 2)}


def pawn(seat: int, theme: Theme) -> Drawing:
    """A strip: a flap, the two faces head to head, and a flap."""
    flap, colour = PAWN_MM - 2, pawns.COLOURS[seat]
    whole = Box(0, 0, PAWN_MM, 2 * (flap + _PAWN_HEIGHT_MM))
    ridge = whole.centre[1]
    plate = Box(-6.8, 18, 13.6, 5.5)
    name = label(pawns.seat_names(theme)[seat], theme.display, plate, 9)
    face: list[Item] = [
        placed([pawns.token(seat, 13.4, theme)], 0, 10),
        *name.inside(plate, theme.colours.ink),
    ]
    ground = WHITE if theme.low_ink else mix(colour, WHITE, 0.65)
    items = (
        Shape(rectangle(Box(0, flap, PAWN_MM, 2 * _PAWN_HEIGHT_MM)), ground),
        *(placed(face, PAWN_MM / 2, ridge, turn=turn) for turn in (0, 180)),
        *_glue(PAWN_MM / 2, flap / 2, theme),
        *(_fold((0, y), (PAWN_MM, y)) for y in (flap, ridge, whole.bottom - flap)),
        _cut(rectangle(whole)),
    )
    return Drawing(whole.width, whole.height, items)


def die(theme: Theme) -> Drawing:
    side, tab = _DIE_MM, 6
    corners = [(1, 0), (2, 0), (2, 1), (3, 1), (4, 1), (4, 2), (3, 2)]
    corners += [(2, 2), (2, 3), (1, 3), (1, 2), (0, 2), (0, 1), (1, 1)]
    points = [(tab + x * side, tab + y * side) for x, y in corners]
    items: list[Item] = []
    for number, (column, row) in DIE_CELLS.items():
        cell = Box(tab + column * side, tab + row * side, side, side)
        items.append(placed([emblems.die(number, side - 2, theme)], *cell.centre))
    folds = [((1, 1), (2, 1)), ((1, 2), (2, 2)), *(((x, 1), (x, 2)) for x in (1, 2, 3))]
    items += [_fold(*((tab + x * side, tab + y * side) for x, y in fold)) for fold in folds]
    # Of each pair of edges that meet, one has a tab.
    items += _outline(points, {0, 1, 4, 7, 8, 9, 13}, tab, theme)
    return Drawing(4 * side + 2 * tab, 3 * side + 2 * tab, tuple(items))


def sleeve(size: CardSize, theme: Theme) -> Drawing:
    """A wallet, open at the top, whose window shows a card's questions and nothing else."""
    width, height = size.width_mm + _SLACK_MM, size.height_mm + _SLACK_MM / 2
    frame, cover = Box(_TAB_MM, 0, width, height), Box(_TAB_MM, height, width, height)
    window = frame.grown(-SAFE_MM + 0.4)
    words = theme.words("kit")
    note = window.grown(-min(width, height) * 0.2)
    advice = label(words["sleeve_text"], theme.italic, note, 11)
    points = [(frame.x, 0), (frame.right, 0), (frame.right, height), (cover.right, cover.bottom)]
    points += [(cover.x, cover.bottom), (cover.x, height)]
    items = (
        Shape(rectangle(frame), theme.colours.band),
        Shape(rectangle(window, 2), WHITE),
        _cut(rectangle(window, 2)),
        *advice.inside(note, theme.colours.quiet),
        plaque(width, height, words["sleeve_front"], theme).centred(cover.centre, turn=180),
        _fold((frame.x, height), (frame.right, height)),
        *_outline(points, {1, 5}, _TAB_MM, theme),
    )
    return Drawing(width + 2 * _TAB_MM, 2 * height, items)


def box_depth(cards: int, plies: int = 1) -> tuple[int, float]:
    """How many boxes a deck needs, and the depth of each."""
    stack_mm = cards * plies * CARD_MM
    boxes = math.ceil(stack_mm / _DEEPEST_MM)
    return boxes, max(_SHALLOWEST_MM, stack_mm / boxes + _SLACK_MM)


def tray(
    size: CardSize, depth_mm: float, title: str, theme: Theme, *, lid: bool = False
) -> Drawing:
    """An open box seen from outside. A lid is a shallower one that is just wider."""
    slack = _SLACK_MM + 2 * lid
    wall = min(depth_mm, _LID_MM) if lid else depth_mm
    floor = Box(wall, wall, size.width_mm + slack, size.height_mm + slack)
    items: list[Item] = [plaque(floor.width, floor.height, title, theme).centred(floor.centre)]
    x, y = floor.centre
    out_x, out_y = (floor.width + wall) / 2, (floor.height + wall) / 2
    for centre, length, turn in (
        ((x, y + out_y), floor.width, 0),
        ((x - out_x, y), floor.height, 90),
        ((x, y - out_y), floor.width, 180),
        ((x + out_x, y), floor.height, 270),
    ):
        # A lid's walls hang from its top, and a tray's rise from its floor.
        items.append(_wall(length, wall, theme).centred(centre, turn=turn + 180 * (not lid)))
    left, top, right, bottom = floor.x, floor.y, floor.right, floor.bottom
    far_x, far_y = right + wall, bottom + wall
    points = [(left, 0), (right, 0), (right, top), (far_x, top), (far_x, bottom), (right, bottom)]
    points += [(right, far_y), (left, far_y), (left, bottom), (0, bottom), (0, top), (left, top)]
    items.append(_fold((left, top), (right, top), (right, bottom), (left, bottom), (left, top)))
    items += _outline(points, {1, 5, 7, 11}, min(wall * 0.6, 14), theme)
    return Drawing(far_x, far_y, tuple(items))


def plaque(width_mm: float, height_mm: float, words: str, theme: Theme) -> Drawing:
    """The logo over a few words: a box's top, and the face of a hidden card."""
    colours, whole = theme.colours, Box(0, 0, width_mm, height_mm)
    unit = min(width_mm / 120, height_mm / 80)
    (x, y), field = whole.centre, whole.grown(-5 * unit)
    caption = Box(x - 48 * unit, y + 12 * unit, 96 * unit, 15 * unit)
    items: tuple[Item, ...] = (
        Shape(rectangle(whole.grown(1)), colours.band),
        Shape(rectangle(field, 5 * unit), colours.table, colours.highlight, 1.2 * unit),
        placed([emblems.logo(94 * unit, theme)], x, y - 7 * unit),
        *label(words, theme.display, caption, 22 * unit).inside(caption, colours.ink),
    )
    return Drawing(width_mm, height_mm, items)


def _wall(length_mm: float, height_mm: float, theme: Theme) -> Drawing:
    whole = Box(0, 0, length_mm, height_mm)
    side = round(min(length_mm / 9, height_mm * 0.5), 1)
    x, y = whole.centre
    dice = [
        placed([emblems.die(n, side, theme)], x + (n - 3.5) * side * 1.3, y, turn=7 * (-1) ** n)
        for n in range(1, 7)
    ]
    return Drawing(length_mm, height_mm, (Shape(rectangle(whole), theme.colours.band), *dice))


def _outline(
    points: Sequence[Point], tabbed: set[int], tab_mm: float, theme: Theme
) -> Iterator[Item]:
    """The cut round a clockwise polygon, with a glue tab on the edge after each `tabbed` point."""
    route: list[Point] = []
    for index, (start, end) in enumerate(zip(points, [*points[1:], points[0]], strict=True)):
        route.append(start)
        if index in tabbed:
            (x0, y0), (x1, y1), length = start, end, math.dist(start, end)
            dx, dy = (x1 - x0) / length * tab_mm, (y1 - y0) / length * tab_mm
            taper = min(0.8, length / tab_mm / 4)
            route += [(x0 + dx * taper + dy, y0 + dy * taper - dx)]
            route += [(x1 - dx * taper + dy, y1 - dy * taper - dx)]
            yield _fold(start, end)
            yield from _glue((x0 + x1 + dy) / 2, (y0 + y1 - dx) / 2, theme, 90 * (x0 == x1))
    yield _cut(polygon(route))


def _glue(x: float, y: float, theme: Theme, turn: float = 0) -> Iterator[Item]:
    word = label(theme.words("kit")["glue"], theme.italic, Box(0, 0, 9, 4), 7)
    yield placed(word.at(0, 0, theme.colours.quiet, "centre"), x, y, turn=turn)


def _fold(*points: Point) -> Shape:
    # Mid grey shows on white paper and on the darkest band.
    return Shape(line(*points), None, "#8c8c9c", 0.25, (1.6, 1.2), square_ends=True)


def _cut(outline: Outline) -> Shape:
    return Shape(outline, None, "#000000", 0.25)
