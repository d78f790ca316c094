"""Every view of every setting can be drawn, and leaves the stager something to work with."""

import random
from functools import cache
from itertools import combinations

import pytest

from stare_tools.scenes import catalogue
from stare_tools.scenes import kit as k
from stare_tools.scenes.kit.svg import render, to_svg
from stare_tools.scenes.studio import Studio

catalogue.load()
VIEWS = range(catalogue.VIEWS)
MAX_SVG_BYTES = 72_000
each_setting = pytest.mark.parametrize("key", catalogue.SETTINGS)


@cache
def scenery(key, take):
    setting = catalogue.SETTINGS[key]
    return setting.draw(Studio(random.Random(take), setting, take))


def picture(key, take):
    return k.group(scenery(key, take).backdrop, scenery(key, take).fixtures)


@each_setting
def test_its_pools_name_only_what_can_be_drawn(key):
    setting = catalogue.SETTINGS[key]
    assert set(setting.props) <= set(catalogue.PROPS)
    assert set(setting.animals) <= set(catalogue.ANIMALS)


@each_setting
def test_its_views_stand_their_fixtures_differently(key):
    def footing(take):
        view = scenery(key, take)
        return view.story_x, [round(fixture.box.bottom, -1) for fixture in view.fixtures]

    for one, other in combinations(VIEWS, 2):
        assert footing(one) != footing(other)


@each_setting
def test_each_view_has_things_to_ask_about_and_stays_small(key):
    for take in range(2 * len(VIEWS)):
        art = picture(key, take)
        assert len(set(art.things())) >= 4, take
        assert len(to_svg(art)) <= MAX_SVG_BYTES, take


@each_setting
def test_each_backdrop_covers_the_whole_card(key):
    gap = k.rect(0, 0, k.WIDTH, k.HEIGHT, "#ff00ff").flat()
    for take in VIEWS:
        image = render(to_svg(k.group(gap, scenery(key, take).backdrop)), 150, antialias=False)
        assert (255, 0, 255) not in {colour for _, colour in image.getcolors(150 * 100)}, take
