"""The least that rasterising can cost: finished pages to PNG files at 300 dpi, on every core.

`python -m benchmarks.peers.with_pdfium FOLDER DEGREES PDF...` turns each page by so much.
"""

import sys
import zlib
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path

import pypdfium2

_DPI = 300
# As the exports do. Pillow's own settings are slower, and would flatter them.
_COMPRESSION = {"compress_level": 5, "compress_type": zlib.Z_DEFAULT_STRATEGY}


@cache
def _opened(pdf: Path) -> pypdfium2.PdfDocument:
    return pypdfium2.PdfDocument(pdf)


def _save(pdf: Path, page: int, degrees: int, folder: Path) -> None:
    picture = _opened(pdf)[page].render(scale=_DPI / 72, rotation=degrees).to_pil()
    picture.save(folder / f"{pdf.stem}-{page}.png", **_COMPRESSION)


if __name__ == "__main__":
    folder, degrees, pdfs = Path(sys.argv[1]), int(sys.argv[2]), map(Path, sys.argv[3:])
    pages = [(pdf, page) for pdf in pdfs for page in range(len(pypdfium2.PdfDocument(pdf)))]
    with ProcessPoolExecutor() as pool:
        for saved in [pool.submit(_save, pdf, page, degrees, folder) for pdf, page in pages]:
            saved.result()
