"""The funfair: the big wheel and the sideshows, the roller coaster, and the circus."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import buildings, land, stalls
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.parts import (
    BRASS,
    GLOW,
    PAINT,
    PANE,
    TINTS,
    WALNUT,
    arch,
    band,
    cycle,
    dots,
    pipe,
    repeat,
    scallops,
    slab,
    soft,
    solid,
    steps,
    stripes,
    wheel,
)
from stare_tools.scenes.scenery.staging import outdoors, stood
from stare_tools.scenes.studio import Studio

BIG_TOP = k.noun("a circus tent", "la carpa", "tent")
ROUNDABOUT = k.noun("a merry-go-round", "el tiovivo")
_PRIZES = "teddy bear, rubber duck, doll, robot, fishbowl, trophy, drum"
_LAWNS = (k.GRASS, "#c3df96", "#a9d8a4")
COASTER_CAR = k.noun("a roller-coaster car", "la vagoneta", "car")

_sideshow = stalls.stall(_PRIZES, "BINGO, KARAOKE", "clown, shopkeeper")
_sweets = stalls.cart("popcorn, lollipop", "POP, CHURROS, NACHOS")


@setting(
    "At the funfair",
    "En la feria",
    tags="land, outdoors, show",
    roles="clown, ringmaster, magician",
    props=f"{_PRIZES}, popcorn, lollipop, ice cream, balloon, burger, flag, trumpet, "
    "magic wand, beach ball, bin, barrel, cannon",
    animals="seal, dog, bird, rabbit, penguin, pig",
    untracked=f"{land.UNTRACKED}, tent",
)
def funfair(s: Studio) -> Scenery:
    return s.variant((_sideshows, _roller_coaster, _circus))(s)


def _marquees(s: Studio) -> k.Art:
    return k.group(
        k.group(
            slab(200, -90, 0, PAINT, 0).soft(),
            k.path("M-116 -110Q-30 -140 0 -200Q30 -140 116 -110Z", tint).soft(),
            scallops(232, -112, 12, 5, tint).soft(),
            arch(56, -70, 0, tint).flat(),
        ).at(x, 644)
        for x, tint in zip(range(90, 1500, 264), s.shuffled(TINTS), strict=True)
    ).pale(0.2)


def _sideshows(s: Studio) -> Scenery:
    return outdoors(
        land.sky(s),
        land.hills(s),
        _marquees(s),
        land.ground(s, "grass", cycle(s, _LAWNS)),
        land.lane(500, 650),
        _big_wheel(s).at(420, 660),
        story_x=440,
        fixtures=[
            stood(s, 1290, 760, _sideshow),
            stood(s, 930, 775, _sweets, stalls.crates(_PRIZES), size=0.92),
        ],
    )


def _roller_coaster(s: Studio) -> Scenery:
    track = (
        "M-20 470C120 470 160 230 330 230H560C760 230 760 500 930 500"
        "S1120 150 1290 150S1440 330 1520 360"
    )
    trestle = repeat("V650", range(20, 1500, 70), (140,)) + repeat(
        "H1500", (0,), range(220, 640, 84)
    )

    def car(x: float) -> k.Art:
        colour = s.colour()
        return k.thing(
            COASTER_CAR,
            s.animal("pig, rabbit, penguin, sheep, dog", "sit")
            .fitted(110, 124)
            .at(0, -54)
            .linked("in"),
            solid(
                k.path("M-72 -96H-50V-74H46Q80 -70 80 -16H-72Z", colour),
                k.star(0, -46, 17, k.CREAM),
            ),
            k.both(wheel(14, k.STEEL).at(44, 0)),
            colour=colour,
        ).at(x, 222)

    return outdoors(
        land.sky(s),
        land.hills(s),
        k.line(trestle, PAINT, 8).clipped(k.path(track + "V650H-20Z", PAINT)),
        pipe(track, s.pick(TINTS), 18),
        car(370),
        car(530),
        land.ground(s, "cobbles", "#ecd9ba"),
        land.fence(TINTS[3]),
        story_x=480,
        fixtures=[k.group(k.shadow(0, 0, 640), _merry_go_round(s)).at(1170, 760, 0.92)],
    )


def _circus(s: Studio) -> Scenery:
    return outdoors(
        land.sky(s),
        land.hills(s),
        _marquees(s),
        land.ground(s, "grass", cycle(s, _LAWNS)),
        land.lane(600, 670),
        _big_top(s).at(600, 680),
        story_x=640,
        floor_y=735,
        fixtures=[stood(s, 1290, 790, _sweets, _sideshow, stalls.car)],
    )


def _big_wheel(s: Studio) -> k.Art:
    rim = [k.polar(0, -350, 230, angle) for angle in range(0, 360, 36)]
    cabin = "m-32 14h64v26q0 22 -32 22t-32 -22zm0 -2q32 -30 64 0z"
    return k.group(
        k.line("".join(f"M0 -350L{x:.0f} {y:.0f}" for x, y in rim), PAINT, 7),
        k.line("M0 -580a230 230 0 1 1 -.1 0M0 -500a150 150 0 1 1 -.1 0", TINTS[4], 10),
        k.line("M-130 0L0 -350L130 0", TINTS[3], 20),
        [k.path(f"M{x:.0f} {y:.0f}{cabin}", TINTS[i % 6]).soft() for i, (x, y) in enumerate(rim)],
        s.clock(66).at(0, -350),
    )


def _big_top(s: Studio) -> k.Art:
    colour = s.colour()
    roof = k.path("M-480 -270Q-150 -360 0 -520Q150 -360 480 -270Z", colour)
    gores = k.path("".join(f"M0 -520L{x} -260h56z" for x in range(-448, 460, 168)), k.WHITE)
    wall = k.path("M-440 -270H440L460 0H-460Z", colour)
    return k.group(
        k.both(k.line("M470 -262L550 4", WALNUT, 3), k.line("M546 14l10 -26", WALNUT, 8)),
        buildings.flag(s).at(0, -510, 0.85),
        k.thing(
            BIG_TOP,
            solid(
                wall, stripes(wall, 115, k.WHITE), band(-270, -214, k.INK).faded(0.14).at(-750, 0)
            ),
            k.path("M-150 0V-240H150V0Z", k.dark(colour, 0.6)),
            k.path("M0 -240L80 0H-80Z", GLOW).faded(0.4),
            k.both(
                k.path("M0 -244Q30 -130 134 -90L120 0H164V-244Z", k.dark(colour, 0.15)),
                k.line("M128 -90h36", k.GOLD, 11),
            ),
            k.inside(roof, gores, k.path("M0 -520L480 -260H260Z", k.INK).faded(0.08)),
            scallops(968, -276, 20, 18, k.GOLD),
            dots(range(-457, 470, 54), (-256,), k.CREAM, 13),
            colour=colour,
        ),
        hang.signboard(s, hang.word(s, "BRAVO, COCO, MAMBO, POPOV"), 280).at(0, -330),
    )


def _merry_go_round(s: Studio) -> k.Art:
    colour = s.colour()
    roof = k.path("M-300 -470Q-90 -510 0 -600Q90 -510 300 -470Z", colour)
    mounts = [
        hang.centred(s.animal("horse, zebra, pig, dragon, flamingo, lion", "run"), 170, 160).at(
            x, y
        )
        for x, y in ((-180, -200), (0, -260), (180, -190))
    ]
    return k.group(
        soft(slab(150, -430, -40, k.light(colour, 0.65)), arch(90, -390, -90, PANE)),
        steps(620, 2, TINTS[1], 14),
        pipe(repeat("v-380", (-180, 0, 180, -280, 280), (-54,)), BRASS, 9),
        mounts,
        k.thing(
            ROUNDABOUT,
            k.inside(
                roof,
                k.path("".join(f"M0 -600L{x} -460h44z" for x in range(-280, 290, 130)), k.WHITE),
            ),
            scallops(620, -474, 44, 9, colour),
            k.line("M-308 -472H308", k.GOLD, 10),
            dots(range(-276, 290, 69), (-436,), k.CREAM, 22),
            k.circle(0, -606, 14, k.GOLD),
            colour=colour,
        ),
    )
