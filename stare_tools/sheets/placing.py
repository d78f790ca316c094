"""Which card each pasted picture belongs to. Where that is in doubt, no card gets it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from stare_tools.sheets.grid import Floating, Media, letters
from stare_tools.sheets.grouping import CardRows, single_row
from stare_tools.sheets.tables import IMAGE, Table

# A picture that lies almost evenly across two cards could be meant for either.
_CLEAR_SHARE = 0.55
_TOUCHING_SHARE = 0.05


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
    rows = {
        row
        for picture in table.sheet.floating
        if table.columns[IMAGE] in picture.columns and not _card_shares(picture, owners)[1]
        for row, share in picture.shares.items()
        if share >= _CLEAR_SHARE and row > table.header_row and row not in owners
    }
    return [single_row(table, row) for row in sorted(rows)]


def claim_pictures(table: Table, cards: list[CardRows]) -> dict[CardRows, Claims]:
    claims: dict[CardRows, Claims] = defaultdict(Claims)
    owners, column = _owners(table, cards), table.columns[IMAGE]
    for card in cards if table.sheet.placed else ():
        for spot in card.spots("image"):
            if media := table.sheet.placed.get((spot.row, column)):
                claims[card].pictures.append(media)
    for picture in table.sheet.floating:
        shares, owner = _card_shares(picture, owners)
        if owner and column in picture.columns:
            claims[owner].pictures.append(picture.media)
        elif owner:
            over = letters(picture.columns[0])
            claims[owner].doubt = f"lies over column {over}, not the image column"
        else:
            rows = [row for row, share in picture.shares.items() if share >= _TOUCHING_SHARE]
            rows = rows or list(picture.shares)
            for card in shares:
                claims[
                    card
                ].doubt = f"lies across rows {rows[0]} to {rows[-1]}, and no card holds most of it"
    return dict(claims)


def _owners(table: Table, cards: Iterable[CardRows]) -> dict[int, CardRows]:
    """The card of each row, counting the rows that a merged image cell reaches into."""
    owners = {row: card for card in cards for row in card.rows}
    covered = {row for picture in table.sheet.floating for row in picture.shares}
    for row in covered - owners.keys():
        if card := owners.get(table.holder(row, table.columns[IMAGE])):
            owners[row] = card
    return owners


def _card_shares(
    picture: Floating, owners: dict[int, CardRows]
) -> tuple[dict[CardRows, float], CardRows | None]:
    """How much of a picture each card holds, and the card that holds most of it, if one does."""
    shares: dict[CardRows, float] = defaultdict(float)
    for row, share in picture.shares.items():
        if row in owners:
            shares[owners[row]] += share
    return shares, next((card for card, share in shares.items() if share >= _CLEAR_SHARE), None)
