"""Blocking: putting figures in their places, and things in their hands."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

import numpy as np

from stare_tools.scenes import kit as k
from stare_tools.scenes.cast import Person
from stare_tools.scenes.cast.poses import bearing
from stare_tools.scenes.catalogue import keys
from stare_tools.scenes.kit.art import Group, Shape
from stare_tools.scenes.stories import effects as fx
from stare_tools.scenes.stories.faces import biting, lips, omitting, tongue_in
from stare_tools.scenes.studio import Studio

HATS = "top hat, party hat, cowboy hat, sun hat, crown, pirate hat, woolly hat"
INSTRUMENTS = "trumpet, saxophone, guitar, violin, maracas"
_BAGS = keys("handbag, suitcase, bucket, basket, toolbox, lantern")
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
    if not animal.has("paw"):
        return biting(animal, item)
    if animal.thing.noun.en == "owl" and animal.thing.pose != "fly":
        animal = _wing_out(animal)
    (x, y), _ = grasp(animal)
    head = np.array(_outline(animal))
    head = head[head[:, 1] < min(y - 14, lips(animal)[1] + 16)]

    def awkwardness(way: tuple[k.Art, float, int]) -> float:
        """How far it reaches behind the head or into the floor, and is shrunk or tipped not to."""
        taken, size, lean = way
        held = taken.at(x, y, size, lean)
        across, down = (head[:, None] - np.array(_outline(held))).T
        crowding = float(across[abs(down) < 5].max(initial=-4))
        return crowding + 2 * max(0, held.box.bottom) + 50 * (1 - size) + abs(lean) / 8

    taken, leans = _taken(item, animal.thing.noun.en, -y - 4)
    # Lettering must stay large enough to read.
    sizes = (1,) if any(thing.text for thing in item.things()) else (1, 0.9, 0.8)
    _, size, lean = min(product([taken], sizes, leans), key=awkwardness)
    held = taken.at(x, y, size, lean)
    return _in_the_paw(animal, held.at(0, min(0, -held.box.bottom)))


def wielding(animal: k.Art, item: k.Art, scale: float, turn: float) -> k.Art:
    """An animal with a tool's grip in its paw, at a chosen angle."""
    return _in_the_paw(animal, item.pinned("grip").at(*grasp(animal)[0], scale, turn))


def _in_the_paw(animal: k.Art, held: k.Art) -> k.Art:
    """Drawn first, what is held hides no face, and the paw closes over it."""
    return k.tracked(animal.thing, held.linked("held"), animal, grasp(animal)[1])


def grasp(animal: k.Art) -> tuple[k.Point, k.Art | None]:
    """Where a paw closes, and the closed paw if the animal's own ends in a point or a stump."""
    (x, y), name = animal.anchor("paw"), animal.thing.noun.en
    if name == "octopus":
        size = math.dist((x, y), animal.anchor("other paw")) / 216
        return (x + 4 * size, y + 4 * size), curl(animal).at(x, y, size)
    if name == "alien":
        # Out in its fingers, a thing clears the overhang of its head.
        return (x + 9, y - 3), None
    if animal.thing.pose != "beg" and name not in ("squirrel", "penguin", "dinosaur"):
        return (x, y), None
    colour = fur(animal, "paw")
    radius = max(10, 1.1 * min(math.dist((x, y), point) for point in _outline(animal)))
    x += radius * 0.55
    return (x + radius * 0.2, y), paw(colour, radius).at(x, y)


def paw(colour: str, radius: float) -> k.Art:
    """Closed about the origin, with its toes to the right."""
    toes = "".join(f"M{radius * 0.3} {radius * side}h{radius * 0.7}" for side in (-0.3, 0.3))
    pad = k.ellipse(0, 0, radius * 1.1, radius, colour).edged(k.edge(colour), 2.5)
    return k.group(pad, k.line(toes, k.edge(colour), 2))


def curl(octopus: k.Art) -> k.Art:
    """The end of a tentacle, which comes from below left and winds round the origin."""
    colour = octopus.thing.colour or k.PURPLE
    coil = "M-5 4Q8 -10 19 -3C28 6 16 15 6 15Q-3 17 0 24"
    return k.group(k.line(coil, k.edge(colour), 15), k.line(f"M-11 9L{coil[1:]}", colour, 9.5))


def fur(animal: k.Art, where: str) -> str:
    """An animal's colour at one of its anchors."""
    return [animal.thing.colour or k.BROWN, *_fills(animal, animal.anchor(where))][-1]


