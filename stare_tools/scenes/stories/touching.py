"""Where bodies meet things: a fist on a rope, palms on a load, a seat, a pot on a head."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.cast import Person
from stare_tools.scenes.stories.blocking import summit

FIST = k.anchor("grip", 0, 0)
"""A load with nothing to it, which closes a hand on something that is drawn apart."""


def flank(art: k.Art, y: float) -> k.Point:
    """Where something that comes from the left at height `y` meets a drawing."""
    return summit(art.turned(90), -y)[1], y


def shoving(who: Person, load: k.Art, y: float, lean: float = 0) -> tuple[k.Art, float]:
    """Someone with both palms on a load, one at height `y`, and the x where the load must stand."""
    # The trailing arm has the body to cross, so its reach decides how near the load is.
    near = who.draw("push", lean=lean, other_hand=(150, y)).anchor("other hand")
    x = near[0] - flank(load, near[1])[0] - 2
    far = flank(load.at(x + 6, 0), max(near[1] - 36, load.box.top + 12))
    return who.draw("push", "straining", lean=lean, hand=far, other_hand=near, hat=False), x


def seat_for(sitter: k.Art, seat: k.Art) -> k.Art:
    """A seat under the hips of someone who sits at the origin, with their feet on the floor."""
    return seat.scaled(sitter.anchor("hips")[1] / seat.anchor("top")[1]).at(-10, 0)


def upturned(pot: k.Art, depth: float) -> k.Art:
    """Upside down and askew, with its mouth `depth` below the origin."""
    return pot.at(0, -pot.box.top).at(0, depth, turn=166)
