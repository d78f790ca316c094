"""The game at the table, kept on disk so that neither a reload nor a restart loses anything.

The rules are the engine's. This only supplies chance, the clock and the files.
"""

import json
import random
import time
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from stare_tools import files
from stare_tools.deck.jsonfile import read_json
from stare_tools.deck.model import Card, Deck
from stare_tools.errors import InputError
from stare_tools.game import (
    CHOICE_SECONDS,
    Action,
    Asker,
    Draw,
    Record,
    Roll,
    Setup,
    State,
    Verdict,
    replay,
    step,
)
from stare_tools.playtest.answers import Answer, append_answers, retract_answer

FORMAT = 1
_NOTES_FILE = "table.json"


@dataclass
class _Notes:
    """What a record does not hold."""

    game: str
    clock_ends: float = 0
    """When the study or the Opponents' Choice runs out, in seconds since the epoch."""
    revealed: bool = False
    logged: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The row of the answers file that each action added, by the action's index."""


class Match:
    def __init__(self, folder: Path, record: Record, notes: _Notes) -> None:
        self._folder, self.record, self._notes = folder, record, notes

    @classmethod
    def begin(cls, folder: Path, setup: Setup) -> "Match":
        names = (f"game-{number:03}.json" for number in count(1))
        match = cls(
            folder, Record(setup), _Notes(next(n for n in names if not (folder / n).exists()))
        )
        match._save()
        return match

    @classmethod
    def resume(cls, folder: Path) -> "Match | None":
        if not (path := folder / _NOTES_FILE).is_file():
            return None
        match read_json(path):
            case {"format": int(found)} if found > FORMAT:
                raise InputError(
                    f"{path} has format {found}, which is newer than this stare.",
                    "Upgrade stare-tools.",
                )
            case {
                "game": str(game),
                "clock_ends": int(ends) | float(ends),
                "revealed": bool(revealed),
                "logged": dict(logged),
            }:
                notes = _Notes(Path(game).name, ends, revealed, logged)
            case _:
                raise InputError(f"{path} is damaged.", "Delete it to start a new game.")
        if not (folder / notes.game).is_file():
            return None
        return cls(folder, Record.from_json(read_json(folder / notes.game)), notes)

    @property
    def path(self) -> Path:
        return self._folder / self._notes.game

    @property
    def state(self) -> State:
        return replay(self.record)[0]

    @property
    def seconds_left(self) -> float:
        return max(0, self._notes.clock_ends - time.time())

    @property
    def is_studying(self) -> bool:
        return bool(self.seconds_left) and isinstance(self.record.actions[-1], Draw)

    @property
    def revealed(self) -> bool:
        return self._notes.revealed

    @property
    def moment(self) -> str:
        """Names this point of this game, so that a second tap or a stale tab can be ignored."""
        return f"{self._notes.game} {len(self.record.actions)}"

    def card(self, deck: Deck) -> Card | None:
        """The card in play, unless it has been taken out of the deck since it was drawn."""
        turn = self.state.turn
        return next((card for card in deck.cards if turn and card.id == turn.card), None)

    def draw(self, deck: Deck, chance: random.Random) -> None:
        drawn = chance.choice(self.record.undrawn([card.id for card in deck.cards]))
        card = next(card for card in deck.cards if card.id == drawn)
        self._play(
            Draw(card.id, card.opponents_choice), self.record.setup.study_seconds(self.state.seat)
        )

    def roll(self, chance: random.Random) -> None:
        self._play(Roll(chance.randint(1, 6)))

    def pick(self, seat: int) -> None:
        self._play(Asker(seat), CHOICE_SECONDS)

    def stop_clock(self) -> None:
        self._notes.clock_ends = 0
        self._save()

    def reveal(self) -> None:
        self._notes.revealed = True
        self.stop_clock()

    def judge(self, verdict: Verdict, deck: Deck, answers: Path) -> None:
        state, card = self.state, self.card(deck)
        step(state, verdict)
        # A time-out says nothing about the player.
        if card and state.number and verdict.outcome != "timeout":
            text = card.questions[state.number - 1].text if state.asker is None else None
            player, seconds = state.setup.players[state.seat], state.setup.study_seconds(state.seat)
            answer = Answer(
                player, card.id, state.number, verdict.outcome == "right", text, seconds
            )
            append_answers(answers, [answer])
            self._notes.logged[str(len(self.record.actions))] = asdict(answer)
        self._play(verdict)

    def undo(self, answers: Path) -> None:
        if logged := self._notes.logged.pop(str(len(self.record.actions) - 1), None):
            retract_answer(answers, Answer(**logged))
        self.record = replace(self.record, actions=self.record.actions[:-1])
        self._notes.revealed = self.state.awaiting == "verdict"
        self.stop_clock()

    def _play(self, action: Action, clock_seconds: int = 0) -> None:
        step(self.state, action)
        self.record = self.record.then(action)
        self._notes.clock_ends = clock_seconds and time.time() + clock_seconds
        self._notes.revealed = False
        self._save()

    def _save(self) -> None:
        notes = {"format": FORMAT, "made_by": files.MAKER, **asdict(self._notes)}
        files.claim(self._folder / _NOTES_FILE, force=False)
        files.write_bytes(self.path, self.record.dumps().encode())
        files.write_bytes(self._folder / _NOTES_FILE, json.dumps(notes).encode())
