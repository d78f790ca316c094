"""A deck and its pictures, copied into a folder as deck.json or as a spreadsheet."""

import filecmp
import re
import shutil
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from stare_tools.deck.document import dumps
from stare_tools.deck.jsonfile import read_source
from stare_tools.deck.model import Card, Deck
from stare_tools.deck.text import tidy
from stare_tools.errors import InputError, StareError
from stare_tools.files import Progress, claim, no_progress, reading, replacing
from stare_tools.project.opening import deck_in, is_csv, with_settings_of
from stare_tools.project.options import PrintOptions
from stare_tools.project.project import Project

_NOT_PORTABLE = re.compile(r'[<>:"|?*\\\x00-\x1f]')

Copies = dict[Path, Path]
"""The original of each picture that is to be written."""


def import_deck(
    project: Project, folder: str | Path, *, force: bool = False, progress: Progress = no_progress
) -> list[Path]:
    """Write `folder`/deck.json and its images, and return the files that changed.

    Nothing is written if the deck has errors, and no other file is ever touched.
    """
    folder, path = Path(folder), Path(folder) / "deck.json"
    stored = stored_deck(folder)
    deck, copies = _relocate(_continuing(project, stored), folder)
    imported = stored.deck if stored and _is_as_we_wrote_it(stored) else None
    if is_stale := not _holds(stored, deck):
        claim(path, force=force, is_ours=lambda _: imported is not None)
    # Beside another spreadsheet, the pictures that deck.json names are that one's originals.
    has_own_sheet = not any(_is_same(deck_in(folder), own) for own in (path, project.path))
    ours = {folder / c.image for c in imported.cards} if imported and not has_own_sheet else set()
    with ExitStack() as drafts:
        # Entered first, so that it takes its place last, once its pictures are all there.
        if is_stale:
            drafts.enter_context(replacing(path)).write_bytes(dumps(deck).encode())
        stage_copies(copies, drafts, force=force, is_ours=ours.__contains__, progress=progress)
    return [path] * is_stale + list(copies)


def stale_files(project: Project, folder: str | Path) -> list[Path]:
    """The files that `import_deck` would change."""
    folder = Path(folder)
    stored = stored_deck(folder)
    deck, copies = _relocate(_continuing(project, stored), folder)
    return [folder / "deck.json"] * (not _holds(stored, deck)) + list(copies)


def stored_deck(folder: Path) -> Project | None:
    """The folder's deck.json, if it has one that can be read."""
    path = folder / "deck.json"
    with reading(path), suppress(InputError):
        if path.is_file():
            return Project(read_source(path), PrintOptions())
    return None


def continuing(project: Project, folder: Path) -> Project:
    """The deck as it would be imported: a CSV keeps the settings that `folder` already has."""
    return _continuing(project, stored_deck(folder)) if is_csv(project) else project


def export_sheet(
    project: Project, path: str | Path, *, force: bool = False, progress: Progress = no_progress
) -> list[Path]:
    """Write the deck as a .xlsx or .csv, with its pictures beside it. Returns what it wrote."""
    from stare_tools import sheets

    path = Path(path)
    if _is_same(path, project.path):
        raise StareError(
            f"{path} is the deck itself, which is never changed.", "Choose a new name."
        )
    claim(path, force=force, is_ours=sheets.is_untouched)
    deck, copies = _relocate(project, path.parent)
    with ExitStack() as drafts:
        stage_copies(copies, drafts, force=force)
        if path.suffix.lower() == ".csv":
            sheets.write_csv(deck, path)
        else:
            pictures = {card.id: _for_thumbnail(project, card) for card in project.deck.cards}
            sheets.write_workbook(deck, path, pictures=pictures, progress=progress)
    return [path, *copies]


def stage_copies(
    copies: Copies,
    drafts: ExitStack,
    *,
    force: bool,
    is_ours: Callable[[Path], bool] = lambda _: False,
    progress: Progress = no_progress,
) -> None:
    """Copy each picture to a draft, which takes its place when `drafts` closes without error."""
    for target in copies:
        claim(target, force=force, is_ours=is_ours)
    for done, (target, original) in enumerate(copies.items(), 1):
        shutil.copyfile(original, drafts.enter_context(replacing(target)))
        progress(done, len(copies))


def _continuing(project: Project, stored: Project | None) -> Project:
    return with_settings_of(stored.deck, project) if stored else project


def _holds(stored: Project | None, deck: Deck) -> bool:
    """However it is laid out: a formatter's work is no change to the deck."""
    return bool(stored and stored.deck == deck and stored.check(draft=True, faces=False).valid)


def _is_as_we_wrote_it(stored: Project) -> bool:
    with reading(stored.path):
        # Git on Windows may have changed the line ends.
        return stored.path.read_bytes().replace(b"\r\n", b"\n") == dumps(stored.deck).encode()


def _relocate(project: Project, folder: Path) -> tuple[Deck, Copies]:
    """The deck as it would stand in `folder`, and the pictures that are not there already."""
    deck = project.require()
    in_place = _is_same(folder, project.path.parent)
    originals: dict[str, Path] = {}
    copies: Copies = {}
    names: dict[int, str] = {}
    # Pictures that are already under images/ choose first, and so keep their names.
    wishes = [_wished_name(project, card, in_place) for card in deck.cards]
    for index in sorted(range(len(wishes)), key=lambda index: wishes[index][1]):
        original, wish = project.picture(deck.cards[index]), PurePosixPath(wishes[index][0])
        name, attempt = str(wish), 1
        while originals.setdefault(name.casefold(), original) != original:
            attempt += 1
            name = str(wish.with_stem(f"{wish.stem}-{attempt}"))
        names[index] = name
        is_there = in_place and deck.cards[index].image and attempt == 1
        if not is_there and not _same_content(original, folder / name):
            copies[folder / name] = original
    cards = tuple(replace(card, image=names[index]) for index, card in enumerate(deck.cards))
    return replace(deck, cards=cards), copies


def _for_thumbnail(project: Project, card: Card) -> Path:
    """A photograph has been shrunk to card size already, and need not be decoded again."""
    prepared = project.prepared(card)
    return prepared.file if prepared.kind == "jpeg" else project.picture(card)


def _wished_name(project: Project, card: Card, in_place: bool) -> tuple[str, bool]:
    """A picture's path in the new folder, and whether that is a new name for it."""
    if not card.image:
        stem = re.sub(r"[^\w-]+", "_", card.id)[:60]
        return f"images/{stem}-pasted{project.prepared(card).suffix}", True
    # macOS stores an accent apart from its letter, and deck.json must not depend on that.
    name = tidy(project.picture(card).relative_to(project.path.parent).as_posix())
    if in_place:
        return name, False
    folder, _, rest = name.partition("/")
    inside = rest if rest and folder.casefold() == "images" else name
    wish = f"images/{_NOT_PORTABLE.sub('_', inside)}"
    return wish, wish != name


def _same_content(original: Path, target: Path) -> bool:
    with reading(target):
        filecmp.clear_cache()
        return target.is_file() and (
            original.samefile(target) or filecmp.cmp(original, target, shallow=False)
        )


def _is_same(path: Path | None, other: Path) -> bool:
    with suppress(OSError):
        return path is not None and path.samefile(other)
    return False
