"""Difficulty measured from real answers, and the deck put in that order."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, groupby

import numpy as np

from stare_tools.deck.model import Card, Deck
from stare_tools.errors import InputError
from stare_tools.findings import quote
from stare_tools.playtest import rasch
from stare_tools.playtest._tables import fold
from stare_tools.playtest.answers import Answer
from stare_tools.playtest.estimates import Z
from stare_tools.playtest.trial import MIDDLE_DIFFICULTY, USUAL_STUDY_SECONDS, Model

ENOUGH_ANSWERS = 10
MAX_PLAYERS = 3_000
_MAX_CELLS = 30_000_000
# A card has ten pairs of questions, and one false alarm in ten cards would be too many.
_BEYOND_DOUBT = 2.58
# The spread of ratings that fills the scale from 1 to 6.
_SCALE_SD = 1.6


@dataclass(frozen=True, slots=True)
class Measure:
    """One written question. `difficulty` runs from 1 to 6, within a 95% interval."""

    card: str
    number: int
    text: str
    rating: float | None
    answers: int
    right: int
    difficulty: float
    low: float
    high: float
    log_odds: float
    error: float
    """The standard error of `log_odds`, which is the difficulty before it is put on the scale."""

    @property
    def flag(self) -> str | None:
        """too-few, everyone or no-one."""
        if self.answers < ENOUGH_ANSWERS:
            return "too-few"
        return {self.answers: "everyone", 0: "no-one"}.get(self.right)


@dataclass(frozen=True, slots=True)
class Calibration:
    deck: Deck
    questions: tuple[Measure, ...]
    players: int
    model: Model
    """The playtest model that matches these players."""
    unused: dict[str, int]
    """How many answers were left out, by the reason."""

    @property
    def answers(self) -> int:
        return sum(measure.answers for measure in self.questions)

    def out_of_order(self) -> Iterator[tuple[Measure, Measure]]:
        """For each card at fault, the question that is most plainly harder than a later one."""
        for _, on_card in groupby(self.questions, lambda measure: measure.card):
            pairs = combinations((m for m in on_card if m.flag != "too-few"), 2)
            worst = max(pairs, key=lambda pair: _lead(*pair), default=None)
            if worst and _lead(*worst) > _BEYOND_DOUBT:
                yield worst

    def applied(self) -> Deck:
        """The deck with measured ratings, easiest first. Each Opponents' Choice stays put."""
        measures = groupby(self.questions, lambda measure: measure.card)
        cards = (
            _reordered(card, list(found))
            for card, (_, found) in zip(self.deck.cards, measures, strict=True)
        )
        return replace(self.deck, cards=tuple(cards))


def calibrate(deck: Deck, answers: Iterable[Answer]) -> Calibration:
    """Measure every written question. One with few answers stays near its rating."""
    written = [
        (card.id, number, question)
        for card in deck.cards
        for number, question in enumerate(card.questions, 1)
        if not question.opponents_choice
    ]
    places = {(card, number): index for index, (card, number, _) in enumerate(written)}
    responses, players, unused = _responses(deck, answers, places)
    counts = np.bincount(responses.question, minlength=len(written))
    right = np.bincount(responses.question, responses.correct, len(written))
    steps = np.array([q.difficulty or number for _, number, q in written]) - MIDDLE_DIFFICULTY

    slope = Model().slope
    found = rasch.fit(responses, slope * steps)
    known = found.difficulty[counts >= ENOUGH_ANSWERS]
    # Where the questions differ more than the usual slope allows, the ends would all read 1 or 6.
    if len(known) and known.std() / _SCALE_SD > slope:
        slope = float(known.std() / _SCALE_SD)
        found = rasch.fit(responses, slope * steps)

    def scaled(log_odds: float) -> float:
        return round(min(6.0, max(1.0, MIDDLE_DIFFICULTY + log_odds / slope)), 2)

    measures = tuple(
        Measure(
            card,
            number,
            q.text,
            q.difficulty,
            count,
            int(hits),
            scaled(value),
            scaled(value - Z * error),
            scaled(value + Z * error),
            value,
            error,
        )
        for (card, number, q), count, hits, value, error in zip(
            written,
            counts.tolist(),
            right,
            found.difficulty.tolist(),
            found.error.tolist(),
            strict=True,
        )
    )
    model = Model(round(found.ease, 2), round(slope, 2), round(max(0, found.study_effect), 2))
    return Calibration(deck, measures, players, model, unused)


def _responses(
    deck: Deck, answers: Iterable[Answer], places: dict[tuple[str, int], int]
) -> tuple[rasch.Responses, int, dict[str, int]]:
    # Excel drops the zeros from 007 when it saves a CSV.
    cards = {_loosely(card.id): card for card in deck.cards} | {
        card.id: card for card in deck.cards
    }
    texts = {
        (c.id, fold(q.text)): n for c in deck.cards for n, q in enumerate(c.questions, 1) if q.text
    }
    players: dict[str, int] = {}
    unused: Counter[str] = Counter()
    rows = []
    for answer in answers:
        card = cards.get(answer.card) or cards.get(_loosely(answer.card))
        if card is None:
            unused[f"the deck has no card {quote(answer.card)}"] += 1
            continue
        number = texts.get((card.id, fold(answer.question))) if answer.question else answer.number
        if place := places.get((card.id, number or 0), -1) + 1:
            player = players.setdefault(fold(answer.player), len(players))
            doublings = math.log2((answer.seconds or USUAL_STUDY_SECONDS) / USUAL_STUDY_SECONDS)
            rows.append((player, place - 1, doublings, answer.correct))
        elif (number or answer.number) == card.opponents_choice:
            unused["an Opponents' Choice is a new question each time"] += 1
        else:
            unused[f"card {quote(card.id)} no longer asks {quote(answer.question)}"] += 1
    if not rows:
        why = f"For example, {next(iter(unused))}." if unused else None
        raise InputError("There are no answers to this deck's questions.", why)
    if len(players) > (limit := min(MAX_PLAYERS, _MAX_CELLS // len(places))):
        raise InputError(
            f"The answers name {len(players):,} players; the limit for this deck is {limit:,}."
        )
    columns = np.array(rows, dtype=np.float64).T
    indices = columns[:2].astype(np.intp)
    return (
        rasch.Responses(indices[0], indices[1], columns[2], columns[3]),
        len(players),
        dict(unused),
    )


def _loosely(card_id: str) -> str:
    return fold(card_id).lstrip("0")


def _lead(earlier: Measure, later: Measure) -> float:
    return (earlier.log_odds - later.log_odds) / math.hypot(earlier.error, later.error)


def _reordered(card: Card, measures: list[Measure]) -> Card:
    if not any(measure.answers for measure in measures):
        return card
    questions = [
        replace(card.questions[measure.number - 1], difficulty=round(measure.difficulty, 1))
        for measure in sorted(measures, key=lambda measure: measure.log_odds)
    ]
    questions.insert(card.opponents_choice - 1, card.questions[card.opponents_choice - 1])
    return replace(card, questions=tuple(questions))