def _fills(art: k.Art, point: k.Point) -> Iterator[str]:
    """From back to front, the colours of the shapes whose boxes hold a point."""
    left, top, right, bottom = art.box
    if not (left - 2 <= point[0] <= right + 2 and top - 2 <= point[1] <= bottom + 2):
        return
    if isinstance(art, Group) and not art.link:
        a, b, c, d, e, f = art.matrix
        x, y = np.linalg.solve(((a, c), (b, d)), (point[0] - e, point[1] - f))
        for child in art.children:
            yield from _fills(child, (x, y))
    elif isinstance(art, Shape) and isinstance(art.fill, str) and art.opacity == 1:
        yield art.fill


def trumpeting(animal: k.Art, trumpet: k.Art) -> k.Art:
    """An animal with a trumpet that runs from its pursed lips to its paw."""
    (x, y), closed = grasp(animal)
    beaked = animal.thing.noun.answers_to("bird")
    mouth = animal.anchor("mouth") if beaked else lips(animal)
    horn = trumpet.pinned("mouthpiece")
    turn = bearing(mouth, (x, y - 6)) - bearing((0, 0), horn.anchor("grip"))
    pursed = None if beaked else k.ellipse(*mouth, 9, 11, k.dark(k.RED, 0.5))
    return k.tracked(
        animal.thing, tongue_in(animal), pursed, horn.at(*mouth, turn=turn).linked("held"), closed
    )


def scrubbing(beast: k.Art, toothbrush: k.Art) -> k.Art:
    """A dinosaur or a crocodile, at its natural size, with the bristles on its teeth."""
    brush, colour = toothbrush.flipped().linked("held"), beast.thing.colour or k.GREEN
    if beast.has("paw"):
        return k.tracked(
            beast.thing, beast, brush.at(100, -128, turn=16), paw(colour, 14).at(106, -170)
        )
    # The near foreleg leaves the ground to hold it.
    body = omitting(beast, lambda part: part.box.height > 40 and abs(part.box.left) < 6)
    foreleg = "M10 -54Q36 -18 84 -24"
    arm = k.line(foreleg, k.edge(colour), 27), k.line(f"M6 -60L{foreleg[1:]}", colour, 21)
    return k.tracked(
        beast.thing, body, arm, brush.at(66, -8, 0.9, 68), paw(colour, 15).at(92, -24, turn=-30)
    )


def balancing(animal: k.Art, load: k.Art) -> k.Art:
    """An animal with something teetering on its head."""
    x, y = animal.anchor("head")
    tremors = fx.wobble(0, 0, load.box.width * 0.7 + 12).at(x - 5, y + load.box.top / 2, 0.75)
    return k.group(k.attach(animal, "head", load.at(0, 3), turn=-7), tremors)


def _taken(item: k.Art, holder: str, headroom: float) -> tuple[k.Art, range]:
    """Moved so that a paw `headroom` above the floor has it at the origin, and how it may lean."""
    name, box, outline = item.thing.noun.en, item.box, _outline(item)
    if name in ("balloon", "kite"):
        return item.pinned("grip"), range(8, 25, 8)
    if name in _BAGS and holder not in ("crab", "octopus") and box.height * 0.7 < headroom:
        return item.pinned("grip"), range(-24, -7, 8)
    # These are known by a short cone or stalk, which a paw would cover.
    stubby = name in ("ice cream", "mushroom")
    y = box.bottom - box.height * (0.04 if stubby else 0.16)
    stem = [px for px, py in outline if abs(py - y) < 5] or [box.left, box.right]
    if stubby or (max(stem) - min(stem) < box.height * 0.3 and box.width < box.height):
        # Tipped far, scoops would fall; upright, a stem would be lost along a tentacle.
        steepest = 16 if stubby and holder != "dinosaur" else 64
        leans = range(16 if holder == "octopus" else 0, steepest + 1, 8)
        return item.at(-(min(stem) + max(stem)) / 2, -y), leans
    if holder == "crab":
        return item.at(-min(stem) - (max(stem) - min(stem)) * 0.3, 14 - box.bottom), range(0, 9, 8)
    # With no stem, it is taken well inside its near edge, and low enough to be borne up.
    # A card is taken high by a dinosaur, whose jaw overhangs its paw.
    share = 0.85 if (holder, name) == ("dinosaur", "ticket") else 0.3
    middle = box.bottom - min(box.height * share, headroom)
    x, y = min(outline, key=lambda point: point[0] + abs(point[1] - middle) * 1.5)
    return item.at(-x - 9, -y), range(0, 1 if name in ("cup", "pie", "cake") else 17, 8)


