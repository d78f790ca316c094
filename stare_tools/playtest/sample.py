"""The slow path: one game at a time through the reducer, with the same players as the fast one."""

import random
from collections.abc import Iterator

from stare_tools.deck.model import Deck
from stare_tools.game import Action, Asker, Draw, Record, Roll, Verdict, start, step
from stare_tools.game.actions import NUMBERS
from stare_tools.playtest.trial import Trial

_ROLLS = tuple(map(Roll, NUMBERS))
_RIGHT, _WRONG, _TIMEOUT = Verdict("right"), Verdict("wrong"), Verdict("timeout")


def sample_games(deck: Deck, trial: Trial) -> Iterator[Record]:
    """Games without end, each from its opening roll to its winner or the limit on turns."""
    rng = random.Random(trial.seed)
    setup, chances = trial.setup(deck), trial.chances(deck).tolist()
    draws = [Draw(card.id, card.opponents_choice) for card in deck.cards]
    timeout = 0 if trial.model.recall else trial.model.timeout
    turn_limit = trial.turn_limit(deck)
    while True:
        state, turns = start(setup), 0
        pile: list[int] = []
        actions: list[Action] = []
        while awaiting := state.awaiting:
            action: Action
            if awaiting == "draw":
                if (turns := turns + 1) > turn_limit:
                    break
                pile = pile or list(range(len(draws)))
                card = pile.pop(int(rng.random() * len(pile)))
                action, chance = draws[card], chances[state.seat][card]
            elif awaiting == "asker":
                action = Asker(min(state.opponents, key=state.positions.__getitem__))
            elif state.number is None:
                action = _ROLLS[int(rng.random() * 6)]
            elif (luck := rng.random()) < timeout and state.asker is not None:
                action = _TIMEOUT
            else:
                action = _RIGHT if luck < chance[state.number - 1] else _WRONG
            actions.append(action)
            state, _ = step(state, action)
        yield Record(setup, tuple(actions))
