"""The deck as it is on disk now, and the last one that could be read."""

import hashlib
import threading
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from stare_tools.errors import StareError
from stare_tools.project import Project, Report, open_deck
from stare_tools.project.opening import settings_folder
from stare_tools.project.options import SETTINGS_FILE

Stamp = tuple[tuple[int, ...] | None, ...]


@dataclass(frozen=True, slots=True)
class Snapshot:
    version: str = ""
    project: Project | None = None
    """The latest deck that could be read, mistakes and all."""
    report: Report | None = None
    playable: Project | None = None
    """The latest deck with no errors."""
    problem: str | None = None
    """Why the file cannot be read at this moment."""
    look: str = ""
    """Changes whenever the settings, the theme or the font do."""


class Watcher:
    """Looks at the disk when it is asked. Editors replace a file, so watching one would miss it."""

    def __init__(self, path: Path, **options: Any) -> None:
        self.path, self._options = path, options
        self._lock = threading.Lock()
        self._snapshot = Snapshot()
        self._stamp: Stamp = ()

    def current(self) -> Snapshot:
        with self._lock:
            # Stamped before it is read, so that a save during the reading is seen next time.
            if (stamp := _stamp(self._sources())) != self._stamp:
                self._snapshot, self._stamp = self._read(), stamp
            return self._snapshot

    def _read(self) -> Snapshot:
        last = self._snapshot
        try:
            project = open_deck(self.path, **self._options)
            report = project.check(draft=True)
        except StareError as error:
            return replace(last, version=digest(str(error), last.report), problem=str(error))
        look = digest(
            project.options, _stamp(_styling(project)), project.deck.title, project.deck.language
        )
        version = digest(_stamp([self.path, *_pictures(project)]), look, report)
        playable = project if report.valid else last.playable
        return Snapshot(version, project, report, playable, None, look)

    def _sources(self) -> list[Path]:
        paths = [self.path, settings_folder(self.path) / SETTINGS_FILE]
        if project := self._snapshot.project:
            paths += [*_styling(project), *_pictures(project)]
        return paths


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode(errors="replace")).hexdigest()[:16]


def _styling(project: Project) -> list[Path]:
    return [Path(name) for name in (project.options.theme, project.options.font) if name]


def _pictures(project: Project) -> list[Path]:
    """Each picture's file or, for one that is missing, where it would be looked for."""
    paths = []
    for card in (card for card in project.deck.cards if card.image):
        try:
            paths.append(project.picture(card))
        except StareError:
            name = card.image.replace("\\", "/")
            paths += [project.path.parent / name, project.path.parent / "images" / name]
    return paths


def _stamp(paths: list[Path]) -> Stamp:
    def of(path: Path) -> tuple[int, ...] | None:
        with suppress(OSError, ValueError):
            status = path.stat()
            return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
        return None

    return tuple(map(of, paths))