def _wing_out(owl: k.Art) -> k.Art:
    """A perched owl stands on its talons, so it holds things with a wing."""
    (x, y), feet = owl.anchor("eyes"), owl.anchor("paw")[1]
    feathers = "M32 26Q50 36 78 26q10 6 0 13q6 8 -6 12q0 9 -12 8Q36 62 30 46Z"
    wing = k.group(
        k.path(feathers, k.dark(owl.thing.colour or k.BROWN, 0.16)), k.anchor("paw", 76, 36)
    ).at(x, y, (feet - y) / 86)
    return k.tracked(owl.thing, k.anchor("paw", *wing.anchor("paw")), owl, wing)


def _outline(art: k.Art) -> list[k.Point]:
    """Points along a drawing's outlines, even where a straight side has only its two ends."""
    if isinstance(art, Group):
        points = [point for child in art.children if not art.clip for point in _outline(child)]
        a, b, c, d, e, f = art.matrix
        return [(a * x + c * y + e, b * x + d * y + f) for x, y in points]
    return [
        (x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps)
        for ring in (art.rings if isinstance(art, Shape) else ())
        for (x0, y0), (x1, y1) in pairwise([*ring.tolist(), ring[0].tolist()])
        for steps in [1 + int(math.hypot(x1 - x0, y1 - y0) / 8)]
        for step in range(steps)
    ]


def summit(art: k.Art, x: float) -> k.Point:
    """Where something that is set down at `x` comes to rest on a drawing."""
    outline = _outline(art)
    # Over a gap or past an edge, the nearest part bears it.
    reach = max(14, min(abs(px - x) for px, _ in outline) + 1)
    return x, min(py for px, py in outline if abs(px - x) < reach)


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


def handy_but(s: Studio, unwanted: str, use: str = "hold") -> k.Art:
    """One of the setting's handy props, other than those listed."""
    setting = s.setting
    s.setting = replace(setting, props=tuple(p for p in setting.props if p not in keys(unwanted)))
    item = s.handy(use)
    s.setting = setting
    return item


def child(s: Studio) -> Person:
    return s.person(age="child")


def adult(s: Studio) -> Person:
    return s.person(age=s.pick(("adult", "adult", "elder")))


def worker(s: Studio) -> Person:
    """A grown-up who is dressed for the setting."""
    return s.person(", ".join(s.setting.roles), age="adult")


def tossed(art: k.Art, x: float, y: float, turn: float = 0, size: float = 120) -> k.Art:
    """In flight, in a thin halo that parts it from whatever stands on the shelves behind."""
    white = art.thing.colour == k.WHITE or art.thing.noun.en in ("envelope", "newspaper")
    flying = aloft(art, x, y, turn, size)
    reach = flying.box.bottom - y + 16
    arcs = k.line(f"M-30 {reach}q30 14 60 0m-46 19q16 8 32 0", k.WHITE, 5)
    rims = arcs.edged(k.dark(k.SKY), 8)
    halo = _halo(flying, k.light(k.SKY) if white else k.WHITE)
    return k.group(k.group(rims, arcs).at(x, y, turn=turn), halo, flying)


def _halo(art: k.Art, colour: str, scale: float = 1) -> k.Art:
    """A drawing's silhouette, a little spread, with none of its things or anchors."""
    if isinstance(art, Group):
        if art.clip:
            # Markings never reach past the shape that they are clipped to.
            return k.group()
        scale *= math.hypot(*art.matrix[:2])
        children = tuple(_halo(child, colour, scale) for child in art.children)
        return Group(children, art.matrix, readable=art.readable)
    if isinstance(art, Shape):
        # Opaque, it would be the cut edge of a sticker.
        return replace(art, fill=None, stroke=colour, width=art.width + 6 / scale, opacity=0.3)
    return k.group()


def lifesize(animal: k.Art, nose_x: float) -> k.Art:
    """A big animal at its full size, which reaches as far as `nose_x` and faces the middle."""
    animal = animal.fitted(410, 480)
    placed = grounded(animal, -abs(nose_x) - animal.box.right)
    return placed.flipped(nose_x > 0)
