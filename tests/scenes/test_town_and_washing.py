"""In the town and washing stories, hands and tools touch what they are said to."""

import random

import numpy as np
import pytest

from stare_tools.scenes import catalogue
from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import SETTINGS, STORIES
from stare_tools.scenes.studio import Studio

catalogue.load()
pytestmark = pytest.mark.parametrize("seed", range(12))


def told(story, setting, seed):
    s = Studio(random.Random(seed), SETTINGS[setting], seed)
    return STORIES[story].draw(s), s.asks


def drawing_of(art, thing):
    """One thing's drawing, where the story has put it."""
    if art.subject is thing:
        return art
    holder = next(child for child in art.children if thing in child.things())
    return k.Group((drawing_of(holder, thing),), art.matrix, art.clip)


def within(point, box):
    return box.left <= point[0] <= box.right and box.top <= point[1] <= box.bottom


def test_the_sofa_is_held_at_both_ends(seed):
    art, _ = told("town.removals", "street", seed)
    sofa = drawing_of(art, next(it for it in art.things() if it.noun.en == "sofa"))
    adult_hand, child_hand = art.anchors("hand")
    for hand in (adult_hand, child_hand, art.anchor("other hand")):
        assert within(hand, sofa.box)
        assert np.hypot(*(sofa.points - hand).T).min() < 30


def test_the_trolley_leaves_its_passengers_face_clear(seed):
    art, asks = told("town.runaway_trolley", "market", seed)
    trolley = drawing_of(art, next(it for it in art.things() if it.noun.en == "trolley"))
    x, y = drawing_of(art, asks[0].answer).anchor("mouth")
    rim = min(py for px, py in trolley.points if px > x)
    assert y < rim - 12


def test_the_brush_reaches_the_bather(seed):
    art, asks = told("washing.bath", "farm", seed)
    bather, brush = (drawing_of(art, ask.answer) for ask in asks[:2])
    assert np.hypot(*(brush.points - bather.anchor("back")).T).min() < 45
