"""The pages of pieces.pdf. Nets are never scaled, so one that outgrows the paper is tiled."""

from collections.abc import Iterator

from stare_tools.deck.model import Deck
from stare_tools.game import STUDY_SECONDS
from stare_tools.layout import nets, pawns
from stare_tools.layout.drawing import Drawing, placed
from stare_tools.layout.leaf import Leaf
from stare_tools.layout.rulebook import stopwatch
from stare_tools.layout.theme import Theme
from stare_tools.press.cards import Sheeting
from stare_tools.press.tiles import tile_pages

# The width that fits even A5.
_COLUMN_MM = 134
_PAWN_GAP_MM = 2


def piece_pages(deck: Deck, sheeting: Sheeting, theme: Theme) -> Iterator[Drawing]:
    words, size = theme.words("kit"), sheeting.size
    title = deck.title or theme.words("board")["tagline"]
    plies = 2 if sheeting.layout == "gutterfold" else 1
    boxes, depth_mm = nets.box_depth(max(deck.size, len(deck.cards)), plies)
    for name, drawing in (
        (f"{words['pawns']}, {words['die'].lower()}", _small_pieces(theme)),
        (words["sleeve"], nets.sleeve(size, theme)),
        (
            words["tray" if boxes == 1 else "trays"].format(count=boxes),
            nets.tray(size, depth_mm, title, theme),
        ),
        (words["lid"], nets.tray(size, depth_mm, title, theme, lid=True)),
    ):
        # A little room round it keeps the cutting line off the edge of the printed area.
        roomy = Drawing(
            drawing.width_mm + 1, drawing.height_mm + 1, (placed(drawing.items, 0.5, 0.5),)
        )
        yield from tile_pages(roomy, sheeting.paper, theme, name, words["key"])


def _small_pieces(theme: Theme) -> Drawing:
    words, leaf = theme.words("kit"), Leaf(theme)
    leaf.heading(words["pawns"])
    leaf.text(words["pawns_text"], right=_COLUMN_MM)
    for seat in range(len(pawns.SHAPES)):
        strip = nets.pawn(seat, theme)
        leaf.items.append(placed(strip.items, seat * (nets.PAWN_MM + _PAWN_GAP_MM), leaf.y))
    leaf.y += strip.height_mm + 6
    net, top = nets.die(theme), leaf.y
    leaf.items.append(placed(net.items, _COLUMN_MM - net.width_mm, top))
    leaf.heading(words["die"])
    leaf.text(words["die_text"], right=_COLUMN_MM - net.width_mm - 4)
    leaf.y = top + net.height_mm + 4
    leaf.heading(words["timing"])
    leaf.text(words["timing_text"], right=_COLUMN_MM)
    for index, seconds in enumerate(sorted(STUDY_SECONDS.values())):
        leaf.items.append(placed([stopwatch(seconds, theme)], 37 + 30 * index, leaf.y + 12))
    return Drawing(_COLUMN_MM, leaf.y + 22, tuple(leaf.items))
