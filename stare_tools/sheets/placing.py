"""Which card each pasted picture belongs to. Where that is in doubt, no card gets it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from stare_tools.sheets.grid import Floating, Media, letters
from stare_tools.sheets.grouping import CardRows, single_row
from stare_tools.sheets.tables import IMAGE, Table
from stare_tools.sheets.vocabulary import THUMBNAIL_HEADINGS, fold

# A holder needs this much of a picture, and this many times as much as the next: one that lies
# almost evenly across two cards could be meant for either.
_LEAST_SHARE = 0.4
_CLEAR_LEAD = 1.2
_TOUCHING_SHARE = 0.05

_Holder = CardRows | int
"""A card, or the number of a row that has none."""


@dataclass(slots=True)
class Claims:
    """The pictures that are plainly a card's, and why any other near it is not."""

    pictures: list[Media] = field(default_factory=list)
    doubt: str | None = None


def picture_only_rows(table: Table, cards: Iterable[CardRows]) -> list[CardRows]:
    """The cards that so far are nothing but a floating picture."""
    if not table.row_per_card:
        return []
    owners = _owners(table, cards)
    holders = {_holder(_shares(p, owners)) for p in _floating(table) if _is_in_column(table, p)}
    rows = (row for row in holders if isinstance(row, int) and row > table.header_row)
    return [single_row(table, row) for row in sorted(rows)]


def claim_pictures(table: Table, cards: list[CardRows]) -> dict[CardRows, Claims]:
    claims: dict[CardRows, Claims] = defaultdict(Claims)
    for card in cards if table.sheet.placed else ():
        for spot in card.spots("image"):
            if media := table.sheet.placed.get((spot.row, spot.column)):
                claims[card].pictures.append(media)
    owners = _owners(table, cards)
    for picture in _floating(table):
        shares = _shares(picture, owners)
        holder = _holder(shares)
        if not isinstance(holder, CardRows):
            rows = [row for row, share in picture.rows.items() if share >= _TOUCHING_SHARE]
            rows = rows or list(picture.rows)
            doubt = f"lies across rows {rows[0]} to {rows[-1]}, and no card holds most of it"
            for near in shares:
                if isinstance(near, CardRows) and holder is None:
                    claims[near].doubt = doubt
        elif _is_in_column(table, picture):
            claims[holder].pictures.append(picture.media)
        else:
            over = letters(_main_column(picture))
            claims[holder].doubt = f"lies over column {over}, not the image column"
    return dict(claims)


def _floating(table: Table) -> list[Floating]:
    """The floating pictures, less the thumbnails that our own workbooks show beside the paths."""
    header = table.sheet.rows[table.header_row]
    thumbnails = [c for c, cell in header.items() if fold(cell.text) in THUMBNAIL_HEADINGS]
    return [picture for picture in table.sheet.floating if _main_column(picture) not in thumbnails]


def _main_column(picture: Floating) -> int:
    return max(picture.columns, key=picture.columns.__getitem__)


def _is_in_column(table: Table, picture: Floating) -> bool:
    return picture.columns.get(table.columns[IMAGE], 0) >= _TOUCHING_SHARE


def _owners(table: Table, cards: Iterable[CardRows]) -> dict[int, CardRows]:
    """The card of each row, counting the rows that a merged image cell reaches into."""
    owners = {row: card for card in cards for row in card.rows}
    covered = {row for picture in table.sheet.floating for row in picture.rows}
    for row in covered - owners.keys():
        if card := owners.get(table.holder(row, table.columns[IMAGE])):
            owners[row] = card
    return owners


def _shares(picture: Floating, owners: dict[int, CardRows]) -> dict[_Holder, float]:
    shares: dict[_Holder, float] = defaultdict(float)
    for row, share in picture.rows.items():
        shares[owners.get(row, row)] += share
    return shares


def _holder(shares: dict[_Holder, float]) -> _Holder | None:
    """What holds most of a picture, if anything clearly does."""
    most, next_most, *_ = sorted([*shares.values(), 0], reverse=True)
    is_clear = most >= max(_LEAST_SHARE, next_most * _CLEAR_LEAD)
    return max(shares, key=shares.__getitem__) if is_clear else None
