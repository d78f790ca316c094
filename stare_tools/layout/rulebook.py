"""The rules booklet: setting up, a turn, the variants and rulings, and a page of reference."""

from stare_tools.deck.model import QUESTIONS_PER_CARD, Deck
from stare_tools.game import STUDY_SECONDS
from stare_tools.layout import emblems, pawns
from stare_tools.layout.board import board_drawing, triangle, trouble_badge
from stare_tools.layout.drawing import Box, Drawing, Item, Shape, placed, star
from stare_tools.layout.emblems import numeral, stopwatch
from stare_tools.layout.leaf import Leaf, miniature
from stare_tools.layout.text import label
from stare_tools.layout.theme import Theme
from stare_tools.layout.worked_turn import diagram, worked_turn

_RULINGS = 12
# What happened, then what follows on a plain space and on Double or Trouble.
OUTCOMES = {
    "right": ("forward goes_on", "forward_double goes_on"),
    "wrong": ("stay ends", "back ends"),
    "roll_out": ("stay ends", "back ends"),
    "choice_right": ("forward goes_on", "forward_double goes_on"),
    "choice_wrong": ("asker_forward ends", "back asker_forward ends"),
}


def rulebook(deck: Deck, front: Drawing, back: Drawing, theme: Theme) -> list[Leaf]:
    """Four pages. `front` and `back` are the faces of the deck's first card."""
    book = _Book(deck, front, back, theme)
    return [book.setting_up(), book.a_turn(), book.rulings(), book.reference()]


def facts(cards: int, theme: Theme) -> str:
    """The line on a game's box: how many may play, and what is inside."""
    counts = {"cards": cards, "questions": cards * QUESTIONS_PER_CARD}
    return theme.words("rules")["facts_one_card" if cards == 1 else "facts"].format(**counts)


