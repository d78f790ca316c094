"""A playtest as text for the terminal, and as JSON."""

import math
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from stare_tools.findings import counted, quote
from stare_tools.playtest.advice import ORDINALS, Advice, advise, verdict_on
from stare_tools.playtest.estimates import Estimate
from stare_tools.playtest.gates import Gate
from stare_tools.playtest.results import CardWorth, Results
from stare_tools.playtest.trial import USUAL_STUDY_SECONDS, Seat
from stare_tools.playtest.tuning import Proposal, Variation

ENDINGS = {
    "wrong": "A wrong answer",
    "roll_out": "A roll-out",
    "all_asked": "All six asked",
    "game_won": "The game is won",
}
_WIDTH = 96


@dataclass(frozen=True, slots=True)
class Playtest:
    """All that one run of the command found."""

    results: Results
    variations: Sequence[Variation] = ()
    proposal: Proposal | None = None
    board_file: Path | None = None
    gates: Sequence[Gate] = ()

    @property
    def advice(self) -> list[Advice]:
        return advise(self.results, self.proposal, self.variations)


class Assumption(NamedTuple):
    text: str
    options: tuple[str, ...]
    """Those that change it."""

    def __str__(self) -> str:
        return f"{self.text} [{' '.join(self.options)}]" if self.options else self.text


def number(value: float, spec: str = ".1f") -> str:
    return "-" if math.isnan(value) else format(value, spec)


def margin(estimate: Estimate, spec: str = ".1f") -> str:
    """ "±0.2", rounded up to cover the interval, or nothing if there were too few games for one."""
    value, low, high = estimate.scaled(100 if spec.endswith("%") else 1)
    if math.isnan(low + high):
        return ""
    digits = int(spec[-2])
    widest = math.ceil(round(max(value - low, high - value) * 10**digits, 6))
    return f"±{widest / 10**digits:.{digits}f}"


def seat_name(seat: Seat, results: Results) -> str:
    """What sets a seat apart: its skill and, where that differs too, its study time."""
    timed = len({other.study_seconds for other in results.seats}) > 1
    skill = f"{seat.skill:+g}" if seat.skill else "0"
    return f"Skill {skill}" + f", {seat.study_seconds} s" * timed


def rules_line(results: Results) -> str:
    trial = results.trial
    mode = "Fastplay" if trial.mode == "fastplay" else "classic rules"
    chance = " with Second Chance" if trial.second_chance and trial.mode == "classic" else ""
    goal = "Short Game" if trial.goal == "short" else "FINISH"
    stopped = f" {results.stopped:,} had to be stopped unfinished." if results.stopped else ""
    return (
        f"{counted(trial.games, 'game')} of {trial.players} seats and "
        f"{counted(len(results.deck.cards), 'card')}: {mode}{chance}, to {goal} on space "
        f"{results.setup.goal_space}. Seed {trial.seed}.{stopped}"
    )


def assumptions(results: Results) -> Iterator[Assumption]:
    """What the figures rest on."""
    model, seats = results.trial.model, results.seats
    if model.recall:
        yield Assumption(
            f"Questions 1 to 6 are answered right {_each([f'{p * 100:g}%' for p in model.recall])} "
            "of the time, whatever the card or seat, and nobody times out.",
            ("--recall",),
        )
    else:
        easiest, hardest = model.chance(np.array([1.0, 6.0]), 0, USUAL_STUDY_SECONDS)
        yield Assumption(
            f"After 20 s of study, an average player is right {easiest:.0%} of the time at "
            f"difficulty 1, and {hardest:.0%} at 6. The log-odds are {model.ease:g} + skill - "
            f"{model.slope:g} x (difficulty - 3.5), plus {model.study_effect:g} for each doubling "
            "of study time. An unrated question's difficulty is its number.",
            ("--ease", "--slope", "--study-effect"),
        )
        skills = _each([f"{seat.skill:g}" for seat in seats])
        yield Assumption(f"The seats' skill is {skills}, where 0 is average.", ("--skill",))
        choice = f"{model.choice_difficulty:g}" if model.choice_difficulty else "its number"
        yield Assumption(
            f"The difficulty of an Opponents' Choice is {choice}, and the asker runs out of time "
            f"{model.timeout:.0%} of the time.",
            ("--choice-difficulty", "--timeout"),
        )
    yield Assumption(
        f"A turn takes {_each([str(seat.study_seconds) for seat in seats])} s of study and "
        f"{model.handling_seconds} s of handling, and each question {model.question_seconds} s.",
        ("--level", "--study-seconds", "--handling-seconds", "--question-seconds"),
    )
    yield Assumption(
        "The opponent furthest behind asks the Opponents' Choice, and nobody remembers a card.", ()
    )


