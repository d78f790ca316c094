"""The shell of a room: its colour scheme, walls, floor and ceiling."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import keys
from stare_tools.scenes.scenery.parts import (
    BRASS,
    GLOW,
    OAK,
    PAINT,
    PANE,
    SLATE,
    TINTS,
    WALNUT,
    band,
    clad,
    cycle,
    in_turn,
    mirrored,
    pipe,
    repeat,
    scallops,
    soft,
)
from stare_tools.scenes.studio import Studio

FLOOR_Y = 700
UNTRACKED = (
    "window, tree, house, cloud, sun, moon, star, lamp, rug, plant, pot plant, "
    "flag, shelf, door, cupboard"
)
"""What any room may show as scenery."""


class Scheme(NamedTuple):
    wall: str
    dado: str
    accent: str
    """The colour of built-in furniture."""
    floor: str


_SCHEMES = (
    Scheme("#fae6bc", "#e6f1e6", "#8fc4bc", "#e6c0a2"),
    Scheme("#c9e0f2", "#f8f3e4", "#f2c879", "#dcb78e"),
    Scheme("#f7d0cf", "#fcefe2", "#9dbfdf", "#cdbfd2"),
    Scheme("#d0e8c8", "#fbf3d8", "#eda88e", "#e8cda0"),
    Scheme("#dccff0", "#f4eefa", "#9ccfb4", "#e9c7b4"),
    Scheme("#fbcfa6", "#fdf0d8", "#8fb4cf", "#c5d3bd"),
    Scheme("#b5e0dc", "#eef8f0", "#eeaab4", "#ecd5ac"),
    Scheme("#fbf0a8", "#fffaea", "#b3a4dc", "#b9d2df"),
    Scheme("#b9c3ea", "#e6e6f7", "#f3b98c", "#d9b9a4"),
    Scheme("#f5ede0", "#cfe3ea", "#e39d94", "#b8d4c6"),
    Scheme("#efc3dc", "#fbeef0", "#a8cf98", "#e5cfa8"),
)


_CORNER_X = 240
_CEILING_Y = 84


def scheme(s: Studio) -> Scheme:
    return cycle(s, _SCHEMES)


def wall(s: Studio, papers: str, colour: str = "") -> k.Art:
    """The whole back wall, in one of the papers listed."""
    colour = colour or scheme(s).wall
    return k.group(
        k.rect(0, 0, k.WIDTH, FLOOR_Y, k.gradient(k.dark(colour, 0.04), k.light(colour, 0.2))),
        _paper(in_turn(s, keys(papers)), colour, 0),
    )


def dado(s: Studio, papers: str, top: int = 500, colour: str = "") -> k.Art:
    """The lower wall, with its rail."""
    colour = colour or scheme(s).dado
    band = k.rect(-9, top, k.WIDTH + 18, FLOOR_Y - top, colour)
    return k.group(
        band.flat(),
        _paper(in_turn(s, keys(papers)), colour, top),
        k.rect(-9, top - 12, k.WIDTH + 18, 14, k.light(scheme(s).accent, 0.3)).soft(),
    )


def _paper(name: str, colour: str, top: int) -> k.Art:
    shade, tint = k.dark(colour, 0.08), k.light(colour, 0.45)

    def grid(motif: str, across: int, down: int, *, staggered: bool = True) -> str:
        xs, ys = range(-across // 2, k.WIDTH + across // 2, across), range(top, FLOOR_Y, down)
        return repeat(motif, xs, ys, across // 2 * staggered)

    def courses(across: int, down: int, *, staggered: bool = True) -> k.Art:
        joints = grid(f"v{down}", across, down) if staggered else grid("v700", across, 700)
        return k.line(repeat("h1500", (0,), range(top, FLOOR_Y, down)) + joints, shade, 2.5)

    match name:
        case "stripes":
            return k.path(grid("h38v700h-38z", 76, 700), tint).faded(0.7)
        case "spots":
            return k.line(grid("h.1", 96, 62), tint, 20)
        case "sprigs":
            sprig = "q-16 -2 -16 -18q16 2 16 18q0 -20 16 -26q2 20 -16 26z"
            return k.path(grid(sprig, 150, 90), shade).flat()
        case "diamonds":
            return k.path(grid("l50 70l-50 70l-50 -70z", 100, 140, staggered=False), tint).faded(
                0.6
            )
        case "waves":
            return k.line(repeat("q38 34 76 0" * 21, (-60,), range(top + 20, 700, 70), 38), tint, 6)
        case "checks":
            bands = grid("v700", 110, 700) + repeat("h1500", (0,), range(top + 50, 700, 110))
            return k.line(bands, tint, 30).faded(0.5)
        case "planks":
            grain = k.line(grid("v46m9 -30v44", 310, 170), shade, 2)
            return k.group(k.line(grid("v700", 62, 700), shade, 3), grain)
        case "panels":
            frame = f"m0 28h112v{FLOOR_Y - top - 74}h-112z"
            return k.path(grid(frame, 150, 700), k.dark(colour, 0.04)).soft()
        case "tiles":
            glazed = k.path(grid("m30 0h60v60h-60z", 360, 120), tint).flat()
            return k.group(glazed, courses(60, 60, staggered=False))
        case "bricks":
            odd = k.path(grid("m0 0h90v42h-90z", 360, 168), shade).faded(0.6)
            return k.group(odd, courses(90, 42))
        case "stones":
            stone = "m6 12q0 -7 9 -7h110q9 0 9 7v46q0 7 -9 7h-110q-9 0 -9 -7z"
            pale = k.path(grid(stone, 420, 140), tint).faded(0.6)
            return k.group(pale, courses(140, 70))
        case "rivets":
            studs = k.line(grid("m16 16h.1m218 0h.1", 250, 175, staggered=False), shade, 9)
            return k.group(studs, courses(250, 175, staggered=False))
    raise ValueError(f"{name!r} is not a wallpaper")


_ROWS = (FLOOR_Y, 730, 768, 814, 868, 930, 1000)


def _receding(column: float, y: float) -> str:
    """A point on one of the lines that run from the back wall towards us."""
    return f"{750 + column * 100 * (y - 250) / (FLOOR_Y - 250):.0f} {y}"


def _flags(every: int, shift: int = 1) -> str:
    return "".join(
        f"M{_receding(i, far)}L{_receding(i + 1, far)}L{_receding(i + 1, near)}"
        f"L{_receding(i, near)}Z"
        for row, (far, near) in enumerate(pairwise(_ROWS))
        for i in range(-8 + row // 2, 8 - row // 2)
        if (i + row * shift) % every == 0
    )


def floor(s: Studio, coverings: str, colour: str = "") -> k.Art:
    """The floor and its skirting board, in one of the coverings listed."""
    covering = in_turn(s, keys(coverings))
    colour = colour or (
        cycle(s, (OAK, "#dcb48e", "#eed3a8")) if covering == "boards" else scheme(s).floor
    )
    shade, tint = k.dark(colour, 0.1), k.light(colour, 0.55)
    across = repeat("h1500", (0,), _ROWS)

    def rays(step: float) -> str:
        columns = (i * step for i in range(-16, 17) if abs(i * step) < 8)
        return "".join(f"M{_receding(i, FLOOR_Y)}L{_receding(i, 1000)}" for i in columns)

    marks: dict[str, Callable[[], k.Art]] = {
        "chequer": lambda: k.path(_flags(2), tint).flat(),
        "tiles": lambda: k.group(
            k.path(_flags(5, 2), tint).faded(0.6), k.line(across + rays(1), shade, 2.5)
        ),
        "boards": lambda: k.group(
            k.path(_flags(7, 3), shade).faded(0.3), k.line(rays(0.5), shade, 2.5)
        ),
        "carpet": lambda: k.line(
            repeat("h22", range(-20, 1500, 130), _ROWS[1:], 65), tint, 7
        ).faded(0.6),
        "flagstones": lambda: k.group(
            k.line(
                repeat("h70", range(30, 1500, 290), (748, 792, 842, 900, 966), 140), tint, 24
            ).faded(0.4),
            k.line(
                across
                + "".join(
                    repeat(f"v{near - far}", range(row * 47 % 130, 1500, 130 + 22 * row), (far,))
                    for row, (far, near) in enumerate(pairwise(_ROWS))
                ),
                shade,
                2.5,
            ),
        ),
    }
    return k.group(
        k.rect(0, FLOOR_Y, k.WIDTH, k.HEIGHT - FLOOR_Y, colour).flat(),
        marks[covering](),
        k.rect(0, FLOOR_Y, k.WIDTH, 14, k.INK).faded(0.08),
        k.rect(-9, FLOOR_Y - 24, k.WIDTH + 18, 24, k.light(scheme(s).dado, 0.3)).soft(),
    )


def ceiling(s: Studio, styles: str) -> k.Art:
    """What runs along the top of the wall, in one of the styles listed."""
    colours = scheme(s)
    cornice = k.rect(-9, -9, 1518, 36, PAINT).soft()
    swags = "M0 14" + "q125 76 250 0" * 6
    hooks = [
        (x, round(14 + 152 * (x % 250 / 250) * (1 - x % 250 / 250))) for x in range(25, 1500, 50)
    ]

    def strung(motif: str) -> list[k.Art]:
        return [
            k.path("".join(f"M{x} {y}{motif}" for x, y in hooks[i::6]), tint).soft()
            for i, tint in enumerate(TINTS)
        ]

    match in_turn(s, keys(styles)):
        case "cornice":
            teeth = k.path(repeat("h22v14h-22z", range(8, 1500, 44), (27,)), PAINT).soft()
            return k.group(teeth, cornice)
        case "frieze":
            return k.group(
                scallops(1500, 0, 30, 30, k.light(colours.accent)).flat().at(750, 0),
                cornice.at(0, -10),
            )
        case "beams":
            ends = k.path(
                repeat("h52v30q0 16 -16 16h-20q-16 0 -16 -16z", range(70, 1500, 218)), WALNUT
            )
            return k.group(k.rect(-9, -9, 1518, 38, OAK), ends).soft()
        case "bunting":
            return k.group(k.line(swags, WALNUT, 3), strung("m-19 -2h38l-19 42z"))
        case "lights":
            bulbs = strung("q12 8 10 20q-10 12 -20 0q-2 -12 10 -20z")
            halos = k.line("".join(f"M{x} {y + 16}h.1" for x, y in hooks), GLOW, 42).faded(0.5)
            return k.group(halos, k.line(swags, SLATE, 2.5), bulbs)
        case "pipes":
            collars = k.path(
                repeat("h16v36h-16z", range(110, 1500, 250), (10,)), k.dark(k.STEEL, 0.1)
            )
            return k.group(
                k.rect(-9, 15, 1518, 26, k.STEEL),
                k.shine("M0 23H1500"),
                collars,
                k.line("M0 52H1500", colours.accent, 8),
            ).soft()
        case "vaults":
            bays = "M-9 -9V110H0" + "q10 -96 187.5 -96t187.5 96" * 4 + "h9V-9Z"
            return k.group(
                k.path(bays, k.dark(colours.wall, 0.1)).edged(k.light(colours.wall, 0.5), 10)
            )
        case "attic":
            eave = k.group(
                k.path("M-760 -9H-480L-760 190Z", OAK),
                k.line("M-760 60L-660 -9M-760 125L-570 -9", WALNUT, 3),
                k.line("M-470 -12L-765 198", WALNUT, 22),
            ).soft()
            return k.group(
                k.rect(-9, -9, 1518, 30, WALNUT).soft(), eave.at(750, 0), eave.flipped().at(750, 0)
            )
        case other:
            raise ValueError(f"{other!r} is not a ceiling")


def rug(s: Studio) -> k.Art:
    """A pale rug, centred on the origin."""
    colour = k.light(scheme(s).accent, 0.25)
    tint = k.light(colour, 0.55)
    if s.chance(0.5):
        rings = zip((1, 0.88, 0.76, 0.5, 0.38), (colour, tint, colour, tint, colour), strict=True)
        return k.group(k.ellipse(0, 0, 370 * size, 78 * size, fill).flat() for size, fill in rings)
    fringe = "".join(f"M{-310 - i * 6} {-66 + i * 13}h{620 + i * 12}" for i in range(11))
    return k.group(
        k.line(fringe, PAINT, 5),
        k.path("M-290 -72H290L356 72H-356Z", colour).soft(),
        k.line("M-272 -56H272L322 54H-322Z", tint, 7),
        k.path(repeat("l46 -28l46 28l-46 28z", range(-230, 230, 92)), tint).flat(),
    )


def lid(colour: str = PAINT, beams: str = "") -> k.Art:
    """A ceiling seen from below."""
    joists = "".join(
        f"M{x} {_CEILING_Y - 8}L{750 + (x - 750) * 1.6:.0f} -20" for x in range(70, 1500, 170)
    )
    return k.group(
        band(-9, _CEILING_Y, colour).soft(),
        k.line(joists, beams or k.dark(colour, 0.06), 26 if beams else 3),
        band(_CEILING_Y - 10, _CEILING_Y + 10, beams or PAINT).soft(),
    )


def _aside(near: float, far: float, top: float, bottom: float) -> str:
    """Path data for a panel on the left wall. Its heights are those it would have at the corner."""
    corners = ((near, top), (far, top), (far, bottom), (near, bottom))
    return (
        "M"
        + "L".join(f"{x} {250 + (y - 250) * (750 - x) / (750 - _CORNER_X):.0f}" for x, y in corners)
        + "Z"
    )


def side_wall(s: Studio, fitting: str, colour: str = "") -> k.Art:
    """The left wall in perspective, with a door, a window, books, lockers or pictures."""
    colour, accent = k.dark(colour or scheme(s).wall, 0.07), scheme(s).accent

    def panels(fill: str, *spans: tuple[float, float, float, float]) -> k.Shape:
        return k.path("".join(_aside(*span) for span in spans), fill)

    tiers = range(150, 600, 104)
    fittings: dict[str, Callable[[], k.Layers]] = {
        "door": lambda: (
            panels(PAINT, (36, 204, 250, 700)),
            panels(accent, (52, 192, 266, 700)),
            panels(PANE, (76, 174, 296, 450)),
            panels(k.light(accent, 0.2), (76, 174, 520, 660)),
            k.circle(66, 566, 10, BRASS),
        ),
        "window": lambda: (
            panels(PAINT, (26, 206, 170, 480), (14, 214, 480, 494)),
            panels(
                PANE, *((a, b, y, y + 134) for a, b in ((42, 118), (128, 194)) for y in (186, 332))
            ),
        ),
        "books": lambda: (
            panels(OAK, (-9, 226, 124, 700)),
            panels(k.dark(OAK, 0.2), *((-9, 214, y - 8, y + 84) for y in tiers)),
            [
                panels(
                    tint,
                    *(
                        (x, x + 24, y + 4 + x % 3 * 7, y + 84)
                        for row, y in enumerate(tiers)
                        for j, x in enumerate(range(-8, 200, 28))
                        if (j + 2 * row) % 5 == i
                    ),
                )
                for i, tint in enumerate(TINTS[:5])
            ],
        ),
        "lockers": lambda: (
            panels(accent, *((x, x + 70, 300, 690) for x in (0, 76, 152))),
            panels(
                k.dark(accent),
                *((x + 16, x + 54, y, y + 5) for x in (0, 76, 152) for y in (330, 346, 362)),
            ),
            panels(PAINT, *((x + 52, x + 59, 470, 510) for x in (0, 76, 152))),
        ),
        "pictures": lambda: (
            panels(BRASS, (30, 196, 190, 420)),
            panels(PANE, (46, 184, 206, 404)),
            panels(k.GRASS, (46, 184, 340, 404)),
            k.ellipse(130, 250, 17, 25, GLOW),
            panels(scheme(s).dado, (-9, _CORNER_X, 510, 680)),
        ),
    }
    return soft(
        panels(colour, (-9, _CORNER_X, _CEILING_Y, FLOOR_Y)),
        panels(
            PAINT,
            (-9, _CORNER_X, FLOOR_Y - 22, FLOOR_Y),
            (-9, _CORNER_X, _CEILING_Y - 8, _CEILING_Y + 10),
        ),
        fittings[fitting](),
        k.anchor("corner", _CORNER_X, FLOOR_Y),
    )


def gable(colour: str = OAK) -> k.Art:
    """The two slopes of a roof, from inside."""
    slope = k.group(
        clad(k.path("M-9 -9H560L-9 400Z", colour), "boards"),
        pipe("M580 -24L-20 408", k.dark(colour, 0.12), 30),
    )
    return k.group(slope, mirrored(slope))


def vault(colour: str, spring: int = 380) -> k.Art:
    """One great arch across the whole room."""
    curve = f"M30 700V{spring}C30 {-spring / 3 + 30} 1470 {-spring / 3 + 30} 1470 {spring}V700"
    return k.group(
        clad(k.path(curve + "H1509V-9H-9V700Z", colour), "stones"),
        pipe(curve.replace("700", "686"), k.light(colour, 0.4), 34),
    )


def stairs(count: int, colour: str, rail: str = WALNUT) -> k.Art:
    """A flight seen from the side, which rises to the right from the origin by 60 and 44 a step."""

    def each(motif: str) -> str:
        return "".join(f"M{60 * i} {-44 * (i + 1)}{motif}" for i in range(count))

    return k.group(
        k.line(each("m30 0v-110"), PAINT, 10),
        clad(k.path("M0 0" + "v-44h60" * count + "V0Z", colour), "planks"),
        k.line(each("h62"), OAK, 11),
        pipe(f"M10 -6V-140L{60 * count} {-133 - 44 * count}", rail, 13),
        k.circle(10, -154, 16, rail).soft(),
    )
