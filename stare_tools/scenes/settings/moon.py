"""A base on the moon."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery import land, stalls
from stare_tools.scenes.scenery.room import (
    PAINT,
    SLATE,
    TINTS,
    arch,
    cycle,
    repeat,
    slab,
)
from stare_tools.scenes.studio import Studio

SPACESHIP = k.noun("a spaceship", "la nave espacial", "rocket")
DOME = k.noun("a dome", "la cúpula")
BUGGY = k.noun("a moon buggy", "el vehículo lunar", "car")
PLANET = k.noun("a planet", "el planeta")

_SUPPLIES = "cheese, robot, magnet, flask, laptop, radio, cactus, torch, diamond"


@setting(
    "On the moon",
    "En la luna",
    tags="moon, costume",
    roles="astronaut",
    props=f"{_SUPPLIES}, flag, telescope, toolbox, spanner, flying saucer, camera, football, "
    "spade, suitcase, traffic cone, television, map, teapot",
    animals="alien, mouse, rabbit, dog, cow",
    untracked="star, rock, moon, globe, window, door",
)
def moon_base(s: Studio) -> Scenery:
    space = cycle(s, (("#39407e", "#8a7fc4"), ("#2f4a7c", "#6fa3c4"), ("#4c3a7c", "#c48cb8")))
    dust = cycle(s, ("#d9d6e4", "#e4d9cf"))
    return land.lay_out(
        s,
        (
            k.rect(0, 0, k.WIDTH, 642, k.gradient(*space)),
            land.starfield(s, 520),
            land.hills(s, k.dark(dust, 0.2), 150),
            land.ground(s, "craters", dust),
        ),
        landmarks=(_greenhouse, _launch_pad),
        further=(
            _dish,
            land.signpost,
            _dish,
            stalls.stall(_SUPPLIES, "PIZZA, TAXI, HOTEL", "astronaut"),
        ),
        nearer=(_buggy, stalls.crates(_SUPPLIES), _buggy),
    )


def _planet(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        PLANET,
        k.line("M-92 0A92 22 0 0 1 92 0", k.CREAM, 9),
        k.inside(
            k.circle(0, 0, 56, colour), k.line("M-60 -26H60M-60 34H60", k.light(colour, 0.2), 10)
        ),
        k.line("M-92 0A92 22 0 0 0 92 0", k.CREAM, 9),
        colour=colour,
    ).turned(-18)


def _greenhouse(s: Studio) -> k.Art:
    return k.group(
        _planet(s).at(210, -520),
        k.group(
            slab(640, -150, 0, PAINT, 50),
            k.line(repeat("h.1", (-240, -140, 140, 240), (-80,)), "#bcd9ea", 54),
            arch(110, -124, 0, k.STEEL),
        ).soft(),
        k.thing(
            DOME,
            k.path("M-240 -270C-240 -560 240 -560 240 -270Z", k.light(k.GLASS, 0.3)),
            k.shine("M-196 -320Q-170 -420 -80 -452", 10),
            s.row(
                330, "sunflower, carrot, cactus, pumpkin, flower, mushroom", height=140, link="in"
            ).at(0, -272),
        ),
        k.group(
            slab(520, -272, -146, k.STEEL, 12),
            k.line(repeat("h40", range(-220, 200, 80), (-210,)), TINTS[1], 16),
        ).soft(),
    )


def _launch_pad(s: Studio) -> k.Art:
    colour = s.colour()
    hull = k.path("M-70 -70C-130 -260 -100 -460 0 -590C100 -460 130 -260 70 -70Z", colour)
    return k.group(
        _planet(s).at(-230, -480),
        k.line("M170 0V-440M230 0V-440M170 0" + "l60 -44l-60 -44" * 5 + "H90", k.STEEL, 7),
        k.thing(
            SPACESHIP,
            k.both(k.path("M80 -220Q180 -140 160 0L64 -90Z", k.dark(colour, 0.15))),
            k.path("M-50 -72H50L66 -26H-66Z", k.STEEL),
            k.inside(hull, k.rect(-120, -600, 240, 100, k.WHITE)),
            k.circle(0, -402, 60, k.GLASS).edged(k.STEEL, 11),
            hang.centred(s.animal("cat, hen, pig, penguin", "sit"), 84, 88)
            .at(0, -402)
            .linked("in"),
            k.writing(s.name(), 38, k.contrast(colour), 160).at(0, -296),
            colour=colour,
        ),
    )


def _dish(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        k.noun("a satellite dish", "la antena"),
        k.tube("M-80 -4L0 -300L80 -4M-52 -110H52M-28 -200H28", k.STEEL, 9),
        s.animal("alien, cat, hen", "sit").fitted(150, 170).at(0, -384).linked("in"),
        k.path("M-170 -400H170Q140 -290 0 -290T-170 -400Z", colour),
        k.tube("M120 -404L150 -500", k.STEEL, 4),
        k.circle(152, -508, 12, k.RED),
        colour=colour,
    )


def _buggy(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        BUGGY,
        s.animal("alien").fitted(170, 230).at(-10, -110).linked("in"),
        k.path("M70 -150L96 -240Q160 -220 170 -150Z", k.GLASS),
        slab(350, -156, -60, colour, 30),
        s.row(90, _SUPPLIES, height=90).at(-126, -156),
        k.writing(s.number(), 34, k.contrast(colour)).at(0, -122),
        [
            (k.circle(x, -44, 44, SLATE), k.star(x, -44, 30, k.STEEL, 6, 0.5))
            for x in (-120, 0, 120)
        ],
        colour=colour,
    )
