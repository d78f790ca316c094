"""Places of learning: a classroom, the library, a museum and a laboratory."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import furniture, room, windows
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.furnishing import furnish
from stare_tools.scenes.scenery.room import (
    OAK,
    PAINT,
    SLATE,
    TINTS,
    WALNUT,
    arch,
    block,
    repeat,
    scheme,
    slab,
)
from stare_tools.scenes.studio import Studio

BLACKBOARD = k.noun("a blackboard", "la pizarra", "sign")
EASEL = k.noun("an easel", "el caballete")
LOCKER = k.noun("a locker", "la taquilla", "cupboard")
PLINTH = k.noun("a pedestal", "el pedestal")
SHOWCASE = k.noun("a glass case", "la vitrina")
MACHINE = k.noun("a machine", "la máquina")
TANK = k.noun("a glass tank", "el tanque")

_SCHOOL = "globe, book, apple, scissors, paint pot, hourglass, trophy, microscope, bell, xylophone"
_READING = "book, globe, lamp, hourglass, candle, laptop, cactus, cup, magnifying glass, vase"
_EXHIBITS = "vase, crown, diamond, trophy, shell, hourglass, jug, violin, bell, telephone, boat"
_APPARATUS = "flask, microscope, magnet, light bulb, hourglass, laptop, robot, rocket, jar, cactus"


@setting(
    "At school",
    "En el colegio",
    tags="land, indoors, school",
    roles="teacher",
    props=f"{_SCHOOL}, pencil, paintbrush, backpack, football, chair, bin, drum, aeroplane, map, "
    "skateboard, pot plant, envelope",
    animals="rabbit, frog, mouse, tortoise, hen, dog",
    untracked=f"{room.UNTRACKED}, note, book, painting, map",
)
def classroom(s: Studio) -> Scenery:
    return furnish(
        s,
        (
            room.wall(s, "bricks, stripes, checks"),
            room.dado(s, "planks, panels"),
            room.floor(s, "boards, tiles"),
        ),
        ceiling=room.ceiling(s, "bunting, cornice, frieze"),
        features=(_blackboard, _blackboard, _nature_table),
        against_wall=(_lockers, furniture.bookcase(_SCHOOL), furniture.door, furniture.fish_tank),
        free_standing=(
            furniture.desk("teacher", _SCHOOL),
            _easel,
            furniture.desk("teacher", _SCHOOL),
        ),
        hangings=(
            hang.clock,
            hang.calendar,
            hang.poster("apple, globe, rocket, violin"),
            hang.shelf(_SCHOOL),
            hang.dangling("aeroplane, rocket, kite"),
        ),
        trimmings=(hang.notes, hang.print_, hang.print_, hang.notes),
    )


def _blackboard(s: Studio) -> k.Art:
    first, second = s.between(2, 9), s.between(2, 9)
    lesson = s.pick((f"{first} + {second}", f"{first} × {second}", s.place()))
    doodles = (
        "M-210 -410l30 -56l30 56zM180 -500a22 22 0 1 1 -.1 0M150 -400q20 -30 40 0t40 0"
        "M-216 -540h70m-70 18h50"
    )
    return k.group(
        k.thing(
            BLACKBOARD,
            slab(540, -590, -320, k.WOOD, 8),
            slab(508, -574, -336, "#3f6a5e"),
            k.line(doodles, k.light("#3f6a5e", 0.5), 4),
            k.writing(lesson, 64, k.WHITE, 270).at(0, -470),
            slab(560, -324, -308, k.WOOD),
            k.line("M150 -329h26m12 0h18", k.WHITE, 8),
        ),
        furniture.cupboards(scheme(s).accent, 4, -140, 0),
        furniture.books(s, 220).at(100, -140),
    )


def _nature_table(s: Studio) -> k.Art:
    return k.group(furniture.radiator(420), windows.window(s, 500, 320, _SCHOOL).at(0, -280))


def _lockers(s: Studio) -> k.Art:
    def locker(x: float, guest: bool) -> k.Art:
        colour = s.colour()
        return k.thing(
            LOCKER,
            block(112, -400, 0, colour, 4),
            k.line(repeat("h56", (-32,), (-366, -352, -338, -60, -46)), k.dark(colour, 0.3), 4),
            slab(72, -304, -252, k.CREAM),
            k.writing(s.number(), 30, k.INK, 60).at(0, -278),
            k.rect(-42, -216, 10, 40, k.STEEL, 4),
            hang.perched(s).at(0, -400) if guest else None,
            colour=colour,
        ).at(x, 0)

    return k.group(locker(-112, False), locker(112, False), locker(0, True))


def _easel(s: Studio) -> k.Art:
    subject = s.prop("sunflower, boat, rocket, pineapple, guitar, teapot").scaled(1.5)
    return k.group(
        k.thing(
            EASEL, k.tube("M-100 -5L-14 -410M100 -5L14 -410M0 -410V-30M-120 -170H120", k.WOOD, 11)
        ),
        hang.framed(s, subject, 230, 200, k.WHITE).at(0, -278),
        s.prop("paint pot").at(140, 0, 0.8),
    )


@setting(
    "In the library",
    "En la biblioteca",
    tags="land, indoors, quiet",
    roles="teacher",
    props=f"{_READING}, newspaper, map, feather, ladder, stool, cushion, backpack, umbrella, "
    "pencil, telescope, pot plant, box, envelope",
    animals="owl, cat, mouse, snail, tortoise, fox",
    untracked=f"{room.UNTRACKED}, book, ladder, bookcase, painting, candle",
)
def library(s: Studio) -> Scenery:
    return furnish(
        s,
        (
            room.wall(s, "stripes, diamonds, sprigs"),
            room.dado(s, "panels"),
            room.floor(s, "boards, chequer, carpet"),
        ),
        ceiling=room.ceiling(s, "vaults, cornice, beams"),
        features=(_stacks, _reading_window),
        against_wall=(furniture.bookcase(_READING), furniture.door, furniture.coat_stand),
        free_standing=(
            furniture.desk("teacher", _READING, "book"),
            furniture.armchair("book, newspaper"),
            furniture.trolley(_READING),
        ),
        hangings=(
            hang.clock,
            hang.sign("SHHH, ATLAS, ROBOTS, PIANO, ZOO"),
            hang.painting,
            hang.ceiling_lamp,
            hang.spider,
        ),
        trimmings=(_bookshelf, _bookshelf, hang.sconce, hang.print_, _bookshelf),
        underfoot=room.rug(s),
    )


def _bookshelf(s: Studio) -> k.Art:
    return k.group(hang.plank(190, OAK).soft(), furniture.books(s, 180))


def _stacks(s: Studio) -> k.Art:
    rungs = "".join(f"M{130 - i * 8} {-40 - i * 62}h70" for i in range(7))
    return k.group(
        furniture.book_wall(s, 660, 4, s.pick((OAK, WALNUT, PAINT))),
        k.line(rungs + "M135 0L76 -460M205 0L146 -460", k.dark(WALNUT, 0.15), 9),
        k.thing(
            hang.SHELF,
            slab(690, -434, -418, k.WOOD),
            s.row(440, _READING).at(-100, -434),
            hang.perched(s, "owl, cat, mouse").at(250, -434),
        ),
    )


def _reading_window(s: Studio) -> k.Art:
    return k.group(
        k.both(furniture.book_wall(s, 190, 6).at(245, 0)),
        windows.glazed(s, arch(240, -600, -280, PAINT)),
        k.thing(
            windows.WINDOWSILL,
            slab(290, -272, -254, PAINT),
            s.row(250, _READING, height=100).at(0, -272),
        ),
        furniture.radiator(210),
    )


@setting(
    "At the museum",
    "En el museo",
    tags="land, indoors, quiet",
    roles="tourist, police officer",
    props=f"{_EXHIBITS}, camera, map, sword, shield, cannon, anchor, harp, treasure chest, torch, "
    "magnifying glass, bone, backpack, key",
    animals="mouse, cat, tortoise, penguin, owl",
    untracked=f"{room.UNTRACKED}, bone, dinosaur, candle, painting, vase",
)
def museum(s: Studio) -> Scenery:
    return furnish(
        s,
        (
            room.wall(s, "diamonds, stones, stripes"),
            room.dado(s, "panels", 560),
            room.floor(s, "chequer, tiles"),
        ),
        ceiling=room.ceiling(s, "vaults, cornice"),
        features=(_skeleton, _gallery, _pharaoh),
        against_wall=(_showcase, _statue),
        free_standing=(
            _plinth,
            furniture.counter("police officer", _EXHIBITS, "INFO, AUDIO"),
            _plinth,
        ),
        hangings=(
            hang.painting,
            hang.painting,
            hang.clock,
            hang.sign("INCA, MAYA, DINO, ATLAS"),
            hang.dangling("aeroplane, boat, rocket"),
        ),
        trimmings=(hang.chandelier, hang.sconce, hang.plate, hang.print_),
    )


def _rope_barrier() -> k.Art:
    posts = repeat("v-110m-18 110h36", (-270, -90, 90, 270))
    return k.group(
        k.line("M-270 -96" + "q90 70 180 0" * 3, TINTS[0], 9),
        k.line(posts, "#e6c377", 9),
        k.line(repeat("h.1", (-270, -90, 90, 270), (-114,)), "#e6c377", 22),
    )


def _skeleton(s: Studio) -> k.Art:
    ribs = "".join(
        f"M{x} {-392 - x * 0.16}q-22 50 -2 {110 - abs(x) * 0.5}" for x in range(-70, 100, 32)
    )
    spine = "M-320 -330Q-200 -300 -110 -370T100 -410Q150 -430 164 -500"
    limbs = (
        "M-110 -366L-60 -230L-120 -130L-70 -50h44M-130 -356L-160 -230L-200 -140L-180 -50h44"
        "M104 -396l40 70l40 -10"
    )
    skull = (
        "M140 -520Q150 -590 220 -576L316 -544Q326 -510 300 -504l-12 16l-10 -16l-12 16l-10 -16"
        "l-12 16l-10 -16L196 -496L290 -462Q280 -440 240 -446L160 -474Z"
    )
    return k.group(
        k.group(
            slab(600, -44, 0, k.STONE),
            k.tube(limbs, PAINT, 17),
            k.tube(ribs, PAINT, 9),
            k.tube(spine, PAINT, 20),
            k.path(skull, PAINT),
            k.line("M196 -544h.1", SLATE, 28),
            k.line("M294 -532h.1", SLATE, 9),
        ).pale(0.15),
        s.prop(furniture.HATS).at(206, -570, 0.7, -8),
        _rope_barrier().at(0, 14),
    )


def _gallery(s: Studio) -> k.Art:
    sitter = furniture.in_a_hat(s, s.animal("pig, cow, sheep, lion, fox, bear, flamingo"))
    return k.group(
        k.both(furniture.column(640).at(290, 0)),
        hang.framed(s, sitter, 400, 310).at(0, -450),
        _rope_barrier().at(0, 14),
    )


def _pharaoh(s: Studio) -> k.Art:
    glyphs = repeat(
        "l12 -20l12 20zm0 30q6 -8 12 0t12 0m-12 20a8 8 0 1 1 -.1 0m0 16v18m-10 -12h20",
        (-12,),
        range(-520, -80, 124),
    )
    pier = k.group(slab(84, -580, 0, k.SAND), k.line(glyphs, k.TAN, 4))
    return k.group(
        k.group(
            slab(480, -580, 0, "#fbe9c4", 0),
            k.dot(130, -480, 40, "#ffd98a"),
            k.path("M-220 -250L-70 -500L80 -250ZM20 -250L120 -400L220 -250Z", "#efcb8e"),
            k.path("M-70 -500L80 -250H-20Z", "#e2b877"),
            slab(480, -250, 0, "#f0d9a8", 0),
            k.both(pier.at(270, 0)),
        ).soft(),
        k.group(
            slab(660, -630, -570, k.SAND),
            k.line(repeat("v34", range(-300, 301, 30), (-617,)), TINTS[3], 12),
        ).soft(),
        hang.signboard(s, s.number(1200, 1999), 190).at(-90, -320),
        _rope_barrier().at(0, 14),
    )


def _pedestal(s: Studio, height: float, exhibit: k.Art) -> k.Art:
    colour = s.colour()
    return k.thing(
        PLINTH,
        block(170, -height, 0, colour, 2),
        slab(204, -22, 0, k.dark(colour, 0.1)),
        slab(204, -height - 4, 20 - height, k.light(colour, 0.2)),
        slab(120, 44 - height, 98 - height, k.CREAM),
        k.writing(s.number(1500, 1999), 28, k.INK, 104).at(0, 71 - height),
        exhibit.at(-exhibit.box.centre[0], -height - 4).linked("on"),
        colour=colour,
    )


def _plinth(s: Studio) -> k.Art:
    return _pedestal(
        s, 220, s.prop("vase, crown, diamond, boot, rubber duck, toaster, teapot").scaled(1.5)
    )


def _statue(s: Studio) -> k.Art:
    return _pedestal(s, 230, s.animal("lion, horse, dragon, elephant, bear").fitted(290, 270))


def _showcase(s: Studio) -> k.Art:
    return k.group(
        block(300, -170, 0, WALNUT).soft(),
        k.thing(
            SHOWCASE,
            slab(290, -450, -170, k.GLASS).edged(k.GOLD, 8),
            k.line("M-142 -310H142", k.GOLD, 6),
            [s.row(264, _EXHIBITS, height=110, link="in").at(0, y) for y in (-314, -176)],
            k.shine("M-126 -400l34 -34"),
            hang.perched(s, "cat, mouse, owl").at(60, -454),
        ),
    )


@setting(
    "In the laboratory",
    "En el laboratorio",
    tags="land, indoors, work",
    roles="scientist",
    props=f"{_APPARATUS}, magnifying glass, telescope, spanner, bin, stool, bucket, pumpkin, "
    "carrot, flying saucer, torch, book, toolbox",
    animals="mouse, frog, rabbit, alien, snail, hen",
    untracked=f"{room.UNTRACKED}, note, flask, light bulb, screen",
)
def laboratory(s: Studio) -> Scenery:
    return furnish(
        s,
        (
            room.wall(s, "rivets, tiles"),
            room.dado(s, "tiles, rivets"),
            room.floor(s, "tiles, chequer"),
        ),
        ceiling=room.ceiling(s, "pipes"),
        features=(_still, _computer),
        against_wall=(_tank, furniture.bookcase(_APPARATUS), _machine),
        free_standing=(
            furniture.desk("scientist", _APPARATUS, "flask"),
            furniture.trolley(_APPARATUS),
        ),
        hangings=(
            hang.clock,
            hang.shelf(_APPARATUS),
            hang.sign("H2O, CO2, LASER, RADAR, TEST"),
            hang.calendar,
            hang.ceiling_lamp,
        ),
        trimmings=(hang.vent, hang.notes, _gauge, hang.bulb, _gauge),
    )


def _gauge(s: Studio) -> k.Art:
    return k.group(
        k.circle(0, 0, 36, k.STEEL),
        k.circle(0, 0, 28, PAINT),
        k.line("M-19 4A19 19 0 0 1 19 4", s.pick(TINTS), 7),
        k.line("M0 8V-18", SLATE, 4).turned(s.between(-50, 50), (0, 8)),
    ).soft()


def _still(s: Studio) -> k.Art:
    first, second = s.shuffled(TINTS)[:2]
    coil = (
        "M-200 -330V-560Q-200 -600 -150 -590"
        + "c70 10 70 70 35 70s-35 -60 35 -70" * 4
        + "Q200 -600 200 -540V-340"
    )

    def retort(tint: str) -> k.Art:
        bulb = k.path("M-16 -170V-124A64 64 0 1 0 16 -124V-170Z", k.GLASS)
        return k.inside(
            bulb,
            k.rect(-70, -76, 140, 80, tint),
            k.line("M-20 -40h.1M14 -56h.1M20 -24h.1", k.WHITE, 11),
        ).soft()

    return k.group(
        furniture.cupboards(scheme(s).accent, 5, -170, 0),
        slab(630, -188, -168, PAINT).soft(),
        k.group(k.line(coil, k.dark(k.GLASS, 0.2), 16), k.line(coil, k.light(first, 0.3), 10)),
        retort(first).at(-200, -188),
        retort(second).at(200, -188),
        hang.shelf("flask", 270)(s).at(0, -350),
    )


def _computer(s: Studio) -> k.Art:
    lights = [
        k.line(repeat("h.1", range(-250 + 36 * i, 260, 108), (-300, -270), 36), tint, 18)
        for i, tint in enumerate(TINTS[:3])
    ]
    return k.group(
        k.group(
            slab(600, -590, 0, k.light(k.STEEL, 0.2), 22),
            slab(570, -324, -246, SLATE, 10),
            lights,
            slab(630, -220, -190, k.STEEL),
            k.line(repeat("h120", (-250, -60, 130), range(-150, -30, 22)), k.dark(k.STEEL, 0.1), 7),
            [_gauge(s).at(x, y) for x in (-235, 235) for y in (-510, -410)],
        ).soft(),
        k.thing(
            k.noun("a screen", "la pantalla"),
            slab(350, -560, -350, k.NAVY, 20),
            k.line("M-150 -390h70l16 -26l22 46l20 -40l14 20H150", "#8fe0b0", 5),
            k.writing(s.number(100, 999), 66, k.WHITE).at(0, -485),
        ),
    )


def _tank(s: Studio) -> k.Art:
    colour = s.colour()
    specimen = s.animal("octopus, alien, jellyfish, seahorse, frog").scaled(1.4)
    return k.thing(
        TANK,
        k.tube("M0 -440V-500Q0 -530 40 -530H110", k.STEEL, 14),
        slab(220, -410, -110, "#d5f5e2", 20),
        k.line("M-80 -360h.1M76 -320h.1M-70 -170h.1M84 -380h.1", k.WHITE, 13),
        hang.centred(specimen, 170, 220).at(0, -256).linked("in"),
        k.shine("M-92 -300V-210", 8),
        block(260, -120, 0, colour, 14),
        slab(250, -446, -398, colour, 16),
        _gauge(s).at(0, -60),
    )


def _machine(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        MACHINE,
        k.path("M-30 -360L-84 -450H84L30 -360Z", k.STEEL),
        s.prop("boot, carrot, pineapple, sock, baguette").fitted(110, 110).at(0, -452, turn=14),
        k.tube("M120 -250l46 -60", k.STEEL, 7),
        k.circle(168, -314, 15, k.RED),
        furniture.legs(230, 40, SLATE),
        block(270, -366, -30, colour, 26),
        [_gauge(s).at(x, -304) for x in (-74, 0, 74)],
        slab(190, -236, -66, k.CREAM, 22),
        hang.centred(s.prop("cake, diamond, rubber duck, trophy, burger").scaled(1.4), 140, 130)
        .at(0, -150)
        .linked("in"),
        colour=colour,
    )
