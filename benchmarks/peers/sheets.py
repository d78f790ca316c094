"""What every peer needs: the cards of a workbook, and their places on the page."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PAGE_MM = (297, 210)
CARD_MM = (120, 80)
CARD_PX = (1417, 945)
_COLUMNS_MM, _ROWS_MM = (25.5, 151.5), (22, 108)


class Card(NamedTuple):
    id: str
    title: str
    image: str
    questions: list[tuple[str, str]]


Placed = list[tuple[float, float, Card]]


def read_cards(folder: Path) -> list[Card]:
    # openpyxl imports numpy wherever it finds it, and here it is installed only for our sake.
    sys.modules.setdefault("numpy", None)
    from openpyxl import load_workbook

    sheet = load_workbook(folder / "deck.xlsx", read_only=True)["Cards"]
    cards = []
    for name, title, image, *cells in sheet.iter_rows(min_row=2, max_col=21, values_only=True):
        questions = [(cells[at], cells[at + 1] or "") for at in range(0, 18, 3)]
        cards.append(Card(name, title, str(folder / image), questions))
    return cards


def sheets(cards: list[Card]) -> Iterator[tuple[Placed, Placed]]:
    """Each sheet's fronts and backs, with their top left corners in millimetres."""
    for start in range(0, len(cards), 4):
        four = list(enumerate(cards[start : start + 4]))
        yield (
            [(_COLUMNS_MM[slot % 2], _ROWS_MM[slot // 2], card) for slot, card in four],
            [(_COLUMNS_MM[1 - slot % 2], _ROWS_MM[slot // 2], card) for slot, card in four],
        )
