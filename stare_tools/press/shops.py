"""Faces as PNG files: plain, or to a print shop's own measure."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from stare_tools.layout.drawing import Box, Drawing, Shape, placed, rectangle
from stare_tools.layout.faces import SAFE_MM, Faces
from stare_tools.layout.sizes import PRINT_DPI
from stare_tools.layout.theme import Theme
from stare_tools.press import raster

Size = tuple[int, int]
_MM_PER_PX = 25.4 / PRINT_DPI
# As wide as The Game Crafter's largest board. A long track at 300 dpi would not fit in memory.
_LONGEST_BOARD_PX = 8175


@dataclass(frozen=True, slots=True)
class Shop:
    """Sizes are of whole files, bleed included. Cards are portrait."""

    name: str
    bleed_px: float
    cards_px: Mapping[str, Size]
    board_px: Size | None = None

    @property
    def bleed_mm(self) -> float:
        return self.bleed_px * _MM_PER_PX


SHOPS = {
    "gamecrafter": Shop(
        "The Game Crafter", 37.5, {"tarot": (900, 1500), "poker": (825, 1125)}, (8175, 5475)
    ),
    "mpc": Shop("MakePlayingCards", 36, {"tarot": (897, 1497), "poker": (822, 1122)}),
}


def plain_files(cards: Mapping[str, Faces], board: Drawing) -> Iterator[tuple[str, bytes]]:
    """Each face at its trim size and 300 dpi, and the board."""

    def paint(name: str, face: Drawing) -> tuple[str, bytes]:
        size_px = raster.size_px(face, longest=_LONGEST_BOARD_PX)
        return name, raster.png(raster.rasterise(face, size_px))

    yield from raster.on_all_cores(partial(paint, name, face) for name, face, _ in _named(cards))
    yield paint("board.png", board)


def shop_files(
    shop: Shop, card_size: str, cards: Mapping[str, Faces], board: Drawing, theme: Theme
) -> Iterator[tuple[str, bytes]]:
    def paint(name: str, face: Drawing, is_back: bool) -> tuple[str, bytes]:
        upright = portrait(face, is_back, shop.bleed_mm + 0.1)
        picture = raster.rasterise(upright, shop.cards_px[card_size], bleed_mm=shop.bleed_mm)
        return name, raster.png(picture)

    yield from raster.on_all_cores(partial(paint, *face) for face in _named(cards))
    if shop.board_px:
        width, height = (side * _MM_PER_PX - 2 * shop.bleed_mm for side in shop.board_px)
        trim = Box(0, 0, width, height)
        box = trim.grown(-SAFE_MM).holding(board.width_mm, board.height_mm)
        ground = Shape(rectangle(trim.grown(2 * shop.bleed_mm)), theme.colours.band)
        track = placed(board.items, box.x, box.y, scale=box.width / board.width_mm)
        mounted = Drawing(width, height, (ground, track))
        yield (
            "board.png",
            raster.png(raster.rasterise(mounted, shop.board_px, bleed_mm=shop.bleed_mm)),
        )


def portrait(face: Drawing, is_back: bool, bleed_mm: float = 0) -> Drawing:
    """A landscape face on its side. The back turns the other way, as on a long-edge sheet."""
    if face.height_mm >= face.width_mm:
        return face
    centre = face.height_mm / 2, face.width_mm / 2
    turned = face.centred(centre, turn=-90 if is_back else 90, bleed_mm=bleed_mm)
    return Drawing(face.height_mm, face.width_mm, (turned,))


def _named(cards: Mapping[str, Faces]) -> Iterator[tuple[str, Drawing, bool]]:
    for stem, (front, back) in cards.items():
        yield f"{stem}-face.png", front, False
        yield f"{stem}-back.png", back, True
