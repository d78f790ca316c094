"""Rooms of a house: the living room, a bedroom and the bathroom."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import furniture, room, windows
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.furnishing import furnish
from stare_tools.scenes.scenery.room import (
    OAK,
    PAINT,
    SLATE,
    WALNUT,
    arch,
    block,
    repeat,
    scheme,
    slab,
)
from stare_tools.scenes.studio import Studio

MANTELPIECE = k.noun("a mantelpiece", "la chimenea", "shelf")
SOFA = k.noun("a sofa", "el sofá", "furniture")
BED = k.noun("a bed", "la cama", "furniture")
QUILT = k.noun("a quilt", "el edredón")
WARDROBE = k.noun("a wardrobe", "el armario", "furniture")
BATH = k.noun("a bath", "la bañera")
BASIN = k.noun("a washbasin", "el lavabo")
TOWEL = k.noun("a towel", "la toalla")
SHOWER_CURTAIN = k.noun("a shower curtain", "la cortina", "curtains")
TOILET = k.noun("a toilet", "el inodoro")

_ORNAMENTS = "vase, candle, trophy, lamp, cactus, radio, telephone, teapot, fishbowl, camera, boat"
_TOYS = (
    "teddy bear, doll, robot, toy car, toy train, rocket, spinning top, dice, alarm clock, globe"
)
_TOILETRIES = "rubber duck, toilet roll, comb, bottle, boat, candle, shell, cup, cactus, scissors"


@setting(
    "At home",
    "En casa",
    tags="land, indoors, home",
    roles="",
    props=f"{_ORNAMENTS}, book, newspaper, cup, cake, present, cushion, television, guitar, "
    "pot plant, popcorn, envelope, balloon, stool, toy train, sock, handbag",
    animals="cat, dog, rabbit, tortoise, parrot, mouse",
    untracked=f"{room.UNTRACKED}, painting, plate, book, log, candle",
)
def living_room(s: Studio) -> Scenery:
    return furnish(
        s,
        (
            room.wall(s, "sprigs, stripes, diamonds, spots"),
            room.dado(s, "panels, planks"),
            room.floor(s, "boards, carpet"),
        ),
        ceiling=room.ceiling(s, "cornice, bunting, beams, lights"),
        features=(_fireplace, _bay, _staircase, _fireplace),
        against_wall=(
            furniture.piano,
            furniture.fish_tank,
            furniture.door,
            furniture.bookcase(_ORNAMENTS),
            furniture.coat_stand,
        ),
        free_standing=(
            _sofa,
            furniture.armchair(),
            furniture.table("", "cake, teapot, cup, present"),
        ),
        hangings=(
            hang.clock,
            hang.painting,
            hang.shelf(_ORNAMENTS),
            hang.ceiling_lamp,
            hang.bird_swing,
        ),
        trimmings=hang.HOMELY,
        underfoot=room.rug(s),
    )


def _fireplace(s: Studio) -> k.Art:
    stone = s.pick((PAINT, "#eab8a0", k.STONE))
    return k.group(
        k.group(
            slab(400, -690, 0, k.light(scheme(s).accent, 0.45), 0),
            slab(360, -290, 0, stone),
            k.line(repeat("h40", (-170, 130), range(-250, 0, 50)), k.dark(stone, 0.1), 3),
            arch(230, -230, 0, SLATE),
            slab(420, -10, 10, stone),
        ).soft(),
        furniture.flames().at(0, -26),
        k.line("M-60 -16L56 -32M60 -16L-56 -32", WALNUT, 18),
        k.thing(MANTELPIECE, slab(430, -310, -286, k.WOOD), s.row(400, _ORNAMENTS).at(0, -310)),
        s.pick((hang.clock, hang.painting))(s).at(0, -540),
        k.both(furniture.fern(scheme(s).accent).at(280, 6, 0.9)),
    )


def _bay(s: Studio) -> k.Art:
    return k.group(furniture.radiator(360), windows.window(s, 480, 330, _ORNAMENTS).at(0, -270))


def _staircase(s: Studio) -> k.Art:
    treads = "M-330 0" + "v-48h66" * 10 + "V0Z"
    balusters = "".join(f"M{-297 + 66 * i} {-48 - 48 * i}v-120" for i in range(10))
    return k.group(
        k.group(
            k.line(balusters, PAINT, 11),
            k.path(treads, k.light(scheme(s).accent, 0.3)),
            k.line("".join(f"M{-334 + 66 * i} {-48 - 48 * i}h70" for i in range(10)), OAK, 10),
            k.line("M-312 -158L312 -612", WALNUT, 15),
            arch(150, -250, 0, PAINT).at(200, 0),
            k.circle(150, -110, 8, k.GOLD),
        )
        .soft()
        .clipped(k.rect(-340, -620, 680, 622, PAINT)),
        s.animal("cat, mouse, rabbit, tortoise", "sit").fitted(130, 120).at(100, -340),
    )


def _sofa(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        SOFA,
        furniture.legs(320, 30, k.BROWN),
        k.both(k.rect(0, -240, 156, 170, colour, 40)),
        slab(330, -80, -24, k.dark(colour, 0.1), 12),
        k.both(
            k.rect(0, -112, 140, 42, k.light(colour, 0.15), 16),
            k.rect(134, -160, 46, 136, colour, 22),
        ),
        hang.perched(s, "cat, dog, hen, rabbit, pig").at(74, -108),
        furniture.seated(s, -84, -108, holding="popcorn, book, cup").linked("in"),
        colour=colour,
    )


@setting(
    "In the bedroom",
    "En el dormitorio",
    tags="land, indoors, home",
    roles="",
    props=f"{_TOYS}, lamp, book, sock, boot, football, skateboard, backpack, cushion, guitar, "
    "drum, torch, tennis racket, roller skate, aeroplane, rocking horse, suitcase",
    animals="cat, dog, rabbit, mouse, frog, tortoise",
    untracked=f"{room.UNTRACKED}, painting, note, ladder, bed, book",
)
def bedroom(s: Studio) -> Scenery:
    return furnish(
        s,
        (room.wall(s, "spots, waves, stripes, checks, diamonds"), room.floor(s, "carpet, boards")),
        ceiling=room.ceiling(s, "attic, lights, bunting, frieze"),
        features=(_bunk, _bedside_window),
        against_wall=(
            _wardrobe,
            furniture.drawers(_TOYS),
            furniture.dolls_house,
            furniture.bookcase(_TOYS),
        ),
        free_standing=(_bed,),
        hangings=(
            hang.pennant,
            hang.poster("rocket, guitar, football, robot"),
            hang.shelf(_TOYS),
            hang.dangling("aeroplane, rocket, flying saucer"),
            hang.clock,
        ),
        trimmings=(hang.notes, hang.print_, hang.bulb, windows.small_window),
        underfoot=room.rug(s),
    )


def _bunk(s: Studio) -> k.Art:
    tint = scheme(s).accent
    return k.group(
        k.group(
            k.both(k.rect(250, -470, 24, 470, OAK, 10)),
            [(slab(500, y - 34, y, PAINT, 14), slab(510, y, y + 26, OAK)) for y in (-330, -70)],
            k.rect(-130, -116, 376, 62, tint, 16),
            k.rect(-240, -134, 100, 34, PAINT, 16),
            k.line(
                "M130 -330V0M210 -330V0" + repeat("h80", (130,), range(-280, 0, 60)), WALNUT, 11
            ),
        ).soft(),
        k.thing(hang.SHELF, slab(520, -372, -330, k.WOOD), s.row(480, _TOYS).at(0, -372)),
    )


def _bedside_window(s: Studio) -> k.Art:
    return k.group(
        furniture.cupboards(scheme(s).accent, 4, -150, 0),
        slab(510, -166, -148, OAK).soft(),
        furniture.books(s, 200).at(-120, -166),
        windows.window(s, 380, 300, _TOYS).at(0, -300),
    )


def _bed(s: Studio) -> k.Art:
    colour, pattern = s.colour(), s.pick(k.PATTERNS)
    quilt = k.path("M-84 -134Q30 -170 160 -134V-40H-84Z", colour)
    sleeper = s.animal("cat, dog", "sleep") if s.chance(0.5) else s.animal("pig, bear, fox", "sit")
    return k.thing(
        BED,
        k.rect(-182, -250, 26, 250, k.WOOD, 12),
        slab(330, -120, -70, k.WHITE, 14),
        slab(330, -76, -36, k.WOOD),
        k.rect(-158, -160, 88, 46, k.WHITE, 22),
        sleeper.fitted(200, 170).at(24, -146).linked("on"),
        k.thing(QUILT, k.patterned(quilt, pattern, 30), colour=colour, pattern=pattern).linked(
            "part"
        ),
        k.rect(156, -170, 26, 170, k.WOOD, 12),
    )


def _wardrobe(s: Studio) -> k.Art:
    colour = s.colour()
    lodger = s.animal("dinosaur, alien, penguin, flamingo, dragon").fitted(200, 270)
    return k.thing(
        WARDROBE,
        furniture.legs(260, 30),
        block(290, -440, -20, colour),
        slab(250, -416, -110, k.light(colour, 0.75)),
        k.line("M-124 -392H124", k.STEEL, 7),
        lodger.at(-lodger.box.centre[0], -114).linked("in"),
        furniture.drawer_fronts(250, -98, 1, 70, colour),
        k.both(k.path("M126 -420l44 -14V-94l-44 -14z", k.light(colour, 0.14))),
        slab(312, -456, -434, k.dark(colour, 0.1)),
        s.row(270, "suitcase, top hat, drum, present, cowboy hat", height=100).at(0, -456),
        colour=colour,
    )


@setting(
    "Bath time",
    "La hora del baño",
    tags="land, indoors, home, wet",
    roles="",
    props=f"{_TOILETRIES}, toothbrush, bucket, stool, basket, sock, rubber ring, pot plant, "
    "umbrella, broom, beach ball, radio",
    animals="duck, frog, dog, cat, penguin, crab, tortoise",
    untracked=f"{room.UNTRACKED}, mirror, bottle, jar, painting",
)
def bathroom(s: Studio) -> Scenery:
    return furnish(
        s,
        (
            room.wall(s, "waves, spots, planks"),
            room.dado(s, "tiles, bricks", 380),
            room.floor(s, "chequer, tiles"),
        ),
        ceiling=room.ceiling(s, "pipes, frieze, cornice"),
        features=(_shower, _vanity),
        against_wall=(_toilet, furniture.washing_machine, _basin),
        free_standing=(_bath,),
        hangings=(_towel, _towel, hang.shelf(_TOILETRIES), hang.clock, hang.spider),
        trimmings=(hang.trailing_plant, hang.vent, windows.small_window, hang.print_),
        underfoot=room.rug(s).scaled(0.8),
    )


def _mirror(width: float) -> k.Art:
    return k.group(
        slab(width, -100, 100, OAK, 70).soft(),
        slab(width - 24, -88, 88, k.GLASS, 60).soft(),
        k.line("M-46 -8l50 -50M-36 22l76 -76", k.WHITE, 8),
    )


def _vanity(s: Studio) -> k.Art:
    return k.group(
        furniture.cupboards(scheme(s).accent, 4, -170, 0),
        k.tube("M0 -190V-250a22 22 0 0 1 44 0", k.STEEL, 10).pale(0.2),
        k.group(
            slab(510, -186, -166, PAINT),
            k.path("M-90 -224H90Q84 -186 40 -186H-40Q-84 -186 -90 -224Z", PAINT),
        ).soft(),
        hang.shelf(_TOILETRIES, 420)(s).at(0, -320),
        _mirror(300).at(0, -540),
        k.both(hang.sconce(s).at(220, -540)),
    )


def _shower(s: Studio) -> k.Art:
    colour, pattern = s.colour(), s.pick(k.PATTERNS)
    curtain = k.path("M-220 -580H-30Q-50 -300 -110 -50H-220Z", colour)
    rain = "".join(f"M{90 + i * 12} -486l{i * 14} 130m{i * 3} 30l{i * 8} 80" for i in range(-3, 4))
    return k.group(
        slab(440, -590, 0, k.light(k.WATER, 0.55), 0).soft(),
        k.line(rain, k.WHITE, 5),
        k.group(
            k.tube("M190 -260V-520Q190 -560 130 -556T90 -520", k.STEEL, 9),
            k.path("M44 -494a46 34 0 0 1 92 0z", k.STEEL),
        ).soft(),
        slab(470, -50, 0, PAINT, 12).soft(),
        k.thing(SHOWER_CURTAIN, k.patterned(curtain, pattern, 40), colour=colour, pattern=pattern),
        k.tube("M-236 -588H236", k.STEEL, 7),
    )


def _bath(s: Studio) -> k.Art:
    colour = s.colour()
    bather = s.animal("octopus, crocodile, seal, pig, elephant, shark, hen").fitted(230, 230)
    foam = ((-140, -152, 24), (-104, -158, 20), (-66, -148, 16), (104, -152, 20), (140, -160, 26))
    return k.thing(
        BATH,
        k.tube("M-160 -130V-236a24 24 0 0 1 48 0", k.STEEL, 9),
        bather.at(14 - bather.box.centre[0], -134 + bather.box.height * 0.16).linked("in"),
        k.merged(k.circle(*bubble, k.WHITE) for bubble in foam).soft(),
        [
            k.circle(*bubble, k.GLASS).soft()
            for bubble in ((150, -220, 13), (128, -262, 9), (158, -296, 11))
        ],
        k.both(k.path("M96 -36h36Q128 -12 144 0H110Z", k.GOLD)),
        k.path("M-168 -130H168Q166 -24 96 -24H-96Q-166 -24 -168 -130Z", colour),
        slab(360, -146, -124, k.WHITE, 11),
        k.shine("M-142 -106Q-136 -58 -104 -48"),
        colour=colour,
    )


def _toilet(s: Studio) -> k.Art:
    return k.thing(
        TOILET,
        k.tube("M-70 -380V-110", k.STEEL, 9),
        k.line("M56 -390v130", SLATE, 3),
        k.ellipse(56, -250, 8, 16, k.WOOD),
        k.rect(-120, -460, 190, 90, k.WHITE, 14),
        s.row(180, _TOILETRIES, height=100).at(-25, -460),
        k.path("M-90 -130H96Q90 -66 30 -52L44 0H-70Q-56 -60 -90 -130Z", k.WHITE),
        slab(204, -146, -126, s.colour(), 10),
        hang.perched(s, "cat, frog, duck, penguin").at(16, -146),
    )


def _basin(s: Studio) -> k.Art:
    colour = s.colour()
    return k.group(
        _mirror(190).at(0, -440),
        k.thing(
            BASIN,
            s.animal("duck, frog, crab, octopus").fitted(140, 130).at(20, -190).linked("in"),
            k.tube("M-92 -200V-254a16 16 0 0 1 32 0", k.STEEL, 8),
            k.path("M-34 -140H34Q24 -40 50 0H-50Q-24 -40 -34 -140Z", colour),
            k.path("M-120 -200H120Q112 -126 0 -126T-120 -200Z", colour),
            slab(260, -212, -194, k.light(colour, 0.2), 9),
            colour=colour,
        ),
    )


def _towel(s: Studio) -> k.Art:
    colour, pattern = s.colour(), s.pick(k.PATTERNS)
    cloth = k.patterned(slab(104, -8, 130, colour, 7), pattern)
    return k.group(
        k.tube("M-72 0H72", k.STEEL, 7), k.thing(TOWEL, cloth, colour=colour, pattern=pattern)
    )
