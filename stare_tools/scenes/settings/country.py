"""The countryside: a farm, a campsite, a ski slope and the jungle."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import buildings, furniture, land, room, stalls
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.room import (
    OAK,
    PAINT,
    SLATE,
    TINTS,
    WALNUT,
    arch,
    block,
    cycle,
    repeat,
    slab,
)
from stare_tools.scenes.studio import Studio

BARN = k.noun("a barn", "el granero")
TRACTOR = k.noun("a tractor", "el tractor")
HAY = k.noun("some hay", "la paja")
HEN_HOUSE = k.noun("a hen house", "el gallinero")
CARAVAN = k.noun("a caravan", "la caravana")
IGLOO = k.noun("an igloo", "el iglú")
CABLE_CAR = k.noun("a cable car", "el teleférico")
TREE_HOUSE = k.noun("a tree house", "la cabaña")
ROCK = k.noun("a rock", "la roca")

_CROPS = "pumpkin, carrot, tomato, apple, egg, cheese, jug, broccoli"
_KIT = "lantern, torch, binoculars, saucepan, cup, radio, camera, bottle"


@setting(
    "On the farm",
    "En la granja",
    tags="land, outdoors, green, farm",
    roles="farmer",
    props=f"{_CROPS}, bucket, basket, wheelbarrow, rake, spade, watering can, sunflower, boot, "
    "barrel, log, kite, tyre",
    animals="hen, duck, cat, pig, sheep, goat, cow, horse, dog, bee, rabbit",
    untracked=land.UNTRACKED,
)
def farm(s: Studio) -> Scenery:
    field = cycle(s, (k.GRASS, "#ecd692", "#c3df96"))
    yard = k.ellipse(750, 880, 720, 130, k.SAND).faded(0.7)
    return land.lay_out(
        s,
        (
            land.sky(s),
            land.hills(s, field, 240),
            land.row_of(s, land.tree(), 370, 0.4, 560),
            land.fence(OAK),
            land.ground(s, "grass", k.GRASS),
            yard,
        ),
        landmarks=(_barn, _windmill),
        further=(land.laden_tree("apple, pear"), _hen_house, stalls.stall(_CROPS, role="farmer")),
        nearer=(_tractor, _haystack, _tractor, stalls.crates(_CROPS)),
    )


def _barn(s: Studio) -> k.Art:
    colour = s.colour()
    walls = k.path("M-260 0V-300L-180 -470L0 -560L180 -470L260 -300V0Z", k.light(colour, 0.15))
    return k.thing(
        BARN,
        k.inside(walls, k.line(repeat("v-560", range(-240, 260, 40)), k.dark(colour, 0.06), 3)),
        k.tube("M-282 -280L-192 -482L0 -578L192 -482L282 -280", PAINT, 16),
        slab(170, -470, -310, k.CREAM).edged(PAINT, 12),
        hang.centred(s.animal("cow, sheep, pig, owl, goat, giraffe"), 140, 136)
        .at(0, -386)
        .linked("in"),
        k.line("M-130 0V-240H130V0M0 0V-240M-130 0L0 -240L130 0M-130 -240L0 0L130 -240", PAINT, 11),
        colour=colour,
    )


def _windmill(s: Studio) -> k.Art:
    sail = k.group(
        k.rect(4, -220, 58, 170, PAINT).soft(),
        k.line("M0 0V-226" + repeat("h60", (0,), range(-220, -40, 34)), WALNUT, 5),
    )
    turn = s.between(20, 60)
    return k.group(
        k.group(
            k.path("M-140 0L-84 -380H84L140 0Z", s.pick(k.PASTELS)),
            k.path("M-100 -376Q-90 -470 0 -474T100 -376Z", TINTS[0]),
            arch(80, -130, 0, WALNUT),
            arch(44, -260, -200, "#bcd9ea"),
        ).soft(),
        [sail.at(0, -400, turn=turn + 90 * i) for i in range(4)],
        k.circle(0, -400, 16, WALNUT),
    )


def _tractor(s: Studio) -> k.Art:
    colour = s.colour()
    driver = furniture.in_a_hat(
        s, s.animal("pig, sheep, dog, hen, goat", "sit").fitted(160, 170), 0.5
    )
    return k.thing(
        TRACTOR,
        k.tube("M120 -190V-280l14 -12M20 -190L-6 -240m-18 8l36 -18", SLATE, 9),
        driver.at(-90, -196).linked("on"),
        k.path("M-160 -200H-30L0 -190H160Q180 -190 180 -166V-70H-160Z", colour),
        k.writing(s.number(), 40, k.contrast(colour), 80).at(84, -144),
        k.circle(-90, -88, 88, k.BLACK),
        k.star(-90, -88, 84, k.light(k.BLACK, 0.15), 14, 0.8).flat(),
        k.circle(-90, -88, 44, k.CREAM),
        k.circle(126, -48, 48, k.BLACK),
        k.circle(126, -48, 22, k.CREAM),
        k.line("M-90 -88h.1M126 -48h.1", colour, 20),
        colour=colour,
    )


def _haystack(s: Studio) -> k.Art:
    straw = "#f2d174"
    bale = k.group(
        slab(170, -104, 0, straw, 16),
        k.line("M-64 -80h40M10 -64h50M-56 -40h44M20 -24h40", k.dark(straw), 3),
        k.line("M-40 -103V-1M40 -103V-1", WALNUT, 4),
    )
    return k.thing(
        HAY,
        bale.at(-86, 0),
        bale.at(86, 0),
        bale.at(-30, -104),
        s.animal("goat, sheep, pig, cat", "sit").fitted(190, 200).at(-30, -208).linked("on"),
    )


def _hen_house(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        HEN_HOUSE,
        furniture.legs(230, 130),
        k.path("M-130 -120V-320L0 -410L130 -320V-120Z", colour),
        k.line(repeat("h256", (-128,), range(-300, -120, 36)), k.dark(colour, 0.14), 3),
        k.tube("M-152 -308L0 -416L152 -308", PAINT, 14),
        arch(150, -310, -134, k.CREAM),
        s.animal("fox, rabbit, cat, pig", "sit").fitted(116, 140).at(0, -138).linked("in"),
        k.tube("M20 -124L150 -6", k.WOOD, 12),
        s.animal("hen").at(0, -422, 0.8).linked("on"),
        colour=colour,
    )


@setting(
    "At the campsite",
    "En el camping",
    tags="land, outdoors, green",
    roles="explorer, tourist",
    props=f"{_KIT}, frying pan, sausages, map, guitar, backpack, log, mushroom, boot, bucket, "
    "telescope, stool, kite, hot-air balloon",
    animals="squirrel, owl, rabbit, fox, hedgehog, bear, frog, bat, snail",
    untracked=f"{land.UNTRACKED}, mountain, log",
)
def campsite(s: Studio) -> Scenery:
    return land.lay_out(
        s,
        (
            land.sky(s),
            land.mountains(s),
            land.sea(570),
            land.row_of(s, land.pine(), 190, 0.8),
            land.ground(s, "grass", cycle(s, (k.GRASS, "#c9dc9a"))),
        ),
        landmarks=(_caravan, _washing_line),
        further=(stalls.tent, land.signpost, land.laden_tree("apple, boot, lantern"), stalls.tent),
        nearer=(_campfire, stalls.tent, furniture.table("explorer", _KIT)),
    )


def _caravan(s: Studio) -> k.Art:
    colour = s.colour()
    shell = k.path("M-270 -50V-240Q-270 -400 -110 -400H130Q270 -400 270 -220V-50Z", colour)
    return k.thing(
        CARAVAN,
        k.tube("M260 -66H330V-4", k.STEEL, 7),
        k.inside(shell, k.line("M-280 -170H280", k.WHITE, 34)),
        k.rect(-210, -354, 210, 130, k.GLASS, 26).edged(k.WHITE, 9),
        hang.centred(s.animal("bear, fox, owl, cow, goat", "sit"), 150, 112)
        .at(-105, -287)
        .linked("in"),
        arch(120, -340, -54, k.light(colour, 0.3)).at(130, 0),
        k.circle(130, -276, 30, k.GLASS),
        k.circle(-70, -46, 50, k.BLACK),
        k.circle(-70, -46, 24, k.STEEL),
        s.row(280, "suitcase, drum, cactus, television, rubber ring", height=110).at(0, -400),
        colour=colour,
    )


def _washing_line(s: Studio) -> k.Art:
    key = s.fresh(("sock", "glove", "boot"))
    count = s.between(3, 5)
    xs = [(i - (count - 1) / 2) * 104 for i in range(count)]
    return k.group(
        k.both(land.pine().at(300, 0, 1.5).scaled(0.9, 1)),
        k.line("M-260 -400Q0 -370 260 -400", WALNUT, 3),
        [
            (hang.centred(s.prop(key), 90, 96).at(x, -340), k.line(f"M{x - 10} -398v20", k.WOOD, 7))
            for x in xs
        ],
    )


def _campfire(s: Studio) -> k.Art:
    camper = furniture.seated(s, -110, -72, holding="guitar, frying pan, sausages, cup")
    return k.group(
        k.group(k.rect(-180, -70, 140, 70, WALNUT, 30), k.ellipse(-50, -35, 20, 34, k.SAND)).soft(),
        camper,
        furniture.flames().at(120, -20, 1.1),
        k.tube("M70 -12L170 -28M170 -12L70 -28", k.BROWN, 14),
        room.steam(120, -190),
    )


@setting(
    "In the snow",
    "En la nieve",
    tags="land, outdoors, snow, costume",
    roles="skier",
    props="snowman, sledge, spade, broom, carrot, cup, lantern, present, glove, woolly hat, log, "
    "camera, flag, bell, backpack, bucket, teapot, ice cream, hot-air balloon",
    animals="penguin, rabbit, owl, fox, seal, dog, bird, squirrel",
    untracked=f"{land.UNTRACKED}, mountain",
)
def snow(s: Studio) -> Scenery:
    flakes = k.line(
        "".join(f"M{s.between(0, 1500)} {s.between(0, 620)}h.1" for _ in range(70)), k.WHITE, 9
    )
    return land.lay_out(
        s,
        (
            land.sky(s),
            land.mountains(s, "#c3cfec"),
            land.hills(s, "#f4f8ff", 130),
            land.row_of(s, land.pine(snowy=True), 250, 0.7),
            land.ground(s, "snow", "#eef4fc"),
            flakes,
        ),
        landmarks=(_chalet, _cable_car),
        further=(
            land.signpost,
            stalls.stall(
                "cup, teapot, doughnut, woolly hat", "CHOCOLATE, FONDUE, CHURROS", "skier"
            ),
            _tall_snowman,
        ),
        nearer=(_igloo, _tall_snowman, _igloo, stalls.crates("present, lantern, bell")),
    )


def _chalet(s: Studio) -> k.Art:
    front = k.path("M-250 0V-330L0 -520L250 -330V0Z", OAK)
    return k.group(
        k.rect(120, -540, 56, 150, k.STONE).soft(),
        k.inside(front, k.line(repeat("h500", (-250,), range(-480, 0, 34)), WALNUT, 3)).soft(),
        k.line("M-296 -300L0 -530L296 -300", WALNUT, 26),
        k.line("M-296 -318L0 -548L296 -318", k.WHITE, 26),
        buildings.panes((-150, 150), (-190,), s.pick(TINTS)),
        arch(96, -180, 0, WALNUT).soft(),
        s.clock(56).at(0, -410),
        hang.signboard(s, hang.word(s, "HOTEL, SAUNA, CHALET, YETI"), 250).at(0, -290),
    )


def _cable_car(s: Studio) -> k.Art:
    def cabin(x: float) -> k.Art:
        colour = s.colour()
        return k.thing(
            CABLE_CAR,
            k.tube("M0 0V50", SLATE, 6),
            block(200, 44, 250, colour, 34),
            slab(160, 62, 182, k.GLASS, 20),
            hang.centred(s.animal("penguin, bear, goat, cow, rabbit", "sit"), 130, 108)
            .at(0, 124)
            .linked("in"),
            k.writing(s.number(), 32, k.contrast(colour)).at(0, 215),
            colour=colour,
        ).at(x, -560 - x * 0.1)

    return k.group(k.line("M-1200 -440L1200 -680", SLATE, 4), cabin(-150), cabin(170))


def _igloo(s: Studio) -> k.Art:
    joints = repeat("h400", (-200,), range(-200, 0, 50)) + repeat(
        "v50", range(-200, 200, 80), range(-250, 0, 50), 40
    )
    return k.thing(
        IGLOO,
        k.inside(
            k.path("M-184 0C-184 -320 184 -320 184 0Z", k.WHITE), k.line(joints, "#b9d0ea", 3)
        ),
        arch(170, -180, 0, "#9db8de").edged("#dce9f8", 16),
        s.animal("penguin, seal, fox", "sit").fitted(130, 140).at(0, -4).linked("in"),
        buildings.flag(s).at(0, -238).linked("on"),
    )


def _tall_snowman(s: Studio) -> k.Art:
    hatted = k.attach(
        s.prop("snowman"),
        "head",
        s.prop("top hat, bucket, crown, cowboy hat, teapot").fitted(110, 70),
    )
    return hatted.scaled(1.75)


@setting(
    "In the jungle",
    "En la selva",
    tags="land, outdoors, green, wild",
    roles="explorer",
    props="binoculars, map, camera, magnifying glass, backpack, torch, lantern, pineapple, "
    "diamond, "
    "treasure chest, mushroom, flower, log, drum, key, bottle, boot, feather",
    animals="parrot, frog, snake, butterfly, crocodile, flamingo, tortoise, lion, elephant",
    untracked=f"{land.UNTRACKED}, plant, rock",
)
def jungle(s: Studio) -> Scenery:
    leaves = [
        land.crown(tint).at(x, -10, 1.1)
        for x, tint in zip(range(0, 1600, 250), ("#7dbd94", k.LEAF) * 4, strict=False)
    ]
    vines = "".join(
        f"M{x} 60q{s.between(-40, 40)} 110 0 {s.between(150, 300)}" for x in range(110, 1500, 210)
    )
    return land.lay_out(
        s,
        (
            land.sky(s),
            land.hills(s, "#9fd0a8", 380),
            land.row_of(s, land.palm(), 270, 0.95),
            land.row_of(s, land.crown("#7dbd94"), 170, 0.6),
            land.ground(s, "grass", cycle(s, ("#a9d495", "#c6d98e"))),
            k.line(vines, "#6fae84", 7),
            leaves,
        ),
        landmarks=(_temple, _waterfall, _tree_house),
        further=(
            land.laden_tree("pineapple, lemon, sock", "parrot, frog, snake"),
            _tall_visitor,
            stalls.tent,
            land.signpost,
        ),
        nearer=(_lookout_rock, stalls.crates("pineapple, lantern, binoculars")),
    )


def _temple(s: Studio) -> k.Art:
    stone = "#d9d2b4"
    tiers = [
        slab(620 - 110 * i, -76 * (i + 1), -76 * i, k.light(stone, 0.08 * i)) for i in range(4)
    ]
    return k.group(
        k.group(
            tiers,
            k.path("M-90 0L-56 -304H56L90 0Z", k.light(stone, 0.4)),
            k.line(repeat("h120", (-60,), range(-280, 0, 25)), stone, 4),
            slab(220, -470, -304, stone),
            slab(250, -490, -462, k.light(stone)),
            slab(150, -446, -304, k.dark(stone, 0.3)),
        ).soft(),
        s.prop("diamond, trophy, crown, rubber duck, teapot").fitted(120, 110).at(0, -308),
    )


def _waterfall(s: Studio) -> k.Art:
    return k.group(
        k.path(
            "M-320 0L-280 -260L-210 -400L-90 -380H90L200 -410L290 -240L320 0Z", "#c5c3b8"
        ).soft(),
        k.rect(-100, -384, 200, 384, k.gradient("#9fd8f0", "#dff4fa"), 16),
        k.line("M-60 -350v120M-10 -300v160M50 -360v90M64 -220v130M-54 -170v100", k.WHITE, 7),
        k.group(land.cloud().at(x, 4, 0.9) for x in (-80, 80)),
        k.thing(
            ROCK,
            k.path("M130 -380Q140 -424 200 -424T270 -380Z", k.STONE),
            hang.perched(s, "frog, parrot, tortoise", 100).at(200, -422),
        ),
    )


def _tree_house(s: Studio) -> k.Art:
    colour = s.colour()
    return k.group(
        k.path("M-70 0Q-34 -100 -40 -280H40Q34 -100 70 0Z", WALNUT).soft(),
        land.crown().at(0, -420, 1.7),
        k.line("M110 -270V0M160 -270V0" + repeat("h50", (110,), range(-230, 0, 44)), OAK, 6),
        k.thing(
            TREE_HOUSE,
            block(270, -450, -280, colour, 2),
            k.path("M-170 -440L0 -540L170 -440Z", k.SAND),
            slab(150, -424, -300, k.CREAM),
            hang.centred(s.animal("lion, crocodile, owl, penguin", "sit"), 130, 110)
            .at(0, -360)
            .linked("in"),
            slab(380, -286, -266, k.WOOD),
            colour=colour,
        ),
    )


def _tall_visitor(s: Studio) -> k.Art:
    return furniture.in_a_hat(s, s.animal("giraffe"), 0.6).scaled(1.15)


def _lookout_rock(s: Studio) -> k.Art:
    return k.thing(
        ROCK,
        k.path("M-176 0L-150 -110L-90 -160H110L160 -90L176 0Z", k.STONE),
        k.line("M-90 -158L-70 -90L-110 -40M70 -100l30 50", k.dark(k.STONE), 3),
        s.animal("lion, crocodile, zebra, snake", "sit").fitted(260, 240).at(0, -160).linked("on"),
    )
