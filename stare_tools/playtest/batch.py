"""The fast path: thousands of games at a time, stepped through the table with numpy.

All the games of a batch take their nth turn together. Pawns are kept in turn order, so that the
same row moves in every game, whichever seat won the opening roll.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from stare_tools.deck.model import Deck
from stare_tools.files import Progress, no_progress
from stare_tools.playtest.table import MOVES_PER_STATE, Result, Table, tabulate
from stare_tools.playtest.trial import Trial, choices

Counts = NDArray[np.int64]
Indices = NDArray[np.intp]
Bytes = NDArray[np.uint8]

# Enough to dwarf the cost of calling numpy, and few enough to stay in the processor's cache.
_BATCH_GAMES = 40_000
# One 32-bit number decides a move: its sixth of the range is the die, and the rest is the luck.
_SIXTH = 2**32 // 6 + 1


@dataclass(slots=True)
class Tally:
    """Everything that is known about the games, as counts whose size does not grow with them."""

    moves: Counts
    """By entry of the table."""
    gains: Counts
    """Turns by [card, spaces gained - least_gain]."""
    least_gain: int
    wins: Counts
    """By [the seat that went first, the winner's place in the turn order]."""
    turns: Counts
    questions: Counts
    seconds: Counts
    lead_changes: Counts
    deficits: Counts
    """Won games by the furthest that the winner was ever behind."""


class Dice:
    """All of a simulation's chance."""

    def __init__(self, seed: int) -> None:
        self._random = np.random.Generator(np.random.SFC64(seed))

    def first_seats(self, games: int, seats: int) -> Indices:
        """The opening roll is the same for everyone, so any seat is as likely to win it."""
        return self._random.integers(seats, size=games, dtype=np.intp)

    def shuffles(self, count: int, cards: int) -> Indices:
        return self._random.permuted(np.tile(np.arange(cards), (count, 1)), axis=1)

    def throw(self, games: Indices) -> NDArray[np.uint32]:
        """A number for each of these games."""
        raw = self._random.bit_generator.random_raw((len(games) + 1) // 2)
        return raw.view(np.uint32)[: len(games)]


def simulate(deck: Deck, trial: Trial, progress: Progress = no_progress) -> Tally:
    simulation = Simulation(deck, trial, Dice(trial.seed))
    for done in range(0, trial.games, _BATCH_GAMES):
        progress(done, trial.games)
        simulation.play(min(_BATCH_GAMES, trial.games - done))
    progress(trial.games, trial.games)
    return simulation.tally


@dataclass(slots=True)
class _Games:
    """The games still being played. The last axis of each array is the game."""

    first_seat: Indices
    cut: Indices
    """Which shuffle the game draws from, and where it was cut."""
    pawns: Bytes
    deficits: Bytes
    leaders: Bytes
    """A bit for each pawn that holds or shares the lead."""
    lead_changes: NDArray[np.uint16]
    questions: NDArray[np.uint16]

    def without(self, over: NDArray[np.bool_]) -> "_Games":
        """Fill the places of finished games from the end, which spares copying all the others."""
        left = len(over) - np.count_nonzero(over)
        holes, fillers = over[:left].nonzero()[0], left + (~over[left:]).nonzero()[0]
        arrays = [getattr(self, name) for name in self.__slots__]
        for array in arrays:
            array[..., holes] = array[..., fillers]
        return _Games(*(array[..., :left] for array in arrays))

    def follow_lead(self) -> Bytes:
        """Note who leads after a turn, and return how far they have got."""
        front: Bytes = self.pawns.max(axis=0)
        behind = front - self.pawns
        np.maximum(self.deficits, behind, out=self.deficits)
        bits = (1 << np.arange(len(behind), dtype=np.uint8))[:, np.newaxis]
        in_front = np.bitwise_or.reduce((behind == 0).view(np.uint8) * bits)
        # Drawing level does not take the lead: it changes once all who held it are passed.
        self.leaders &= in_front
        changed = (self.leaders == 0).view(np.uint8)
        self.leaders |= in_front * changed
        self.lead_changes += changed
        return front


class Simulation:
    def __init__(self, deck: Deck, trial: Trial, dice: Dice) -> None:
        setup = trial.setup(deck)
        self._table: Table = tabulate(setup)
        self._dice, self._model = dice, trial.model
        self._seats, self._cards, self._goal = trial.players, len(deck.cards), setup.goal_space
        self._turn_limit = trial.turn_limit(deck)
        self._study_seconds = np.array([seat.study_seconds for seat in trial.seats(deck)])
        # These two are by [seat, card, number - 1], flattened.
        self._luck_needed = (trial.chances(deck) * _SIXTH).round().astype(np.uint32).ravel()
        wrong = np.where(choices(deck), Result.CHOICE_WRONG, Result.WRONG)
        self._wrong_move = np.tile((np.arange(6) * len(Result) + wrong).ravel(), self._seats)
        self._pays_asker = self._table.judged.copy()
        self._pays_asker[..., np.arange(len(Result)) != Result.CHOICE_WRONG] = False
        self.tally = Tally(
            np.zeros(self._table.end.size, np.int64),
            np.zeros((self._cards, 2 * self._goal + 1), np.int64),
            -self._goal,
            np.zeros((self._seats, self._seats), np.int64),
            *(np.zeros(1, np.int64) for _ in range(5)),
        )

    def play(self, count: int) -> None:
        """Play `count` games to their end, or to the limit on turns, and tally them."""
        games = _Games(
            first_seat=self._dice.first_seats(count, self._seats),
            cut=np.arange(count),
            pawns=np.zeros((self._seats, count), np.uint8),
            deficits=np.zeros((self._seats, count), np.uint8),
            leaders=np.full(count, 2**self._seats - 1, np.uint8),
            lead_changes=np.zeros(count, np.uint16),
            questions=np.zeros(count, np.uint16),
        )
        for turn in range(self._turn_limit):
            # Each game has a cut of its own, so none sees a card twice before they run out.
            if turn % self._cards == 0:
                piles = self._dice.shuffles(-(-count // self._cards), self._cards)
            cards = np.roll(piles, -turn, axis=1).take(games.cut)
            self._take_turn(games, turn % self._seats, cards)
            over = games.follow_lead() == self._goal
            if turn + 1 == self._turn_limit:
                over[:] = True
            if over.any():
                self._count_games(games, over.nonzero()[0], turn + 1)
                if over.all():
                    return
                games = games.without(over)

    def _take_turn(self, games: _Games, mover: int, cards: Indices) -> None:
        pawns, tally = games.pawns, self.tally
        opponents = [(mover + offset) % self._seats for offset in range(1, self._seats)]
        rear = pawns[opponents].min(axis=0)
        rear_after = rear.copy()
        seat_rows = (np.arange(self._seats) + mover) % self._seats * self._cards
        questions = (seat_rows.take(games.first_seat) + cards) * 6
        last = self._make_moves(pawns[mover], questions, rear_after)

        space = self._table.space.take(last)
        gain = space + np.uint8(self._goal) - pawns[mover]
        np.add.at(tally.gains.ravel(), cards * tally.gains.shape[1] + gain, 1)
        pawns[mover] = space
        games.questions += self._table.questions.take(last)
        # The opponent furthest behind asks; of several, the next to play.
        prize = rear_after - rear
        for opponent in opponents:
            paid = prize * (pawns[opponent] == rear).view(np.uint8)
            pawns[opponent] += paid
            prize -= paid

    def _make_moves(self, space: Bytes, questions: Indices, asker: Bytes) -> Indices:
        """Play out a turn in every game, moving `asker` in place. Returns each one's last move."""
        table = self._table
        playing, last = np.arange(len(space)), np.empty(len(space), np.intp)
        state = space.astype(np.intp) * MOVES_PER_STATE
        order = iter(table.order or ())
        while len(playing):
            throw = self._dice.throw(playing)
            die = throw // _SIXTH
            question = questions + (next(order) - 1 if table.order else die)
            is_right = throw - die * _SIXTH < self._luck_needed.take(question)
            move = self._wrong_move.take(question)
            move += state
            move += is_right
            if len(paid := self._pays_asker.take(move).nonzero()[0]):
                where = playing.take(paid)
                reached = table.asker_space[asker.take(where), question.take(paid) % 6]
                asker[where] = reached
                move[paid[reached == self._goal]] += Result.CHOICE_FATAL - Result.CHOICE_WRONG
            np.add.at(self.tally.moves, move, 1)
            last[playing] = move
            state = table.following.take(move)
            going_on = (state >= 0).nonzero()[0]
            playing, questions = playing.take(going_on), questions.take(going_on)
            state = state.take(going_on)
        return last

    def _count_games(self, games: _Games, over: Indices, turns: int) -> None:
        tally, model = self.tally, self._model
        first_seat, questions = games.first_seat[over], games.questions[over].astype(np.intp)
        movers = (np.arange(self._seats)[:, np.newaxis] + np.arange(turns)) % self._seats
        turn_seconds = self._study_seconds[movers].sum(axis=1) + turns * model.handling_seconds
        seconds = turn_seconds[first_seat] + questions * model.question_seconds
        winner, won = (games.pawns[:, over] == self._goal).nonzero()
        np.add.at(tally.wins, (first_seat[won], winner), 1)
        tally.turns = _counted(tally.turns, np.full(len(over), turns))
        tally.questions = _counted(tally.questions, questions)
        tally.seconds = _counted(tally.seconds, seconds)
        tally.lead_changes = _counted(tally.lead_changes, games.lead_changes[over])
        tally.deficits = _counted(tally.deficits, games.deficits[winner, over[won]])


def _counted(counts: Counts, values: NDArray[np.integer]) -> Counts:
    """A histogram with these values added, lengthened if they need it."""
    if (needed := int(values.max(initial=0)) + 1) > len(counts):
        counts = np.pad(counts, (0, needed + needed // 4 - len(counts)))
    np.add.at(counts, values, 1)
    return counts
