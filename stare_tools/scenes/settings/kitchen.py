"""The kitchen."""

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
    scallops,
    scheme,
    slab,
)
from stare_tools.scenes.studio import Studio

FRIDGE = k.noun("a fridge", "la nevera")
COOKER = k.noun("a cooker", "el horno")
POT = k.noun("a cooking pot", "la olla", "saucepan")
NOTE = k.noun("a note", "la nota", "sign")
CUPBOARD = k.noun("a cupboard", "el armario", "furniture")

_CROCKERY = "teapot, cup, jug, bowl, jar, bottle, toaster"
_FOOD = "apple, pear, lemon, pineapple, tomato, cheese, cake, pie, egg, cupcake, broccoli"


@setting(
    "In the kitchen",
    "En la cocina",
    tags="land, indoors, home",
    roles="chef",
    props=f"{_CROCKERY}, {_FOOD}, saucepan, frying pan, spoon, rolling pin, carrot, sausages, "
    "baguette, pumpkin, basket, bucket, broom, stool, bin, box",
    animals="cat, dog, mouse, hen, rabbit, duck, tortoise",
    untracked=f"{room.UNTRACKED}, cupboard, plate, spoon, jar, frying pan, saucepan, bottle",
)
def kitchen(s: Studio) -> Scenery:
    units = k.group(
        furniture.cupboards(scheme(s).accent, 14, -150, -14),
        slab(1520, -16, 0, k.dark(scheme(s).accent, 0.25), 0).flat(),
        slab(1520, -168, -148, s.pick((OAK, PAINT, WALNUT))).soft(),
    )
    return furnish(
        s,
        (
            room.wall(s, "stripes, sprigs, planks, spots, checks"),
            room.dado(s, "bricks, tiles", 406),
            room.floor(s, "chequer, boards, tiles"),
            units.at(750, room.FLOOR_Y),
        ),
        ceiling=room.ceiling(s, "cornice, beams, frieze, bunting, beams"),
        features=(_sink, _range, _plate_rack, _pantry),
        against_wall=(
            _fridge,
            furniture.bookcase(_CROCKERY),
            _fridge,
            furniture.washing_machine,
            _cooker,
        ),
        free_standing=(
            furniture.table("chef", _FOOD),
            furniture.table("", _FOOD),
            furniture.trolley(_FOOD),
        ),
        hangings=(
            hang.shelf(_CROCKERY),
            hang.shelf(_FOOD, 240),
            hang.clock,
            hang.calendar,
            hang.ceiling_lamp,
        ),
        trimmings=(_utensils, _garlic, hang.trailing_plant, hang.plate, hang.print_, hang.plate),
    )


def _utensils(s: Studio) -> k.Art:
    return k.group(
        k.line("M-70 0H70", WALNUT, 8),
        k.line("M-46 0v64M0 0v50M46 0v44", k.dark(k.STEEL, 0.15), 6),
        k.path("M-66 62h40a20 22 0 0 1 -40 0z", k.STEEL),
        k.rect(-15, 48, 30, 42, s.pick(TINTS), 6),
        k.line("M-6 58v22M6 58v22", PAINT, 3),
        k.line("M46 42c-36 62 36 62 0 0c-12 62 12 62 0 0", k.dark(k.STEEL, 0.15), 2.5),
    ).soft()


def _garlic(s: Studio) -> k.Art:
    bulb = "q24 16 14 30q-14 10 -28 0q-10 -14 14 -30z"
    string = k.path(repeat(bulb, (-12,), range(0, 110, 24), 24), s.pick((PAINT, "#efb98e")))
    return hang.suspended(string.soft(), s.between(60, 100))


def _jars(s: Studio, count: int) -> k.Art:
    return k.group(
        k.group(
            slab(44, -58, 0, k.GLASS, 9),
            slab(36, -s.between(24, 46), -4, s.pick(TINTS), 6).flat(),
            slab(40, -68, -56, OAK),
        )
        .soft()
        .at(58 * (i - (count - 1) / 2), 0)
        for i in range(count)
    )


def _sink(s: Studio) -> k.Art:
    drying = k.group(
        k.circle(x, -204, 34, tint) for x, tint in zip((190, 214, 238), TINTS, strict=False)
    )
    return k.group(
        windows.window(s, 340, 270, "pot plant, cactus, vase, jug, tomato, lemon").at(0, -320),
        k.tube("M30 -172V-240a28 28 0 0 0 -56 0v8", k.STEEL, 11).pale(0.2),
        k.path("M-26 -218q12 20 0 22q-12 -2 0 -22z", k.WATER).flat(),
        k.group(
            slab(220, -176, -90, PAINT, 14),
            slab(236, -180, -166, PAINT),
            drying,
            k.line("M150 -172h130" + repeat("v-26", range(150, 281, 26), (-172,)), SLATE, 3),
        ).soft(),
        _jars(s, 3).at(-250, -168),
    )


def _range(s: Studio) -> k.Art:
    metal = s.pick((k.STEEL, "#e8b48c"))
    hood = k.group(
        slab(90, -700, -520, metal, 0),
        k.path("M-45 -530H45L150 -420H-150Z", metal),
        slab(316, -424, -398, k.light(metal)),
        k.shine("M-34 -510L-100 -438"),
    ).soft()
    stove = k.group(
        slab(300, -172, 0, PAINT),
        slab(310, -182, -168, SLATE),
        k.line(repeat("h.1", range(-110, 111, 44), (-146,)), k.STEEL, 20),
        k.both(k.rect(10, -118, 124, 94, SLATE, 10), k.rect(22, -104, 100, 66, "#fbcf8e", 6)),
        k.rect(-120, -246, 104, 64, TINTS[0], 10),
        k.rect(-128, -254, 120, 12, TINTS[0], 6),
        k.circle(-68, -260, 8, SLATE),
        k.rect(30, -222, 80, 40, TINTS[3], 8),
        k.line("M110 -212h54", SLATE, 9),
    ).soft()
    cupboard = furniture.cupboards(scheme(s).accent, 1, -170, 0, 150)
    return k.group(
        hood,
        stove,
        room.steam(-68, -280),
        room.steam(70, -240),
        k.thing(CUPBOARD, cupboard, hang.perched(s).at(0, -170)).at(-262, -330),
        k.group(hang.plank(180, OAK).soft(), _jars(s, 3)).at(262, -350),
    )


