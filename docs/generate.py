"""Writes docs/findings.md from the catalogue of codes. `make docs` runs it."""

from pathlib import Path

from stare_tools.deck.codes import CODES

PAGE = Path(__file__).with_name("findings.md")

_OPENING = """\
# Finding codes

<!-- Generated from stare_tools/deck/codes.py by `make docs`. -->

Every finding of [`stare validate`](validation.md) has one of these codes. A code keeps its name
and its meaning from release to release, so scripts may rely on it.
"""
_SECTIONS = {
    "error": "A deck with an error does not validate, import or print.",
    "warning": "A warning fails a deck only with `--strict`. Each can be\n"
    "[switched off](validation.md#switching-off-a-warning) for the deck or for a card.",
    "note": "A note says how a file was read. It never fails a deck.",
}


def findings_page() -> str:
    lines = [_OPENING]
    for severity, effect in _SECTIONS.items():
        lines += [f"## {severity.title()}s", "", effect, "", "| Code | Meaning |", "|---|---|"]
        codes = sorted(name for name, code in CODES.items() if code.severity == severity)
        lines += [f"| `{name}` | {CODES[name].meaning} |" for name in codes]
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_bytes(findings_page().encode())
