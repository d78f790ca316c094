"""The rules booklet: setting up, a turn, the twists and variants, the rulings, and a reference."""

from collections.abc import Iterator

from stare_tools.deck.model import QUESTIONS_PER_CARD, Deck
from stare_tools.game import STUDY_SECONDS
from stare_tools.layout import emblems, pawns
from stare_tools.layout.board import board_drawing, triangle, trouble_badge
from stare_tools.layout.drawing import Box, Drawing, Group, Item, Shape, circle, placed, star
from stare_tools.layout.emblems import WHITE
from stare_tools.layout.leaf import HEIGHT_MM, WIDTH_MM, Leaf, miniature
from stare_tools.layout.text import label
from stare_tools.layout.theme import Theme
from stare_tools.layout.worked_turn import worked_turn

RULINGS = 12
_STEPS = ("study", "pass", "roll", "move", "miss")
# What happened, then what follows on a plain space and on Double or Trouble.
OUTCOMES = {
    "right": ("forward goes_on", "forward_double goes_on"),
    "wrong": ("stay ends", "back ends"),
    "roll_out": ("stay ends", "back ends"),
    "choice_right": ("forward goes_on", "forward_double goes_on"),
    "choice_wrong": ("asker_forward ends", "back asker_forward ends"),
}


def rulebook(deck: Deck, front: Drawing, back: Drawing, theme: Theme) -> list[Leaf]:
    """`front` and `back` are the faces of the deck's first card."""
    book = _Book(deck, front, back, theme)
    return [book.setting_up(), book.a_turn(), book.twists(), book.rulings(), book.reference()]


