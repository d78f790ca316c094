"""The loose pages of a kit: its cover, its picture credits and a proof of every card."""

from collections.abc import Iterator, Mapping, Sequence

from stare_tools.deck.model import Deck
from stare_tools.layout import emblems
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
    words, leaf = theme.words("kit"), Leaf(theme)
    leaf.items.append(placed([emblems.logo(120, theme)], *leaf.take(33).centre))
    name, box = " · ".join(filter(None, [deck.title, words["cover"]])), leaf.take(12)
    leaf.items += label(name, theme.display, box, 22).inside(box, theme.colours.ink)
    leaf.space(3)
    fan = leaf.take(49)
    for index, front in enumerate(fronts):
        along = index - (len(fronts) - 1) / 2
        box = Box(fan.centre[0] - 31 + along * 60, fan.y + abs(along) * 3, 62, 42)
        leaf.items.append(miniature(front, box, theme, along * 5))
    leaf.space(3)
    leaf.text(words["cover_text"], align="centre")
    leaf.space(2)
    with leaf.panel():
        _files(leaf, sheets)
    leaf.space()
    steps = (("flip", layout), ("cut", "cut_text"), ("join", "join_text"))
    for index in leaf.columns(len(steps)):
        heading, text = steps[index]
        leaf.entry(emblems.numeral(str(index + 1), index + 1, theme), 8, words[heading], "", 1.5)
        leaf.text(words[text].format(size=str(size).replace(" ", "\xa0")))
    return leaf


def _files(leaf: Leaf, sheets: Mapping[str, Mapping[str, int]]) -> None:
    theme, words = leaf.theme, leaf.theme.words("kit")
    rows = [[words["file"], words["stock"], *(words["sheets"].format(paper=p) for p in sheets)]]
    rows += (
        [f"{part}.pdf", words[f"{part}_stock"], *(str(counts[part]) for counts in sheets.values())]
        for part in next(iter(sheets.values()))
    )
    for index, texts in enumerate(rows):
        face, hue = (theme.text, theme.colours.ink) if index else (theme.bold, theme.colours.accent)
        places = zip(texts, (0, 25, 127, 152), (24, 100, 24, 25), strict=True)
        leaf.row(((leaf.block(text, width, 10, face), x, hue) for text, x, width in places), 1.4)
    leaf.y += 3


def credit_pages(deck: Deck, theme: Theme) -> Iterator[Leaf]:
    """Each credit once, with the cards that it belongs to."""
    words, colours = theme.words("kit"), theme.colours
    cards: dict[str, list[str]] = {}
    for card in deck.cards:
        if card.credit:
            cards.setdefault(card.credit, []).append(card.id)
    leaf = Leaf(theme)
    leaf.banner(words["credits"])
    if not cards:
        leaf.text(words["no_credits"])
    for credit, ids in cards.items():
        listed = words["credit_cards" if ids[1:] else "credit_card"].format(cards=", ".join(ids))
        parts = ((credit, theme.text, colours.ink), (listed, theme.italic, colours.quiet))
        for text, face, colour in parts:
            for line in leaf.block(text, WIDTH_MM, face=face).lines:
                # A credit starts only where the line that names its cards can follow it.
                if leaf.y > HEIGHT_MM - (15 if text is credit else 5):
                    yield leaf
                    leaf = Leaf(theme)
                    leaf.banner(words["credits"])
                leaf.text(line, face=face, colour=colour, gap_mm=0)
        leaf.y += 2.5
    yield leaf


def proof_pages(cards: Sequence[Faces], theme: Theme) -> Iterator[Leaf]:
    """Each picture beside its questions and answers."""
    for start in range(0, len(cards), _PROOFS_A_PAGE):
        leaf = Leaf(theme)
        for faces in cards[start : start + _PROOFS_A_PAGE]:
            for side in leaf.columns(2):
                box = leaf.take(HEIGHT_MM / _PROOFS_A_PAGE)
                leaf.items.append(miniature(faces[side], box.grown(-1.5), theme))
        yield leaf
