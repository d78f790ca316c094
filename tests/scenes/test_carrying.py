"""Stories in which one thing must rest on another, over many casts."""

import random

import pytest

from stare_tools.scenes import catalogue
from stare_tools.scenes import kit as k
from stare_tools.scenes.studio import Studio


def staged(story, setting, seed):
    catalogue.load()
    s = Studio(random.Random(seed), catalogue.SETTINGS[setting], 0)
    return catalogue.STORIES[story].draw(s), s.asks


def placed(art, thing):
    """The drawing of one thing, where it ends up."""
    if not isinstance(art, k.Group):
        return None
    if art.subject is thing:
        return art
    found = (placed(child, thing) for child in art.children)
    return next((k.Group((it,), art.matrix) for it in found if it is not None), None)


@pytest.mark.parametrize("seed", range(20))
def test_a_tower_of_books_rests_on_both_hands(seed):
    art, asks = staged("lessons.book_tower", "library", seed)
    porter = placed(art, asks[-1].blanks["who"])
    book = placed(art, asks[-1].needs[0]).box
    for x, y in map(porter.anchor, ("hand", "other hand")):
        assert book.left - 14 < x < book.right
        assert abs(y - book.bottom) < 14


@pytest.mark.parametrize("seed", range(40))
def test_a_pumped_up_toy_stands_on_the_floor_with_its_rider_on_top(seed):
    art, asks = staged("inventions.pump", "beach", seed)
    toy, rider = (placed(art, ask.answer).box for ask in asks)
    assert abs(toy.bottom) < 12
    assert -4 < rider.bottom - toy.top < 40


@pytest.mark.parametrize("seed", range(20))
def test_a_netted_animal_is_wholly_under_the_net(seed):
    art, asks = staged("country.netted", "park", seed)
    caught = placed(art, asks[-1].answer).box
    *_, net, _trail = art.children
    assert net.box.left < caught.left < caught.right < net.box.right
    assert net.box.bottom > caught.bottom - 30
