"""Around town: the market, a street, the station, the park and a funfair."""

from collections.abc import Iterator

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import buildings, furniture, land, stalls
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.room import (
    PAINT,
    SLATE,
    TINTS,
    arch,
    block,
    cycle,
    repeat,
    scallops,
    slab,
)
from stare_tools.scenes.studio import Studio

BUS = k.noun("a bus", "el autobús")
TRAIN = k.noun("a train", "el tren")
POSTBOX = k.noun("a postbox", "el buzón")
FOUNTAIN = k.noun("a fountain", "la fuente")
SLIDE = k.noun("a slide", "el tobogán")
BIG_TOP = k.noun("a circus tent", "la carpa", "tent")
ROUNDABOUT = k.noun("a merry-go-round", "el tiovivo")

_FRUIT = "apple, pear, lemon, pineapple, strawberry, grapes, cherries"
_GROCERIES = "tomato, carrot, broccoli, pumpkin, cheese, baguette, jar, pie, mushroom"
_BRIC_A_BRAC = "teapot, vase, lamp, radio, boot, alarm clock, cactus, trumpet"
_PRIZES = "teddy bear, rubber duck, doll, robot, fishbowl, trophy, drum"
_PAVINGS = ("#ecd9ba", "#ddd3cf", "#e8cdb8")
_LAWNS = (k.GRASS, "#c3df96", "#a9d8a4")


@setting(
    "At the market",
    "En el mercado",
    tags="land, outdoors, town, food",
    roles="shopkeeper, chef",
    props=f"{_FRUIT}, {_GROCERIES}, sausages, basket, barrel, flower, sunflower, ice cream, "
    "balloon, handbag, umbrella, bucket, box",
    animals="cat, hen, bird, dog, goat, duck, mouse",
    untracked=land.UNTRACKED,
)
def market(s: Studio) -> Scenery:
    return land.lay_out(
        s,
        (
            land.sky(s),
            buildings.terrace(s).pale(0.12),
            land.ground(s, "cobbles", cycle(s, _PAVINGS)),
        ),
        landmarks=(
            buildings.clock_tower,
            _fountain,
            buildings.shopfront("HOTEL, PIZZA, BAR, TAPAS"),
        ),
        further=(stalls.stall(_FRUIT, "KIWI, MANGO, PAPAYA"), stalls.stall(_BRIC_A_BRAC)),
        nearer=(
            stalls.stall(_GROCERIES),
            stalls.crates(_GROCERIES),
            stalls.cart("ice cream, doughnut", "CHURROS, TACOS"),
        ),
        overhead=land.bunting(50) if s.take % 2 else None,
    )


def _fountain(s: Studio) -> k.Art:
    jets = k.both(k.line("M20 -330Q150 -440 190 -90M20 -320Q100 -370 130 -230", "#b9e6f6", 10))
    return k.thing(
        FOUNTAIN,
        jets,
        k.group(
            k.path("M-24 -340H24Q14 -140 50 -70H-50Q-14 -140 -24 -340Z", k.STONE),
            k.path("M-150 -236H150Q120 -180 0 -180T-150 -236Z", k.STONE),
            slab(130, -352, -330, k.STONE, 10),
            slab(500, -84, 0, k.STONE, 10),
            slab(530, -98, -76, k.light(k.STONE), 10),
        ).soft(),
        s.animal("frog, penguin, seal, duck, crab").fitted(170, 170).at(0, -352).linked("on"),
    )


