"""The printable PDFs of a project."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from stare_tools.errors import StareError
from stare_tools.files import claim, replacing, sweep_drafts
from stare_tools.layout.drawing import Drawing
from stare_tools.layout.inserts import proof_pages
from stare_tools.layout.leaf import Leaf
from stare_tools.layout.rulebook import rulebook
from stare_tools.press.alignment import alignment_pages
from stare_tools.press.cards import FLIPS, card_pages
from stare_tools.press.pdf import Page, write_pdf
from stare_tools.press.pieces import piece_pages
from stare_tools.press.tiles import tile_pages
from stare_tools.project.project import Project

Pages = Iterable[Page | Drawing]

STANDARD_PARTS = ("cards", "board", "rules", "pieces")


@dataclass(frozen=True, slots=True)
class BuiltPdf:
    part: str
    path: Path
    pages: int


def build_pdfs(
    project: Project, folder: str | Path, *, only: Iterable[str] = (), force: bool = False
) -> list[BuiltPdf]:
    """Write cards, board, rules and pieces, or `only` the parts named, each as `<part>.pdf`.

    All are replaced, or none.
    """
    folder, parts = Path(folder), list(dict.fromkeys(only)) or STANDARD_PARTS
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
                built.append(BuiltPdf(part, path, write_part(project, part, file)))
    return built


def write_part(project: Project, part: str, file: BinaryIO, pages: Pages | None = None) -> int:
    """Write a part, or other `pages` under its name, and return how many pages there were."""
    deck, theme = project.deck, project.theme
    name = theme.words("sheets").get(part) or theme.words("kit").get(part, part)
    title = f"{deck.title or theme.words('cards')['game']}: {name}"
    flip = FLIPS.get(project.options.layout)
    flip = {"cards": flip, "alignment": flip or "long"}.get(part)
    pages = PARTS[part](project) if pages is None else pages
    return write_pdf(pages, file, title=title, language=deck.language, flip=flip)


def numbered(project: Project, leaves: Sequence[Leaf], note: str = "") -> list[Drawing]:
    wording, paper = project.theme.words("kit")["page"], project.options.sheeting.paper
    footers = (wording.format(number=n, count=len(leaves)) for n in range(1, len(leaves) + 1))
    return [
        leaf.on(paper, "  ·  ".join(filter(None, (note, footer))))
        for leaf, footer in zip(leaves, footers, strict=True)
    ]


def _cards(project: Project) -> Pages:
    sheeting = project.options.sheeting
    cards = [project.faces(card, bleed_mm=sheeting.bleed_mm) for card in project.chosen_cards]
    return card_pages(cards, sheeting, project.theme)


def _one_side(project: Project, first_page: int) -> Pages:
    if project.options.layout == "gutterfold":
        raise StareError(
            "A gutterfold sheet has the fronts and the backs on the same side.",
            "Print cards.pdf, or choose another --layout.",
        )
    return islice(_cards(project), first_page, None, 2)


def _board(project: Project) -> Pages:
    name = project.theme.words("sheets")["board"]
    return tile_pages(project.board(), project.options.sheeting.paper, project.theme, name)


def _rules(project: Project) -> Pages:
    leaves = rulebook(project.deck, *project.faces(project.deck.cards[0]), project.theme)
    return numbered(project, leaves, project.theme.words("rules")["unofficial"])


def _proof(project: Project) -> Pages:
    answered = project.with_options(answers=True)
    answered.require()
    cards = [answered.faces(card) for card in answered.chosen_cards]
    return numbered(project, list(proof_pages(cards, project.theme)), project.deck.title or "")


PARTS: dict[str, Callable[[Project], Pages]] = {
    "cards": _cards,
    "board": _board,
    "rules": _rules,
    "pieces": lambda project: piece_pages(project.deck, project.options.sheeting, project.theme),
    "fronts": lambda project: _one_side(project, 0),
    "backs": lambda project: _one_side(project, 1),
    "alignment": lambda project: alignment_pages(project.options.sheeting, project.theme),
    "proof": _proof,
    "poster": lambda project: [project.board()],
}
