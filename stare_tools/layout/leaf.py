"""A page of running text, set from the top down."""

from collections.abc import Iterable

from stare_tools.layout import emblems
from stare_tools.layout.drawing import Box, Drawing, Group, Item, Shape, line, placed, rectangle
from stare_tools.layout.fonts import Typeface
from stare_tools.layout.sizes import Paper
from stare_tools.layout.text import Block, Passage, label
from stare_tools.layout.theme import Theme

# What A4 and Letter share, inside generous margins. Other papers get the same page, scaled.
WIDTH_MM, HEIGHT_MM = 186, 252
BODY_PT = 10.5
_MARGIN_MM = 12


class Leaf:
    """`y` is how far down the page has been filled."""

    def __init__(self, theme: Theme, title: str | None = None) -> None:
        self.theme = theme
        self.items: list[Item] = []
        self.y = 0.0
        if title:
            self._banner(title)

    def block(
        self, text: str, width_mm: float, size_pt: float = BODY_PT, face: Typeface | None = None
    ) -> Block:
        return Passage(text, face or self.theme.text, 1.32).wrap(size_pt, width_mm)

    def put(self, block: Block, x: float = 0, colour: str = "", gap_mm: float = 2.5) -> None:
        self.items += block.at(x, self.y + block.height_mm / 2, colour or self.theme.colours.ink)
        self.y += block.height_mm + gap_mm

    def text(self, text: str, x: float = 0, right: float = WIDTH_MM) -> None:
        self.put(self.block(text, right - x), x)

    def heading(self, text: str, x: float = 0, size_pt: float = 17, colour: str = "") -> None:
        block = self.block(text, WIDTH_MM - x, size_pt, self.theme.display)
        self.put(block, x, colour or self.theme.colours.accent, size_pt / 12)

    def entry(self, sign: Item, heading: str, text: str, indent_mm: float = 16) -> None:
        """A paragraph beside a sign, which is drawn about its own centre."""
        width_mm = WIDTH_MM - 3 - indent_mm
        blocks = [
            self.block(heading, width_mm, 12.5, self.theme.display),
            self.block(text, width_mm),
        ]
        text_mm = sum(block.height_mm for block in blocks)
        height_mm = max(text_mm, min(indent_mm - 5.5, 22))
        self.items.append(placed([sign], indent_mm / 2 - 0.5, self.y + height_mm / 2))
        bottom, self.y = self.y + height_mm, self.y + (height_mm - text_mm) / 2
        for block in blocks:
            self.put(block, indent_mm, gap_mm=0)
        self.y = bottom + 2.5

    def panel(self, top: float, fill: str = "") -> None:
        """Put a rounded ground behind all that lies between `top` and here."""
        colours = self.theme.colours
        box = Box(-3, top - 3.5, WIDTH_MM + 6, self.y - top + 5)
        self.items.insert(0, Shape(rectangle(box, 5), fill or colours.paper, colours.rule, 0.4))
        self.y += 7

    def row(self, cells: Iterable[tuple[Block, float, str]], padding_mm: float = 2) -> None:
        """A ruled row of a table. Each cell is its text, its left edge and its colour."""
        cells = list(cells)
        height = max(block.height_mm for block, _, _ in cells) + 2 * padding_mm
        for block, x, colour in cells:
            self.items += block.at(x, self.y + height / 2, colour)
        self.y += height
        rule = line((0, self.y), (WIDTH_MM, self.y))
        self.items.append(Shape(rule, None, self.theme.colours.rule, 0.4))

    def on(self, paper: Paper, footer: str = "") -> Drawing:
        """The finished page, centred on a sheet."""
        note = label(footer, self.theme.italic, Box(0, 0, WIDTH_MM, 4), 8)
        items = [
            *self.items,
            *note.at(WIDTH_MM / 2, HEIGHT_MM + 3, self.theme.colours.quiet, "centre"),
        ]
        room = Box(0, 0, paper.width_mm, paper.height_mm).grown(-_MARGIN_MM)
        box = room.holding(WIDTH_MM, HEIGHT_MM + 3)
        page = placed(items, box.x, box.y, scale=box.width / WIDTH_MM)
        return Drawing(paper.width_mm, paper.height_mm, (page,))

    def _banner(self, title: str) -> None:
        colours, box = self.theme.colours, Box(-3, 0, WIDTH_MM + 6, 17)
        words = Box(25, 2, WIDTH_MM - 30, 13)
        self.items += [
            Shape(
                rectangle(box, 5),
                colours.band,
                colours.highlight if self.theme.low_ink else None,
                0.6,
            ),
            placed([emblems.eyes(10, self.theme)], 11, box.centre[1]),
            *label(title, self.theme.display, words, 23).inside(words, colours.on_band, "left"),
        ]
        self.y = box.bottom + 7


def miniature(face: Drawing, box: Box, theme: Theme, turn: float = 0) -> Item:
    """A card or a board as an illustration, with rounded corners, as large as fits `box`."""
    scale = box.holding(face.width_mm, face.height_mm).width / face.width_mm
    edge = rectangle(
        Box(-face.width_mm / 2, -face.height_mm / 2, face.width_mm, face.height_mm), 3 / scale
    )
    cut = Group((face.centred((0, 0)),), clip=edge)
    rim = Shape(edge, None, theme.colours.ink, 0.4 / scale)
    return placed([cut, rim], *box.centre, turn=turn, scale=scale)