@setting(
    "In the street",
    "En la calle",
    tags="land, outdoors, town",
    roles="police officer, postal worker, builder, firefighter",
    props="traffic cone, bin, bicycle, scooter, skateboard, envelope, newspaper, umbrella, "
    "handbag, "
    "ladder, paint pot, toolbox, balloon, ice cream, baguette, guitar, present, box, "
    "aeroplane, cactus",
    animals="cat, dog, bird, fox, duck, squirrel",
    untracked=land.UNTRACKED,
)
def street(s: Studio) -> Scenery:
    crossing = k.path(repeat("h64l22 70h-86z", range(380, 1150, 130), (925,)), PAINT).faded(0.7)
    kerb = k.group(k.rect(-9, 900, 1518, 110, "#b9b6c6"), k.rect(-9, 888, 1518, 16, PAINT)).soft()
    return land.lay_out(
        s,
        (
            land.sky(s),
            buildings.terrace(s, 1.1).pale(0.12),
            land.ground(s, "planks", cycle(s, _PAVINGS)),
            kerb,
            crossing,
        ),
        landmarks=(buildings.shopfront("HOTEL, HOSPITAL, PIZZA, RADIO"), _bus),
        further=(
            _postbox,
            stalls.stall("newspaper, book, flower, pot plant"),
            stalls.bench,
            land.signpost,
        ),
        nearer=(stalls.car, stalls.cart("burger, slice of pizza", "PIZZA, TACOS, KEBAB")),
    )


def _passengers(s: Studio, xs: tuple[int, ...], y: int) -> Iterator[k.Art]:
    for x in xs:
        rider = s.animal("pig, sheep, penguin, rabbit, fox, owl, cat, hen", "sit")
        yield k.rect(x - 60, y - 62, 120, 124, k.GLASS, 14)
        if s.chance(0.75):
            yield hang.centred(rider, 104, 108).at(x, y + 4).linked("in")


def _bus(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        BUS,
        block(620, -500, -40, colour, 46),
        _passengers(s, (-216, -72, 72, 216), -410),
        [k.rect(x, -250, 120, 100, k.GLASS, 14) for x in (-276, -132, 12, 156)],
        slab(250, -330, -268, k.CREAM, 10),
        k.writing(s.place(), 34, k.INK, 220).at(0, -299),
        k.line("M-308 -124H308", k.CREAM, 8),
        k.both(k.circle(180, -44, 54, k.BLACK), k.circle(180, -44, 26, k.STEEL)),
        colour=colour,
    ).at(0, -6)


def _postbox(s: Studio) -> k.Art:
    colour = s.colour()
    return k.group(
        stalls.lamp_post(s).at(-110, -10),
        k.thing(
            POSTBOX,
            block(140, -260, 0, colour, 6),
            k.path("M-82 -252Q-70 -300 0 -300T82 -252Z", colour),
            slab(90, -226, -208, k.INK),
            slab(84, -180, -124, k.CREAM),
            k.writing(s.number(), 30, k.INK, 70).at(0, -152),
            slab(156, -30, 0, k.dark(colour)),
            hang.perched(s, "cat, hen, duck, squirrel").at(0, -298),
            colour=colour,
        ).at(40, 0),
    )


@setting(
    "At the station",
    "En la estación",
    tags="land, outdoors, town",
    roles="tourist, postal worker, police officer",
    props="suitcase, backpack, handbag, umbrella, newspaper, map, camera, flag, cup, guitar, "
    "bicycle, bin, flower, present, box, teddy bear, surfboard, pot plant, lantern, drum",
    animals="cat, bird, hen, dog, penguin, sheep",
    untracked=land.UNTRACKED,
)
def station(s: Studio) -> Scenery:
    iron = cycle(s, ("#9cc3bb", "#d9a39b", "#a9b0d8"))
    canopy = k.group(
        k.line("M0 150" + "q187 -150 375 0" * 4, iron, 12),
        k.path(repeat("m-9 0h18v610h-18z", range(0, 1501, 375), (30,)), iron).soft(),
        scallops(1520, -10, 44, 38, PAINT).soft().at(750, 0),
    )
    edge = k.line(repeat("h44", range(0, 1500, 70), (land.HORIZON_Y + 34,)), TINTS[1], 9)
    return land.lay_out(
        s,
        (
            land.sky(s),
            land.hills(s),
            buildings.terrace(s, 0.55).pale(0.35),
            canopy,
            land.ground(s, "planks", cycle(s, _PAVINGS)),
            edge,
        ),
        landmarks=(_engine, _carriage),
        further=(
            _platform_clock,
            stalls.stall("newspaper, cup, book, doughnut", "INFO, TAXI, METRO"),
            stalls.bench,
        ),
        nearer=(
            furniture.trolley("suitcase, present, drum, handbag, cactus"),
            stalls.crates("suitcase, pumpkin, lantern"),
        ),
    )


