"""A deck handed to another program, a print shop or a stranger with a printer."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import IO, BinaryIO, cast
from urllib.parse import urlsplit
from zipfile import ZipFile, ZipInfo

from stare_tools.errors import InputError, StareError
from stare_tools.files import (
    MAKER,
    Progress,
    claim,
    is_marked,
    no_progress,
    replacing,
)
from stare_tools.findings import quote
from stare_tools.layout import emblems, inserts
from stare_tools.layout.faces import SAFE_MM
from stare_tools.layout.leaf import numbered
from stare_tools.layout.sizes import PAPERS
from stare_tools.press import shops, tts, vtt
from stare_tools.project.building import STANDARD_PARTS, write_part
from stare_tools.project.delivery import delivering
from stare_tools.project.importing import export_sheet
from stare_tools.project.project import Project

SUFFIXES = {"xlsx": ".xlsx", "csv": ".csv", "pnp": ".zip", "vtt": ".vtt"}
"""The targets that are one file. The others are folders."""
TARGETS = ("xlsx", "csv", "pnp", "png", "gamecrafter", "mpc", "tts", "vtt")

Files = Iterable[tuple[str, bytes]]
_KIT_PAPERS = ("a4", "letter")
_PNG_FILES = re.compile(r".*-(face|back)\.png|board\.png")
_TTS_FILES = re.compile(r"(faces-\d+|backs-\d+|board|lid)-\w{8}\.jpg")


def export_deck(
    project: Project,
    target: str,
    path: str | Path,
    *,
    base_url: str | None = None,
    force: bool = False,
    progress: Progress = no_progress,
) -> list[Path]:
    """Export the whole deck to one of `TARGETS`, and return what was written.

    A print shop gets tarot cards, unless the project's `card_size` is poker. `base_url` is where
    the pictures of a `tts` export will be served from.
    """
    path = Path(path)
    project = plan_export(project, target, path, base_url=base_url, force=force)
    if target in ("xlsx", "csv"):
        return export_sheet(project, path, force=force, progress=progress)
    deck, theme, size = project.require(), project.theme, project.card_size
    if target == "pnp":
        _write_kit(project, path, progress)
        return [path]
    if target not in ("vtt", "tts"):
        return _write_folder(path, _reported(*_pngs(project, target), progress), _PNG_FILES, force)
    title = deck.title or theme.words("cards")["game"]
    cards = {card.id: project.faces(card) for card in deck.cards}
    cover = emblems.plaque(size.width_mm, size.height_mm, deck.title or "", theme)
    if target == "vtt":
        files = vtt.vtt_files(title, cards, cover, project.board(), theme)
        _write_zip(path, _reported(files, vtt.file_count(len(cards)), progress))
        return [path]
    files = tts.tts_files(title, cards, cover, project.board(), theme, _base(base_url, path))
    files = _reported(files, tts.file_count(len(cards)), progress)
    return _write_folder(path, files, _TTS_FILES, force)


def plan_export(
    project: Project, target: str, path: Path, *, base_url: str | None, force: bool
) -> Project:
    """The project at the size that `target` prints. What can be refused at once, is."""
    if target not in TARGETS:
        raise StareError(f"There is no target {target}.", f"Choose from {', '.join(TARGETS)}.")
    if target in ("pnp", "vtt"):
        claim(path, force=force)
    elif target not in SUFFIXES and path.is_file():
        raise StareError(f"{path} is a file, but a {target} export is a folder of files.")
    if target == "tts":
        _base(base_url, path)
    if target == "pnp":
        # An offset and a choice of cards suit the designer's own printer and nobody else's.
        layout = "duplex-long" if project.options.layout == "single" else project.options.layout
        project = project.with_options(layout=layout, back_offset=(0, 0), cards=None, marks=True)
        for paper in _KIT_PAPERS:
            replace(project.options, paper=paper).sheeting.imposition()
    if target in shops.SHOPS and project.card_size not in shops.SHOPS[target].cards_px:
        return project.with_options(card_size="tarot")
    return project


def _pngs(project: Project, target: str) -> tuple[Files, int]:
    shop = shops.SHOPS.get(target)
    margins = {"bleed_mm": shop.bleed_mm, "inset_mm": SAFE_MM} if shop else {}
    stems = _stems(card.id for card in project.deck.cards)
    cards = {
        stem: project.faces(card, **margins)
        for stem, card in zip(stems, project.deck.cards, strict=True)
    }
    if not shop:
        return shops.plain_files(cards, project.board()), 2 * len(cards) + 1
    files = shops.shop_files(shop, project.card_size, cards, project.board(), project.theme)
    return files, 2 * len(cards) + bool(shop.board_px)


def _stems(ids: Iterable[str]) -> list[str]:
    """File names that are safe on every system, and different on all of them."""
    owners: dict[str, tuple[str, str]] = {}
    for card_id in ids:
        stem = re.sub(r"[^\w-]+", "_", unicodedata.normalize("NFC", card_id))[:60]
        if (owner := owners.setdefault(stem.casefold(), (card_id, stem))[0]) != card_id:
            raise InputError(
                f"The cards {quote(owner)} and {quote(card_id)} would both be {stem}-face.png.",
                "Give one of them an id that differs in its letters or digits.",
            )
    return [stem for _, stem in owners.values()]


def _base(base_url: str | None, folder: Path) -> str:
    if base_url is None:
        # Tabletop Simulator takes a local path as it is, with no percent-encoding.
        return f"file:///{folder.resolve().as_posix().lstrip('/')}/"
    with suppress(ValueError):
        if (url := urlsplit(base_url)).scheme in ("http", "https") and url.netloc:
            return base_url.rstrip("/") + "/"
    raise StareError(f"The base URL {quote(base_url)} must start with https:// or http://.")


def _reported(files: Files, total: int, progress: Progress) -> Iterator[tuple[str, bytes]]:
    progress(0, total)
    for done, file in enumerate(files, 1):
        yield file
        progress(done, total)


def _write_folder(folder: Path, files: Files, kin: re.Pattern[str], force: bool) -> list[Path]:
    """`kin` matches the names that an earlier export of this kind may have left."""
    written = []
    with delivering() as draft_of:
        for name, data in files:
            claim(folder / name, force=force)
            draft_of(folder / name).write_bytes(data)
            written.append(folder / name)
    # A card that has left the deck must not go to the printer with the others.
    for path in set(folder.iterdir()) - set(written):
        with suppress(OSError):
            if kin.fullmatch(path.name) and is_marked(path):
                path.unlink()
    return written


def _write_zip(path: Path, files: Files) -> None:
    with replacing(path) as draft, _archive(draft) as archive:
        for name, data in files:
            if name not in archive.NameToInfo:
                with _entry(archive, name) as file:
                    file.write(data)


def _write_kit(kit: Project, path: Path, progress: Progress) -> None:
    deck, theme, layout = kit.deck, kit.theme, kit.options.layout
    sheets: dict[str, dict[str, int]] = {}
    total = len(_KIT_PAPERS) * len(STANDARD_PARTS)
    with replacing(path) as draft, _archive(draft) as archive:
        for paper in _KIT_PAPERS:
            edition = kit.with_options(paper=paper)
            counts = sheets[PAPERS[paper].name] = {}
            for part in STANDARD_PARTS:
                progress(sum(map(len, sheets.values())), total)
                with _entry(archive, f"{PAPERS[paper].name}/{part}.pdf") as file:
                    counts[part] = write_part(edition, part, file)
            counts["cards"] //= 1 if layout == "gutterfold" else 2
        fronts = [kit.front(card) for card in deck.cards[:3]]
        cover = inserts.cover(deck, fronts, sheets, layout, kit.card_size, theme)
        credits = list(inserts.credit_pages(deck, theme))
        for name, part, pages in (
            ("start-here", "cover", [cover.on(PAPERS["a4"], theme.words("rules")["unofficial"])]),
            ("credits", "credits", numbered(credits, PAPERS["a4"], theme)),
            ("board-poster", "board", [kit.board()]),
        ):
            with _entry(archive, f"{name}.pdf") as file:
                write_part(kit, part, file, pages)
    progress(total, total)


def _archive(path: Path) -> ZipFile:
    """Nothing in it is compressed again: PDFs and JPEGs already are."""
    archive = ZipFile(path, "w")
    archive.comment = MAKER.encode()
    return archive


def _entry(archive: ZipFile, name: str) -> BinaryIO:
    """A member to write, with no trace of the clock or the system."""
    info = ZipInfo(name)
    info.create_system, info.external_attr = 3, 0o100644 << 16
    file: IO[bytes] = archive.open(info, "w", force_zip64=name.endswith("cards.pdf"))
    return cast(BinaryIO, file)
