"""Font files, their coverage and their widths."""

import hashlib
import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Any

from stare_tools.errors import StareError
from stare_tools.files import reading

_BUNDLED = {"FiraSans": "fontpkg_fira_sans", "FredokaOne": "font_fredoka_one"}
_ASK_FOR_TTF = "Use a TrueType font (.ttf or .ttc) instead."


class Font:
    """One font file, read when it is first measured."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def embeddable(self) -> Any:
        """ReportLab's font, so that what is measured is what is embedded."""
        from reportlab.pdfbase.ttfonts import TTFont

        with reading(self.path):
            data = self.path.read_bytes()
        if data.startswith(b"OTTO") or (data.startswith(b"ttcf") and b"OTTO" in data[:1024]):
            raise StareError(
                f"{self.path} has PostScript (CFF) outlines, which cannot be embedded.",
                _ASK_FOR_TTF,
            )
        try:
            return TTFont("F" + hashlib.sha256(data).hexdigest()[:12], io.BytesIO(data))
        except Exception as error:  # A damaged font fails in ReportLab's parser in many ways.
            barred = "does not allow" in str(error)
            cause = "has a licence that forbids embedding" if barred else "is not a readable font"
            raise StareError(f"{self.path} {cause}.", _ASK_FOR_TTF) from error

    @cached_property
    def advances(self) -> dict[str, float]:
        """The width, in ems, of every character that the font has."""
        face = self.embeddable.face
        drawn = (code for code, glyph in face.charToGlyph.items() if glyph and code <= 0x10FFFF)
        return {chr(code): face.charWidths.get(code, 0) / 1000 for code in drawn}

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(self.advances)


@dataclass(frozen=True)
class Typeface:
    """Fonts in order of preference."""

    fonts: tuple[Font, ...]

    def suited(self, text: str) -> "Typeface":
        """The first font alone that has all of `text`, so that styles mix only where they must."""
        for font in self.fonts:
            if font.characters.issuperset(text):
                return Typeface((font,))
        return self

    def lacks(self, character: str) -> bool:
        return not any(character in font.characters for font in self.fonts)

    def runs(self, text: str) -> Iterator[tuple[Font, str]]:
        if len(self.fonts) == 1:
            yield self.fonts[0], text
        else:
            yield from ((font, "".join(run)) for font, run in groupby(text, self._font_of))

    def width_em(self, text: str) -> float:
        return sum(_width_em(font, run) for font, run in self.runs(text))

    def _font_of(self, character: str) -> Font:
        return next((font for font in self.fonts if character in font.characters), self.fonts[0])


def find_font(name: str | Path, folder: Path = Path()) -> Font:
    """A bundled font by name, such as "FiraSans-Bold", or a font file relative to `folder`."""
    path = folder / name
    package = _BUNDLED.get(str(name).partition("-")[0])
    if package and not path.suffix and (spec := find_spec(package)) and spec.origin:
        path = Path(spec.origin).parent / "files" / f"{name}.ttf"
    with reading(path):
        status = path.stat()
    return _font(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=32)
def _font(path: Path, *version: int) -> Font:
    return Font(path)


@lru_cache(maxsize=1 << 14)
def _width_em(font: Font, text: str) -> float:
    advances = font.advances
    return sum([advances.get(character, 0.6) for character in text])
