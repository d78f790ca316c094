"""The preview: every card with its findings, the board, and a button that builds the PDFs."""

from collections.abc import Iterator
from dataclasses import dataclass

from flask import Blueprint, Response, abort, send_file

from stare_tools.deck.model import Card
from stare_tools.errors import StareError
from stare_tools.findings import Finding
from stare_tools.project import Project, Report
from stare_tools.project.building import build_pdfs
from stare_tools.web.gallery import SMALL_PX
from stare_tools.web.site import page, site
from stare_tools.web.watcher import digest

routes = Blueprint("preview", __name__)


@dataclass(frozen=True, slots=True)
class _Tile:
    card: Card
    small: tuple[str | None, str]
    large: tuple[str | None, str]
    findings: list[Finding]

    @property
    def key(self) -> str:
        return digest(self)

    @property
    def words(self) -> str:
        texts = [self.card.id, self.card.title, self.card.credit]
        texts += [
            text for question in self.card.questions for text in (question.text, question.answer)
        ]
        return " ".join(filter(None, texts))


@routes.get("/")
def cards() -> str:
    snapshot = site().watcher.current()
    project, report = snapshot.project, snapshot.report
    if not (project and report):
        return page("preview", snapshot, tiles=[], general=[])
    general = [finding for finding in report.findings if _card_index(finding, report) is None]
    board = site().gallery.board(project, snapshot.look, project.deck.board)
    tiles = list(_tiles(project, report, snapshot.look))
    size_px = [
        round(side * 6) for side in (project.card_size.width_mm, project.card_size.height_mm)
    ]
    return page("preview", snapshot, tiles=tiles, general=general, board=board, size_px=size_px)


@routes.post("/build")
def build() -> str:
    here = site()
    snapshot = here.watcher.current()
    if snapshot.problem or not snapshot.project:
        raise StareError(snapshot.problem or "")
    built = build_pdfs(snapshot.project, here.output)
    here.built.update({pdf.part: pdf.path.resolve() for pdf in built})
    return page("built", snapshot, built=built, folder=here.output.resolve())


@routes.get("/built/<part>.pdf")
def pdf(part: str) -> Response:
    path = site().built.get(part)
    return send_file(path, as_attachment=True) if path and path.is_file() else abort(404)


def _tiles(project: Project, report: Report, look: str) -> Iterator[_Tile]:
    gallery = site().gallery
    findings: dict[int | None, list[Finding]] = {}
    for finding in report.findings:
        findings.setdefault(_card_index(finding, report), []).append(finding)
    for index, card in enumerate(project.deck.cards):
        small = gallery.front(project, card, SMALL_PX), gallery.back(project, card, look, SMALL_PX)
        large = gallery.front(project, card), gallery.back(project, card, look)
        yield _Tile(card, small, large, findings.get(index, []))


def _card_index(finding: Finding, report: Report) -> int | None:
    match (finding.pointer or "").split("/"):
        case ["", "cards", index, *_] if index.isdigit() and int(index) < report.cards:
            return int(index)
    return None
