"""The quiz: one person studies a card, answers its five written questions, and moves on."""

import random
from collections import Counter

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug.wrappers import Response

from stare_tools.deck.model import Card, Deck
from stare_tools.game import STUDY_SECONDS
from stare_tools.playtest.answers import Answer, append_answers, read_answers
from stare_tools.web.site import page, site

routes = Blueprint("quiz", __name__)

_LONGEST_NAME = 60


@routes.get("/quiz")
def show() -> str | Response:
    here = site()
    snapshot = here.watcher.current()
    if not (project := snapshot.playable):
        return page("unplayable", snapshot)
    player, seconds = _sitting()
    if not player:
        return page("quiz_start", snapshot)
    answers = _answers()
    own = [answer for answer in answers if answer.player.casefold() == player.casefold()]
    seen = {answer.card for answer in own}
    unseen = {card.id: card for card in project.deck.cards if card.id not in seen}
    card = unseen.get(request.args.get("card", ""))
    if unseen and card is None:
        # The least answered card teaches the most. It joins the address, to survive a reload.
        counts = Counter(answer.card for answer in answers)
        chosen = min(unseen, key=lambda name: (counts[name], random.random()))
        return redirect(url_for(".show", player=player, seconds=seconds, card=chosen))
    return page(
        "quiz",
        snapshot,
        player=player,
        seconds=seconds,
        card=card,
        picture=card and here.gallery.front(project, card),
        score={
            "right": sum(answer.correct for answer in own),
            "asked": len(own),
            "cards": len(seen),
        },
    )


@routes.post("/quiz")
def mark() -> Response:
    here, form = site(), request.form
    deck = (here.watcher.current().playable or abort(409)).deck
    player, seconds = _sitting()
    card = _card(deck, form.get("card"))
    with here.writing:
        # A second tap on the button must not count twice.
        done = {(answer.player.casefold(), answer.card) for answer in _answers()}
        if player and card and (player.casefold(), card.id) not in done:
            verdicts = [
                Answer(
                    player,
                    card.id,
                    number,
                    form[f"verdict{number}"] == "right",
                    form.get(f"question{number}"),
                    seconds,
                )
                for number in range(1, len(card.questions) + 1)
                if f"verdict{number}" in form
            ]
            append_answers(here.answers, verdicts)
    return redirect(url_for(".show", player=player, seconds=seconds), 303)


def _sitting() -> tuple[str, int]:
    player = " ".join(request.values.get("player", "").split())[:_LONGEST_NAME]
    seconds = request.values.get("seconds", 0, type=int)
    return player, seconds if seconds in STUDY_SECONDS.values() else STUDY_SECONDS["challenging"]


def _card(deck: Deck, card_id: str | None) -> Card | None:
    return next((card for card in deck.cards if card.id == card_id), None)


def _answers() -> list[Answer]:
    path = site().answers
    return read_answers(path) if path.is_file() and path.stat().st_size else []
