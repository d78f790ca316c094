"""What changed between two decks, card by card."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from stare_tools.deck.model import Card, Deck, Question

_PASTED = "(pasted)"

Fingerprint = Callable[[Card], str]
"""Equal for two cards exactly when they have the same picture."""


@dataclass(frozen=True, slots=True)
class Change:
    """`prints` is false for what a card does not show, such as a rating or a file's name."""

    field: str
    old: object
    new: object
    prints: bool = True


@dataclass(frozen=True, slots=True)
class CardChange:
    id: str
    kind: Literal["added", "removed", "changed"]
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True, slots=True)
class DeckDiff:
    """`reprint` holds the ids of the new deck's cards that do not look as they did."""

    settings: tuple[Change, ...]
    cards: tuple[CardChange, ...]
    reprint: tuple[str, ...]

    def __bool__(self) -> bool:
        return bool(self.settings or self.cards)


def compare(old: Deck, new: Deck, old_picture: Fingerprint, new_picture: Fingerprint) -> DeckDiff:
    before, after = ({card.id: card for card in deck.cards} for deck in (old, new))
    cards = []
    for card in new.cards:
        if card.id not in before:
            cards.append(CardChange(card.id, "added"))
            continue
        was = before[card.id]
        if changes := _differing(_fields(was, card, old_picture(was) == new_picture(card))):
            cards.append(CardChange(card.id, "changed", changes))
    cards += [CardChange(name, "removed") for name in before if name not in after]
    settings = _differing(_settings(old, new))
    if [name for name in before if name in after] != [name for name in after if name in before]:
        settings += (Change("order of cards", "as it was", "rearranged", prints=False),)
    reprint = [c.id for c in cards if c.kind == "added" or any(f.prints for f in c.changes)]
    every_back = any(change.prints for change in settings)
    return DeckDiff(settings, tuple(cards), tuple(after if every_back else reprint))


def _differing(changes: Iterator[Change]) -> tuple[Change, ...]:
    return tuple(change for change in changes if change.old != change.new)


def _settings(old: Deck, new: Deck) -> Iterator[Change]:
    yield Change("title", old.title, new.title)
    yield Change("language", old.language, new.language)
    yield Change("size", old.size, new.size, prints=False)
    yield Change("ignore", list(old.ignore), list(new.ignore), prints=False)
    for key, value in old.board.to_json().items():
        yield Change(f"board {key}", value, new.board.to_json()[key], prints=False)


def _fields(old: Card, new: Card, same_picture: bool) -> Iterator[Change]:
    yield Change("title", old.title, new.title)
    # The same picture under another name, or pasted in, is no change to the card.
    if not same_picture:
        before, after = old.image or _PASTED, new.image or _PASTED
        yield Change("picture", before, "(another picture)" if after == before else after)
    yield Change("credit", old.credit, new.credit)
    yield Change("ignore", list(old.ignore), list(new.ignore), prints=False)
    pairs = zip_longest(old.questions, new.questions, fillvalue=Question())
    for number, (was, now) in enumerate(pairs, 1):
        yield Change(f"question {number}", _text(was), _text(now))
        yield Change(f"answer {number}", was.answer, now.answer)
        yield Change(f"difficulty {number}", was.difficulty, now.difficulty, prints=False)


def _text(question: Question) -> str | None:
    return "(Opponents' Choice)" if question.opponents_choice else question.text or None
