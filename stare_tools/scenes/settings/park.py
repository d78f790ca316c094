"""The park: the bandstand lawn, the boating lake, and the playground."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import boats, buildings, furniture, land, plants, stalls
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.parts import (
    PAINT,
    SLATE,
    TINTS,
    clad,
    cycle,
    in_turn,
    pipe,
    railing,
    repeat,
    scallops,
    slab,
    solid,
)
from stare_tools.scenes.scenery.staging import one_of, outdoors, stood
from stare_tools.scenes.studio import Studio

SLIDE = k.noun("a slide", "el tobogán")
_LAWNS = (k.GRASS, "#c3df96", "#a9d8a4")
_ices = stalls.cart("ice cream", "MANGO, KIWI, COCO")
_PERCHERS = "owl, squirrel, cat, bird"


@setting(
    "In the park",
    "En el parque",
    tags="land, outdoors, green",
    roles="gardener, footballer, painter",
    props="football, scooter, skateboard, bicycle, ice cream, basket, flower, "
    "sunflower, watering can, rake, wheelbarrow, tennis racket, bin, boat, "
    "apple, cupcake, bone, mushroom, lollipop",
    animals="duck, squirrel, bird, dog, rabbit, butterfly, bee, hedgehog, snail, ladybird",
    untracked=f"{land.UNTRACKED}, bridge, boat, ladder",
)
def park(s: Studio) -> Scenery:
    return s.variant((_lawn, _lake, _playground))(s)


def _lawn(s: Studio) -> Scenery:
    return outdoors(
        land.sky(s),
        buildings.skyline(s, 600),
        land.row_of(s, plants.tree(), 330, 0.8),
        land.ground(s, "grass", cycle(s, _LAWNS)),
        railing(0, 1500, 644, 80, "#8fa9a8", 30),
        land.lane(760, 660),
        [plants.bush(blossom=s.pick(TINTS)).at(x, 680) for x in (400, 1120, 1420)],
        one_of(s, _bandstand, stalls.fountain).at(760, 670),
        story_x=740,
        fixtures=[stood(s, 220, 790, stalls.bench), stood(s, 1290, 780, _ices)],
    )


def _lake(s: Studio) -> Scenery:
    bridge = k.group(
        clad(k.path("M-300 0V-70Q0 -210 300 -70V0H190Q0 -190 -190 0Z", k.STONE), "bricks"),
        pipe("M-300 -74Q0 -214 300 -74", PAINT, 14),
    )
    return outdoors(
        land.sky(s),
        land.hills(s, rise=200, base=440),
        land.row_of(s, plants.tree(), 260, 0.5, 424),
        land.sea(420, 700),
        bridge.at(1220, 450),
        boats.afloat(stalls.rowing_boat(s).at(0, 24)).at(700, 520, 0.85),
        [
            boats.afloat(s.animal("duck", "swim").fitted(110, 100).at(0, 10)).at(x, y)
            for x, y in ((990, 560), (1120, 530), (1260, 550))[: s.between(1, 3)]
        ],
        land.ground(s, "grass", cycle(s, _LAWNS), 600).clipped(
            k.path("M0 600Q400 700 900 668T1500 650V1000H0Z", PAINT)
        ),
        story_x=680,
        fixtures=[
            plants.great_tree(s, _PERCHERS, "apple, pear, cherries"),
            stood(s, 1280, 880, furniture.table("", "cake, apple, cupcake, jug"), size=0.95),
        ],
    )


def _playground(s: Studio) -> Scenery:
    return outdoors(
        land.sky(s),
        buildings.terrace(s, 0.8).pale(0.4),
        [
            plants.bush(plants.GREENS[i % 3]).at(x, 650, 1.1)
            for i, x in enumerate(range(80, 1600, 270))
        ],
        land.ground(s, "grass", cycle(s, _LAWNS)),
        k.ellipse(750, 810, 720, 140, in_turn(s, (k.SAND, "#f3c9b4"))).edged(PAINT, 10),
        plants.tree(in_turn(s, (k.LEAF, "#f3bfd0", "#efc27c"))).at(860, 660, 1.3),
        _swings(s).at(380, 700, 1.1),
        story_x=560,
        floor_y=745,
        fixtures=[stood(s, 1200, 790, _slide, size=1.35)],
    )


def _bandstand(s: Studio) -> k.Art:
    tint = s.pick(TINTS)
    return k.group(
        k.group(
            k.line(repeat("v-340", (-230, -120, 120, 230), (-70,)), PAINT, 16),
            slab(520, -150, 0, k.STONE),
            k.line(repeat("v-50", range(-240, 241, 30), (-150,)) + "M-250 -200H250", PAINT, 7),
            k.path("M-280 -420Q-80 -450 0 -510Q80 -450 280 -420Z", tint),
            scallops(560, -424, 20, 14, PAINT),
        ).soft(),
        s.extra("musician", holding="trumpet, saxophone, violin, maracas").at(-20, -150, 0.56),
        buildings.flag(s).at(0, -496, 0.8),
    )


def _swings(s: Studio) -> k.Art:
    colour = s.colour()
    seats = [
        k.group(
            k.line("M-60 0V220M60 0V220", SLATE, 3),
            k.thing(hang.SWING, slab(150, 220, 236, k.WOOD), hang.perched(s).at(0, 220)),
        ).at(x, -470, turn=turn)
        for x, turn in ((-110, 8), (110, -10))
    ]
    return k.group(
        seats,
        k.tube(
            "M-290 0L-230 -470L-190 0M290 0L230 -470L190 0M-240 -470H240", k.light(colour, 0.2), 14
        ),
    )


def _slide(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        SLIDE,
        k.tube(
            "M190 -4V-440M70 -4V-440" + repeat("h120", (70,), range(-50, -260, -52)), k.WOOD, 11
        ),
        hang.perched(s, "cat, rabbit, squirrel, hen").at(130, -270),
        solid(k.path("M44 -430L130 -520L216 -430Z", colour), material="shingles"),
        k.tube("M-130 -50V-4", k.STEEL, 8),
        solid(
            k.path(
                "M200 -274H66C-40 -274 -70 -56 -220 -50V-14C-50 -10 -20 -236 66 -240H200Z", colour
            )
        ),
        s.animal("penguin, pig, tortoise, hedgehog, duck", "sit")
        .fitted(130, 130)
        .flipped()
        .at(-66, -160, turn=-44)
        .linked("on"),
        colour=colour,
    )
