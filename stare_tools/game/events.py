"""What the rules make of an action, for a narrator or a screen to show."""

import re
from dataclasses import asdict, dataclass
from functools import lru_cache
from typing import Any, Literal

from stare_tools.game.actions import Outcome

Cause = Literal["answer", "double", "trouble", "opponents_choice"]
Ending = Literal["wrong", "roll_out", "all_asked"]


class _Interned(type):
    """Events are frozen and recur, and finding one again is much quicker than making it."""

    __call__ = lru_cache(maxsize=2**14, typed=True)(type.__call__)


@dataclass(frozen=True, slots=True)
class RolledForFirst(metaclass=_Interned):
    seat: int
    die: int


@dataclass(frozen=True, slots=True)
class Tied(metaclass=_Interned):
    """These seats share the highest opening roll, and roll again."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class WentFirst(metaclass=_Interned):
    seat: int


@dataclass(frozen=True, slots=True)
class Drew(metaclass=_Interned):
    seat: int
    card: str
    study_seconds: int


@dataclass(frozen=True, slots=True)
class Rolled(metaclass=_Interned):
    """The die named a question not yet asked."""

    seat: int
    die: int


@dataclass(frozen=True, slots=True)
class RolledOut(metaclass=_Interned):
    """The die named a question already asked, which is a miss."""

    seat: int
    die: int


@dataclass(frozen=True, slots=True)
class PickedAsker(metaclass=_Interned):
    seat: int
    asker: int


@dataclass(frozen=True, slots=True)
class Judged(metaclass=_Interned):
    seat: int
    number: int
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Moved(metaclass=_Interned):
    seat: int
    start: int
    end: int
    cause: Cause


@dataclass(frozen=True, slots=True)
class Forgiven(metaclass=_Interned):
    """Second Chance saved the turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class TurnEnded(metaclass=_Interned):
    seat: int
    reason: Ending


@dataclass(frozen=True, slots=True)
class Won(metaclass=_Interned):
    seat: int


Event = (
    RolledForFirst
    | Tied
    | WentFirst
    | Drew
    | Rolled
    | RolledOut
    | PickedAsker
    | Judged
    | Moved
    | Forgiven
    | TurnEnded
    | Won
)


def event_to_json(event: Event) -> dict[str, Any]:
    """An event's fields, with its name in snake case under "event"."""
    name = re.sub(r"\B([A-Z])", r"_\1", type(event).__name__).lower()
    return {"event": name, **asdict(event)}