class _Book:
    def __init__(self, deck: Deck, front: Drawing, back: Drawing, theme: Theme) -> None:
        self.deck, self.front, self.back, self.theme = deck, front, back, theme
        self.colours = theme.colours
        self.words = theme.words("rules") | theme.words("board") | theme.words("cards")

    def say(self, key: str) -> str:
        board = self.deck.board
        *others, last = map(str, sorted(board.double_or_trouble) or [0])
        spaces = f"{', '.join(others)} {self.words['and']} {last}" if others else last
        traps = self.words["board_traps" if board.double_or_trouble else "board_no_traps"]
        return self.words[key].format(**board.to_json(), traps=traps.format(spaces=spaces))

    def setting_up(self) -> Leaf:
        leaf, theme, colours = Leaf(self.theme), self.theme, self.colours
        leaf.items.append(placed([emblems.logo(135, theme)], *leaf.take(38).centre))
        box = leaf.take(12)
        name = label(self.deck.title or self.say("title"), theme.display, box, 24)
        leaf.items += name.inside(box, colours.ink)
        leaf.y += 1.5
        leaf.text(self.say("pitch"), 12, align="centre")
        leaf.text(facts(len(self.deck.cards), theme), 9.5, colour=colours.quiet, align="centre")
        leaf.space(4)
        sides = ((self.front, -2.5, "picture_side"), (self.back, 2, "question_side"))
        for face, turn, key in (sides[index] for index in leaf.columns(2)):
            leaf.items.append(miniature(face, leaf.take(62).grown(-2.5), theme, turn))
            leaf.text(self.say(key), 9.5, theme.italic, colour=colours.quiet, align="centre")
        leaf.space(4)
        for column in leaf.columns(2):
            (self._this_board if column else self._set_up)(leaf)
        return leaf

    def a_turn(self) -> Leaf:
        leaf = Leaf(self.theme)
        leaf.banner(self.say("turn"))
        for column in leaf.columns(2):
            if column:
                self._twists(leaf)
            else:
                for key, sign in self._steps().items():
                    leaf.entry(sign, 15, self.say(key), self.say(f"{key}_text"), 4)
        leaf.space(3)
        example = worked_turn(self.deck.board, self.deck.cards[0], self.theme)
        with leaf.panel():
            leaf.heading(self.say("example"))
            for column in leaf.columns(2):
                if column:
                    for throw in example.throws:
                        leaf.entry(emblems.die(throw.die, 8, self.theme), 8, "", throw.story, 2.5)
                else:
                    leaf.text(example.intro)
                    leaf.items.append(miniature(self.back, leaf.take(50), self.theme))
            leaf.items += diagram(example, leaf.take(29), self.theme)
            leaf.y += 3
        return leaf

    def rulings(self) -> Leaf:
        leaf = Leaf(self.theme)
        leaf.banner(self.say("variants"))
        leaf.text(self.say("variants_note"), gap_mm=3)
        variants = self._variants()
        for column in leaf.columns(2, [self.colours.paper] * 2):
            for sign, name, key in variants[2:] if column else variants[:2]:
                leaf.entry(sign, 13, self.say(name), self.say(f"{key}_text"))
        leaf.space(6)
        leaf.banner(self.say("rulings"))
        # In pairs, so that the two columns keep in step.
        for first in range(1, _RULINGS, 2):
            for number in (first + column for column in leaf.columns(2)):
                ask, ruling = self.say(f"ask_{number}"), self.say(f"ruling_{number}")
                leaf.entry(numeral(str(number), number, self.theme), 8, ask, ruling, 0)
            leaf.space(3)
        return leaf

    def reference(self) -> Leaf:
        leaf, theme = Leaf(self.theme), self.theme
        leaf.banner(self.say("reference"))
        steps = list(self._steps().items())
        for key, sign in (steps[index] for index in leaf.columns(len(steps))):
            leaf.items.append(placed([sign], *leaf.take(22).centre, scale=1.25))
            leaf.text(self.say(key), 12.5, theme.display, align="centre")
        leaf.space(3)
        with leaf.panel():
            self._outcomes(leaf)
        leaf.space()
        leaf.heading(self.say("study_time"))
        levels = list(STUDY_SECONDS.items())
        for level, seconds in (levels[index] for index in leaf.columns(len(levels))):
            leaf.entry(stopwatch(seconds, theme), 18, self.say(level), self.say(f"{level}_note"), 0)
        leaf.space()
        leaf.heading(self.say("variants"))
        variants = self._variants()
        for sign, name, key in (variants[n] for n in leaf.columns(3, [self.colours.paper] * 3)):
            leaf.entry(sign, 13, self.say(name), "", 1.5)
            leaf.text(self.say(f"{key}_brief"))
        return leaf

    def _set_up(self, leaf: Leaf) -> None:
        leaf.heading(self.say("set_up"))
        leaf.text(self.say("contents"), gap_mm=3)
        for number, key in enumerate(("seats", "pawns", "level", "first"), 1):
            leaf.entry(numeral(str(number), number, self.theme), 8, "", self.say(key), 2.5)

    def _this_board(self, leaf: Leaf) -> None:
        with leaf.panel():
            leaf.heading(self.say("board"), 14, self.colours.ink)
            board = board_drawing(self.deck.board, self.theme, self.deck.title)
            leaf.items.append(miniature(board, leaf.take(57), self.theme))
            leaf.y += 3
            leaf.text(self.say("board_text"))
        row = leaf.take(17)
        for seat in range(len(pawns.SHAPES)):
            token, x = pawns.token(seat, 10, self.theme), row.x + row.width * (seat + 0.5) / 8
            leaf.items.append(placed([token], x, row.y + 9 + seat % 2 * 2, turn=8 * (-1) ** seat))

    def _twists(self, leaf: Leaf) -> None:
        spark = Shape(star(0, 0.4, 6), self.colours.accent, self.colours.ink, 0.5)
        badge = placed([trouble_badge(self.theme)], turn=-8, scale=0.48)
        for sign, heading, key, fill in (
            (spark, "opponents_choice", "choice_text", self.colours.choice),
            (badge, "trouble_name", "trouble_text", ""),
        ):
            with leaf.panel(fill):
                leaf.entry(sign, 12, self.say(heading), "", 1.5)
                for paragraph in self.say(key).splitlines():
                    leaf.text(paragraph, gap_mm=1.4)
                leaf.y += 0.8
            leaf.y += 4

    def _outcomes(self, leaf: Leaf) -> None:
        theme, colours = self.theme, self.colours
        columns = ((53, "plain_space", colours.start), (117, "trouble_name", colours.trouble))
        leaf.row(
            (leaf.block(self.say(key), 60, 12.5, theme.display), x, hue) for x, key, hue in columns
        )
        for outcome, results in OUTCOMES.items():
            when = leaf.block(self.say(f"when_{outcome}"), 49, face=theme.bold)
            follows = ("\n".join(map(self.say, keys.split())) for keys in results)
            cells = zip(follows, columns, strict=True)
            then = [(leaf.block(text, 62), x, colours.ink) for text, (x, _, _) in cells]
            leaf.row([(when, 0, colours.ink), *then], 1.6)
        leaf.y += 3
        leaf.text(self.say("reference_note"), 9.5, theme.italic, colour=colours.quiet)

    def _variants(self) -> list[tuple[Item, str, str]]:
        """Each as a sign 13 mm across, the key of its name, and the stem of its other keys."""
        dice = [
            placed([emblems.die(n, 3.8, self.theme)], (n - 1) % 3 * 4.3 - 4.3, n // 4 * 4.3 - 2.15)
            for n in range(1, 7)
        ]
        flag = placed([triangle("short_game", self.theme)], 0, 0.5, scale=0.21)
        return [
            (flag, "short_game_name", "short_game"),
            (placed([numeral("+1", 1, self.theme)], scale=1.4), "second_chance", "second_chance"),
            (placed(dice), "fastplay", "fastplay"),
        ]

    def _steps(self) -> dict[str, Item]:
        """The steps of a turn, each with a sign 15 mm across."""
        theme = self.theme
        return {
            "study": emblems.eyes(9, theme),
            "pass": miniature(self.front, Box(-7.5, -7, 15, 14), theme, -8),
            "roll": placed([emblems.die(4, 11.5, theme)], turn=10),
            "move": pawns.token(0, 14, theme),
            "miss": placed([numeral("×", 6, theme)], scale=1.5),
        }
