"""What stands about out of doors: stalls, carts, cars, benches and lamps."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.scenery import furniture
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.parts import (
    GLOW,
    SLATE,
    Piece,
    block,
    clad,
    repeat,
    scallops,
    slab,
    soft,
)
from stare_tools.scenes.studio import Studio

STALL = k.noun("a stall", "el puesto")
AWNING = k.noun("an awning", "el toldo")
CART = k.noun("a cart", "el carrito")
PARASOL = k.noun("a parasol", "la sombrilla", "umbrella")
CAR = k.noun("a car", "el coche")
BENCH = k.noun("a bench", "el banco")
LAMP_POST = k.noun("a lamp post", "la farola")
CRATE = k.noun("a crate", "la caja", "box")
TENT = k.noun("a tent", "la tienda de campaña")
ROWING_BOAT = k.noun("a rowing boat", "la barca", "boat")
FOUNTAIN = k.noun("a fountain", "la fuente")


def stall(among: str, words: str = "", role: str = "shopkeeper") -> Piece:
    def draw(s: Studio) -> k.Art:
        colour = s.colour()
        stripes = k.line(repeat("v130", range(-135, 140, 90), (-510,)), k.WHITE, 22)
        roof = k.path("M-150 -500H150L180 -436v14" + "a22.5 18 0 0 1 -45 0" * 8 + "v-14Z", colour)
        return k.group(
            k.thing(
                STALL,
                slab(316, -430, -140, k.light(colour, 0.72), 0).soft(),
                k.both(k.rect(152, -430, 13, 300, k.WOOD)),
                s.extra(role, age="adult").at(-84, -50, 0.72).linked("behind"),
                block(330, -140, 0, k.WOOD, 2),
                k.line(repeat("h326", (-163,), (-94, -48)), k.dark(k.WOOD), 2),
                slab(356, -154, -134, k.light(k.WOOD, 0.2)),
                s.row(180, among, height=96).at(76, -154),
            ),
            k.thing(AWNING, k.inside(roof, stripes), colour=colour),
            k.thing(
                hang.SIGN,
                slab(200, -550, -482, k.CREAM, 10),
                k.writing(hang.word(s, words), 34, k.INK, 176).at(0, -516),
            ),
        )

    return draw


def parasol(s: Studio, height: float = 400) -> k.Art:
    colour, pattern = s.colour(), s.pick(("spots", "stripes", "stars", "zigzags"))
    canopy = k.path("M-160 0C-140 -130 140 -130 160 0" + "q-32 22 -64 0" * 5 + "Z", colour)
    return k.thing(
        PARASOL,
        k.tube(f"M0 0V{-height - 108}", k.WHITE, 6),
        k.patterned(canopy, pattern, 34).at(0, -height),
        colour=colour,
        pattern=pattern,
    )


def cart(among: str, words: str) -> Piece:
    def draw(s: Studio) -> k.Art:
        colour = s.colour()
        wheel = k.group(
            k.circle(0, 0, 38, k.CREAM).edged(SLATE, 8), k.star(0, 0, 34, SLATE, 8, 0.1).flat()
        )
        return k.group(
            parasol(s, 350).at(0, -60),
            k.thing(
                CART,
                s.extra("shopkeeper", age="adult", holding=among)
                .at(-96, -44, 0.72)
                .linked("behind"),
                block(300, -170, -40, colour, 16),
                slab(320, -182, -164, k.WHITE, 8),
                k.writing(hang.word(s, words), 36, k.contrast(colour), 240).at(0, -122),
                k.both(wheel.at(92, -40)),
                colour=colour,
            ),
        )

    return draw


def car(s: Studio) -> k.Art:
    colour = s.colour()
    body = (
        "M-180 -36V-96Q-178 -120 -146 -124Q-126 -220 -24 -220Q72 -220 100 -130"
        "Q182 -122 182 -70V-36Z"
    )
    driver = s.animal("dog, cat, pig, rabbit, fox, penguin", "sit").fitted(120, 140)
    window = k.path("M-120 -126Q-104 -202 -24 -202Q56 -202 78 -126Z", k.GLASS)
    return k.thing(
        CAR,
        k.path(body, colour),
        window,
        driver.pinned("eyes", 0, -158).clipped(window).linked("part"),
        k.ellipse(168, -88, 11, 15, k.CREAM),
        slab(380, -50, -32, k.STEEL, 9),
        k.circle(0, -86, 31, k.WHITE),
        k.writing(s.number(), 28, k.INK, 48).at(0, -86),
        k.both(k.circle(104, -38, 38, k.BLACK), k.circle(104, -38, 18, k.STEEL)),
        s.row(130, "suitcase, drum, present, pumpkin, cactus", height=76).at(-24, -220),
        colour=colour,
    )


def bench(s: Studio) -> k.Art:
    colour = s.colour()
    return k.group(
        lamp_post(s).at(150, -14),
        k.thing(
            BENCH,
            k.both(k.tube("M120 -210V-100L134 -4", SLATE, 8)),
            [slab(300, y, y + 28, colour, 8) for y in (-214, -176, -140)],
            slab(320, -104, -80, colour, 8),
            s.row(110, height=100).at(88, -104),
            furniture.seated(s, -86, -100, holding="newspaper, book, ice cream").linked("in"),
            colour=colour,
        ),
    )


def lamp_post(s: Studio) -> k.Art:
    return k.thing(
        LAMP_POST,
        k.tube("M0 -10V-400M-20 -6H20", SLATE, 11),
        k.path("M-20 -400L-32 -462H32L20 -400Z", GLOW).edged(SLATE, 6),
        k.path("M-42 -462L-16 -484H16L42 -462Z", SLATE),
        hang.perched(s, "bird, owl, seagull, squirrel", 96).at(0, -484),
    )


def crates(among: str) -> Piece:
    """A stack of crates with goods on the steps."""

    def crate(s: Studio, load: k.Art | None, text: str = "") -> k.Art:
        colour = s.colour()
        return k.thing(
            CRATE,
            block(166, -130, 0, colour, 3),
            k.line("M-80 -100H80M-80 -30H80", k.dark(colour, 0.25), 3),
            k.line(repeat("h.1", (-68, 62), (-115, -15)), k.dark(colour, 0.35), 7),
            k.writing(text, 30, k.contrast(colour), 136).at(0, -65)
            if text
            else k.line("M-70 -92L70 -38M-70 -38L70 -92", k.dark(colour, 0.2), 9),
            load and load.at(0, -130),
            colour=colour,
        )

    def draw(s: Studio) -> k.Art:
        return k.group(
            crate(s, s.row(156, among, height=100)).at(86, 0),
            crate(s, None).at(-84, 0),
            crate(s, hang.perched(s, ", ".join(s.setting.animals[:3])), s.place()).at(-84, -130),
        )

    return draw


def tent(s: Studio) -> k.Art:
    colour, pattern = s.colour(), s.pick((None, "stripes", "spots", "zigzags"))
    camper = s.animal("bear, fox, rabbit, pig, dog", "sit").fitted(130, 170)
    return k.thing(
        TENT,
        k.patterned(k.path("M-184 0Q-90 -130 0 -340Q90 -130 184 0Z", colour), pattern, 36),
        k.path("M-104 0Q-60 -120 0 -250Q60 -120 104 0Z", k.light(colour, 0.7)),
        camper.at(-camper.box.centre[0], -4).linked("in"),
        k.tube("M-14 -366L8 -326M14 -366L-8 -326", k.WOOD, 6),
        colour=colour,
        pattern=pattern,
    )


def rowing_boat(s: Studio) -> k.Art:
    colour = s.colour()
    crew = furniture.in_a_hat(
        s, s.animal("seal, penguin, octopus, pig, dog", "sit").fitted(190, 200), 0.5
    )
    return k.thing(
        ROWING_BOAT,
        k.tube("M-90 -100L-150 -300", k.WOOD, 7),
        k.ellipse(0, 0, 18, 46, k.WOOD).at(-156, -320, turn=-17),
        crew.at(20, -96).linked("in"),
        k.path("M-176 -116H184Q160 -10 100 0H-130Q-170 -30 -176 -116Z", colour),
        slab(376, -126, -108, k.WHITE, 8).at(4, 0),
        k.writing(s.name(), 38, k.contrast(colour), 200).at(0, -56),
        colour=colour,
    )


def fountain(s: Studio) -> k.Art:
    jets = k.both(k.line("M40 -340Q110 -350 120 -240M150 -232Q206 -220 214 -96", "#b9e6f6", 11))
    return k.thing(
        FOUNTAIN,
        soft(k.ellipse(0, -92, 260, 26, k.light(k.STONE)), k.ellipse(0, -92, 236, 18, k.WATER)),
        jets,
        soft(
            k.path("M-24 -340H24Q14 -140 50 -92H-50Q-14 -140 -24 -340Z", k.STONE),
            k.path("M-150 -236H150Q120 -180 0 -180T-150 -236Z", k.STONE),
            scallops(310, -242, 8, 9, k.light(k.STONE)),
            slab(130, -352, -330, k.STONE, 10),
        ),
        clad(k.path("M-260 -92Q0 -50 260 -92V-10Q0 26 -260 -10Z", k.STONE), "bricks"),
        s.animal("frog, penguin, seal, duck, crab").fitted(170, 170).at(0, -352).linked("on"),
    )
