"""The moon: the base, the launch pad, a visiting saucer, and the control room."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import fittings, furniture, land, room, stalls
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.parts import (
    GLOW,
    PAINT,
    PANE,
    SLATE,
    TINTS,
    arch,
    clad,
    cycle,
    dots,
    in_turn,
    pipe,
    repeat,
    rimmed,
    slab,
    solid,
    steps,
)
from stare_tools.scenes.scenery.staging import indoors, outdoors, standing, stood
from stare_tools.scenes.studio import Studio

SPACESHIP = k.noun("a spaceship", "la nave espacial", "rocket")
DOME = k.noun("a dome", "la cúpula")
BUGGY = k.noun("a moon buggy", "el vehículo lunar", "car")
PLANET = k.noun("a planet", "el planeta")
_SUPPLIES = "cheese, robot, magnet, flask, laptop, radio, cactus, torch, diamond"
CRATER = k.noun("a crater", "el cráter")
SAUCER = k.noun("a flying saucer", "el platillo volante")
_snacks = stalls.stall(_SUPPLIES, "PIZZA, TAXI, HOTEL", "astronaut")


@setting(
    "On the moon",
    "En la luna",
    tags="moon, costume",
    views="outdoors, outdoors, outdoors, indoors",
    roles="astronaut",
    props=f"{_SUPPLIES}, flag, telescope, toolbox, spanner, flying saucer, camera, "
    "football, spade, suitcase, traffic cone, television, map, teapot",
    animals="alien, mouse, rabbit, dog, cow",
    untracked="star, rock, moon, globe, planet, crater, window, door, ladder",
)
def moon_base(s: Studio) -> Scenery:
    return s.variant((_base, _launch_pad, _landing, _control_room))(s)


CONSOLE = k.noun("a control desk", "el panel de control", "furniture")


def _dust(s: Studio) -> str:
    return cycle(s, ("#d9d6e4", "#e4d9cf"))


def _space(s: Studio, *bodies: k.Art) -> k.Art:
    night = cycle(
        s,
        (
            ("#39407e", "#8a7fc4"),
            ("#2f4a7c", "#6fa3c4"),
            ("#4c3a7c", "#c48cb8"),
            ("#2f5a6c", "#8fb8b4"),
        ),
    )
    crags = [
        land.rock(s.between(260, 420), s.between(70, 190), k.mix(_dust(s), night[1], 0.55)).at(
            x, 680
        )
        for x in range(40, 1600, 240)
    ]
    globe = k.path("M0 690Q750 570 1500 690V1000H0Z", PAINT)
    return k.group(
        k.rect(0, 0, k.WIDTH, 700, k.gradient(*night)),
        land.starfield(s, 520),
        bodies,
        crags,
        land.ground(s, "craters", _dust(s), 620).clipped(globe),
    )


def _earth() -> k.Art:
    lands = (
        "M-90 -50q40 -50 80 -24t-16 44t10 50t-24 56q-20 -40 -24 -64t-26 -62zM30 -80"
        "q60 0 70 60q-30 -10 -26 40t-30 20q6 -40 -20 -56t6 -64z"
    )
    return k.group(
        k.dot(0, 0, 114, k.WHITE).faded(0.14),
        k.group(
            k.dot(0, 0, 100, "#7fb9ea"),
            k.path(lands, "#a4d6a0").flat(),
            k.line("M-70 40h50M10 -40h44M20 74h40", k.WHITE, 10).faded(0.7),
        ).clipped(k.circle(0, 0, 100, PAINT)),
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


def _base(s: Studio) -> Scenery:
    hull = k.light(k.STEEL, 0.4)
    ribs = "M-260 -250H260M-110 -250Q-100 -440 0 -500Q100 -440 110 -250M-216 -380Q0 -410 216 -380"
    base = k.group(
        pipe("M-420 -70H440", k.STEEL, 90),
        k.line(
            repeat("v84", (*range(-400, -290, 24), *range(300, 420, 24)), (-112,)),
            k.dark(k.STEEL, 0.12),
            5,
        ),
        clad(arch(240, -200, 0, hull), "stones").at(500, 0),
        k.circle(500, -100, 44, GLOW).edged(TINTS[3], 12),
        k.thing(
            DOME,
            k.path("M-260 -250C-260 -584 260 -584 260 -250Z", k.light(k.GLASS, 0.3)),
            k.line(ribs, k.STEEL, 5),
            k.shine("M-216 -300Q-190 -420 -90 -466", 10),
            s.row(
                400, "sunflower, carrot, cactus, pumpkin, flower, mushroom", height=140, link="in"
            ).at(0, -262),
        ),
        clad(k.path("M-290 -240H290L310 0H-310Z", hull), "stones"),
        slab(600, -264, -228, TINTS[1], 12).soft(),
        dots(range(-260, 280, 65), (-246,), PAINT, 14),
        arch(150, -190, 0, k.STEEL).edged(TINTS[1], 12),
        k.circle(0, -120, 34, PANE).soft(),
        k.both(k.circle(190, -130, 50, GLOW).edged(TINTS[3], 12)),
    )
    return outdoors(
        _space(s, _earth().at(1010, 170), _planet(s).at(170, 130, 0.9)),
        base.at(450, 690),
        story_x=600,
        floor_y=740,
        fixtures=[stood(s, 1290, 800, _buggy, _dish, _snacks)],
    )


def _launch_pad(s: Studio) -> Scenery:
    colour = s.colour()
    hull = k.path("M-80 -90C-150 -280 -116 -500 0 -650C116 -500 150 -280 80 -90Z", colour)
    rocket = k.group(
        k.line(
            "M190 0V-520M256 0V-520M190 0" + "l66 -52l-66 -52" * 5 + "M256 -520H76M190 -312H110",
            TINTS[1],
            9,
        ),
        steps(520, 1, k.STEEL).at(30, 26),
        k.thing(
            SPACESHIP,
            k.both(solid(k.path("M90 -260Q200 -170 176 0L70 -110Z", k.dark(colour, 0.15)))),
            solid(k.path("M-54 -92H54L74 -36H-74Z", k.STEEL), material="planks"),
            k.inside(
                hull,
                k.path("M-130 -660H130V-540Q0 -510 -130 -540Z", k.WHITE),
                k.line("M-130 -150Q0 -120 130 -150", k.WHITE, 22),
                dots(range(-96, 100, 24), (-250,), k.dark(colour, 0.3), 7),
                k.path("M0 -650Q130 -330 50 -90H160V-650Z", k.INK).faded(0.12),
            ),
            k.rect(-9, -190, 18, 190, k.dark(colour, 0.15), 9),
            hang.peeping(
                s, rimmed(k.circle(0, -430, 64, k.GLASS), k.STEEL, 16), "cat, hen, rabbit, penguin"
            ),
            k.writing(s.name(), 40, k.contrast(colour), 170).at(0, -312),
            colour=colour,
        ),
    )
    return outdoors(
        _space(s, _earth().at(470, 560, 3.3)),
        story_x=660,
        floor_y=735,
        fixtures=[
            rocket.at(1190, 730),
            stood(s, 210, 780, stalls.crates(_SUPPLIES), _dish, land.signpost, size=0.9),
        ],
    )


def _landing(s: Studio) -> Scenery:
    colour = s.colour()
    saucer = k.thing(
        SAUCER,
        hang.peeping(s, arch(250, -190, -30, k.light(k.GLASS, 0.2)), "alien"),
        k.shine("M-96 -70Q-90 -130 -40 -160", 8),
        k.ellipse(0, 46, 130, 32, k.STEEL),
        solid(k.path("M-290 20Q-200 -50 0 -44T290 20Q0 90 -290 20Z", colour)),
        dots(range(-200, 201, 80), (14,), k.CREAM, 24),
        colour=colour,
    )
    return outdoors(
        _space(s, _planet(s).at(1030, 140, 1.3), _earth().at(150, 400, 0.5)),
        k.path("M480 290H660L800 690Q570 740 340 690Z", GLOW).faded(0.35),
        hang.centred(s.animal("cow, sheep, pig"), 170, 140).at(570, 410, turn=-18),
        saucer.at(570, 240),
        story_x=800,
        floor_y=735,
        fixtures=[
            stood(s, 220, 800, _crater, size=0.9),
            stood(s, 1290, 780, _snacks, _buggy, _dish),
        ],
    )


def _control_room(s: Studio) -> Scenery:
    hull, colour = in_turn(s, ("#dfe4ee", "#e6dcec")), s.colour()
    port = k.path("M200 70H1000L1100 170V400L1000 490H200L100 400V170Z", PAINT)
    console = k.thing(
        CONSOLE,
        furniture.host(s, "astronaut").at(-80, -40, 0.74).linked("behind"),
        solid(k.path("M-170 0L-190 -170H190L170 0Z", colour)),
        slab(400, -186, -160, k.STEEL, 10),
        s.row(170, _SUPPLIES, height=100).at(100, -186),
        k.rect(-150, -136, 150, 70, k.NAVY, 10),
        k.writing(s.number(100, 999), 38, k.WHITE).at(-75, -101),
        dots((40, 84, 128), (-120, -80), k.CREAM, 24),
        colour=colour,
    )
    return indoors(
        room.wall(s, "rivets", hull),
        room.floor(s, "tiles", k.dark(hull, 0.1)),
        port.edged(k.STEEL, 50),
        _space(s, _earth().at(420, 330, 1.3), _planet(s).at(930, 300, 1.2))
        .at(0, -110)
        .clipped(port),
        k.line("M700 70V490", k.STEEL, 18),
        pipe("M-9 580H1509", TINTS[1], 20),
        s.clock(62).at(1300, 130),
        hang.shelf(_SUPPLIES)(s).at(1300, 330),
        fittings.cupboards(k.STEEL, 6, -100, 0).at(600, 700),
        dots(range(280, 940, 60), (546,), TINTS[2], 18),
        pipe("M30 -9V580M1470 -9V580", width=24),
        story_x=580,
        fixtures=[standing(console, 1250, 820)],
    )


def _crater(s: Studio) -> k.Art:
    dust = _dust(s)
    return k.thing(
        CRATER,
        k.ellipse(0, -100, 124, 26, k.dark(dust, 0.4)),
        s.animal("mouse, rabbit, alien", "beg").fitted(150, 200).at(-30, -70).linked("in"),
        s.prop("flag").at(70, -84).linked("in"),
        solid(
            k.path("M-190 0Q-140 -30 -124 -100Q0 -56 124 -100Q140 -30 190 0Z", dust),
            k.line("M-80 -70l-16 46M10 -60v40M84 -70l20 44", k.dark(dust, 0.14), 5),
        ),
    )


def _dish(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        k.noun("a satellite dish", "la antena"),
        k.tube("M-80 -60L0 -300L80 -60M-52 -140H52L-28 -220H28", k.STEEL, 9),
        solid(slab(220, -90, 0, k.STEEL, 12)),
        k.writing(s.number(100, 999), 34).at(0, -48),
        k.group(
            k.ellipse(0, -90, 170, 40, k.light(colour, 0.6)),
            k.tube("M-110 -90L0 -220L110 -90", k.STEEL, 4),
            k.circle(0, -224, 14, k.GOLD),
            s.animal("alien, cat, hen", "sit").fitted(120, 120).at(0, -56).linked("in"),
            solid(k.path("M-170 -90A170 40 0 0 0 170 -90Q150 14 0 14T-170 -90Z", colour)),
        ).at(0, -300, turn=-16),
        colour=colour,
    )


def _buggy(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        BUGGY,
        k.tube("M-166 -150V-330", k.STEEL, 4),
        k.circle(-166, -336, 11, k.GOLD),
        s.animal("alien").fitted(170, 230).at(10, -110).linked("in"),
        k.path("M90 -150L110 -240Q166 -220 176 -150Z", k.GLASS),
        solid(k.path("M-180 -166H-60l20 20H150L196 -110V-70H-180Z", colour)),
        k.circle(186, -112, 13, GLOW),
        s.row(96, _SUPPLIES, height=90).at(-110, -166),
        k.writing(s.number(), 32, k.contrast(colour)).at(62, -114),
        [
            (k.star(x, -42, 46, SLATE, 12, 0.86), k.circle(x, -42, 20, k.STEEL))
            for x in (-124, -6, 130)
        ],
        colour=colour,
    )
