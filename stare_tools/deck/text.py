"""The one form in which a deck keeps its text, whatever kind of file it came from."""

import re
import unicodedata

_EDGES = re.compile(r"^[\s\u200b\u2060\ufeff]+|(?<![\s\u200b\u2060\ufeff])[\s\u200b\u2060\ufeff]+$")


def tidy(text: str) -> str:
    """Text without the differences that nobody can see: stray spaces, line ends, split accents."""
    # No file format but JSON can carry a zero byte.
    text = text.replace("\0", "")
    if not text.isascii():
        text = unicodedata.normalize("NFC", _EDGES.sub("", text))
    if "\r" in text:
        text = re.sub("\r*\n|\r", "\n", text)
    return text.strip()


def split_list(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)
