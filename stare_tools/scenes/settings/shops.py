"""Places of trade: a toy shop, a bakery, a restaurant and a workshop."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import furniture, room, stalls, windows
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.furnishing import furnish
from stare_tools.scenes.scenery.room import (
    OAK,
    PAINT,
    SLATE,
    TINTS,
    WALNUT,
    arch,
    repeat,
    scallops,
    scheme,
    slab,
)
from stare_tools.scenes.studio import Studio

OVEN = k.noun("an oven", "el horno")
CAKE_STAND = k.noun("a cake stand", "el expositor", "furniture")
MENU = k.noun("a blackboard", "la pizarra", "sign")
TOOL_BOARD = k.noun("a tool rack", "el panel de herramientas", "shelf")
WORKBENCH = k.noun("a workbench", "el banco de trabajo", "furniture table")
PUPPET_THEATRE = k.noun("a puppet theatre", "el teatrillo")

_TOYS = (
    "teddy bear, doll, robot, toy car, toy train, boat, rocket, spinning top, dice, drum, "
    "rubber duck"
)
_BAKES = "cake, cupcake, pie, doughnut, baguette, jar, egg, teapot"
_DISHES = "burger, slice of pizza, cheese, bottle, candle, cake, bowl, jug, grapes, pie, cup"
_TOOLS = "hammer, spanner, screwdriver, paint pot, torch, magnet, light bulb, radio, scissors"


def _shelving(s: Studio, among: str, sign: str) -> k.Art:
    """A wall of stock under a signboard."""
    wood = s.pick((OAK, PAINT, scheme(s).accent))
    return k.group(
        k.group(
            slab(600, -560, 0, wood), slab(564, -540, -150, k.light(scheme(s).wall, 0.5), 0)
        ).soft(),
        furniture.cupboards(wood, 5, -150, 0, 118),
        k.group(
            k.rect(x, -230, 74, 80, tint)
            for x, tint in zip(range(-264, 270, 91), TINTS, strict=False)
        ).soft(),
        [
            k.thing(
                hang.SHELF,
                slab(570, y, y + 14, k.WOOD, 2),
                [s.row(260, among, height=104).at(x, y) for x in (-138, 138)],
            )
            for y in (-410, -274)
        ],
        hang.signboard(s, hang.word(s, sign), 280).at(0, -580),
    )


def _shop_window(s: Studio, among: str) -> k.Art:
    stripes = k.line(repeat("v110", range(-270, 280, 108), (-640,)), PAINT, 54)
    return k.group(
        windows.glazed(s, slab(540, -580, -280, PAINT), 3, land="town"),
        k.inside(scallops(594, -630, 56, 11, scheme(s).accent), stripes).soft(),
        k.thing(
            windows.WINDOWSILL,
            slab(600, -276, -256, PAINT),
            [s.row(250, among, height=110).at(x, -276) for x in (-140, 140)],
        ),
        furniture.cupboards(scheme(s).accent, 4, -200, 0, 140),
    )


@setting(
    "In the toy shop",
    "En la juguetería",
    tags="land, indoors, shop",
    roles="shopkeeper",
    props=f"{_TOYS}, rocking horse, scooter, skateboard, football, beach ball, balloon, kite, "
    "aeroplane, magic wand, present, xylophone, tennis racket, lollipop",
    animals="dog, cat, rabbit, mouse, penguin",
    untracked=f"{room.UNTRACKED}, box, painting",
)
def toy_shop(s: Studio) -> Scenery:
    return furnish(
        s,
        (room.wall(s, "spots, diamonds, stripes, waves"), room.floor(s, "chequer, boards, carpet")),
        ceiling=room.ceiling(s, "bunting, lights, frieze"),
        features=(lambda s: _shelving(s, _TOYS, ""), lambda s: _shop_window(s, _TOYS)),
        against_wall=(furniture.dolls_house, _puppet_theatre, furniture.bookcase(_TOYS)),
        free_standing=(
            furniture.counter("shopkeeper", _TOYS, "YOYO, ROBOT, BINGO, PUZZLE"),
            furniture.trolley(_TOYS),
        ),
        hangings=(
            hang.dangling("aeroplane, rocket, hot-air balloon"),
            hang.dangling("kite, flying saucer"),
            hang.clock,
            hang.pennant,
        ),
        trimmings=(hang.print_, hang.bulb, hang.bulb),
    )


def _puppet_theatre(s: Studio) -> k.Art:
    colour, pattern = s.colour(), s.pick(("stripes", "stars", "spots"))
    puppet = furniture.in_a_hat(s, s.animal("frog, owl, penguin, pig, fox", "sit"), 0.45)
    return k.thing(
        PUPPET_THEATRE,
        k.patterned(slab(280, -450, 0, colour), pattern, 40),
        slab(226, -420, -220, k.CREAM),
        puppet.fitted(140, 160).at(0, -224).linked("in"),
        k.both(k.path("M113 -420H50Q60 -340 100 -310L96 -220H113Z", k.dark(colour, 0.2))),
        slab(300, -226, -206, k.GOLD),
        k.path("M-156 -440L0 -530L156 -440Z", colour),
        k.star(0, -474, 22, k.GOLD),
        colour=colour,
        pattern=pattern,
    )


@setting(
    "At the bakery",
    "En la panadería",
    tags="land, indoors, shop, food",
    roles="baker",
    props=f"{_BAKES}, rolling pin, spoon, basket, lollipop, strawberry, cherries, cup, broom, "
    "stool, box, handbag, umbrella, pumpkin",
    animals="mouse, cat, dog, hen, duck, squirrel",
    untracked=f"{room.UNTRACKED}, box, bread, baguette, plate, log",
)
def bakery(s: Studio) -> Scenery:
    return furnish(
        s,
        (
            room.wall(s, "stripes, bricks, checks"),
            room.dado(s, "tiles, planks"),
            room.floor(s, "chequer, flagstones"),
        ),
        ceiling=room.ceiling(s, "frieze, beams, bunting"),
        features=(
            _bread_oven,
            lambda s: _shelving(s, _BAKES, ""),
            lambda s: _shop_window(s, _BAKES),
        ),
        against_wall=(_cake_stand, furniture.bookcase(_BAKES), _cake_stand, furniture.door),
        free_standing=(
            furniture.counter("baker", _BAKES, "DONUT, MUFFIN, CHURROS, BAGEL"),
            furniture.trolley(_BAKES),
        ),
        hangings=(hang.clock, _menu, hang.shelf(_BAKES), hang.ceiling_lamp),
        trimmings=(hang.plate, hang.trailing_plant, hang.plate, hang.bulb),
    )


def _bread_oven(s: Studio) -> k.Art:
    brick = s.pick(("#eeb397", "#e9c9a4"))
    joints = repeat("h600", (-300,), range(-440, 0, 44)) + repeat(
        "v44", range(-300, 300, 88), range(-484, 0, 44), 44
    )
    dome = k.path("M-270 0V-270C-270 -560 270 -560 270 -270V0Z", brick)
    return k.group(
        slab(110, -700, -460, brick, 0).soft(),
        k.thing(
            OVEN,
            k.inside(dome, k.line(joints, k.dark(brick, 0.1), 3)).soft(),
            arch(270, -430, -250, PAINT).soft(),
            arch(230, -410, -250, "#ffe3a6"),
            s.prop("pie, cake, boot, pumpkin, cupcake").fitted(150, 110).at(0, -256).linked("in"),
            slab(580, -256, -232, k.STONE).soft(),
            arch(300, -190, 0, SLATE).soft(),
            furniture.flames().at(0, -6),
        ),
    )


def _cake_stand(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        CAKE_STAND,
        k.path("M-16 -180H16Q14 -20 80 0H-80Q-14 -20 -16 -180Z", colour),
        k.both(k.tube("M140 -190V-320M90 -330V-456", k.STEEL, 4)),
        [
            (
                scallops(width, y, 14, width // 30, colour),
                s.row(width - 50, _BAKES, height=100).at(0, y),
            )
            for width, y in ((330, -196), (300, -330), (210, -462))
        ],
        colour=colour,
    )


def _menu(s: Studio) -> k.Art:
    return k.thing(
        MENU,
        slab(190, -80, 80, k.WOOD, 8),
        slab(166, -68, 68, "#44505a"),
        k.writing(hang.word(s, "PIZZA, TACOS, PASTA, MANGO, KIWI, CHOCOLATE"), 30, k.WHITE, 148).at(
            0, -30
        ),
        k.line(repeat("h74m24 0h22", (-60,), (10, 30, 50)), k.light(SLATE, 0.3), 4),
    )


@setting(
    "At the restaurant",
    "En el restaurante",
    tags="land, indoors, food",
    roles="waiter, chef",
    props=f"{_DISHES}, fork, spoon, ice cream, sausages, flower, violin, chair, pot plant, "
    "handbag, umbrella, barrel, saucepan, bucket, present",
    animals="cat, dog, crab, mouse, hen, snail",
    untracked=f"{room.UNTRACKED}, plate, painting, candle, saucepan",
)
def restaurant(s: Studio) -> Scenery:
    return furnish(
        s,
        (
            room.wall(s, "diamonds, bricks, sprigs, stripes"),
            room.dado(s, "panels, planks"),
            room.floor(s, "chequer, boards"),
        ),
        ceiling=room.ceiling(s, "lights, vaults, beams"),
        features=(_hatch, _terrace),
        against_wall=(furniture.piano, furniture.fish_tank, furniture.coat_stand),
        free_standing=(
            _diner,
            furniture.table("waiter", _DISHES),
            _diner,
            furniture.trolley(_DISHES),
        ),
        hangings=(_menu, hang.clock, hang.painting, hang.ceiling_lamp, hang.shelf(_DISHES)),
        trimmings=(hang.chandelier, hang.sconce, hang.plate, hang.trailing_plant),
    )


def _diner(s: Studio) -> k.Art:
    guest = furniture.in_a_hat(s, s.animal("bear, pig, lion, fox", "sit").fitted(200, 230), 0.5)
    return k.group(
        k.rect(-160, -290, 130, 290, WALNUT, 40).soft(),
        guest.at(-80, -100),
        furniture.cloth_table(s, s.row(150, _DISHES, height=100).at(76, 0)),
    )


def _hatch(s: Studio) -> k.Art:
    opening = slab(480, -600, -290, "#f3f6f0", 30)
    cook = s.extra("chef", age="adult", holding="frying pan, spoon, fork").at(-110, -170, 0.78)
    return k.group(
        opening.edged(OAK, 24),
        k.line(repeat("h470", (-235,), range(-550, -290, 50)), k.dark(PAINT, 0.06), 3),
        room.steam(130, -430, k.STONE),
        cook.clipped(opening),
        k.thing(
            furniture.COUNTER,
            slab(560, -296, -270, k.WOOD),
            s.row(240, _DISHES, height=100).at(130, -296),
        ),
        furniture.cupboards(scheme(s).accent, 4, -270, 0, 130),
    )


def _terrace(s: Studio) -> k.Art:
    return k.group(
        windows.glazed(s, k.path("M-300 -120V-480Q0 -700 300 -480V-120Z", PAINT), 4, land="sea"),
        k.both(furniture.fern(scheme(s).accent).at(270, 10)),
    )


@setting(
    "In the workshop",
    "En el taller",
    tags="land, indoors, work",
    roles="mechanic, builder",
    props=f"{_TOOLS}, saw, paintbrush, toolbox, tyre, ladder, bicycle, traffic cone, bucket, "
    "broom, robot, cup, skateboard, log, wheelbarrow",
    animals="dog, cat, mouse, hedgehog, hen, goat",
    untracked=f"{room.UNTRACKED}, note, box, light bulb, tyre, car",
)
def workshop(s: Studio) -> Scenery:
    return furnish(
        s,
        (room.wall(s, "bricks, planks, rivets"), room.floor(s, "flagstones, boards")),
        ceiling=room.ceiling(s, "beams, pipes, attic"),
        features=(_tool_board, _car_lift),
        against_wall=(
            furniture.drawers(_TOOLS),
            furniture.bookcase(_TOOLS),
            furniture.washing_machine,
        ),
        free_standing=(
            furniture.desk("mechanic, builder", _TOOLS, "hammer, spanner, saw", WORKBENCH),
            furniture.trolley(_TOOLS),
        ),
        hangings=(
            hang.clock,
            hang.calendar,
            hang.sign("MOTOR, TURBO, STOP, RADIO"),
            hang.shelf(_TOOLS),
            hang.spider,
            hang.ceiling_lamp,
        ),
        trimmings=(hang.vent, hang.notes, hang.bulb, windows.small_window),
    )


def _tool_board(s: Studio) -> k.Art:
    holes = k.line(repeat("h.1", range(-250, 251, 50), range(-570, -290, 50)), WALNUT, 6)
    return k.group(
        k.thing(
            TOOL_BOARD,
            k.group(slab(560, -600, -280, "#f3dcb6"), holes).soft(),
            s.row(520, "hammer, spanner, screwdriver, paintbrush, scissors").at(0, -456),
            s.row(520, "saw, magnet, torch, key, glove, magnifying glass", height=110).at(0, -310),
        ),
        furniture.cupboards(scheme(s).accent, 5, -170, 0),
        slab(640, -194, -168, OAK).soft(),
    )


def _car_lift(s: Studio) -> k.Art:
    return k.group(
        k.group(
            slab(260, -20, 0, SLATE),
            k.line("M-110 -16L110 -150L-110 -290M110 -16L-110 -150L110 -290", k.STEEL, 18),
            slab(520, -312, -288, TINTS[1]),
        ).soft(),
        stalls.car(s).at(0, -312, 1.15),
    )
