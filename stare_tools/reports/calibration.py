"""Measured difficulty, for a person to read and as JSON."""

import json
from collections.abc import Iterator

from stare_tools.findings import counted, quote
from stare_tools.playtest.calibration import ENOUGH_ANSWERS, Calibration, Measure

_SHOWN = 10
_FLAGS = {"everyone": "everyone gets it", "no-one": "no one gets it", "too-few": "too few answers"}
_FIELDS = (
    "card",
    "number",
    "text",
    "rating",
    "answers",
    "right",
    "difficulty",
    "low",
    "high",
    "flag",
)


def as_json(found: Calibration) -> str:
    model = found.model
    result = {
        "answers": found.answers,
        "players": found.players,
        "model": {"ease": model.ease, "slope": model.slope, "study_effect": model.study_effect},
        "questions": [{name: getattr(m, name) for name in _FIELDS} for m in found.questions],
        "out_of_order": [
            {"card": harder.card, "harder": harder.number, "easier": easier.number}
            for harder, easier in found.out_of_order()
        ],
        "unused": [{"reason": reason, "answers": count} for reason, count in found.unused.items()],
    }
    return json.dumps(result, indent=2)


def as_text(found: Calibration) -> str:
    return "\n".join(_lines(found))


def _lines(found: Calibration) -> Iterator[str]:
    yield f"{counted(found.answers, 'answer')} from {counted(found.players, 'player')}."
    yield "Difficulty runs from 1 to 6. Brackets hold 95% intervals.\n"
    yield f"{'Card':<8} No.  Right      Rated  Measured"
    yield from (_row(measure) for measure in found.questions if measure.answers)

    disorder = [
        f"Card {_id(harder)}: question {harder.number} ({harder.difficulty:.1f}) is harder than "
        f"question {easier.number} ({easier.difficulty:.1f})."
        for harder, easier in found.out_of_order()
    ]
    yield from _section("Out of order beyond doubt", disorder)
    for flag, heading in (("everyone", "Everyone gets these"), ("no-one", "No one gets these")):
        flagged = [m for m in found.questions if m.flag == flag]
        yield from _section(heading, [f"Card {_id(m)}: {quote(m.text, 80)}" for m in flagged])
    unused = [f"{counted(count, 'answer')}: {why}." for why, count in found.unused.items()]
    yield from _section("Left out", unused)
    yield ""
    if few := sum(measure.flag == "too-few" for measure in found.questions):
        yield (
            f"Too few answers to tell (under {ENOUGH_ANSWERS}): {few:,} of "
            f"{counted(len(found.questions), 'question')}. These stay near their ratings."
        )
    model = found.model
    yield (
        f"To playtest with these players, add --ease {model.ease:g} --slope {model.slope:g} "
        f"--study-effect {model.study_effect:g}"
    )


def _row(m: Measure) -> str:
    rating = "-" if m.rating is None else f"{m.rating:g}"
    note = f"  <- {_FLAGS[m.flag]}" if m.flag else ""
    return (
        f"{_id(m):<8} {m.number:<4} {f'{m.right}/{m.answers}':<10} {rating:<6} "
        f"{m.difficulty:.1f} ({m.low:.1f} to {m.high:.1f})  {quote(m.text, 50)}{note}"
    )


def _section(heading: str, entries: list[str]) -> Iterator[str]:
    if entries:
        yield f"\n{heading}"
        yield from (f"  {entry}" for entry in entries[:_SHOWN])
    if entries[_SHOWN:]:
        yield f"  ...and {len(entries) - _SHOWN:,} more, which --format json lists."


def _id(measure: Measure) -> str:
    return quote(measure.card, 24)[1:-1]
