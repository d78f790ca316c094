"""Limits that a playtest must stay within, for CI."""

from typing import NamedTuple

from stare_tools.playtest.results import Results


class Gate(NamedTuple):
    name: str
    limit: float
    value: float
    passed: bool
    message: str


def check_gates(
    results: Results, max_minutes: float | None = None, max_seat_advantage: float | None = None
) -> list[Gate]:
    """Judge the median length, and the best seat's wins over its fair share (0.05 is 5 points).

    A game that had to be stopped fails both, since it has neither a length nor a winner.
    """
    gates = []
    stopped = f" Games stopped unfinished: {results.stopped:,}." if results.stopped else ""
    if max_minutes is not None:
        minutes = results.minutes.median.value
        message = f"The median game takes {minutes:.1f} minutes; the limit is {max_minutes:g}."
        passed = minutes <= max_minutes and not stopped
        gates.append(Gate("max-minutes", max_minutes, minutes, passed, message + stopped))
    if max_seat_advantage is not None:
        edge, limit = results.seat_advantage.value, max_seat_advantage
        message = (
            f"The best seat wins {edge * 100:.1f} points more than its fair share; "
            f"the limit is {limit * 100:g}."
            if results.finished
            else "No seat won a game."
        )
        passed = edge <= limit and not stopped
        gates.append(Gate("max-seat-advantage", limit, edge, passed, message + stopped))
    return gates
