"""The difference between two decks, for a person and as JSON."""

import json
import re
from dataclasses import asdict

from stare_tools.deck.diff import Change, DeckDiff
from stare_tools.deck.model import Deck
from stare_tools.deck.selection import describe
from stare_tools.findings import counted, quote


def as_text(diff: DeckDiff, new: Deck) -> str:
    if not diff:
        return "The decks are the same."
    lines = ["Deck", *map(_line, diff.settings)] if diff.settings else []
    for card in diff.cards:
        lines += [f"Card {quote(card.id)[1:-1]}: {card.kind}", *map(_line, card.changes)]
    kinds = [card.kind for card in diff.cards]
    changed = counted(kinds.count("changed"), "card")
    lines += [
        "",
        f"{changed} changed, {kinds.count('added')} added, {kinds.count('removed')} removed.",
    ]
    if diff.reprint:
        wanted = describe(new.cards, diff.reprint)
        plain = re.fullmatch(r"[\w,.-]+", wanted)
        argument = wanted if plain else "'{}'".format(wanted.replace("'", "'\\''"))
        lines.append(f"To reprint {counted(len(diff.reprint), 'card')}: --cards {argument}")
    else:
        lines.append("No card needs reprinting.")
    if any(change.field.startswith(("board", "title", "language")) for change in diff.settings):
        lines.append("Reprint the board and the rules too.")
    return "\n".join(lines)


def as_json(diff: DeckDiff, new: Deck) -> str:
    return json.dumps(asdict(diff) | {"reprint_list": describe(new.cards, diff.reprint)}, indent=2)


def _line(change: Change) -> str:
    return f"  {change.field}: {_shown(change.old)} -> {_shown(change.new)}"


def _shown(value: object) -> str:
    if value in (None, "", []):
        return "(none)"
    return quote(value, 2002) if isinstance(value, str) else str(value).removesuffix(".0")