def _wheels(xs: tuple[int, ...], radius: int) -> k.Layers:
    wheel = k.group(k.circle(0, 0, radius, SLATE), k.star(0, 0, radius - 8, k.STEEL, 8, 0.2).flat())
    return [wheel.at(x, -radius) for x in xs]


def _engine(s: Studio) -> k.Art:
    colour = s.colour()
    return k.group(
        k.group(
            land.cloud().at(x, y, size)
            for x, y, size in ((190, -470, 0.6), (80, -510, 0.8), (-70, -530, 1))
        ),
        k.thing(
            TRAIN,
            k.path("M176 -330L154 -450H250L228 -330Z", k.BLACK),
            arch(70, -390, -320, k.GOLD).at(50, 0),
            k.rect(-100, -340, 400, 240, colour, 70),
            k.line("M0 -338v236M140 -338v236", k.GOLD, 9),
            k.rect(-310, -440, 230, 340, colour, 8),
            _passengers(s, (-195,), -350),
            k.rect(-330, -462, 270, 28, k.BLACK, 10),
            k.circle(70, -262, 44, k.CREAM),
            k.writing(s.number(), 40, k.INK, 68).at(70, -262),
            k.path("M-320 -110H290L340 -20H250V-70H-320Z", k.dark(colour, 0.25)),
            _wheels((-210, -60), 68),
            _wheels((80, 190), 44),
            k.line("M-210 -50H-60", k.GOLD, 11),
            colour=colour,
        ),
    ).at(0, -10)


def _carriage(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        TRAIN,
        block(640, -420, -60, colour, 20),
        k.path("M-336 -410Q-320 -462 -260 -462H260Q320 -462 336 -410Z", PAINT),
        _passengers(s, (-222, -74, 74, 222), -322),
        k.line("M-318 -226H318M-318 -110H318", k.CREAM, 7),
        _wheels((-240, -140, 140, 240), 42),
        hang.signboard(s, s.place(), 260).at(0, -504),
        colour=colour,
    ).at(0, -10)


def _platform_clock(s: Studio) -> k.Art:
    return k.group(
        k.tube("M0 -8V-420M-34 -6H34", SLATE, 14),
        s.clock(78).at(0, -470),
        hang.signboard(s, s.place(), 250).at(0, -320),
        s.prop("suitcase").at(90, 0),
    )


@setting(
    "In the park",
    "En el parque",
    tags="land, outdoors, green",
    roles="gardener, footballer, painter",
    props="football, kite, balloon, scooter, skateboard, bicycle, ice cream, basket, flower, "
    "sunflower, "
    "watering can, rake, wheelbarrow, tennis racket, bin, boat, apple, cupcake, bone, "
    "mushroom, lollipop",
    animals="duck, squirrel, bird, dog, rabbit, butterfly, bee, hedgehog, snail, ladybird",
    untracked=land.UNTRACKED,
)
def park(s: Studio) -> Scenery:
    path = k.path("M0 900Q500 760 900 800T1500 740V830Q1200 900 860 880T0 1000Z", k.SAND).faded(
        0.75
    )
    return land.lay_out(
        s,
        (
            land.sky(s),
            buildings.terrace(s, 0.62).pale(0.5),
            land.row_of(s, land.tree(), 230, 0.72),
            land.fence(),
            land.ground(s, "grass", cycle(s, _LAWNS)),
            path,
        ),
        landmarks=(_fountain, _bandstand, _swings),
        further=(
            land.laden_tree("apple, pear, lemon"),
            stalls.cart("ice cream", "MANGO, KIWI, COCO"),
            land.laden_tree("cherries, apple"),
            stalls.bench,
        ),
        nearer=(_slide, stalls.bench),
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
            "M-170 -4V-330M-100 -4V-330" + repeat("h70", (-170,), range(-50, -260, -52)), k.STEEL, 7
        ),
        k.tube("M-170 -262H-96C-10 -262 30 -22 180 -22", colour, 30),
        s.animal("penguin, pig, tortoise, hedgehog, duck", "sit")
        .fitted(140, 140)
        .at(14, -176, turn=36)
        .linked("on"),
        colour=colour,
    )


