"""Files that belong together are replaced together, or not at all."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from stare_tools.files import explain, replacing

_SCANNER_PAUSE_S = 0.5


@contextmanager
def delivering() -> Iterator[Callable[[Path], Path]]:
    """Yield a function that gives a path's draft. The drafts take their places at the end."""
    paths: list[Path] = []
    with ExitStack() as drafts:

        def draft_of(path: Path) -> Path:
            paths.append(path)
            return drafts.enter_context(replacing(path))

        yield draft_of
        for path in filter(Path.exists, paths):
            _require_unlocked(path)


def _require_unlocked(path: Path) -> None:
    """Renaming a file to its own name changes nothing, but Windows refuses it if it is open."""
    try:
        try:
            path.replace(path)
        except PermissionError:
            time.sleep(_SCANNER_PAUSE_S)
            path.replace(path)
    except OSError as error:
        raise explain(error, "write", path) from error
