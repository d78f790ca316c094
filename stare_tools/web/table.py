"""The table: a whole game on one shared screen."""

import random
from collections.abc import Iterator
from typing import Any

from flask import Blueprint, abort, redirect, request
from werkzeug.wrappers import Response

from stare_tools.errors import StareError
from stare_tools.game import (
    CHOICE_SECONDS,
    Event,
    Setup,
    Verdict,
    event_to_json,
    legal_actions,
    steps,
)
from stare_tools.game.actions import OUTCOMES
from stare_tools.game.setup import MOST_SEATS
from stare_tools.layout.pawns import seat_names
from stare_tools.layout.track import track
from stare_tools.web.match import Match
from stare_tools.web.site import page, site, theme_of

routes = Blueprint("table", __name__)

_CHANCE = random.Random()
_LONGEST_NAME = 60


@routes.get("/table")
def show() -> str:
    here = site()
    snapshot = here.watcher.current()
    if not (project := snapshot.playable):
        return page("unplayable", snapshot)
    match = None if "new" in request.args else Match.resume(here.data)
    if match is None:
        return page("seating", snapshot, names=seat_names(project.theme)[:MOST_SEATS])
    state, card, board = match.state, match.card(project.deck), match.record.setup.board
    route = track(board)
    return page(
        "table",
        snapshot,
        match=match,
        state=state,
        card=card,
        picture=card and here.gallery.front(project, card),
        board=here.gallery.board(project, snapshot.look, board),
        board_size=(round(route.width_mm), round(route.height_mm)),
        spaces=[
            (x / route.width_mm, y / route.height_mm) for x, y in (s.centre for s in route.spaces)
        ],
        actions=legal_actions(state),
        news=list(_news(match, theme_of(snapshot).words("web"))),
        choice_seconds=CHOICE_SECONDS,
    )


@routes.post("/table/new")
def begin() -> Response:
    here, form = site(), request.form
    project = here.watcher.current().playable or abort(409)
    names = {
        seat: " ".join(form.get(f"seat{seat}", "").split())[:_LONGEST_NAME]
        for seat in range(MOST_SEATS)
    }
    seated = [seat for seat, name in names.items() if name]
    # Answers are told apart by the name of the seat.
    if len({names[seat].casefold() for seat in seated}) < max(2, len(seated)):
        raise StareError(project.theme.words("web")["two_seats"])
    choices: dict[str, Any] = {key: form[key] for key in ("mode", "goal", "level") if key in form}
    setup = Setup(
        tuple(names[seat] for seat in seated),
        second_chance="second_chance" in form,
        board=project.deck.board,
        children=tuple(index for index, seat in enumerate(seated) if f"child{seat}" in form),
        **choices,
    )
    with here.writing:
        Match.begin(here.data, setup)
    return redirect("/table", 303)


@routes.post("/table")
def play() -> Response:
    here, move = site(), request.form.get("move", "")
    deck = (here.watcher.current().playable or abort(409)).deck
    with here.writing:
        match = Match.resume(here.data)
        if match is None or request.form.get("moment") != match.moment:
            return redirect("/table", 303)
        if move == "draw":
            match.draw(deck, _CHANCE)
        elif move == "roll":
            match.roll(_CHANCE)
        elif move in OUTCOMES:
            match.judge(Verdict(move), deck, here.answers)
        elif move in map(str, range(MOST_SEATS)):
            match.pick(int(move))
        elif move == "undo":
            match.undo(here.answers)
        else:
            {"hide": match.stop_clock, "reveal": match.reveal}.get(move, lambda: abort(400))()
    return redirect("/table", 303)


def _news(match: Match, words: dict[str, str]) -> Iterator[tuple[str, int | None]]:
    """What the last action brought about, each with its die if it had one."""
    events: tuple[Event, ...] = ()
    for _, events in steps(match.record):  # noqa: B007
        pass
    names = match.record.setup.players
    for told in map(event_to_json, events):
        kind = "_".join(
            filter(
                None,
                [
                    "news",
                    told["event"],
                    told.get("outcome") or told.get("cause") or told.get("reason"),
                ],
            )
        )
        if kind in words:
            yield words[kind].format(name=names[told.get("seat", 0)], **told), told.get("die")
