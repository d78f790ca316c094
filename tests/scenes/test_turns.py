"""What must hold of the pageants, the seaside, the shows and the treats, whoever is cast."""

import math
import random

import pytest

from stare_tools.scenes import catalogue
from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import SETTINGS, STORIES
from stare_tools.scenes.studio import Studio

catalogue.load()
every_cast = pytest.mark.parametrize("seed", range(16))


def staged(story, setting, seed):
    s = Studio(random.Random(seed), SETTINGS[setting], seed)
    return s, STORIES[story].draw(s)


def part(art, thing):
    """A thing's drawing, where the story has put it."""
    if not isinstance(art, k.Group):
        return None
    if art.subject is thing:
        return art
    found = next(filter(None, (part(child, thing) for child in art.children)), None)
    return found and k.group(found).transformed(art.matrix)


def called(art, name):
    return next(thing for thing in art.things() if thing.noun.en == name)


@every_cast
def test_the_dentists_tool_reaches_the_sharks_mouth(seed):
    s, art = staged("seaside.shark_dentist", "under_the_sea", seed)
    mouth = part(art, called(art, "shark")).anchor("mouth")
    tool = part(art, s.asks[0].answer)
    assert min(math.dist(mouth, point) for point in tool.points.tolist()) < 30


@every_cast
def test_a_see_saw_is_not_the_colour_of_its_riders_clothes(seed):
    s, art = staged("treats.see_saw", "park", seed)
    outfit = s.people[0].outfit
    worn = {it.colour for it in (outfit.top, outfit.legwear, outfit.footwear) if it}
    assert called(art, "see-saw").colour not in worn


@every_cast
@pytest.mark.parametrize("story", ["shows.dance", "pageants.ballet"])
def test_no_animal_dances_sitting_down(story, seed):
    s, _ = staged(story, "theatre", seed)
    assert s.asks[0].answer.pose in ("stand", "run")


@every_cast
@pytest.mark.parametrize("setting", ["kitchen", "hospital"])
def test_the_doctor_has_both_hands_on_what_is_stuck(setting, seed):
    s, art = staged("outings.stuck_fast", setting, seed)
    pot = part(art, s.asks[0].answer).box
    doctor = part(art, next(thing for thing in art.things() if thing.mood == "straining"))
    for x, y in (doctor.anchor("hand"), doctor.anchor("other hand")):
        assert pot.left - 14 < x < pot.right
        assert pot.top - 14 < y < pot.bottom
