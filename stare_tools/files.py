"""Reads that explain their failures, and writes that leave earlier output whole."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from stare_tools.errors import StareError

# Every file that we make carries this near its start or end, or in its own kind of metadata.
MAKER = "stare-tools"

Progress = Callable[[int, int], None]
"""Told how many steps of a long job are done, and how many there are."""

_RENAME_PAUSES_S = (0.05, 0.2, 0.5)
_ABANDONED_AFTER_S = 3600


def no_progress(done: int, total: int) -> None:
    """The `Progress` of a caller who is not watching."""


def explain(error: OSError, verb: str, path: Path) -> StareError:
    """An operating system's error in plain words. `verb` is "read" or "write"."""
    failed = f"Could not {verb} {path}:"
    if isinstance(error, PermissionError):
        return StareError(
            f"{failed} it is locked or protected.",
            "Close it in Excel or any other program that has it open, and try again.",
        )
    if isinstance(error, FileNotFoundError):
        return StareError(f"{failed} there is no such file or folder.")
    if isinstance(error, FileExistsError | NotADirectoryError):
        return StareError(f"{failed} a file stands where a folder is needed.")
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return StareError(f"{failed} the disk is full.", "Free some space and try again.")
    return StareError(f"{failed} {str(error.strerror or error).lower()}.")


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turn any failure to read `path` into plain advice."""
    try:
        yield
    except OSError as error:
        raise explain(error, "read", path) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft file to write, which takes the place of `path` only once it is whole."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        _rename(draft, path)
    except OSError as error:
        raise explain(error, "write", path) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_bytes(path: Path, data: bytes) -> None:
    """Replace `path` with `data`, all or nothing."""
    with replacing(path) as draft:
        draft.write_bytes(data)


def sweep_drafts(folder: Path) -> None:
    """Delete the drafts that killed runs left in `folder`, sparing those still being written."""
    for draft in folder.glob(".*.????????.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_S:
                draft.unlink()


def is_marked(path: Path) -> bool:
    """Whether a file carries our mark in its first or last few kilobytes."""
    with path.open("rb") as file:
        head = file.read(4096)
        file.seek(max(0, path.stat().st_size - 4096))
        return MAKER.encode() in head + file.read()


def claim(path: Path, *, force: bool, is_ours: Callable[[Path], bool] = is_marked) -> None:
    """Refuse to go on if writing `path` would replace a file that we did not make."""
    if path.is_dir():
        raise StareError(f"{path} is a folder, so a file of that name cannot be written.")
    with reading(path):
        if not force and path.exists() and not is_ours(path):
            raise StareError(
                f"{path} already exists, and stare did not make it, or it has been edited since.",
                "Choose another place, or add --force to replace it.",
            )


def _rename(draft: Path, path: Path) -> None:
    # On Windows a virus scanner or a sync client often holds a new file for a moment.
    for pause_s in _RENAME_PAUSES_S:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause_s)
    draft.replace(path)
