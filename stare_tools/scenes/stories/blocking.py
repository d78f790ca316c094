"""Blocking: putting figures in their places, and things in their hands."""

from collections.abc import Sequence
from dataclasses import replace

from stare_tools.scenes import kit as k
from stare_tools.scenes.cast import Person
from stare_tools.scenes.stories.faces import biting
from stare_tools.scenes.studio import Studio

HATS = "top hat, party hat, cowboy hat, sun hat, crown, pirate hat, woolly hat"
INSTRUMENTS = "trumpet, saxophone, guitar, violin, maracas"
POTS = "bowl, jug"
"""What can be jammed on a head: none has a lid, or a handle that would cross the face."""
_NUMBERS = {
    2: ("two", "dos"),
    3: ("three", "tres"),
    4: ("four", "cuatro"),
    5: ("five", "cinco"),
    6: ("six", "seis"),
    7: ("seven", "siete"),
}


def in_words(count: int) -> tuple[str, str]:
    """A small number as an answer."""
    return _NUMBERS[count]


def grounded(art: k.Art, x: float = 0, lift: float = 0) -> k.Art:
    """A figure at `x`, over its shadow."""
    return k.group(k.shadow(x, 0, min(art.box.width, 200)), art.at(x, -lift))


def opposite(art: k.Art, x: float, lift: float = 0) -> k.Art:
    """A figure at `x`, over its shadow, turned to face left."""
    return grounded(art.flipped(), x, lift)


def sized(art: k.Art, width: float, height: float) -> k.Art:
    """Grown or shrunk to fill a size, and standing squarely over the origin."""
    scale = min(width / art.box.width, height / art.box.height)
    # Outlines that grew with the drawing would make a giant look coarse beside the others.
    thinning = min(1, 1.3 / scale)
    art = art.restyled(lambda it: replace(it, width=it.width * thinning) if it.fill else it)
    return art.at(-art.box.centre[0], 0).scaled(scale)


def aloft(art: k.Art, x: float, y: float, turn: float = 0, size: float = 120) -> k.Art:
    """No larger than `size`, with its middle at (x, y)."""
    art = art.fitted(size, size)
    return art.at(-art.box.centre[0], -art.box.centre[1]).at(x, y, turn=turn)


def emerging(art: k.Art, hidden: float = 0.3) -> k.Art:
    """Rising through a rim at the origin, below which a share of its height is `hidden`."""
    sunk = art.at(-art.box.centre[0], art.box.height * hidden)
    return k.tracked(art.thing, sunk.clipped(k.rect(-400, -700, 800, 700, k.WHITE)))


def hatted(figure: k.Art, hat: k.Art, scale: float = 0.6) -> k.Art:
    return k.attach(figure, "head", hat, scale=scale, turn=-8)


def clutching(animal: k.Art, item: k.Art, scale: float = 0.85) -> k.Art:
    """An animal with something in its paw, or else in its mouth."""
    item = item.scaled(scale)
    box = item.box
    if animal.has("paw"):
        # Taken by its near side, it hides no face; and it must not sink into the floor.
        rise = min(box.height * 0.6, -animal.anchor("paw")[1] - 4)
        inset = min(16, box.width * 0.2, animal.anchor("paw")[0] - animal.anchor("mouth")[0] - 14)
        grip = k.anchor("grip", box.left + max(-10, inset), box.bottom - rise)
        return k.attach(animal, "paw", k.group(grip, item))
    return biting(animal, item)


def pile(items: Sequence[k.Art], sway: float = 0) -> list[k.Art]:
    """Each item on the one before it, from the origin up."""
    y, placed = 0.0, []
    for i, item in enumerate(items):
        placed.append(item.at(sway * i * (-1) ** i - item.box.centre[0], y))
        y += item.anchor("top")[1] if item.has("top") else item.box.top + 3
    return placed


def playing(who: Person, instrument: k.Art, pose: str = "stand") -> k.Art:
    """Someone who plays one of the `INSTRUMENTS` as it should be played."""
    mouth = who.draw(pose).anchor("mouth")
    x, y = mouth
    size = 0.85 if who.age == "child" else 1.1
    mood, instrument = "singing", instrument.scaled(size)
    match instrument.thing.noun.en:
        case "trumpet":
            mood, placed = "puffing", instrument.turned(-8).pinned("mouthpiece", *mouth)
            hands = (88, 18), (44, 30)
        case "saxophone":
            mood, placed = "proud", instrument.turned(-12).pinned("mouthpiece", *mouth)
            hands = (84, 86), (40, 62)
        case "guitar":
            placed, hands = (
                instrument.at(x - 66 * size, y + 138 * size, turn=74),
                (
                    (84, 76),
                    (-30, 112),
                ),
            )
        case "violin":
            mood, placed = "proud", instrument.at(x + 4, y + 44 * size, turn=84)
            hands = (118, 42), (20, 84)
        case _:
            return who.draw("dance", mood, holds=instrument)
    hand, other = ((x + dx * size, y + dy * size) for dx, dy in hands)
    reached = who.draw(pose, hand=hand).anchor("hand")
    held = k.group(k.anchor("grip", *reached), placed)
    return who.draw(pose, mood, hand=hand, other_hand=other, holds=held)


def child(s: Studio) -> Person:
    return s.person(age="child")


def adult(s: Studio) -> Person:
    return s.person(age=s.pick(("adult", "adult", "elder")))


def worker(s: Studio) -> Person:
    """A grown-up who is dressed for the setting."""
    return s.person(", ".join(s.setting.roles), age="adult")


def tossed(art: k.Art, x: float, y: float, turn: float = 0, size: float = 120) -> k.Art:
    """In flight, against a flash that parts it from whatever stands on the shelves behind.

    The flash is opaque, so a story draws it before its people.
    """
    white = art.thing.colour == k.WHITE or art.thing.noun.en in ("envelope", "newspaper")
    flash = k.star(x, y, size * 0.68, k.light(k.SKY) if white else k.WHITE, 12, 0.82).flat()
    return k.group(flash, aloft(art, x, y, turn, size))


def lifesize(animal: k.Art, nose_x: float) -> k.Art:
    """A big animal at its full size, which reaches as far as `nose_x` and faces the middle."""
    animal = animal.fitted(410, 480)
    placed = grounded(animal, -abs(nose_x) - animal.box.right)
    return placed.flipped(nose_x > 0)
