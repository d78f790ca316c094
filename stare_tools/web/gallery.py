"""Faces as pictures for the page, painted from the same layout as the PDF."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from functools import partial

from stare_tools.deck.model import Card
from stare_tools.errors import InputError
from stare_tools.game import Board
from stare_tools.layout.board import board_drawing
from stare_tools.layout.drawing import Drawing
from stare_tools.press import raster
from stare_tools.project import Project
from stare_tools.web.watcher import digest

SMALL_PX, LARGE_PX = 720, 1500
_BOARD_PX = 2200
_KEPT = 40_000
_KEPT_BYTES = 80_000_000


class Gallery:
    """Names each face after all that it is drawn from, so a browser fetches only what changed.

    A name is the only way to ask for a picture: no request ever names a file.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._drawings: OrderedDict[str, tuple[Callable[[], Drawing], int]] = OrderedDict()
        self._painted: OrderedDict[str, bytes] = OrderedDict()

    def front(self, project: Project, card: Card, longest_px: int = LARGE_PX) -> str | None:
        try:
            picture = project.prepared(card)
        except InputError:
            return None
        drawing = project.front(card)
        return self._offer(lambda: drawing, longest_px, picture.digest, project.card_size)

    def back(self, project: Project, card: Card, look: str, longest_px: int = LARGE_PX) -> str:
        drawing = project.back(card)
        return self._offer(lambda: drawing, longest_px, card, look)

    def board(self, project: Project, look: str, board: Board) -> str:
        draw = partial(board_drawing, board, project.theme, project.deck.title)
        return self._offer(draw, _BOARD_PX, board, look)

    def jpeg(self, name: str) -> bytes | None:
        with self._lock:
            painted, offered = self._painted.get(name), self._drawings.get(name)
        if painted or not offered:
            return painted
        drawing = offered[0]()
        painted = raster.jpeg(
            raster.rasterise(drawing, raster.size_px(drawing, dpi=600, longest=offered[1]))
        )
        with self._lock:
            self._painted[name] = painted
            while sum(map(len, self._painted.values())) > _KEPT_BYTES:
                self._painted.popitem(last=False)
        return painted

    def _offer(self, draw: Callable[[], Drawing], longest_px: int, *identity: object) -> str:
        name = digest(longest_px, *identity)
        with self._lock:
            self._drawings[name] = draw, longest_px
            self._drawings.move_to_end(name)
            if len(self._drawings) > _KEPT:
                self._drawings.popitem(last=False)
        return f"/faces/{name}.jpg"
