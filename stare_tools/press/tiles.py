"""A drawing larger than the paper, over several sheets that overlap."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase

from stare_tools.layout.drawing import Box, Drawing, Group, Item, Shape, line, placed, rectangle
from stare_tools.layout.sizes import Paper
from stare_tools.layout.text import Passage
from stare_tools.layout.theme import Theme
from stare_tools.press import marks
from stare_tools.press.imposition import CAPTION_MARGIN_MM, MARGIN_MM

OVERLAP_MM = 10


@dataclass(frozen=True, slots=True)
class Tile:
    """`window` is the part of the drawing that the sheet shows, and `box` where it shows it."""

    row: int
    column: int
    window: Box
    box: Box

    @property
    def name(self) -> str:
        return f"{ascii_uppercase[self.row]}{self.column + 1}"


def tiling(width_mm: float, height_mm: float, paper: Paper) -> tuple[Paper, list[Tile]]:
    """The way round for the paper that takes the fewest sheets, and the tiles, row by row."""
    sideways = Paper(paper.name, paper.height_mm, paper.width_mm)
    options = [(sheet, _tiles(width_mm, height_mm, sheet)) for sheet in (paper, sideways)]
    return min(options, key=lambda option: len(option[1]))


def tile_pages(
    drawing: Drawing, paper: Paper, theme: Theme, name: str, *notes: str
) -> Iterator[Drawing]:
    """Each sheet after the first is cut along its top or left, and glued over the one before."""
    sheet, tiles = tiling(drawing.width_mm, drawing.height_mm, paper)
    whole, words = Group(drawing.items, shared=True), theme.words("sheets")
    for tile in tiles:
        cut = Group((whole,), clip=rectangle(tile.window))
        place = words["tile"].format(name=tile.name, first=tiles[0].name, last=tiles[-1].name)
        phrases = [f"{name}, {place}", words["tile_advice"]] if len(tiles) > 1 else [name, *notes]
        items = (
            placed([cut], tile.box.x - tile.window.x, tile.box.y - tile.window.y),
            *_guides(tile, tiles[-1], theme),
            marks.caption(phrases, sheet, theme),
        )
        yield Drawing(sheet.width_mm, sheet.height_mm, items)


def _tiles(width_mm: float, height_mm: float, sheet: Paper) -> list[Tile]:
    room = Box(
        MARGIN_MM,
        MARGIN_MM,
        sheet.width_mm - 2 * MARGIN_MM,
        sheet.height_mm - MARGIN_MM - CAPTION_MARGIN_MM - 1,
    )
    columns, width = _divide(width_mm, room.width)
    rows, height = _divide(height_mm, room.height)
    box = Box(room.centre[0] - width / 2, room.centre[1] - height / 2, width, height)
    step_x, step_y = width - OVERLAP_MM, height - OVERLAP_MM
    return [
        Tile(row, column, Box(column * step_x, row * step_y, width, height), box)
        for row in range(rows)
        for column in range(columns)
    ]


def _divide(length_mm: float, room_mm: float) -> tuple[int, float]:
    count = max(1, math.ceil((length_mm - OVERLAP_MM) / (room_mm - OVERLAP_MM)))
    return count, (length_mm - OVERLAP_MM) / count + OVERLAP_MM


def _guides(tile: Tile, last: Tile, theme: Theme) -> Iterator[Item]:
    """Cutting lines, and on each strip that will be covered, the name of the tile to lay there."""
    box = tile.box
    # The cut is just inside the printed edge, so that a wobble leaves no white line.
    inside_mm = 1
    if tile.column:
        yield marks.dashed((box.x + inside_mm, box.y), (box.x + inside_mm, box.bottom))
    if tile.row:
        yield marks.dashed((box.x, box.y + inside_mm), (box.right, box.y + inside_mm))
    x, y = box.right - OVERLAP_MM + inside_mm, box.bottom - OVERLAP_MM + inside_mm
    if tile.column < last.column:
        beside = Tile(tile.row, tile.column + 1, box, box).name
        yield Shape(line((x, box.y - 1), (x, box.y)), None, marks.BLACK, 0.2)
        yield from _tag(beside, box.right - 4, box.centre[1], theme)
    if tile.row < last.row:
        below = Tile(tile.row + 1, tile.column, box, box).name
        yield Shape(line((box.x - 1, y), (box.x, y)), None, marks.BLACK, 0.2)
        yield from _tag(below, box.centre[0], box.bottom - 4, theme)


def _tag(name: str, x: float, y: float, theme: Theme) -> Iterator[Item]:
    yield Shape(rectangle(Box(x - 3.3, y - 3.3, 6.6, 6.6), 1.5), "#ffffff", marks.BLACK, 0.2)
    yield from Passage(name, theme.bold).wrap(10).at(x, y, marks.BLACK, "centre")
