"""Findings gathered into one verdict."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from stare_tools.checks.values import misspelt_keys
from stare_tools.deck.model import Deck
from stare_tools.deck.source import Source
from stare_tools.findings import Finding, Location, Severity

_CARD = re.compile(r"/cards/(\d+)")
_CELL = re.compile(r"([A-Z]+)(\d+)")


@dataclass(frozen=True, slots=True)
class Report:
    """Every finding in a deck, in the order of its file. With `strict`, warnings fail it too."""

    path: Path
    cards: int
    questions: int
    findings: tuple[Finding, ...]
    strict: bool = False

    @property
    def valid(self) -> bool:
        return not any(map(self.fails, self.findings))

    def fails(self, finding: Finding) -> bool:
        return finding.severity == "error" or (self.strict and finding.severity == "warning")

    def count(self, severity: Severity) -> int:
        return sum(finding.severity == severity for finding in self.findings)


def gather(
    source: Source, deck: Deck, causes: Iterable[Finding], findings: Iterable[Finding]
) -> tuple[Finding, ...]:
    """Place each finding, less those switched off and those that only echo one of `causes`."""
    causes = list(causes)
    broken = {f.pointer for f in causes if f.severity == "error" and f.pointer}
    broken.update(misspelt_keys(causes))
    kept = [*causes, *(f for f in findings if not _echoes(f, broken))]
    placed = (_place(finding, source, deck) for finding in kept)
    return tuple(sorted(filter(None, placed), key=_position))


def _echoes(finding: Finding, broken: set[str]) -> bool:
    pointer = finding.pointer or ""
    if finding.code == "card-count":
        return "/size" in broken
    if finding.code in ("question-count", "opponents-choice", "difficulty-unrated"):
        # These judge a card's questions as a whole, so an unreadable one may explain them.
        blank = finding.code == "question-count" and pointer.endswith("/text")
        root = pointer.removesuffix("/text") if blank else pointer.partition("/questions")[0]
        keys = (
            ["difficulty"] if finding.code == "difficulty-unrated" else ["text", "opponents_choice"]
        )
        places = [root] if blank else [f"{root}/questions/{index}" for index in range(6)]
        second_choice = pointer.endswith("/opponents_choice")
        if not second_choice and any(f"{p}/{key}" in broken for p in places for key in keys):
            return True
    while pointer:
        if pointer in broken:
            return True
        pointer = pointer.rpartition("/")[0]
    return False


def _place(finding: Finding, source: Source, deck: Deck) -> Finding | None:
    match = _CARD.match(finding.pointer or "")
    card = deck.cards[int(match[1])] if match and int(match[1]) < len(deck.cards) else None
    if finding.severity != "error" and finding.code in deck.ignore + (card.ignore if card else ()):
        return None
    location = finding.location or source.locate(finding.pointer or "")
    return replace(finding, location=location, card=finding.card or (card and card.id) or None)


def _position(finding: Finding) -> tuple[bool, int, int, str]:
    location = finding.location or Location()
    about_a_card = bool(_CARD.match(finding.pointer or ""))
    if cell := _CELL.match(location.cell or ""):
        return about_a_card, int(cell[2]), len(cell[1]), cell[1]
    return about_a_card, location.line or 0, 0, ""
