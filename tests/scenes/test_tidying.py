"""What is struck from a staged picture, on pictures small enough to reason about."""

import random

import pytest

from stare_tools.scenes import catalogue
from stare_tools.scenes import kit as k
from stare_tools.scenes.kit.things import without
from stare_tools.scenes.stager import Staging
from stare_tools.scenes.studio import Studio
from stare_tools.scenes.tidying import tidied


@pytest.fixture
def s():
    catalogue.load()
    return Studio(random.Random(1), catalogue.SETTINGS["farm"], 0)


def survives(s, extra, story):
    """Whether a piece of the setting is still there once the story has come on in front of it."""
    things = frozenset(story.things())
    staging = Staging(k.group(extra, story), s.setting, things, things, (), {*extra.things()})
    tidy, sightings = tidied(staging)
    assert things <= {*tidy.art.things()} == {sighting.thing for sighting in sightings}
    return extra.thing in tidy.art.things()


@pytest.mark.parametrize(("gap", "kept"), [(-10, False), (2, False), (60, True)])
def test_a_prop_on_the_wall_behind_does_not_seem_to_stand_on_a_head(s, gap, kept):
    person = s.person(age="adult").draw(hat=False).at(700, 900)
    x, _ = person.anchor("head")
    assert survives(s, s.prop("vase").at(x, person.box.top - gap), person) == kept


def test_a_prop_is_not_left_on_top_of_a_carried_pile(s):
    cake = s.prop("cake").at(700, 600)
    assert not survives(s, s.prop("cupcake").at(700, cake.box.top + 4), cake)


def test_a_landmark_stays_whoever_stands_before_it(s):
    giant = s.prop("teddy bear").at(700, 700, 3)
    assert survives(s, giant, s.person(age="child").draw().at(760, 900))


@pytest.mark.parametrize(("where", "kept"), [("eyes", False), ("back", True)])
def test_an_animal_leaves_if_the_story_crosses_its_face(s, where, kept):
    horse = s.animal("horse").at(700, 700)
    x, y = horse.anchor(where)
    assert survives(s, horse, s.prop("apple").at(x, y + 30)) == kept


def test_a_shadow_goes_with_what_cast_it(s):
    vase, wall = s.prop("vase"), k.rect(0, 0, 40, 40, k.CREAM)
    picture = k.group(wall, k.group(k.shadow(0, 0, 90), vase).at(700, 900))
    assert without(picture, {vase.thing}).box == wall.box
