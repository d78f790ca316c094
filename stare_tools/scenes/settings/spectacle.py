"""Rooms for a grand occasion: a theatre and a castle's hall."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import buildings, furniture, room, windows
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.furnishing import furnish
from stare_tools.scenes.scenery.room import (
    GLOW,
    PAINT,
    SLATE,
    TINTS,
    WALNUT,
    arch,
    block,
    cycle,
    repeat,
    scallops,
    slab,
    sparkles,
)
from stare_tools.scenes.studio import Studio

THRONE = k.noun("a throne", "el trono", "furniture chair")
BANNER = k.noun("a banner", "el estandarte", "flag")
TRUNK = k.noun("a trunk", "el baúl", "box")
BALCONY = k.noun("a balcony", "el balcón")

_INSTRUMENTS = "drum, trumpet, violin, maracas, xylophone, bell, top hat, crown, trophy"
_FEAST = "pie, cheese, grapes, jug, candle, crown, apple, trophy, hourglass, diamond, pumpkin"


@setting(
    "On stage",
    "En el escenario",
    tags="land, indoors, show",
    roles="musician, magician, clown",
    props=f"{_INSTRUMENTS}, guitar, saxophone, harp, microphone, magic wand, fan, flower, feather, "
    "stool, suitcase, ladder, balloon, sword",
    animals="rabbit, penguin, seal, dog, flamingo, mouse",
    untracked=f"{room.UNTRACKED}, curtains, castle, painting",
)
def theatre(s: Studio) -> Scenery:
    velvet = cycle(s, ("#e58a8f", "#a793d8", "#7fb8c9", "#e8a56f"))
    folds = k.line(repeat("v700", range(30, 1500, 75)), k.dark(velvet, 0.1), 16)
    pelmet = k.group(scallops(1520, -20, 22, 12, k.dark(velvet, 0.12)).edged("#f0cd7a", 7)).at(
        750, -6
    )
    footlights = k.path(
        repeat("a34 30 0 0 1 68 0z", range(60, 1500, 187), (1002,)), "#f0cd7a"
    ).soft()
    return furnish(
        s,
        (
            k.rect(0, 0, k.WIDTH, room.FLOOR_Y, k.light(velvet, 0.25)).flat(),
            folds.faded(0.4),
            room.floor(s, "boards"),
            footlights,
        ),
        ceiling=pelmet,
        features=(_painted_cloth, _big_name),
        against_wall=(furniture.piano, _box_seat, furniture.coat_stand),
        free_standing=(
            _trunk,
            furniture.table("magician", "top hat, dice, hourglass", "magic wand"),
            furniture.trolley(_INSTRUMENTS),
        ),
        hangings=(
            hang.bird_swing,
            hang.poster("guitar, trumpet, top hat, violin", "JAZZ, TANGO, ROCK, SALSA"),
            hang.dangling("hot-air balloon, rocket, boat"),
        ),
        trimmings=(_hanging_star, _hanging_star, _hanging_star, _hanging_star),
        underfoot=k.ellipse(0, 10, 380, 74, GLOW).faded(0.45),
    )


def _hanging_star(s: Studio) -> k.Art:
    return hang.suspended(k.star(0, 20, 40, GLOW).soft(), s.between(80, 220))


def _painted_cloth(s: Studio) -> k.Art:
    cloth = arch(640, -620, 0, PAINT)
    return k.group(
        cloth.edged("#f0cd7a", 22),
        windows.view(s, cloth, "hills"),
        buildings.castle().pale(0.2).at(0, -110, 0.62),
    )


def _big_name(s: Studio) -> k.Art:
    colour = s.colour()
    rays = [
        k.path("M0 0L-34 -330H34Z", GLOW).faded(0.5).at(0, -270, turn=turn)
        for turn in range(-90, 91, 22)
    ]
    bulbs = repeat("h.1", range(-210, 211, 42), (-526, -374))
    return k.group(
        k.group(rays),
        k.thing(
            hang.SIGN,
            slab(480, -546, -354, colour, 34),
            k.line(bulbs, k.CREAM, 15),
            k.writing(
                hang.word(s, "TANGO, MAMBO, JAZZ, BRAVO, DISCO, BALLET"),
                78,
                k.contrast(colour),
                400,
            ).at(0, -450),
            colour=colour,
        ),
        k.group(
            slab(640 - 90 * i, -50 - 50 * i, -50 * i, k.light(TINTS[4], 0.2 * i)) for i in range(3)
        ).soft(),
    )


def _box_seat(s: Studio) -> k.Art:
    colour = s.colour()
    patron = s.extra(holding="binoculars, fan, flower, popcorn").at(-40, -230, 0.74)
    return k.thing(
        BALCONY,
        k.group(
            k.both(furniture.column(260).at(110, 0)), arch(300, -620, -300, k.light(colour, 0.7))
        ).soft(),
        patron.linked("in"),
        k.path("M-164 -350H164Q170 -240 110 -220H-110Q-170 -240 -164 -350Z", colour),
        k.line("M-150 -332" + "q50 56 100 0" * 3, k.GOLD, 7),
        slab(344, -362, -342, k.GOLD, 9),
        colour=colour,
    )


def _trunk(s: Studio) -> k.Art:
    colour = s.colour()
    star = furniture.in_a_hat(
        s, s.animal("seal, penguin, pig, flamingo, rabbit").fitted(220, 250), 0.5
    )
    return k.thing(
        TRUNK,
        block(290, -170, 0, colour, 14),
        k.line("M-144 -120H144", k.edge(colour), 4),
        k.both(k.rect(104, -171, 16, 172, k.GOLD)),
        slab(170, -96, -36, k.CREAM, 12),
        k.writing(s.name(), 32, k.INK, 150).at(0, -66),
        star.at(0, -170).linked("on"),
        colour=colour,
    )


@setting(
    "In the castle",
    "En el castillo",
    tags="land, indoors, castle",
    roles="knight, monarch, wizard",
    props=f"{_FEAST}, sword, shield, key, treasure chest, barrel, cauldron, cannon, harp, flag, "
    "magic wand, lantern, trumpet, map, broom",
    animals="frog, mouse, cat, dog, owl, bat, pig",
    untracked=f"{room.UNTRACKED}, candle, torch, log",
)
def castle(s: Studio) -> Scenery:
    stone = cycle(s, ("#ddd6e4", "#e8dcc8", "#cfdbe2", "#ead2c8"))
    carpet = k.path("M-130 -190H130L250 120H-250Z", TINTS[0]).edged("#f0cd7a", 9)
    return furnish(
        s,
        (room.wall(s, "stones", stone), room.floor(s, "flagstones, chequer", k.dark(stone, 0.08))),
        ceiling=room.ceiling(s, "vaults, beams"),
        features=(_portcullis, _lancets, _dragon_window),
        against_wall=(_throne, _throne, furniture.bookcase(_FEAST), _throne),
        free_standing=(furniture.table("knight, wizard", _FEAST), _brew),
        hangings=(_banner, _banner, hang.painting, hang.spider, hang.shelf(_FEAST)),
        trimmings=(hang.chandelier, _torch, _torch, _torch),
        underfoot=carpet,
    )


def _torch(s: Studio) -> k.Art:
    return k.group(
        k.dot(0, -36, 48, GLOW).faded(0.5),
        furniture.flames().scaled(0.45),
        k.group(k.path("M-24 0H24L6 70H-6Z", WALNUT), slab(46, 16, 28, SLATE)).soft(),
    )


def _banner(s: Studio) -> k.Art:
    colour, pattern = s.colour(), s.pick(k.PATTERNS)
    cloth = k.patterned(k.path("M-56 0H56V190L0 150L-56 190Z", colour), pattern, 32)
    return k.group(
        k.thing(BANNER, cloth, colour=colour, pattern=pattern), k.tube("M-70 0H70", k.GOLD, 7)
    )


def _portcullis(s: Studio) -> k.Art:
    gate = arch(420, -540, 0, PAINT, pointed=True)
    bars = repeat("v250", range(-180, 181, 60), (-560,)) + repeat(
        "h420", (-210,), range(-470, -330, 60)
    )
    return k.group(
        gate.edged(k.dark(k.STONE, 0.08), 60),
        windows.view(s, gate, "hills"),
        k.line(bars, SLATE, 11).clipped(gate),
        s.prop("shield").at(0, -520, 0.9),
    )


def _lancets(s: Studio) -> k.Art:
    def lancet(height: int) -> k.Art:
        pane = arch(130, -height, -280, PAINT, pointed=True)
        glass = [
            k.path(
                repeat(
                    "l33 40l-33 40l-33 -40z",
                    (-66 + 33 * (i % 2), 33 * (i % 2), 66 + 33 * (i % 2)),
                    range(-640 + 40 * i, -260, 160),
                ),
                tint,
            )
            for i, tint in enumerate(s.shuffled(TINTS)[:4])
        ]
        return k.group(pane.edged(k.STONE, 26), k.group(glass).edged(PAINT, 3).clipped(pane))

    return k.group(
        lancet(620),
        k.both(lancet(550).at(190, 0)),
        k.both(furniture.column(240, k.STONE).at(190, 0)),
    )


def _dragon_window(s: Studio) -> k.Art:
    opening = arch(440, -610, -260, PAINT)
    return k.group(
        opening.edged(k.dark(k.STONE, 0.08), 44),
        windows.view(s, opening, "hills"),
        k.thing(
            windows.WINDOWSILL,
            s.animal("dragon", "sit").fitted(330, 280).at(0, -262).linked("on"),
            slab(520, -264, -236, k.STONE),
        ),
    )


def _throne(s: Studio) -> k.Art:
    colour = s.colour()
    pretender = k.attach(
        s.animal("pig, frog, cat, lion, dog", "sit"), "head", s.prop("crown"), scale=0.6
    )
    sitter = (
        pretender.fitted(190, 230).at(0, -166)
        if s.chance(0.5)
        else furniture.seated(s, -16, -160, "monarch", age="adult")
    )
    return k.thing(
        THRONE,
        slab(330, -36, 0, k.STONE).soft(),
        arch(220, -520, -36, k.GOLD, pointed=True),
        arch(186, -494, -150, colour, pointed=True),
        k.star(0, -526, 22, k.GOLD),
        slab(230, -170, -128, colour, 18),
        k.both(k.rect(96, -226, 34, 190, k.GOLD, 14)),
        sitter.linked("on"),
    )


def _brew(s: Studio) -> k.Art:
    wizard = s.extra("wizard", holding="magic wand, spoon, flask, book").at(-70, -24, 0.78)
    return k.group(
        wizard,
        s.prop("cauldron").at(60, 0, 1.3),
        sparkles(((130, -250), (90, -300), (150, -330)), GLOW),
    )
