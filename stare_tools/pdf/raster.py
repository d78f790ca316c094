"""Drawings as pixels, by way of the same PDF that would be printed."""

import io
import zlib
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from stare_tools.layout.drawing import MM_PER_PT, Drawing, Group
from stare_tools.layout.sizes import PRINT_DPI
from stare_tools.pdf.pdfium import Engine, render
from stare_tools.pdf.writer import write_pdf
from stare_tools.system.files import MAKER
from stare_tools.system.workers import Workers, cores, in_order

if TYPE_CHECKING:
    from PIL import Image

_Result = TypeVar("_Result")

# A large picture is painted in bands, so that it is never in memory twice.
_BAND_PIXELS = 4_000_000
_PIXELS_AT_ONCE = 25_000_000
# Each engine is a process, which takes memory, and takes as long to start as a few faces to paint.
_MOST_ENGINES, _JOBS_AN_ENGINE = 6, 12
# The faces of one PDF share its fonts, which take nearly as long to embed as a back to paint.
_JOBS_A_PDF = 12
# Pillow's own strategy skips short repeats, which makes lettering larger and photos slower.
# Windows' zlib-ng ignores the strategy, so there the level alone keeps the files small.
_PNG_COMPRESSION = {"compress_level": 5, "compress_type": zlib.Z_DEFAULT_STRATEGY}


class Job(NamedTuple):
    """The arguments of `rasterise`."""

    drawing: Drawing
    size_px: tuple[int, int]
    bleed_mm: float = 0


class _Page(NamedTuple):
    pdf: bytes
    number: int
    size_px: tuple[int, int]


def rasterise(drawing: Drawing, size_px: tuple[int, int], bleed_mm: float = 0) -> "Image.Image":
    """An RGB picture of exactly `size_px`, filled by the drawing and its bleed."""
    [page] = _pages([Job(drawing, size_px, bleed_mm)])
    return _paint(page, render)


def size_px(drawing: Drawing, *, dpi: float = PRINT_DPI, longest: int = 1 << 30) -> tuple[int, int]:
    """A drawing's size at a resolution, or with its longer side at `longest`, if that is less."""
    scale = min(dpi / 25.4, longest / max(drawing.width_mm, drawing.height_mm))
    return round(drawing.width_mm * scale), round(drawing.height_mm * scale)


def png(picture: "Image.Image", px_per_mm: float = PRINT_DPI / 25.4) -> bytes:
    from PIL.PngImagePlugin import PngInfo

    buffer, info = io.BytesIO(), PngInfo()
    info.add_text("Software", MAKER)
    picture.save(buffer, "PNG", pnginfo=info, dpi=(px_per_mm * 25.4,) * 2, **_PNG_COMPRESSION)
    return buffer.getvalue()


def jpeg(picture: "Image.Image") -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, "JPEG", quality=88, subsampling=0, comment=MAKER)
    return buffer.getvalue()


def rasterise_all(
    jobs: Sequence[Job], finish: Callable[["Image.Image"], _Result], *, cores_an_engine: int = 1
) -> Generator[_Result, None, None]:
    """What `finish` makes of each picture, in order, on all cores and with few in memory.

    Where finishing a picture takes longer than painting it, one engine keeps several cores busy.
    """
    largest = max(job.size_px[0] * job.size_px[1] for job in jobs)
    at_once = max(1, min(cores(), _MOST_ENGINES, _PIXELS_AT_ONCE // largest))
    other_engines = min((at_once - 1) // cores_an_engine, len(jobs) // _JOBS_AN_ENGINE)
    # The spare threads keep the cores busy while others wait for an engine.
    thread_count = at_once + cores_an_engine
    batches = (jobs[start : start + _JOBS_A_PDF] for start in range(0, len(jobs), _JOBS_A_PDF))
    pages = (page for batch in batches for page in _pages(batch))
    idle: SimpleQueue[Engine] = SimpleQueue()

    def paint(page: _Page) -> _Result:
        engine = idle.get()
        try:
            picture = _paint(page, engine)
        finally:
            idle.put(engine)
        return finish(picture)

    with ThreadPoolExecutor(thread_count) as threads, Workers(other_engines) as workers:
        idle.put(render)
        for _ in range(other_engines):
            idle.put(partial(workers.run, render))
        yield from in_order(threads, paint, pages, ahead=thread_count)


def _pages(jobs: Sequence[Job]) -> list[_Page]:
    """The jobs as the pages of one PDF."""
    file = io.BytesIO()
    write_pdf(map(_scaled, jobs), file)
    pdf = file.getvalue()
    return [_Page(pdf, number, job.size_px) for number, job in enumerate(jobs)]


def _scaled(job: Job) -> Drawing:
    box = job.drawing.box.grown(job.bleed_mm)
    # A point a pixel, less a hair, because PDFium rounds sizes up.
    width_mm, height_mm = ((side - 0.01) * MM_PER_PT for side in job.size_px)
    across, down = width_mm / box.width, height_mm / box.height
    scaled = Group(job.drawing.items, (across, 0, 0, down, -box.x * across, -box.y * down))
    return Drawing(width_mm, height_mm, (scaled,))


def _paint(page: _Page, engine: Engine) -> "Image.Image":
    from PIL import Image

    width, height = page.size_px
    most_rows = max(1, _BAND_PIXELS // width)
    if height <= most_rows:
        return engine(page.pdf, page.number, 0, 0)
    picture = Image.new("RGB", page.size_px)
    for top in range(0, height, most_rows):
        below_px = max(0, height - top - most_rows)
        picture.paste(engine(page.pdf, page.number, top, below_px), (0, top))
    return picture
