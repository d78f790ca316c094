"""The game's small signs, each drawn about its own centre: dice, eyes and the logo."""

from functools import lru_cache

from stare_tools.layout.drawing import (
    MM_PER_PT,
    Box,
    Group,
    Item,
    Point,
    Shape,
    circle,
    ellipse,
    mix,
    placed,
    rectangle,
)
from stare_tools.layout.text import Passage
from stare_tools.layout.theme import Theme

WHITE = "#ffffff"

_DIAGONAL, _OTHER_DIAGONAL = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)]
PIPS = {
    1: [(0, 0)],
    2: _DIAGONAL,
    3: [*_DIAGONAL, (0, 0)],
    4: _DIAGONAL + _OTHER_DIAGONAL,
    5: [*_DIAGONAL, *_OTHER_DIAGONAL, (0, 0)],
    6: [*_DIAGONAL, *_OTHER_DIAGONAL, (-1, 0), (1, 0)],
}


def die_colour(number: int, theme: Theme) -> str:
    return theme.colours.dice[(number - 1) % len(theme.colours.dice)]


@lru_cache(maxsize=64)
def die(number: int, side_mm: float, theme: Theme) -> Group:
    colour = die_colour(number, theme)
    face = rectangle(Box(-side_mm / 2, -side_mm / 2, side_mm, side_mm), side_mm * 0.24)
    body = Shape(face, WHITE, colour, side_mm * 0.05) if theme.low_ink else Shape(face, colour)
    radius = side_mm * (0.135 if number == 1 else 0.092)
    pips = (circle(x * side_mm * 0.245, y * side_mm * 0.245, radius) for x, y in PIPS[number])
    return Group((body, Shape(sum(pips, ()), colour if theme.low_ink else WHITE)), shared=True)


@lru_cache(maxsize=64)
def eyes(height_mm: float, theme: Theme, gaze: Point = (0.6, 0.2)) -> Group:
    """A staring pair, about 1.6 times as wide as they are high. `gaze` runs from -1 to 1."""
    ink = theme.colours.ink
    items: list[Item] = []
    for x in (-0.4, 0.4):
        pupil_x, pupil_y = x + gaze[0] * 0.13, gaze[1] * 0.2
        items += [
            Shape(ellipse(x, 0, 0.4, 0.5), WHITE, ink, 0.06),
            Shape(circle(pupil_x, pupil_y, 0.24), theme.colours.start),
            Shape(circle(pupil_x, pupil_y, 0.155), ink),
            Shape(circle(pupil_x + 0.08, pupil_y - 0.09, 0.06), WHITE),
        ]
    return Group((placed(items, scale=height_mm),), shared=True)


def logo(width_mm: float, theme: Theme) -> Group:
    """The eyes and the name of the game, at most a third as high as they are wide."""
    colours = theme.colours
    name = Passage(theme.words("cards")["game"].upper(), theme.display)
    size_pt = min(width_mm * 0.68 / name.width_mm(1), width_mm * 0.3 / MM_PER_PT)
    block, em_mm = name.wrap(size_pt), size_pt * MM_PER_PT
    x, edge_mm = width_mm * -0.19, em_mm * 0.07
    shadow = mix(colours.ink, colours.accent, 0.1)
    lettering = [
        *block.at(x, em_mm * 0.07, shadow, halo=shadow, halo_mm=edge_mm),
        *block.at(x, 0, colours.accent, halo=colours.ink, halo_mm=edge_mm),
    ]
    if theme.low_ink:
        lettering = block.at(x, 0, WHITE, halo=colours.accent, halo_mm=edge_mm / 2)
    pair = placed([eyes(width_mm * 0.17, theme)], width_mm * -0.36, 0, turn=-5)
    return placed([pair, *lettering], turn=-2)
