"""Where a story joins two figures, they meet whatever their builds."""

import math
import random

import pytest

from stare_tools.scenes import catalogue
from stare_tools.scenes import kit as k
from stare_tools.scenes.studio import Studio


def _story(key: str, setting: str, seed: int) -> k.Art:
    catalogue.load()
    studio = Studio(random.Random(seed), catalogue.SETTINGS[setting], 0)
    return catalogue.STORIES[key].draw(studio)


def _gap(art: k.Art, one: str, other: str) -> float:
    return min(math.dist(a, b) for a in art.anchors(one) for b in art.anchors(other))


@pytest.mark.parametrize("seed", range(12))
def test_the_kite_flier_is_held_by_the_ankle_and_the_spare_hand_is_clear(seed: int) -> None:
    art = _story("country.kite_flight", "park", seed)
    assert _gap(art, "hand", "foot") < 14
    assert _gap(art, "hand", "other hand") > 100


@pytest.mark.parametrize("seed", range(12))
def test_the_hiker_and_the_child_hold_hands(seed: int) -> None:
    assert _gap(_story("country.overpacked", "campsite", seed), "hand", "other hand") < 24
