"""The market: a town square, a covered hall, a quay beside the canal, and a bazaar."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import boats, buildings, land, plants, room, stalls, stock
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.parts import (
    BRICK,
    PAINT,
    TINTS,
    WALNUT,
    band,
    clad,
    cycle,
    in_turn,
    pipe,
    repeat,
    slab,
    solid,
)
from stare_tools.scenes.scenery.staging import one_of, outdoors, stood
from stare_tools.scenes.studio import Studio

_FRUIT = "apple, pear, lemon, pineapple, strawberry, grapes, cherries"
_GROCERIES = "tomato, carrot, broccoli, pumpkin, cheese, baguette, jar, pie, mushroom"
_BRIC_A_BRAC = "teapot, vase, lamp, radio, boot, alarm clock, cactus, trumpet"
_PAVINGS = ("#ecd9ba", "#ddd3cf", "#e8cdb8")
BARGE = k.noun("a barge", "la barcaza", "boat")

_fruit = stalls.stall(_FRUIT, "KIWI, MANGO, PAPAYA")
_groceries = stalls.stall(_GROCERIES)
_bric_a_brac = stalls.stall(_BRIC_A_BRAC)
_snacks = stalls.cart("ice cream, doughnut", "CHURROS, TACOS")


@setting(
    "At the market",
    "En el mercado",
    tags="land, town, food",
    views="outdoors, indoors, outdoors, outdoors",
    roles="shopkeeper, chef",
    props=f"{_FRUIT}, {_GROCERIES}, sausages, basket, barrel, flower, sunflower, "
    "ice cream, handbag, umbrella, bucket, box",
    animals="cat, hen, bird, dog, goat, duck, mouse",
    untracked=f"{land.UNTRACKED}, lamp, bridge, sack, jar, bread",
)
def market(s: Studio) -> Scenery:
    return s.variant((_square, _hall, _canal, _bazaar))(s)


RUG = k.noun("a rug", "la alfombra")


def _square(s: Studio) -> Scenery:
    walls = s.shuffled(k.PASTELS)
    return outdoors(
        land.sky(s),
        buildings.skyline(s),
        [plants.tree().at(x, 644, 0.62) for x in (590, 920)],
        k.line("M470 200Q750 330 1030 200", WALNUT, 3),
        k.path(
            "M500 213l40 14l-30 36zM566 235l42 10l-26 38zM892 245l42 -10l-14 48zM960 227"
            "l40 -14l-8 50z",
            TINTS[0],
        ).soft(),
        [
            buildings.house(s, wall, 3).at(x, 644, size)
            for wall, (x, size) in zip(
                walls, ((370, 1), (1130, 1), (110, 1.12), (1390, 1.12)), strict=False
            )
        ],
        land.ground(s, "cobbles", cycle(s, _PAVINGS)),
        one_of(s, buildings.clock_tower, stalls.fountain).at(750, 660),
        story_x=750,
        fixtures=[
            stood(s, 230, 760, _fruit, _bric_a_brac),
            stood(s, 1270, 775, _groceries, _snacks, _fruit),
        ],
    )


def _hall(s: Studio) -> Scenery:
    iron, wall = in_turn(s, ("#8fc0b4", "#d9a39b", "#a2acd8")), in_turn(s, (BRICK, k.SAND))
    bays = (
        "M-9 -9V700"
        + "".join(f"H{x}V280a215 215 0 0 1 430 0V700" for x in (35, 535, 1035))
        + "H1509V-9Z"
    )
    fans = "".join(
        f"M{x} 280L{px:.0f} {py:.0f}"
        for x in (250, 750, 1250)
        for px, py in (k.polar(x, 280, 215, a) for a in range(-90, 91, 30))
    )
    return outdoors(
        land.sky(s),
        buildings.skyline(s, 700),
        k.line(fans, iron, 8),
        clad(k.path(bays, wall), "bricks"),
        k.line(repeat("a215 215 0 0 1 430 0", (35, 535, 1035), (280,)), iron, 18),
        room.floor(s, "flagstones, tiles"),
        stock.rack(s, 420, "loaves, jars").at(250, 700),
        hang.ledge(s, 430, _GROCERIES).at(250, 412),
        stock.sacks().at(600, 710),
        s.clock(70).at(250, 200),
        hang.lanterns((500, 1000), 110),
        story_x=440,
        floor_y=745,
        fixtures=[
            stood(s, 1280, 770, _groceries, _bric_a_brac),
            stood(s, 900, 755, _fruit, stalls.crates(_FRUIT), size=0.95),
        ],
    )


def _canal(s: Studio) -> Scenery:
    colour = s.colour()
    barge = k.thing(
        BARGE,
        s.extra("shopkeeper", age="adult", holding="baguette, pineapple, flower")
        .at(-170, -20, 0.6)
        .linked("in"),
        s.row(290, "pumpkin, pineapple, cheese, cactus", height=95).at(70, -84),
        solid(
            k.path(
                "M-290 -120Q-250 -84 -200 -84H220Q270 -84 300 -130Q290 -20 220 20H-220"
                "Q-280 -20 -290 -120Z",
                colour,
            ),
            k.line("M-300 -66H300", k.CREAM, 9),
            material="boards",
        ),
        colour=colour,
    )
    bridge = k.path("M900 600V400Q1200 290 1509 380V600H1420C1400 380 1040 380 1020 600Z", k.STONE)
    return outdoors(
        land.sky(s),
        buildings.terrace(s, 0.9).pale(0.15).at(0, -210),
        land.sea(470, 680),
        clad(band(428, 480, k.STONE), "bricks"),
        clad(bridge, "bricks"),
        pipe("M900 398Q1200 288 1509 378", PAINT, 16),
        boats.afloat(barge).at(600, 560),
        land.ground(s, "cobbles", cycle(s, _PAVINGS), 660),
        band(650, 674, PAINT).soft(),
        story_x=700,
        fixtures=[
            stood(s, 1280, 800, _snacks, _bric_a_brac, _fruit),
            stood(s, 110, 740, stalls.lamp_post),
        ],
    )


def _bazaar(s: Studio) -> Scenery:
    plaster = in_turn(s, ("#f6d9b0", "#f3c9b4", "#d3e2f0"))
    gate = "H980V400C1080 300 940 220 820 150C700 220 560 300 660 400V700"

    def rug(x: float) -> k.Art:
        colour, pattern = s.colour(), s.pick(("zigzags", "stars", "stripes", "checks"))
        return k.thing(
            RUG,
            k.line(repeat("v18", range(-70, 71, 14), (230,)), k.CREAM, 5),
            k.patterned(slab(156, -8, 232, colour), pattern, 36),
            colour=colour,
            pattern=pattern,
        ).at(x, 200)

    return outdoors(
        land.sky(s),
        buildings.skyline(s, 700, "#e8cfc4"),
        plants.palm().pale(0.2).at(800, 700, 0.95),
        clad(
            k.path(
                "M-9 700V110" + "h40l20 -30l20 30" * 19 + f"V700{gate}Z",
                plaster,
            ),
            "stones",
        ),
        pipe("M980 700" + gate, TINTS[3], 24),
        land.ground(s, "sand", "#ecd3ae", 700),
        pipe("M40 200H560", WALNUT, 12),
        [rug(x) for x in (130, 300, 470)],
        stock.goods(s, "pots", 310).at(290, 704, 1.5),
        story_x=660,
        floor_y=745,
        fixtures=[stood(s, 1270, 780, _bric_a_brac, _fruit, size=0.95)],
        air=None,
    )