def _plate_rack(s: Studio) -> k.Art:
    colour = scheme(s).accent
    side = furniture.cupboards(colour, 1, -190, 0, 150)
    return k.group(
        k.thing(
            CUPBOARD,
            k.both(side.at(250, 0)),
            k.group(
                slab(350, -190, 0, colour),
                slab(326, -176, -14, k.light(colour, 0.65)),
                scallops(326, -178, 8, 9, colour),
                slab(680, -204, -186, k.light(colour, 0.2)),
            ).soft(),
            k.group(
                hang.plank(326, OAK).soft().at(0, -92),
                [hang.plate(s).at(x, -128, 0.9) for x in (-114, -38, 38, 114)],
                _jars(s, 5).at(0, -14, 0.95),
            ),
            s.row(380, _CROCKERY, height=105).at(-130, -204),
            hang.perched(s, height=115).at(220, -204),
        ).at(0, -320),
        k.group(
            k.line("M-220 -300H220", WALNUT, 7),
            [
                (
                    k.line(f"M{x} -300v44", SLATE, 8),
                    k.circle(x, -262 + r, r, tint),
                    k.circle(x, -262 + r, r - 8, k.light(tint)),
                )
                for x, r, tint in ((-170, 26, TINTS[5]), (-90, 36, k.STEEL), (0, 30, TINTS[0]))
            ],
        ).soft(),
        _utensils(s).at(140, -300),
    )


def _pantry(s: Studio) -> k.Art:
    wood = s.pick((OAK, PAINT))
    boards = [slab(340, y, y + 13, wood, 2).soft() for y in (-440, -300, -200, -100)]
    sack = k.path("M-44 0Q-60 -50 -26 -70L-34 -84H34L26 -70Q60 -50 44 0Z", k.SAND).soft()
    leaf = k.group(
        k.path("M190 -440l96 -30V14l-96 -14z", scheme(s).accent),
        k.line(repeat("l60 -8", (208,), range(-410, -30, 26)), k.dark(scheme(s).accent, 0.12), 5),
    ).soft()
    return k.group(
        k.group(arch(390, -630, 0, wood), arch(340, -605, 0, k.dark(scheme(s).wall, 0.13))).soft(),
        leaf,
        leaf.flipped(),
        boards,
        k.thing(
            hang.SHELF, slab(340, -440, -426, k.WOOD, 2), s.row(270, _FOOD, height=105).at(0, -440)
        ),
        s.row(310, _CROCKERY, height=105).at(0, -300),
        _jars(s, 5).at(0, -200),
        _jars(s, 5).at(0, -100),
        [sack.at(x, 0) for x in (-108, 0, 108)],
    )


def _fridge(s: Studio) -> k.Art:
    colour, paper = s.colour(), s.pick((k.CREAM, k.WHITE))
    note = k.thing(
        NOTE,
        slab(140, -46, 46, paper, 3),
        k.circle(0, -42, 9, k.TEAL),
        k.writing(hang.word(s, "PIZZA, KIWI, MANGO, PASTA, TACOS, SUSHI"), 30, k.INK, 122).at(0, 6),
    )
    drawing = k.group(
        slab(96, -52, 52, k.WHITE, 2),
        k.line("M0 0q10 -12 14 2t-18 16t-20 -26t32 -22t24 38", TINTS[3], 4),
        k.circle(0, -48, 8, k.GOLD),
    )
    return k.thing(
        FRIDGE,
        furniture.legs(200, 16, SLATE),
        block(240, -490, -10, colour, 28),
        k.line("M-120 -320H120", k.edge(colour), 4),
        k.tube("M-94 -410v60M-94 -290v90", k.STEEL, 8),
        k.shine("M-102 -440q0 -30 28 -32"),
        note.at(12, -398, turn=5).linked("on"),
        drawing.at(14, -220, turn=-7),
        hang.perched(s).at(0, -490),
        colour=colour,
    )


def _pot(s: Studio, guest: k.Art) -> k.Art:
    colour = s.colour()
    return k.thing(
        POT,
        guest.fitted(130, 140).at(0, -48).linked("in"),
        k.tube("M-84 -52H84", SLATE, 7),
        slab(136, -70, 0, colour, 14),
        slab(148, -76, -62, k.light(colour, 0.2)),
        k.shine("M-48 -48v30"),
        colour=colour,
    )


def _cooker(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        COOKER,
        furniture.legs(240, 20, SLATE),
        block(270, -250, -14, colour, 10),
        slab(284, -262, -246, SLATE),
        [k.circle(x, -220, 13, k.WHITE) for x in (-90, -30, 30, 90)],
        k.tube("M-96 -186H96", k.STEEL, 6),
        slab(216, -168, -36, SLATE, 14),
        slab(190, -156, -48, "#ffe3a6", 8),
        s.prop("cake, pie, boot, pumpkin, cupcake, alarm clock")
        .fitted(150, 94)
        .at(0, -54)
        .linked("in"),
        _pot(s, s.animal("octopus, duck, frog, crab, penguin")).at(-20, -262).linked("on"),
        room.steam(96, -290),
        colour=colour,
    )
