"""What the rules make of an action, for a narrator or a screen to show."""

import re
from dataclasses import asdict, dataclass
from typing import Any, Literal

from stare_tools.game.actions import Outcome

Cause = Literal["answer", "double", "trouble", "opponents_choice"]
Ending = Literal["wrong", "roll_out", "all_asked"]


@dataclass(frozen=True, slots=True)
class RolledForFirst:
    seat: int
    die: int


@dataclass(frozen=True, slots=True)
class Tied:
    """These seats share the highest opening roll, and roll again."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class WentFirst:
    seat: int


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    card: str
    study_seconds: int


@dataclass(frozen=True, slots=True)
class Rolled:
    """The die named a question not yet asked."""

    seat: int
    die: int


@dataclass(frozen=True, slots=True)
class RolledOut:
    """The die named a question already asked, which is a miss."""

    seat: int
    die: int


@dataclass(frozen=True, slots=True)
class PickedAsker:
    seat: int
    asker: int


@dataclass(frozen=True, slots=True)
class Judged:
    seat: int
    number: int
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Moved:
    seat: int
    start: int
    end: int
    cause: Cause


@dataclass(frozen=True, slots=True)
class Forgiven:
    """Second Chance saved the turn."""

    seat: int


@dataclass(frozen=True, slots=True)
class TurnEnded:
    seat: int
    reason: Ending


@dataclass(frozen=True, slots=True)
class Won:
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