def cards_differ(results: Results) -> bool:
    """Whether the model tells any card from another by its written questions."""
    rated = any(q.difficulty for card in results.deck.cards for q in card.questions)
    return rated and not results.trial.model.recall


def to_text(playtest: Playtest) -> str:
    results = playtest.results
    blocks = [
        [*_wrapped(rules_line(results)), "Each ± is a 95% confidence interval."],
        _bullets(
            "Assumptions, not measurements [and the options that change them]",
            list(map(str, assumptions(results))),
        ),
        *(_aligned(rows) for rows in _sections(results)),
    ]
    if playtest.variations:
        blocks.append(_aligned(_comparison(playtest.variations)))
    if playtest.gates:
        said = [f"{'Passed' if g.passed else 'FAILED'}. {g.message}" for g in playtest.gates]
        blocks.append(_bullets("Gates", said))
    advice = [item.message for item in playtest.advice]
    if playtest.board_file:
        advice.append(f"To try or print the new board, add --board {playtest.board_file}")
    blocks.append(_bullets("Advice", advice))
    return "\n\n".join("\n".join(block) for block in blocks)


def to_json(playtest: Playtest) -> dict[str, Any]:
    """Plain JSON values. Each figure with an interval is {"value", "low", "high"}."""
    results, proposal = playtest.results, playtest.proposal
    trial = results.trial
    document = {
        "format": 1,
        **_headline(results),
        "seed": trial.seed,
        "rules": {
            **{key: getattr(trial, key) for key in ("players", "mode", "goal", "second_chance")},
            "level": trial.level,
            "board": results.setup.board.to_json(),
            "max_turns": trial.turn_limit(results.deck),
        },
        "assumptions": asdict(trial.model),
        "questions": results.questions,
        "wins_by_seat": [
            asdict(seat) | {"wins": wins}
            for seat, wins in zip(results.seats, results.wins_by_seat, strict=True)
        ],
        "comeback_spaces": results.comeback_spaces,
        "turn_endings": results.endings,
        "double_or_trouble": results.double_or_trouble,
        "opponents_choice": results.opponents_choice,
        "visits": results.visits,
        "spaces_per_turn": results.spaces_per_turn,
        "furthest_cards": [_card_json(worth, results) for worth in results.furthest_cards(10)],
        "games_before_repeat": results.games_before_repeat,
        "repeats_if_shuffled": results.repeats_if_shuffled,
        "compare": [
            {"group": v.group, "label": v.label, "is_base": v.is_base, **_headline(v.results)}
            for v in playtest.variations
        ],
        "proposal": proposal
        and {
            "target_minutes": proposal.target_minutes,
            "reached": proposal.reached,
            "board": proposal.board.to_json(),
            "file": playtest.board_file and str(playtest.board_file),
            **_headline(proposal.results),
        },
        "gates": playtest.gates,
        "advice": playtest.advice,
    }
    return {key: _plain(value) for key, value in document.items()}


def _headline(results: Results) -> dict[str, Any]:
    return {
        "games": results.trial.games,
        "stopped": results.stopped,
        "mean_turns": results.turns.mean.value,
        "mean_questions": results.questions.value,
        "mean_minutes": results.minutes.mean.value,
        "win_share": [wins.value for wins in results.wins_by_order],
        "turns": results.turns,
        "minutes": results.minutes,
        "wins_by_order": results.wins_by_order,
        "seat_advantage": results.seat_advantage,
        "lead_changes": results.lead_changes,
        "comebacks": results.comebacks,
    }


def _card_json(worth: CardWorth, results: Results) -> dict[str, Any]:
    return {
        "card": worth.card.id,
        "title": worth.card.title,
        "turns": worth.turns,
        "spaces": worth.spaces,
        "out_of_line": verdict_on(worth, results),
    }


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, float):
        return None if math.isnan(value) else round(float(value), 10)
    return value


