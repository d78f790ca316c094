"""What happens at the table. Chance and judgement reach the rules only as these."""

from dataclasses import dataclass
from typing import Literal

from stare_tools.errors import InputError

Outcome = Literal["right", "wrong", "timeout"]
OUTCOMES: tuple[Outcome, ...] = ("right", "wrong", "timeout")
NUMBERS = (1, 2, 3, 4, 5, 6)
"""The faces of the die, which are also the numbers of a card's questions."""


@dataclass(frozen=True, slots=True)
class Draw:
    """A new card: its id, and the number of its Opponents' Choice."""

    card: str
    opponents_choice: int


@dataclass(frozen=True, slots=True)
class Roll:
    die: int


@dataclass(frozen=True, slots=True)
class Asker:
    """The opponent picked to invent the Opponents' Choice."""

    seat: int


@dataclass(frozen=True, slots=True)
class Verdict:
    """`timeout` means that the asker thought of no question in time."""

    outcome: Outcome


Action = Draw | Roll | Asker | Verdict


class IllegalAction(InputError):
    """The rules refuse an action. `code` names why; `index` is its place in a record, from 0."""

    def __init__(self, code: str, message: str, index: int | None = None) -> None:
        super().__init__(message)
        self.args = (code, message, index)
        self.code = code
        self.index = index
