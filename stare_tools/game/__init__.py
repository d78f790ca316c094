"""The rules of the game. No clock, file or random generator is used here.

>>> state = start(Setup(("Red", "Blue"), first=0))
>>> for action in (Draw("017", opponents_choice=4), Roll(5), Verdict("right")):
...     state, events = step(state, action)
>>> state.positions, state.awaiting
((5, 0), 'roll')
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stare_tools.game.actions import Action, Asker, Draw, IllegalAction, Roll, Verdict
    from stare_tools.game.board import Board
    from stare_tools.game.events import Event, event_to_json
    from stare_tools.game.record import Record, action_from_json, action_to_json, replay, steps
    from stare_tools.game.rules import legal_actions, start, step
    from stare_tools.game.setup import CHOICE_SECONDS, STUDY_SECONDS, Setup, form_teams
    from stare_tools.game.state import State, Turn

__all__ = [
    "CHOICE_SECONDS",
    "STUDY_SECONDS",
    "Action",
    "Asker",
    "Board",
    "Draw",
    "Event",
    "IllegalAction",
    "Record",
    "Roll",
    "Setup",
    "State",
    "Turn",
    "Verdict",
    "action_from_json",
    "action_to_json",
    "event_to_json",
    "form_teams",
    "legal_actions",
    "replay",
    "start",
    "step",
    "steps",
]

# In the order that they import one another. Most commands need only the board.
_MODULES = ("board", "setup", "actions", "state", "events", "rules", "record")


def __getattr__(name: str) -> Any:
    for module in _MODULES if name in __all__ else ():
        if name in (names := vars(import_module(f"{__name__}.{module}"))):
            globals()[name] = names[name]
            return names[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
