"""What every page has to hand."""

import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from flask import current_app, render_template

from stare_tools.layout.theme import Theme, load_theme
from stare_tools.web.gallery import Gallery
from stare_tools.web.watcher import Snapshot, Watcher


@dataclass
class Site:
    watcher: Watcher
    data: Path
    """The folder of games and answers."""
    output: Path
    """The folder that PDFs are built in."""
    gallery: Gallery = field(default_factory=Gallery)
    built: dict[str, Path] = field(default_factory=dict)
    writing: threading.Lock = field(default_factory=threading.Lock)

    @property
    def answers(self) -> Path:
        return self.data / "answers.csv"


def site() -> Site:
    found: Site = current_app.extensions["stare"]
    return found


def theme_of(snapshot: Snapshot) -> Theme:
    return snapshot.project.theme if snapshot.project else load_theme()


def page(name: str, snapshot: Snapshot, **values: Any) -> str:
    theme = theme_of(snapshot)
    words: dict[str, str] = {}
    for topic in ("rules", "board", "cards", "web"):
        words |= theme.words(topic)
    title = snapshot.project and snapshot.project.deck.title
    return render_template(
        f"{name}.html", snapshot=snapshot, language=theme.language, title=title, w=words, **values
    )
