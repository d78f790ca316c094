"""By, on and under the sea."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import buildings, furniture, land, stalls
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.room import (
    OAK,
    PAINT,
    SLATE,
    TINTS,
    WALNUT,
    arch,
    cycle,
    repeat,
    slab,
)
from stare_tools.scenes.studio import Studio

BEACH_HUT = k.noun("a beach hut", "la caseta")
DECKCHAIR = k.noun("a deckchair", "la tumbona", "chair")
CRANE = k.noun("a crane", "la grúa")
SUBMARINE = k.noun("a submarine", "el submarino")
CLAM = k.noun("a giant clam", "la almeja gigante", "shell")
ROCK = k.noun("a rock", "la roca")

_CATCH = "shell, lantern, bottle, bucket, boot, boat"
_SUNKEN = "crown, diamond, vase, trophy, teapot, bell, boot, bottle, trumpet"


@setting(
    "At the beach",
    "En la playa",
    tags="land, outdoors, wet, seaside, costume",
    roles="swimmer, tourist",
    props="bucket, spade, sandcastle, beach ball, rubber ring, surfboard, shell, starfish, ice "
    "cream, "
    "kite, camera, radio, boat, bottle, book, fan, flag, binoculars, pineapple, aeroplane",
    animals="seagull, crab, tortoise, dog, seal, flamingo",
    untracked=land.UNTRACKED,
)
def beach(s: Studio) -> Scenery:
    surf = k.path(
        "M-20 620" + "q50 -14 100 0" * 16 + "v26" + "q-50 26 -100 0" * 16 + "Z", k.WHITE
    ).flat()
    island = k.group(k.path("M-130 0Q0 -70 130 0Z", k.SAND), land.palm().at(0, -24, 0.32)).pale(
        0.25
    )
    return land.lay_out(
        s,
        (
            land.sky(s),
            land.sea(440),
            island.at(s.pick((200, 1300)), 446),
            land.ground(s, "sand", k.SAND),
            surf,
        ),
        landmarks=(
            lambda s: buildings.ship(s).at(0, -150, 0.82),
            lambda s: buildings.lighthouse(s).at(0, -120, 0.85),
            _whale,
        ),
        further=(_beach_hut, stalls.cart("ice cream", "MANGO, COCO, KIWI"), _beach_hut, _palm),
        nearer=(_deckchair, stalls.rowing_boat),
    )


def _whale(s: Studio) -> k.Art:
    hide = "#7f9fd6"
    return k.thing(
        k.noun("a whale", "la ballena", "animal fish"),
        k.both(k.line("M0 0Q0 -90 50 -70M0 0Q6 -60 34 -40", k.WHITE, 9)).at(90, -170),
        k.path(
            "M-170 0Q-200 -60 -214 -110Q-270 -120 -280 -170Q-226 -176 -204 -140"
            "Q-180 -180 -130 -168Q-140 -120 -176 -108Q-150 -50 -100 -70"
            "C-20 -210 240 -220 240 0Z",
            hide,
        ),
        k.circle(150, -80, 15, k.WHITE),
        k.dot(154, -80, 7),
        k.line("M130 -40Q180 -16 232 -44", k.edge(hide), 4),
        s.prop("beach ball, rubber duck, boat, rubber ring").fitted(100, 90).at(90, -250),
        k.line("M-200 0" + "q19 16 38 0" * 12, k.WHITE, 8),
    ).at(0, -170)


def _palm(s: Studio) -> k.Art:
    return k.thing(
        k.noun("a palm tree", "la palmera"),
        land.palm(),
        hang.perched(s, "parrot, seagull, crab", 100).at(38, -440),
    )


def _beach_hut(s: Studio) -> k.Art:
    colour = s.colour()
    front = k.path("M-140 -20V-340L0 -440L140 -340V-20Z", colour)
    return k.thing(
        BEACH_HUT,
        k.inside(front, k.line(repeat("v-440", range(-105, 140, 70)), k.WHITE, 18)),
        k.tube("M-160 -328L0 -446L160 -328", k.WHITE, 13),
        slab(150, -270, -20, k.light(colour, 0.7)),
        s.animal("penguin, seal, octopus, flamingo, pig", "sit")
        .fitted(130, 220)
        .at(0, -24)
        .linked("in"),
        k.circle(0, -334, 38, k.CREAM),
        k.writing(s.number(), 34, k.INK, 58).at(0, -334),
        slab(310, -24, 0, k.WOOD),
        hang.perched(s, "seagull, crab", 96).at(0, -452),
        colour=colour,
    )


def _deckchair(s: Studio) -> k.Art:
    colour = s.colour()
    return k.group(
        stalls.parasol(s, 380).at(60, -14, turn=-6),
        k.thing(
            DECKCHAIR,
            k.tube("M-130 -260L40 -4M-120 -4L70 -110", k.WOOD, 8),
            k.tube("M-124 -250Q-90 -50 60 -104", colour, 26),
            colour=colour,
        ),
        furniture.seated(s, -40, -104, holding="book, ice cream, fan"),
    )


@setting(
    "At the harbour",
    "En el puerto",
    tags="land, outdoors, wet, seaside",
    roles="sailor, pirate",
    props=f"{_CATCH}, anchor, barrel, treasure chest, rubber ring, map, binoculars, telescope, "
    "flag, "
    "sword, cannon, suitcase, paint pot, pineapple",
    animals="seagull, cat, crab, seal, parrot, penguin, mouse",
    untracked=land.UNTRACKED,
)
def harbour(s: Studio) -> Scenery:
    bollards = k.path(
        repeat("v-40q-12 -22 22 -22t22 22v40z", range(90, 1500, 260), (land.HORIZON_Y + 16,)),
        k.light(SLATE, 0.3),
    ).soft()
    return land.lay_out(
        s,
        (
            land.sky(s),
            land.hills(s).at(0, -150),
            buildings.terrace(s, 0.42).pale(0.25).at(0, -150),
            land.sea(490),
            land.ground(s, "planks", cycle(s, (OAK, "#e4cba8"))),
            bollards,
        ),
        landmarks=(
            lambda s: buildings.ship(s).at(0, -70),
            lambda s: buildings.lighthouse(s).at(0, -50),
            lambda s: buildings.ship(s).flipped().at(0, -70),
        ),
        further=(_crane, stalls.stall(_CATCH, "SUSHI, PAELLA, FERRY", "sailor")),
        nearer=(stalls.rowing_boat, stalls.crates(_CATCH), stalls.crates("pineapple, lemon, vase")),
    )


def _crane(s: Studio) -> k.Art:
    colour = s.colour()
    cargo = hang.centred(s.animal("cow, pig, elephant, sheep, zebra"), 210, 180)
    return k.group(
        k.thing(
            CRANE,
            k.tube(
                "M-150 -40V-560M-90 -40V-560M-150 -40"
                + "l60 -52l-60 -52" * 5
                + "M-170 -560H150L-120 -620Z",
                colour,
                8,
            ),
            k.rect(-186, -60, 132, 60, colour, 6),
            colour=colour,
        ),
        k.line("M80 -556V-440L-30 -240M80 -440L190 -240", SLATE, 3),
        k.thing(
            k.noun("a platform", "la plataforma"),
            slab(240, -244, -228, k.WOOD),
            cargo.at(0, -244 - cargo.box.bottom).linked("on"),
        ).at(80, 0),
    )


@setting(
    "Under the sea",
    "Bajo el mar",
    tags="underwater, costume",
    roles="diver",
    props=f"{_SUNKEN}, shell, starfish, anchor, treasure chest, barrel, cannon, key, sword, "
    "camera, torch, map, tyre",
    animals="crab, tortoise, octopus, fish, jellyfish, seahorse, shark, seal",
    untracked="plant, rock, seaweed, fish, ship, boat",
)
def under_the_sea(s: Studio) -> Scenery:
    deep = cycle(s, ("#6cc3e0", "#72cfd0", "#7fb4e8"))
    rays = k.path(
        "".join(f"M{x} 0h90l-160 640h-190z" for x in range(250, 1700, 380)), k.WHITE
    ).faded(0.13)
    weed = "q-26 -40 0 -80t0 -80t0 -70"
    shoal = repeat(
        "q16 -14 34 0l12 -9v18l-12 -9q-18 14 -34 0z", range(0, 200, 60), range(0, 90, 30), 30
    )
    return land.lay_out(
        s,
        (
            k.rect(0, 0, k.WIDTH, 642, k.gradient(k.light(deep, 0.45), deep)),
            rays,
            k.path(shoal, k.WHITE).faded(0.3).at(s.between(100, 1200), s.between(60, 200)),
            land.hills(s, k.dark(deep, 0.2), 230),
            k.line(
                "".join(
                    f"M{x + s.between(-40, 40)} {s.between(650, 740)}{weed}"
                    for x in range(30, 1500, 105)
                ),
                "#6fc0a4",
                17,
            ),
            land.ground(s, "sand", "#ecdcae"),
            [
                _coral(tint).at(x, 664, 0.8)
                for x, tint in zip(range(90, 1500, 265), s.shuffled(TINTS), strict=True)
            ],
            k.path(
                "".join(
                    f"M{s.between(0, 1500)} {s.between(20, 560)}a9 9 0 1 0 .1 0m14 -26"
                    "a5 5 0 1 0 .1 0"
                    for _ in range(16)
                ),
                k.WHITE,
            ).faded(0.45),
        ),
        landmarks=(_submarine, _wreck, lambda s: buildings.castle().pale(0.35, deep).scaled(0.85)),
        further=(_reef, land.signpost, _reef, stalls.crates(_SUNKEN)),
        nearer=(_clam, stalls.crates(_SUNKEN)),
    )


def _coral(tint: str) -> k.Art:
    return k.line(
        "M0 0V-130M0 -30Q-56 -40 -56 -104M0 -56Q50 -60 50 -120M-52 -70Q-84 -70 -88 -96"
        "M46 -86Q76 -84 80 -106",
        tint,
        20,
    )


def _submarine(s: Studio) -> k.Art:
    colour = s.colour()
    return k.thing(
        SUBMARINE,
        k.tube("M20 -140V-196h40", k.STEEL, 13),
        k.path("M-250 0L-320 -60V60Z", k.STEEL),
        slab(160, -150, -80, colour, 22),
        slab(540, -104, 104, colour, 104),
        [
            (
                k.circle(x, 0, 66, k.GLASS).edged(k.STEEL, 11),
                hang.centred(s.animal("cat, dog, hen, pig, rabbit", "sit"), 92, 96)
                .at(x, 0)
                .linked("in"),
            )
            for x in (0, 156)
        ],
        k.writing(s.number(), 56, k.contrast(colour), 110).at(-160, 0),
        colour=colour,
    ).at(0, -390)


def _wreck(s: Studio) -> k.Art:
    hull = k.path(
        "M-300 -300H-160V-250H120L150 -200L180 -250L310 -290Q280 -40 180 30H-230"
        "Q-290 -100 -300 -300Z",
        WALNUT,
    )
    return (
        k.group(
            k.group(
                k.tube("M-20 -250V-560M-130 -500H90", WALNUT, 14),
                k.path("M-120 -494H80L60 -400L30 -430L0 -360L-40 -410L-80 -370Z", PAINT),
                k.inside(
                    hull, k.line(repeat("h640", (-320,), range(-250, 30, 44)), k.dark(WALNUT), 3)
                ),
                k.line(repeat("h.1", (-120, 0, 120), (-140,)), SLATE, 50),
            ).pale(0.25, k.WATER),
            hang.signboard(s, s.name(), 190).at(-196, -246, 0.9),
        )
        .turned(8)
        .clipped(k.rect(-400, -640, 800, 640, PAINT))
    )


def _reef(s: Studio) -> k.Art:
    return k.group(
        _coral(s.pick(TINTS)).at(-70, -250, 1.4),
        k.thing(
            ROCK,
            k.path("M-180 0L-160 -200L-110 -280H30L60 -190H150L180 0Z", "#b8b4cf"),
            arch(150, -170, 0, "#7f7ba0").at(-50, 0),
            hang.centred(s.animal("fish, crab, seahorse"), 116, 120).at(-50, -76).linked("in"),
            s.prop(_SUNKEN).fitted(100, 120).at(104, -190).linked("on"),
        ),
    )


def _clam(s: Studio) -> k.Art:
    colour = s.colour((k.PINK, k.PURPLE, k.ORANGE, k.YELLOW, k.BLUE))
    rib = k.path("M0 0L-44 -210Q0 -270 44 -210Z", colour)
    return k.thing(
        CLAM,
        [rib.at(0, -50, 1 - abs(turn) / 300, turn) for turn in (-46, 46, -23, 23, 0)],
        k.ellipse(0, -130, 104, 86, k.light(colour, 0.7)).flat(),
        s.prop("diamond, football, crown, alarm clock, cupcake")
        .fitted(130, 120)
        .at(0, -72)
        .linked("in"),
        k.path("M-170 -76" + "q34 22 68 0" * 5 + "Q150 0 0 0T-170 -76Z", colour),
        colour=colour,
    )
