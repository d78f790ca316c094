"""A deck as it was read, before any check: the document, and where each value came from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from stare_tools.findings import Finding, Location

Document = dict[str, Any]
"""The shape of deck.json, holding whatever the designer wrote, right or wrong."""

SourceMap = Callable[[str], Location]
"""Turns any JSON pointer into the nearest cell or line, whether or not a value is there."""


@dataclass(frozen=True, slots=True)
class Source:
    """What a reader makes of one file.

    An error among `findings` silences later findings at its pointer, so that one cause gives one
    finding. `pasted` holds the file of each picture pasted into a workbook, by card index.
    """

    path: Path
    document: Document
    locate: SourceMap
    findings: tuple[Finding, ...] = ()
    pasted: Mapping[int, Path] = field(default_factory=dict)
