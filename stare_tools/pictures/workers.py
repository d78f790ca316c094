"""Other processes that convert SVGs, since threads cannot run Python side by side.

`multiprocessing` would import a caller's script again in each of them, and wait for ever on one
that was killed. These read a pipe until it closes, and if one fails its work is done here.
"""

import io
import pickle
import subprocess
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, BinaryIO

from stare_tools.pictures.formats import Size

if TYPE_CHECKING:
    from stare_tools.pictures.rendition import Rendition

_MAX_SENT_BYTES = 5_000_000


class Workers:
    """Up to `count` processes, each started when it is first needed. Threads may share them."""

    def __init__(self, count: int) -> None:
        # In a frozen program, `sys.executable` is that program and not Python.
        count = 0 if getattr(sys, "frozen", False) else count
        self._idle: list[subprocess.Popen[bytes] | None] = [None] * count

    def render(self, file: BinaryIO, box_px: Size) -> "Rendition":
        """As `rendition.render`: by an idle worker if there is one, and otherwise here."""
        from stare_tools.pictures import rendition

        return self._ask(file, box_px) or rendition.render(file, box_px)

    def close(self) -> None:
        while self._idle:
            _stop(self._idle.pop())

    def _ask(self, file: BinaryIO, box_px: Size) -> "Rendition | None":
        file.seek(0)
        data = file.read(_MAX_SENT_BYTES)
        if file.read(1):
            return None
        try:
            worker = self._idle.pop()
        except IndexError:
            return None
        try:
            worker = worker or _start()
            assert worker.stdin and worker.stdout
            pickle.dump((data, box_px), worker.stdin)
            worker.stdin.flush()
            made: Rendition | None = pickle.load(worker.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            _stop(worker)
            return None
        self._idle.append(worker)
        return made


def _start() -> subprocess.Popen[bytes]:
    # -P keeps the current folder, which may be a stranger's deck, out of the module search path.
    return subprocess.Popen(
        [sys.executable or "", "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def _stop(worker: subprocess.Popen[bytes] | None) -> None:
    if worker:
        with suppress(OSError), worker:
            worker.kill()


def _work() -> None:
    from stare_tools.pictures import rendition

    while True:
        try:
            data, box_px = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        made = None
        with suppress(Exception):  # The asker meets the same fault, and reports it.
            made = rendition.render(io.BytesIO(data), box_px)
        pickle.dump(made, sys.stdout.buffer)
        sys.stdout.flush()


if __name__ == "__main__":
    _work()
