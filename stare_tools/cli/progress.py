"""A progress bar that stays out of the way of quick jobs and of logs."""

import time
from typing import TextIO

_WIDTH = 24
_PATIENCE_S = 0.25
_LOG_STEPS = 4


class ProgressBar:
    """Redraws one line on a terminal. Elsewhere it writes a line for each quarter of the job."""

    def __init__(self, label: str, stream: TextIO) -> None:
        self._label, self._stream = label, stream
        self._started_s: float | None = None
        self._is_open = False
        self._logged = 0

    def __call__(self, done: int, total: int) -> None:
        self._started_s = self._started_s or time.monotonic()
        if total and time.monotonic() - self._started_s >= _PATIENCE_S:
            self._draw(done, total)
        if done >= total:
            self.close()

    def close(self) -> None:
        if self._is_open:
            self._stream.write("\n")
        self._started_s, self._is_open, self._logged = None, False, 0

    def _draw(self, done: int, total: int) -> None:
        filled = "#" * (_WIDTH * done // total)
        line = f"{self._label} [{filled:-<{_WIDTH}}] {done:,}/{total:,}"
        if self._stream.isatty():
            self._stream.write(f"\r{line}")
            self._is_open = True
        elif (step := _LOG_STEPS * done // total) > self._logged:
            self._stream.write(f"{line}\n")
            self._logged = step
        self._stream.flush()
