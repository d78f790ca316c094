"""Drawings as pixels, by way of the same PDF that would be printed."""

import io
import threading
from typing import TYPE_CHECKING

from stare_tools.layout.drawing import MM_PER_PT, Drawing, Group
from stare_tools.press.pdf import write_pdf

if TYPE_CHECKING:
    from PIL import Image

# PDFium is not thread-safe, even across documents. Use processes to render on several cores.
_PDFIUM = threading.Lock()


def rasterise(drawing: Drawing, size_px: tuple[int, int], *, bleed_mm: float = 0) -> "Image.Image":
    """An RGB picture of exactly `size_px`, filled by the drawing and its bleed."""
    import pypdfium2

    box = drawing.box.grown(bleed_mm)
    # A point a pixel, less a hair, because PDFium rounds sizes up.
    width_mm, height_mm = ((side - 0.01) * MM_PER_PT for side in size_px)
    across, down = width_mm / box.width, height_mm / box.height
    scaled = Group(drawing.items, (across, 0, 0, down, -box.x * across, -box.y * down))
    pdf = io.BytesIO()
    write_pdf([Drawing(width_mm, height_mm, (scaled,))], pdf)
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf.getvalue())
        try:
            picture: Image.Image = document[0].render(scale=1).to_pil().convert("RGB")
        finally:
            document.close()
    return picture
