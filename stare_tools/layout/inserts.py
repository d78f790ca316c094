"""The loose pages of a kit: its cover, its picture credits and a proof of every card."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from stare_tools.deck.model import Deck
from stare_tools.layout import emblems, pawns
from stare_tools.layout.drawing import Box, Drawing, placed
from stare_tools.layout.faces import Faces
from stare_tools.layout.leaf import HEIGHT_MM, WIDTH_MM, Leaf, miniature
from stare_tools.layout.sizes import CardSize
from stare_tools.layout.text import label
from stare_tools.layout.theme import Theme

_PROOFS_A_PAGE = 4


def cover(
    deck: Deck,
    fronts: Sequence[Drawing],
    sheets: Mapping[str, Mapping[str, int]],
    layout: str,
    size: CardSize,
    theme: Theme,
) -> Leaf:
    """What to print, on what, and how. `sheets` counts them by paper and then by part."""
    words, colours, leaf = theme.words("kit"), theme.colours, Leaf(theme)
    title = Box(0, 34, WIDTH_MM, 11)
    name = " · ".join(filter(None, [deck.title, words["cover"]]))
    leaf.items += [
        placed([emblems.logo(120, theme)], WIDTH_MM / 2, 16),
        *label(name, theme.display, title, 22).inside(title, colours.ink),
    ]
    for index, front in enumerate(fronts):
        along = index - (len(fronts) - 1) / 2
        box = Box(WIDTH_MM / 2 - 32 + along * 59, 51 + abs(along) * 3, 64, 43)
        leaf.items.append(miniature(front, box, theme, along * 5))
    leaf.y = 105
    leaf.text(words["cover_text"])

    def row(texts: Sequence[str], colour: str, bold: bool) -> None:
        places = zip(texts, (0, 28, 132, 159), (26, 102, 26, 27), strict=True)
        face = theme.bold if bold else theme.text
        leaf.row(((leaf.block(text, width, 10, face), x, colour) for text, x, width in places), 1.5)

    row(
        [words["file"], words["stock"], *(words["sheets"].format(paper=p) for p in sheets)],
        colours.accent,
        True,
    )
    for part in next(iter(sheets.values())):
        counts = (str(by_part[part]) for by_part in sheets.values())
        row([f"{part}.pdf", words[f"{part}_stock"], *counts], colours.ink, False)
    leaf.y += 6
    steps = (("flip", layout), ("cut", "cut_text"), ("join", "join_text"))
    for seat, (heading, text) in enumerate(steps):
        leaf.entry(pawns.token(seat, 13, theme), words[heading], words[text].format(size=size), 18)
    return leaf


def credit_pages(deck: Deck, theme: Theme) -> Iterator[Leaf]:
    """Each credit once, with the cards that it belongs to."""
    words = theme.words("kit")
    cards: dict[str, list[str]] = {}
    for card in deck.cards:
        if card.credit:
            cards.setdefault(card.credit, []).append(card.id)
    leaf = Leaf(theme, words["credits"])
    if not cards:
        leaf.text(words["no_credits"])
    for credit, ids in cards.items():
        listed = words["credit_cards"].format(cards=", ".join(ids))
        lines = [(text, theme.text) for text in leaf.block(credit, WIDTH_MM).lines]
        lines += [
            (text, theme.italic) for text in leaf.block(listed, WIDTH_MM, face=theme.italic).lines
        ]
        for text, face in lines:
            if leaf.y > HEIGHT_MM - 8:
                yield leaf
                leaf = Leaf(theme, words["credits"])
            leaf.put(leaf.block(text, 2 * WIDTH_MM, face=face), gap_mm=0)
        leaf.y += 2.5
    yield leaf


def proof_pages(cards: Sequence[Faces], theme: Theme) -> Iterator[Leaf]:
    """Each picture beside its questions and answers."""
    pitch = HEIGHT_MM / _PROOFS_A_PAGE
    for _, on_page in groupby(enumerate(cards), lambda entry: entry[0] // _PROOFS_A_PAGE):
        leaf = Leaf(theme)
        for index, faces in on_page:
            top = index % _PROOFS_A_PAGE * pitch
            for face, x in zip(faces, (0, WIDTH_MM / 2 + 1.5), strict=True):
                leaf.items.append(
                    miniature(face, Box(x, top, WIDTH_MM / 2 - 1.5, pitch - 3), theme)
                )
        yield leaf