class _Book:
    def __init__(self, deck: Deck, front: Drawing, back: Drawing, theme: Theme) -> None:
        self.deck, self.front, self.back, self.theme = deck, front, back, theme
        self.colours = theme.colours
        words = theme.words("rules")
        *others, last = map(str, sorted(deck.board.double_or_trouble) or [0])
        spaces = f"{', '.join(others)} {words['and']} {last}" if others else last
        self.traps = words["board_traps"].format(spaces=spaces) * bool(deck.board.double_or_trouble)
        self.words = words | theme.words("board") | theme.words("cards")

    def say(self, key: str) -> str:
        board, cards = self.deck.board, len(self.deck.cards)
        counts = {"cards": cards, "questions": cards * QUESTIONS_PER_CARD}
        return self.words[key].format(**board.to_json(), **counts, traps=self.traps).strip()

    def setting_up(self) -> Leaf:
        leaf, theme, middle = Leaf(self.theme), self.theme, WIDTH_MM / 2
        title = Box(0, 36, WIDTH_MM, 11)
        name = label(self.deck.title or self.say("title"), theme.display, title, 24)
        pitch = leaf.block(self.say("pitch"), 160, 12)
        leaf.items += [
            placed([emblems.logo(130, theme)], middle, 17),
            *name.inside(title, self.colours.ink),
            *pitch.at(middle, 55, self.colours.ink, "centre"),
            *leaf.block(self.say("facts"), WIDTH_MM, 9.5).at(
                middle, 66, self.colours.quiet, "centre"
            ),
        ]
        for face, x, turn, key in (
            (self.front, 4, -3, "picture_side"),
            (self.back, 97, 2, "question_side"),
        ):
            leaf.items.append(miniature(face, Box(x, 74, 85, 56), theme, turn))
            caption = leaf.block(self.say(key), 85, 9.5, theme.italic)
            leaf.items += caption.at(x + 42.5, 136, self.colours.quiet, "centre")
        leaf.y = 144
        leaf.heading(self.say("set_up"))
        for number, key in enumerate(("seats", "pawns", "level", "first"), 1):
            leaf.entry(self._numeral(str(number), number), "", self.say(key), 12)
        top = leaf.y = leaf.y + 5
        leaf.heading(self.say("board"), 58, 12.5, self.colours.ink)
        leaf.text(f"{self.say('board_text')} {self.traps}", 58, WIDTH_MM - 2)
        leaf.y = max(leaf.y, top + 34)
        board = board_drawing(self.deck.board, theme, self.deck.title)
        leaf.items.append(miniature(board, Box(0, top - 1, 52, 34), theme))
        leaf.panel(top)
        return leaf

    def a_turn(self) -> Leaf:
        leaf = Leaf(self.theme, self.say("turn"))
        for sign, key in zip(self._step_signs(), _STEPS, strict=True):
            leaf.entry(sign, self.say(key), self.say(f"{key}_text"), 22)
        top = leaf.y = leaf.y + 6
        example = worked_turn(self.deck.board, self.deck.cards[0], self.theme)
        leaf.heading(self.say("example"), 2)
        leaf.text(example.intro, 2, WIDTH_MM - 2)
        for face, x in ((self.front, 26), (self.back, 96)):
            leaf.items.append(miniature(face, Box(x, leaf.y, 64, 42), self.theme))
        for seat, x in enumerate((12, WIDTH_MM - 12)):
            leaf.items.append(placed([pawns.token(seat, 17, self.theme)], x, leaf.y + 21))
        leaf.y += 47
        for die, story in example.rolls:
            leaf.entry(emblems.die(die, 8.5, self.theme), "", story, 14)
        leaf.panel(top)
        return leaf

    def twists(self) -> Leaf:
        leaf = Leaf(self.theme, self.say("special"))
        spark = Shape(star(0, 0, 11), self.colours.accent, self.colours.ink, 0.8)
        for sign, heading, text, fill in (
            (spark, "opponents_choice", "choice_text", self.colours.choice),
            (trouble_badge(self.theme), "trouble_name", "trouble_text", ""),
        ):
            top = leaf.y = leaf.y + 3
            leaf.entry(sign, self.say(heading), self.say(text), 34)
            leaf.panel(top, fill)
        leaf.y += 4
        self._variants(leaf, 34)
        tokens = [pawns.token(seat, 19, self.theme) for seat in range(len(pawns.SHAPES))]
        leaf.items += [
            placed([token], 12 + seat * 23.2, HEIGHT_MM - 22 + seat % 2 * 5, turn=8 * (-1) ** seat)
            for seat, token in enumerate(tokens)
        ]
        return leaf

    def rulings(self) -> Leaf:
        leaf = Leaf(self.theme, self.say("rulings"))
        for number in range(1, RULINGS + 1):
            sign = self._numeral(str(number), number)
            leaf.entry(sign, self.say(f"ask_{number}"), self.say(f"ruling_{number}"), 13)
            leaf.y += 2.2
        return leaf

    def reference(self) -> Leaf:
        leaf, theme, colours = Leaf(self.theme, self.say("reference")), self.theme, self.colours
        for index, (sign, key) in enumerate(zip(self._step_signs(), _STEPS, strict=True)):
            box = Box(index * WIDTH_MM / 5, leaf.y + 18, WIDTH_MM / 5, 7)
            leaf.items.append(placed([sign], box.centre[0], leaf.y + 8))
            leaf.items += label(self.say(key), theme.display, box, 12.5).inside(box, colours.ink)
        leaf.y += 28
        columns = ((56, "plain_space", colours.start), (122, "trouble_name", colours.trouble))
        leaf.row(
            (leaf.block(self.say(key), 62, 12.5, theme.display), x, hue) for x, key, hue in columns
        )
        for outcome, results in OUTCOMES.items():
            cells = [
                (leaf.block(self.say(f"when_{outcome}"), 53, face=theme.bold), 0.0, colours.ink)
            ]
            for (x, _, _), keys in zip(columns, results, strict=True):
                cells.append(
                    (leaf.block(" ".join(map(self.say, keys.split())), 62), x, colours.ink)
                )
            leaf.row(cells)
        leaf.y += 5
        for index, (level, seconds) in enumerate(STUDY_SECONDS.items()):
            x = index * 63
            leaf.items.append(placed([stopwatch(seconds, theme)], x + 9, leaf.y + 10))
            leaf.items += leaf.block(self.say(level), 40, 9.5).at(x + 21, leaf.y + 10, colours.ink)
        leaf.y += 25
        self._variants(leaf, 22)
        return leaf

    def _variants(self, leaf: Leaf, indent_mm: float) -> None:
        leaf.heading(self.say("variants"))
        leaf.text(self.say("variants_note"))
        size = indent_mm / 22
        dice = [
            placed([emblems.die(n, 4.6, self.theme)], (n - 1) % 3 * 5.2 - 5.2, n // 4 * 5.2 - 2.6)
            for n in range(1, 7)
        ]
        for sign, heading, text in (
            (
                placed([triangle("short_game", self.theme)], 0, 1, scale=0.25),
                "short_game_name",
                "short_game_text",
            ),
            (placed([self._numeral("+1", 1)], scale=1.5), "second_chance", "second_chance_text"),
            (placed(dice), "fastplay", "fastplay_text"),
        ):
            leaf.entry(placed([sign], scale=size), self.say(heading), self.say(text), indent_mm)
            leaf.y += 6 * (size - 1)

    def _step_signs(self) -> Iterator[Item]:
        theme = self.theme
        yield emblems.eyes(10, theme)
        yield miniature(self.back, Box(-9, -6, 18, 12), theme, -8)
        yield placed([emblems.die(4, 12, theme)], turn=10)
        yield pawns.token(0, 15, theme)
        yield placed([self._numeral("×", 6)], scale=1.55)

    def _numeral(self, text: str, hue: int) -> Group:
        colour = emblems.die_colour(hue, self.theme)
        fill, ink = (WHITE, colour) if self.theme.low_ink else (colour, WHITE)
        figure = label(text, self.theme.display, Box(0, 0, 7, 7), 13)
        return placed([Shape(circle(0, 0, 4), fill, colour, 0.4), *figure.at(0, 0, ink, "centre")])


def stopwatch(seconds: int, theme: Theme) -> Group:
    """18 mm across, about its centre."""
    colours = theme.colours
    figure = label(
        theme.words("rules")["seconds"].format(seconds=seconds), theme.display, Box(0, 0, 12, 8), 14
    )
    return placed(
        [
            Shape(circle(0, -9, 1.8), colours.accent, colours.ink, 0.5),
            Shape(circle(0, 0, 8), WHITE if theme.low_ink else colours.choice, colours.ink, 0.8),
            *figure.at(0, 0, colours.ink, "centre"),
        ]
    )