def _sections(results: Results) -> Iterator[list[list[str]]]:
    """Tables whose first row is their heading."""
    yield [
        ["Length", "mean", "median", "90th percentile"],
        ["Minutes", *map(_figure, results.minutes)],
        ["Turns", _figure(results.turns.mean), *(_figure(e, ".0f") for e in results.turns[1:])],
        ["Questions", _figure(results.questions)],
    ]
    if results.finished:
        yield from _contest(results)
    yield [
        ["Why turns end"],
        *([ENDINGS[name], _figure(part, ".1%")] for name, part in results.endings.items()),
    ]
    if results.double_or_trouble:
        yield [
            ["Double or Trouble", "rolls a game", "doubled", "worth, in spaces a roll"],
            *(
                [f"Space {space}", f"{rolls:.2f}", _figure(doubled, ".0%"), _figure(worth, "+.2f")]
                for space, rolls, doubled, worth in results.double_or_trouble
            ),
        ]
    choice = results.opponents_choice
    yield [
        [f"Opponents' Choice, {choice.per_game:.1f} times a game"],
        ["Spaces to the player, each time", _figure(choice.mover, "+.2f")],
        ["Spaces to the asker", _figure(choice.asker, "+.2f")],
        ["Its worth: the difference", _figure(choice.swing, "+.2f")],
        ["Games won out of turn", _figure(choice.wins_out_of_turn, ".1%")],
    ]
    yield [
        ["Cards furthest from the average" if cards_differ(results) else "Cards", "spaces a turn"],
        ["The whole deck", _figure(results.spaces_per_turn, ".2f")],
        *(
            [_card_name(w), _figure(w.spaces, ".2f"), _far_too(w, results)]
            for w in results.furthest_cards() * cards_differ(results)
        ),
    ]
    yield [
        ["Repeats"],
        [
            "Games before a card repeats, if used cards are kept aside",
            _figure(results.games_before_repeat),
        ],
        [
            "Cards met again in the next game, if all are shuffled back",
            _figure(results.repeats_if_shuffled),
        ],
    ]


def _contest(results: Results) -> Iterator[list[list[str]]]:
    yield [
        [f"Wins by turn order (fair is {1 / results.trial.players:.1%})"],
        *(
            [place.title(), _figure(wins, ".1%")]
            for place, wins in zip(ORDINALS, results.wins_by_order, strict=False)
        ),
    ]
    if len(set(results.seats)) > 1:
        yield [
            ["Wins by skill"],
            *(
                [seat_name(seat, results), _figure(wins, ".1%")]
                for seat, wins in zip(results.seats, results.wins_by_seat, strict=True)
            ),
        ]
    yield [
        ["Suspense"],
        ["Lead changes a game", _figure(results.lead_changes, ".2f")],
        [f"Won from {results.comeback_spaces} spaces behind", _figure(results.comebacks, ".1%")],
    ]


def _comparison(variations: Sequence[Variation]) -> list[list[str]]:
    rows = [
        [
            "Side by side (* as above)",
            "median minutes",
            "90th",
            "first wins",
            "fair",
            "lead changes",
        ]
    ]
    for index, (group, label, results, is_base) in enumerate(variations):
        if index and group != variations[index - 1].group:
            rows.append([""])
        rows.append(
            [
                label + " *" * is_base + " (games stopped)" * bool(results.stopped),
                _figure(results.minutes.median),
                number(results.minutes.p90.value),
                _figure(results.wins_by_order[0], ".1%"),
                f"{1 / results.trial.players:.1%}",
                _figure(results.lead_changes),
            ]
        )
    return rows


def _card_name(worth: CardWorth) -> str:
    return quote(f"{worth.card.id} {worth.card.title or ''}", 42)[1:-1]


def _far_too(worth: CardWorth, results: Results) -> str:
    return f"far too {verdict}" if (verdict := verdict_on(worth, results)) else ""


def _figure(estimate: Estimate, spec: str = ".1f") -> str:
    return f"{number(estimate.value, spec)} {margin(estimate, spec)}".rstrip()


def _each(values: list[str]) -> str:
    return values[0] if len(set(values)) == 1 else f"{', '.join(values[:-1])} and {values[-1]}"


def _aligned(rows: list[list[str]]) -> list[str]:
    """Names to the left, figures to the right. A heading alone in its row sets no width."""
    rows = [rows[0], *(["  " + first, *rest] for first, *rest in rows[1:])]
    widths = [
        max(map(len, column))
        for column in zip_longest(*(row for row in rows if len(row) > 1), fillvalue="")
    ]
    return [
        "   ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]).rstrip()
        for name, *figures in rows
    ]


def _bullets(heading: str, items: Sequence[str]) -> list[str]:
    return [heading, *(line for item in items for line in _wrapped(item, "  - "))]


def _wrapped(text: str, lead: str = "") -> list[str]:
    return textwrap.wrap(
        text,
        _WIDTH,
        initial_indent=lead,
        subsequent_indent=" " * len(lead),
        break_on_hyphens=False,
        break_long_words=False,
    )
