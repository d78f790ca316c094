"""The printable PDFs of a project."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from stare_tools.errors import StareError
from stare_tools.files import claim, replacing, sweep_drafts
from stare_tools.layout.drawing import Drawing
from stare_tools.press.cards import FLIPS, card_pages
from stare_tools.press.pdf import Flip, Page, write_pdf
from stare_tools.press.tiles import tile_pages
from stare_tools.project.project import Project


@dataclass(frozen=True, slots=True)
class BuiltPdf:
    part: str
    path: Path
    pages: int


def build_pdfs(
    project: Project, folder: str | Path, *, only: Iterable[str] = (), force: bool = False
) -> list[BuiltPdf]:
    """Write `<part>.pdf` for every part, or `only` those named. All are replaced, or none."""
    folder, parts = Path(folder), list(dict.fromkeys(only)) or list(PARTS)
    for part in parts:
        if part not in PARTS:
            raise StareError(f"There is no part {part}.", f"Choose from {', '.join(PARTS)}.")
        claim(folder / f"{part}.pdf", force=force)
    project.require()
    sweep_drafts(folder)
    built = []
    with ExitStack() as drafts:
        for part in parts:
            path = folder / f"{part}.pdf"
            with drafts.enter_context(replacing(path)).open("wb") as file:
                built.append(BuiltPdf(part, path, PARTS[part](project, file)))
    return built


def write_part(
    project: Project,
    name: str,
    pages: Iterable[Page | Drawing],
    file: BinaryIO,
    flip: Flip | None = None,
) -> int:
    """Write pages as a PDF that bears the deck's title and language."""
    deck = project.deck
    title = f"{deck.title or project.theme.words('cards')['game']}: {name}"
    return write_pdf(pages, file, title=title, language=deck.language, flip=flip)


def _cards(project: Project, file: BinaryIO) -> int:
    sheeting = project.options.sheeting
    cards = [
        (project.front(card, bleed_mm=sheeting.bleed_mm), project.back(card))
        for card in project.chosen_cards
    ]
    pages = card_pages(cards, sheeting, project.theme)
    name = project.theme.words("sheets")["cards"]
    return write_part(project, name, pages, file, FLIPS.get(sheeting.layout))


def _board(project: Project, file: BinaryIO) -> int:
    name = project.theme.words("sheets")["board"]
    pages = tile_pages(project.board(), project.options.sheeting.paper, project.theme, name)
    return write_part(project, name, pages, file)


PARTS: dict[str, Callable[[Project, BinaryIO], int]] = {"cards": _cards, "board": _board}
"""Each writes one PDF and returns its number of pages."""
