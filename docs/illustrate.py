"""Draws the README's picture from the starter deck: a card, front and back, beside the board."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from stare_tools import open_deck
from stare_tools.layout.drawing import Drawing
from stare_tools.press.raster import rasterise, size_px

CARD = "001"
TABLE = "#f6efe2"
# Drawn at twice the size, then shrunk, so that turned edges are smooth.
SIZE_PX = 3200, 1560


def lay(table: Image.Image, drawing: Drawing, width_px: int, centre: tuple[int, int], turn: float):
    """Put a piece on the table, with round corners and a shadow."""
    piece = rasterise(drawing, size_px(drawing, longest=width_px))
    corners = Image.new("L", piece.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *piece.size), 36, fill=255)
    piece.putalpha(corners)
    piece = piece.rotate(turn, Image.Resampling.BICUBIC, expand=True)
    left, top = centre[0] - piece.width // 2, centre[1] - piece.height // 2
    shadow = Image.new("L", table.size)
    shadow.paste(90, (left, top + 14), piece)
    table.paste("#3a2740", mask=shadow.filter(ImageFilter.GaussianBlur(16)))
    table.paste(piece, (left, top), piece)


def main() -> None:
    project = open_deck("starter", cards=CARD)
    front, back = project.faces(project.chosen_cards[0])
    table = Image.new("RGB", SIZE_PX, TABLE)
    lay(table, project.board(), 1900, (2190, 780), 0)
    lay(table, back, 1060, (620, 1160), -1.5)
    lay(table, front, 1060, (610, 410), 1.5)
    small = table.resize((SIZE_PX[0] // 2, SIZE_PX[1] // 2), Image.Resampling.LANCZOS)
    small.save(Path(__file__).parent / "images" / "game.jpg", quality=88, subsampling=0)


if __name__ == "__main__":
    main()
