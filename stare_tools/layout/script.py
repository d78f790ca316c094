"""What we know of writing systems: what is invisible, what needs shaping, where lines break."""

import re
import unicodedata

_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_SPACE = re.compile(r"[\x00-\x09\x0e-\x20\x7f-\x9f\u2000-\u2006\u2008-\u200a\u205f]+")
# Soft hyphens, joiners, direction marks, variation selectors: they arrive with pasted text.
_INVISIBLE = re.compile(r"[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")
_LOOK_ALIKES = str.maketrans("\u2007\u202f\u2010\u2011", "\xa0\xa0--")

# From Hebrew through the Indic and South-East Asian scripts, and their later extensions.
_SHAPED = re.compile(
    r"[\u0590-\u109f\u1100-\u11ff\u1700-\u18af\u1900-\u1aaf\u1b00-\u1c4f\ua800-\uaaff"
    r"\uabc0-\uabff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00011fff\U0001e800-\U0001eeff]"
)

_WIDE = r"\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENERS = "(（「『【〈《〔“‘"
_CLOSERS = "、。，．！？：；)）」』】〉》〕”’ー々ゃゅょっャュョッ…,.!?:;"
# After a space, unless it follows a one-letter word; after a dash; and between CJK characters.
_BREAK = re.compile(
    rf"(?<= )(?<! [aeouy] )(?![?!:;»])|(?<=[^\W\d][-–—/])(?=\w)"
    rf"|(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![{_OPENERS}])(?![{_CLOSERS} ])"
)


def paragraphs(text: str) -> list[str]:
    """The lines that a designer typed, holding only what prints."""
    if text.isascii() and text.isprintable():
        return [" ".join(words)] if (words := text.split()) else []
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_LOOK_ALIKES)
    lines = (_SPACE.sub(" ", line).strip() for line in _LINE_BREAK.split(text))
    return [line for line in lines if line]


def needs_shaping(character: str) -> bool:
    """Whether setting this character alone, left to right, would garble its text."""
    return character >= "\u0300" and (
        bool(_SHAPED.match(character))
        or unicodedata.category(character).startswith("M")
        or unicodedata.bidirectional(character) in ("R", "AL", "AN")
    )


def unbreakables(paragraph: str) -> list[str]:
    """The pieces between which a line may break, each with its trailing space."""
    return [piece for piece in _BREAK.split(paragraph) if piece]
