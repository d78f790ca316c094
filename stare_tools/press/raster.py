"""Drawings as pixels, by way of the same PDF that would be printed."""

import io
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

from stare_tools.files import MAKER
from stare_tools.layout.drawing import MM_PER_PT, Drawing, Group
from stare_tools.layout.sizes import PRINT_DPI
from stare_tools.press.pdf import write_pdf

if TYPE_CHECKING:
    from PIL import Image

_Result = TypeVar("_Result")

# PDFium is not thread-safe, even across documents.
_PDFIUM = threading.Lock()
# A large picture is painted in bands, so that it is never in memory twice.
_BAND_PIXELS = 4_000_000
_MAX_THREADS = 6


def rasterise(drawing: Drawing, size_px: tuple[int, int], *, bleed_mm: float = 0) -> "Image.Image":
    """An RGB picture of exactly `size_px`, filled by the drawing and its bleed."""
    import pypdfium2
    from PIL import Image

    box = drawing.box.grown(bleed_mm)
    # A point a pixel, less a hair, because PDFium rounds sizes up.
    width_mm, height_mm = ((side - 0.01) * MM_PER_PT for side in size_px)
    across, down = width_mm / box.width, height_mm / box.height
    scaled = Group(drawing.items, (across, 0, 0, down, -box.x * across, -box.y * down))
    pdf = io.BytesIO()
    write_pdf([Drawing(width_mm, height_mm, (scaled,))], pdf)
    picture, band = Image.new("RGB", size_px), max(1, _BAND_PIXELS // size_px[0])
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf.getvalue())
        try:
            page = document[0]
            for top in range(0, size_px[1], band):
                below = max(0, size_px[1] - top - band)
                bitmap = page.render(scale=1, crop=(0, below, 0, top))
                picture.paste(bitmap.to_pil(), (0, top))
                bitmap.close()
        finally:
            document.close()
    return picture


def size_px(drawing: Drawing, *, dpi: float = PRINT_DPI, longest: int = 1 << 30) -> tuple[int, int]:
    """A drawing's size at a resolution, or with its longer side at `longest`, if that is less."""
    scale = min(dpi / 25.4, longest / max(drawing.width_mm, drawing.height_mm))
    return round(drawing.width_mm * scale), round(drawing.height_mm * scale)


def png(picture: "Image.Image") -> bytes:
    from PIL.PngImagePlugin import PngInfo

    buffer, info = io.BytesIO(), PngInfo()
    info.add_text("Software", MAKER)
    picture.save(buffer, "PNG", pnginfo=info, dpi=(PRINT_DPI, PRINT_DPI), compress_level=4)
    return buffer.getvalue()


def jpeg(picture: "Image.Image") -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "JPEG", quality=88, subsampling=0, comment=MAKER)
    return buffer.getvalue()


def on_all_cores(
    jobs: Iterable[Callable[[], _Result]], most: int = _MAX_THREADS
) -> Iterator[_Result]:
    """Each job's result, in order, with only a few in memory at a time.

    Threads are enough: while one paints, the others compress, and both release the interpreter.
    """
    threads = min(most, (os.cpu_count() or 1) + 1)
    pending: deque[Future[_Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for job in jobs:
            pending.append(pool.submit(job))
            if len(pending) > threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
