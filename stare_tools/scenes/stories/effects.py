"""The comic-strip marks that tell a story: dust, speed, noise and sleep."""

from stare_tools.scenes import kit as k

RUNNERS = "dog, cat, pig, goat, fox, rabbit, sheep, penguin, duck, hen, alien, squirrel"
SMALL = (
    "cat, rabbit, frog, mouse, hen, duck, owl, squirrel, hedgehog, crab, parrot, seagull, tortoise"
)
LARGE = "pig, sheep, goat, dog, fox, seal, bear, lion, alien, octopus, penguin"
HATS = "top hat, party hat, cowboy hat, sun hat, crown, pirate hat, woolly hat"


def grounded(art: k.Art, x: float = 0, lift: float = 0) -> k.Art:
    """A figure at `x`, over its shadow."""
    return k.group(k.shadow(x, 0, min(art.box.width, 200)), art.at(x, -lift))


def dust(x: float) -> k.Art:
    puffs = ((0, -18, 18), (26, -24, 25), (52, -16, 16), (-34, -10, 8))
    return k.group(k.dot(x + dx, y, radius, k.WHITE) for dx, y, radius in puffs).faded(0.9)


def speed_lines(x: float, y: float) -> k.Art:
    return k.line(f"M{x} {y}h-70m50 26h-84m74 26h-56", k.WHITE, 6).faded(0.9)


def exclamation(x: float, y: float) -> k.Art:
    rays = k.group(k.line("M0 -18V-44", k.GOLD, 7).turned(turn) for turn in (-42, 0, 42))
    return rays.at(x, y)


def hearts(x: float, y: float) -> k.Art:
    heart = k.path("M0 16C-36 -8 -12 -30 0 -10C12 -30 36 -8 0 16Z", "#f4708c")
    return k.group(heart.at(x, y, turn=-12), heart.at(x + 40, y - 34, 0.7, 14))


def music_notes(x: float, y: float) -> k.Art:
    quaver = k.group(k.ellipse(-9, 0, 11, 8, k.INK).flat(), k.line("M0 0V-38q6 14 18 16", k.INK, 4))
    return k.group(quaver.at(x, y, turn=-10), quaver.at(x + 48, y - 34, 0.85, 12))


def snores(x: float, y: float) -> k.Art:
    return k.group(
        k.lettering("Z", 20 + 8 * i, k.NAVY).at(x + 26 * i, y - 32 * i) for i in range(3)
    )


def splash(x: float, y: float, colour: str = k.WATER) -> k.Art:
    drop = k.path("M0 -34Q-13 -62 0 -66T0 -34Z", colour)
    return k.group(drop.at(x, y, turn=turn) for turn in (-68, -34, 0, 34, 68))


def twinkles(x: float, y: float, reach: float = 90) -> k.Art:
    return k.group(
        k.star(*k.polar(x, y, reach, angle), 15, k.YELLOW, 4, 0.35)
        for angle in (-100, -50, 10, 60, 110)
    )


def string(start: k.Point, end: k.Point, sag: float = 0, width: float = 3) -> k.Art:
    middle = f"{(start[0] + end[0]) / 2} {(start[1] + end[1]) / 2 + sag}"
    return k.line(f"M{start[0]} {start[1]}Q{middle} {end[0]} {end[1]}", k.BROWN, width)


def puddle(x: float, colour: str = k.WATER, width: float = 260) -> k.Art:
    shape = k.path(
        "M-130 0Q-130 -22 -60 -18Q0 -30 70 -18Q136 -16 128 2Q70 18 0 12Q-120 20 -130 0Z", colour
    )
    return shape.soft().scaled(width / 260, 1).at(x, -6)


def pile(items: list[k.Art], sway: float = 0) -> list[k.Art]:
    """Each item on the one before it, from the origin up."""
    y, placed = 0.0, []
    for i, item in enumerate(items):
        placed.append(item.at(sway * i * (-1) ** i - item.box.centre[0], y))
        y += item.box.top + 3
    return placed
