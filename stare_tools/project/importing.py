"""A deck and its pictures, copied into a folder as deck.json or as a spreadsheet."""

import filecmp
import re
import shutil
from collections.abc import Container
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from stare_tools.deck.document import dumps
from stare_tools.deck.model import Card, Deck
from stare_tools.errors import StareError
from stare_tools.files import Progress, claim, no_progress, reading, replacing, sweep_drafts
from stare_tools.project.opening import open_deck
from stare_tools.project.project import Project

_NOT_PORTABLE = re.compile(r'[<>:"|?*\\\x00-\x1f]')


@dataclass(frozen=True, slots=True)
class Relocation:
    """A deck as it would stand in another folder. `copies` maps new files to their originals."""

    deck: Deck
    copies: dict[Path, Path]


def import_deck(
    project: Project, folder: str | Path, *, force: bool = False, progress: Progress = no_progress
) -> list[Path]:
    """Write `folder`/deck.json and its images, and return the files that changed.

    Nothing is written if the deck has errors, and no other file is ever touched.
    """
    folder, path = Path(folder), Path(folder) / "deck.json"
    moved = relocate(project, folder)
    earlier = _as_imported(path)
    claim(path, force=force, is_ours=lambda _: earlier is not None)
    ours = {folder / card.image for card in earlier.cards} if earlier else set()
    with ExitStack() as drafts:
        # Entered first, so that it takes its place last, once its pictures are all there.
        if stale := earlier is None or dumps(earlier) != dumps(moved.deck):
            drafts.enter_context(replacing(path)).write_bytes(dumps(moved.deck).encode())
        stage_copies(moved, drafts, force=force, ours=ours, progress=progress)
    sweep_drafts(folder / "images")
    return [path] * stale + list(moved.copies)


def stale_files(project: Project, folder: str | Path) -> list[Path]:
    """The files that `import_deck` would change."""
    path = Path(folder) / "deck.json"
    moved = relocate(project, Path(folder))
    # A formatter may have laid deck.json out differently, and that is no change to the deck.
    current = path.is_file() and (stored := open_deck(path)).deck == moved.deck
    return [path] * (not current or not stored.check(draft=True, faces=False).valid) + list(
        moved.copies
    )


def export_sheet(
    project: Project, path: str | Path, *, force: bool = False, progress: Progress = no_progress
) -> list[Path]:
    """Write the deck as a .xlsx or .csv, with its pictures beside it. Returns what it wrote."""
    from stare_tools import sheets

    path = Path(path)
    if path.exists() and path.samefile(project.path):
        raise StareError(
            f"{path} is the deck itself, which is never changed.", "Choose a new name."
        )
    claim(path, force=force, is_ours=sheets.is_untouched)
    moved = relocate(project, path.parent)
    with ExitStack() as drafts:
        stage_copies(moved, drafts, force=force)
        if path.suffix.lower() == ".csv":
            sheets.write_csv(moved.deck, path)
        else:
            pictures = {card.id: project.picture(card) for card in project.deck.cards}
            sheets.write_workbook(moved.deck, path, pictures=pictures, progress=progress)
    return [path, *moved.copies]


def relocate(project: Project, folder: Path) -> Relocation:
    """Give each picture its place under `folder`, and list those that are not there already."""
    deck = project.require()
    in_place = folder.exists() and folder.samefile(project.path.parent)
    originals: dict[str, Path] = {}
    copies: dict[Path, Path] = {}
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
        if not _same_content(original, folder / name):
            copies[folder / name] = original
    cards = tuple(replace(card, image=names[index]) for index, card in enumerate(deck.cards))
    return Relocation(replace(deck, cards=cards), copies)


def stage_copies(
    moved: Relocation,
    drafts: ExitStack,
    *,
    force: bool,
    ours: Container[Path] = (),
    progress: Progress = no_progress,
) -> None:
    """Copy each picture to a draft, which takes its place when `drafts` closes without error."""
    for target in moved.copies:
        claim(target, force=force, is_ours=ours.__contains__)
    for done, (target, original) in enumerate(moved.copies.items(), 1):
        shutil.copyfile(original, drafts.enter_context(replacing(target)))
        progress(done, len(moved.copies))


def _wished_name(project: Project, card: Card, in_place: bool) -> tuple[str, bool]:
    """A picture's path in the new folder, and whether that is a new name for it."""
    if not card.image.strip():
        stem = re.sub(r"[^\w-]+", "_", card.id)[:60]
        return f"images/{stem}-pasted{project.prepared(card).suffix}", True
    name = project.picture(card).relative_to(project.path.parent).as_posix()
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


def _as_imported(path: Path) -> Deck | None:
    """The deck at `path`, if it is laid out exactly as we write one."""
    if not path.is_file():
        return None
    try:
        deck = open_deck(path).deck
    except StareError:
        return None
    with reading(path):
        # Git on Windows may have changed the line ends.
        return deck if path.read_bytes().replace(b"\r\n", b"\n") == dumps(deck).encode() else None
