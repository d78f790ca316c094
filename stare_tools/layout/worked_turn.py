"""The booklet's worked turn. The engine plays it, on this deck's board and with its own card."""

from typing import NamedTuple

from stare_tools.deck.model import Card
from stare_tools.game import Action, Asker, Board, Draw, Record, Roll, Setup, Verdict, start, step
from stare_tools.game.events import Event, Moved, RolledOut
from stare_tools.layout.pawns import seat_names
from stare_tools.layout.theme import Theme

_REPLIES: dict[str, Action] = {"asker": Asker(1), "verdict": Verdict("right")}


class WorkedTurn(NamedTuple):
    record: Record
    intro: str
    rolls: list[tuple[int, str]]
    """Each die, and what came of it."""


def worked_turn(board: Board, card: Card, theme: Theme) -> WorkedTurn:
    """Onto Double or Trouble, a doubled move, the Opponents' Choice, and a roll-out."""
    words, (mover, judge) = theme.words("rules"), seat_names(theme)[:2]
    choice, trap = card.opponents_choice, min(board.double_or_trouble, default=0)
    first, second = [number for number in (3, 2, 4, 1) if number != choice][:2]
    space = max(0, trap - first)
    record = Record(Setup((mover, judge), 0, board=board, positions=(space, 0)))
    record = record.then(Draw(card.id, choice))
    state, _ = step(start(record.setup), record.actions[0])
    rolls = []
    for die in (first, second, choice, first):
        action: Action | None = Roll(die)
        happened: list[Event] = []
        while action:
            record, (state, events) = record.then(action), step(state, action)
            happened += events
            action = _REPLIES.get(state.awaiting or "")
        move = next((event for event in happened if isinstance(event, Moved)), None)
        if isinstance(happened[0], RolledOut):
            keys = ["roll_out", *(["trouble"] if move else [])]
        else:
            doubled = move is not None and move.cause == "double"
            keys = ["choice" if die == choice else "double" if doubled else "right"]
            keys += ["won"] if state.winner == 0 else ["landed"] * state.on_double_or_trouble
        blanks = {"mover": mover, "judge": judge, "die": die, "start": move and move.start}
        story = (words[f"example_{key}"].format(**blanks, end=move and move.end) for key in keys)
        rolls.append((die, " ".join(story)))
        if state.winner is not None:
            break
    intro = words["example_intro"].format(mover=mover, judge=judge, space=space, card=card.id)
    return WorkedTurn(record, intro, rolls)