@setting(
    "At the funfair",
    "En la feria",
    tags="land, outdoors, show",
    roles="clown, ringmaster, magician",
    props=f"{_PRIZES}, popcorn, lollipop, ice cream, balloon, burger, flag, trumpet, magic wand, "
    "beach ball, bin, barrel, cannon, hot-air balloon",
    animals="seal, dog, bird, rabbit, penguin, pig",
    untracked=land.UNTRACKED,
)
def funfair(s: Studio) -> Scenery:
    coaster = "M-20 520C140 180 300 200 420 440S700 560 820 340S1100 220 1220 440S1440 520 1520 380"
    trestle = k.line(repeat("v500", range(20, 1500, 56), (150,)), PAINT, 6).clipped(
        k.path(coaster + "V640H-20Z", PAINT)
    )
    return land.lay_out(
        s,
        (
            land.sky(s),
            land.hills(s),
            trestle,
            k.line(coaster, TINTS[0], 12),
            land.ground(s, "grass", cycle(s, _LAWNS)),
        ),
        landmarks=(_big_wheel, _big_top, _merry_go_round),
        further=(stalls.stall(_PRIZES, "BINGO, KARAOKE", "clown, shopkeeper"),),
        nearer=(
            stalls.cart("popcorn, lollipop", "POP, CHURROS, NACHOS"),
            stalls.car,
            stalls.crates(_PRIZES),
        ),
        overhead=land.bunting(40) if s.take % 2 == 0 else None,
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
    roof = k.path("M-310 -250Q-90 -330 0 -480Q90 -330 310 -250Z", colour)
    gores = k.path("".join(f"M0 -480L{x} -240h36z" for x in range(-290, 290, 108)), k.WHITE)
    return k.group(
        buildings.flag(s).at(0, -470),
        k.thing(
            BIG_TOP,
            k.inside(
                slab(570, -250, 0, colour, 0),
                k.line(repeat("v260", range(-250, 260, 100), (-255,)), k.WHITE, 32),
            ),
            k.path("M-90 0Q-50 -100 0 -200Q50 -100 90 0Z", k.dark(colour, 0.5)),
            k.inside(roof, gores),
            scallops(620, -254, 16, 14, k.GOLD),
            colour=colour,
        ),
    )


def _merry_go_round(s: Studio) -> k.Art:
    colour, pattern = s.colour(), s.pick(("stars", "spots", "zigzags"))
    mounts = [
        hang.centred(s.animal("horse, zebra, pig, dragon, flamingo, lion", "run"), 170, 150).at(
            x, -300
        )
        for x in (-190, 0, 190)
    ]
    return k.group(
        k.group(slab(130, -420, -40, k.light(colour, 0.6)), slab(600, -50, 0, TINTS[1], 14)).soft(),
        k.line(repeat("v-380", (-190, 0, 190, -280, 280), (-48,)), "#e6c377", 9),
        mounts,
        k.thing(
            ROUNDABOUT,
            k.patterned(
                k.path("M-310 -440Q-90 -490 0 -580Q90 -490 310 -440Z", colour), pattern, 36
            ),
            scallops(620, -444, 22, 14, k.light(colour, 0.2)),
            colour=colour,
            pattern=pattern,
        ),
    )
