"""Out of doors: the sky, the distance, the ground, and where everything stands."""

from collections.abc import Sequence

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, keys
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.room import (
    GLOW,
    PAINT,
    TINTS,
    WALNUT,
    Piece,
    cycle,
    repeat,
    slab,
    sparkles,
)
from stare_tools.scenes.studio import Studio

HORIZON_Y = 640
UNTRACKED = "tree, bush, cloud, sun, moon, star, house, window, door, flower, flag, hill"
"""What any view may show as scenery."""

TREE = k.noun("a tree", "el árbol")
SIGNPOST = k.noun("a signpost", "la señal", "sign")

# The top of the sky, and its foot.
_SKIES = {
    "noon": ("#8fd3f0", "#e2f4f2"),
    "dawn": ("#b9c4f2", "#fde3cf"),
    "rainbow": ("#a6dcf0", "#f1f8e6"),
    "sunset": ("#f3a9b8", "#fde7ac"),
    "breezy": ("#7fc4ee", "#d6eefa"),
    "night": ("#55609f", "#a9a5d6"),
    "hazy": ("#b4e4df", "#fdf5d0"),
}
# The middle of the story's space, then where the two fixtures stand.
_PLANS = (
    (750, (232, 745), (1268, 780)),
    (420, (1270, 735), (930, 775)),
    (1080, (570, 730), (230, 785)),
)
_FIXTURE_SIZE = (370, 670)


def lay_out(
    s: Studio,
    vista: k.Layers,
    *,
    landmarks: Sequence[Piece],
    further: Sequence[Piece],
    nearer: Sequence[Piece],
    overhead: k.Art | None = None,
) -> Scenery:
    """Arrange a view: a landmark on the horizon behind the story, and a fixture from each pool."""
    story_x, back, front = s.variant(_PLANS)
    lap = s.take // len(_PLANS)
    fixtures = []
    for pool, place in ((further, back), (nearer, front)):
        fixture = pool[(s.take + lap * (len(pool) % 3 == 0)) % len(pool)](s).fitted(*_FIXTURE_SIZE)
        shadow = k.shadow(0, 0, fixture.box.width * 0.9)
        fixtures.append(k.group(shadow, fixture.at(-fixture.box.centre[0], 0)).at(*place))
    landmark = landmarks[(s.take + lap * (len(landmarks) % 3 == 0)) % len(landmarks)](s)
    return Scenery(
        backdrop=k.group(vista, landmark.at(story_x, HORIZON_Y + 12), overhead),
        fixtures=fixtures,
        floor_y=HORIZON_Y + 70,
        story_x=story_x,
        air=k.Box(50, 44, 1450, 440),
    )


def sky(s: Studio) -> k.Art:
    hour = cycle(s, tuple(_SKIES))
    x = s.pick((150, 420, 1080, 1350))
    light: k.Layers = (k.dot(x, 120, 84, GLOW).faded(0.5), k.dot(x, 120, 56, "#ffe47e"))
    if hour == "night":
        moon = k.path("M14 -52A54 54 0 1 0 52 20A43 43 0 0 1 14 -52Z", GLOW).flat()
        light = moon.at(x, 120), starfield(s, 380)
    elif hour == "rainbow":
        bands = enumerate(("#f6b3ad", "#fbe39a", "#b6e0b0", "#b0c6f2"))
        light = [
            k.line(f"M{180 + i * 24} 640a1 .95 0 0 1 {1140 - i * 48} 0", tint, 25)
            for i, tint in bands
        ]
    clouds = [
        cloud().at(at + s.between(-70, 70), s.between(90, 260), s.between(8, 13) / 10)
        for at in (210, 590, 930, 1300)
    ]
    return k.group(
        k.rect(0, 0, k.WIDTH, HORIZON_Y + 2, k.gradient(*_SKIES[hour])),
        light,
        k.group(clouds).faded(0.25 if hour == "night" else 0.9),
    )


def starfield(s: Studio, depth: int) -> k.Art:
    specks = "".join(f"M{s.between(0, 1500)} {s.between(0, depth)}h.1" for _ in range(40))
    stars = ((x + s.between(-50, 50), s.between(30, depth)) for x in range(70, 1500, 150))
    return k.group(k.line(specks, k.WHITE, 4), sparkles(stars, GLOW))


def cloud() -> k.Art:
    return k.path(
        "M-92 0a30 30 0 0 1 26 -44a46 46 0 0 1 86 -16a34 34 0 0 1 50 22a21 21 0 0 1 12 38z", k.WHITE
    ).flat()


def hills(s: Studio, colour: str = k.GRASS, rise: int = 170) -> k.Art:
    def ridge(height: int, tint: str) -> k.Art:
        crests = [(x, HORIZON_Y - s.between(height // 3, height)) for x in range(-150, 1700, 300)]
        return k.path(k.smooth(crests, closed=False) + f"V{HORIZON_Y + 2}H-150Z", tint).flat()

    return k.group(
        ridge(rise, k.mix(colour, "#cfe4ee", 0.55)), ridge(rise // 2, k.mix(colour, "#cfe4ee", 0.2))
    )


def mountains(s: Studio, colour: str = "#b4bfe0") -> k.Art:
    peak = k.group(
        k.path("M-300 0L0 -380L300 0Z", colour),
        k.path("M0 -380L300 0H90Z", k.dark(colour, 0.07)),
        k.path("M0 -380L86 -271L44 -290L14 -256L-24 -290L-86 -271Z", k.WHITE),
    ).flat()
    return k.group(
        peak.at(x + s.between(-60, 60), HORIZON_Y, s.between(70, 115) / 100)
        for x in (120, 900, 500, 1340)
    )


def sea(top: int = 500, bottom: int = HORIZON_Y) -> k.Art:
    ripples = repeat(
        "q14 12 28 0q14 12 28 0", range(-20, 1500, 190), range(top + 24, bottom - 10, 36), 95
    )
    return k.group(
        k.rect(0, top, k.WIDTH, bottom - top + 2, k.gradient("#7cc6e6", "#aee3ea")),
        k.line(ripples, k.WHITE, 3).faded(0.7),
    )


def ground(s: Studio, surface: str, colour: str) -> k.Art:
    """Everything below the horizon: grass, sand, cobbles, planks, snow or craters."""
    shade, tint = k.dark(colour, 0.09), k.light(colour, 0.4)

    def strewn(motif: str, count: int) -> str:
        return "".join(
            f"M{s.between(0, 1480)} {s.between(HORIZON_Y + 26, 990)}{motif}" for _ in range(count)
        )

    rows = (HORIZON_Y, 672, 710, 755, 808, 868, 934)
    joints = "".join(
        repeat(f"v{far - near}", range(near * 7 % 300, 1500, 340), (near,))
        for near, far in zip(rows, (*rows[1:], 1000), strict=True)
    )
    marks: dict[str, k.Layers] = {
        "grass": (
            k.line(strewn("h130", 9), tint, 26).faded(0.35),
            k.line(strewn("l-6 -14m12 14v-19m6 19l7 -14", 34), k.dark(colour, 0.14), 3),
            k.line(strewn("h.1m14 7h.1", 16), k.WHITE, 8),
        ),
        "sand": (
            k.line(strewn("q30 -10 60 0t60 0", 14), shade, 3),
            k.line(strewn("h.1m12 6h.1m8 -10h.1", 26), shade, 4),
        ),
        "cobbles": (
            k.line(strewn("h34m-8 20h34", 36), shade, 17).faded(0.55),
            k.line(strewn("h36", 30), tint, 17),
        ),
        "planks": k.line(repeat("h1500", (0,), rows) + joints, shade, 3),
        "snow": k.line(strewn("q60 -22 130 0", 16), "#d5e3f4", 5),
        "craters": (
            k.path(strewn("a46 12 0 1 0 .1 0z", 12), shade).edged(tint, 5),
            k.line(strewn("h.1m14 6h.1", 24), shade, 6),
        ),
    }
    return k.group(
        k.rect(
            0,
            HORIZON_Y,
            k.WIDTH,
            k.HEIGHT - HORIZON_Y,
            k.gradient(k.dark(colour, 0.03), k.light(colour, 0.15)),
        ),
        marks[surface],
    )


def crown(colour: str = k.LEAF) -> k.Art:
    """A tree's leaves, about the origin."""
    puffs = ((-90, 30, 72), (90, 30, 72), (-56, -52, 78), (56, -52, 78), (0, 36, 80), (0, -92, 66))
    return k.group(
        k.merged(k.circle(*puff, colour) for puff in puffs).soft(),
        k.line(
            "M-70 -60q10 -40 50 -50M40 10q30 10 50 -10M-100 40q16 20 44 16",
            k.light(colour, 0.25),
            12,
        ),
    )


def tree(colour: str = k.LEAF) -> k.Art:
    trunk = k.path("M-36 0Q-18 -60 -22 -230H22Q18 -60 36 0Z", WALNUT).soft()
    return k.group(trunk, crown(colour).at(0, -290))


def pine(colour: str = "#7db596", *, snowy: bool = False) -> k.Art:
    tier = k.group(
        k.path("M0 -150L104 0Q0 22 -104 0Z", colour).soft(),
        k.path("M40 -40L104 0Q0 22 -104 0L-60 -30Q-20 -6 40 -40Z", k.WHITE).flat()
        if snowy
        else None,
    )
    return k.group(
        slab(30, -60, 0, WALNUT).soft(), [tier.at(0, -50 - 84 * i, 1 - 0.2 * i) for i in range(3)]
    )


def palm() -> k.Art:
    frond = k.path("M0 0Q70 -76 170 -6L140 -14L134 2L106 -14L96 4L70 -12L56 6Z", "#7cc284")
    return k.group(
        k.path("M-26 0Q-10 -220 26 -420H50Q26 -220 26 0Z", "#d7ae7e"),
        k.line("M-18 -60h42M-10 -130h36M-2 -200h32M8 -270h28M16 -340h26", WALNUT, 3),
        k.both([frond.turned(turn) for turn in (-52, -12, 30)]).at(38, -420),
    ).soft()


def row_of(s: Studio, art: k.Art, step: int, scale: float, y: float = HORIZON_Y + 4) -> k.Art:
    """Something repeated along the horizon, a little unevenly."""
    far = art.pale(0.3, "#e3f0ee")
    return k.group(
        far.at(x + s.between(-step // 4, step // 4), y, scale * s.between(80, 115) / 100)
        for x in range(40, 1540, step)
    )


def fence(colour: str = PAINT) -> k.Art:
    pickets = repeat("v-70l13 -16l13 16v70z", range(6, 1500, 50), (HORIZON_Y + 8,))
    rails = k.line(
        repeat("h1500", (0,), (HORIZON_Y - 44, HORIZON_Y - 12)), k.dark(colour, 0.08), 10
    )
    return k.group(rails, k.path(pickets, colour).soft())


def bunting(sag: int = 90) -> k.Art:
    hooks = [
        (x, round(30 + 2 * sag * (x % 500 / 500) * (1 - x % 500 / 500) * 2))
        for x in range(25, 1500, 50)
    ]
    return k.group(
        k.line("M0 30" + f"q250 {2 * sag} 500 0" * 3, WALNUT, 3),
        [
            k.path("".join(f"M{x - 18} {y}h36l-18 42z" for x, y in hooks[i::6]), tint).soft()
            for i, tint in enumerate(TINTS)
        ],
    )


def laden_tree(fruit: str, perchers: str = "owl, squirrel, cat, bird") -> Piece:
    """A tree with things to count in it, and an animal on a bough."""

    def draw(s: Studio) -> k.Art:
        key = s.fresh(keys(fruit))
        spots = s.shuffled(((-104, -376), (-52, -470), (46, -480), (104, -384), (0, -390)))
        return k.thing(
            TREE,
            k.path(
                "M-44 0Q-22 -80 -26 -330H26Q22 -250 26 -196L150 -204V-186L26 -164Q26 -60 44 0Z",
                WALNUT,
            ),
            crown(s.pick((k.LEAF, "#a4cf7e", "#7dbd94"))).at(0, -430, 1.1),
            [
                s.prop(key).fitted(62, 70).at(*spot).linked("in")
                for spot in spots[: s.between(2, 5)]
            ],
            hang.perched(s, perchers, 105).at(104, -200),
        )

    return draw


def signpost(s: Studio) -> k.Art:
    def arm(y: float, left: bool) -> k.Art:
        colour = s.colour()
        board = k.path("M-110 -36H100L140 0L100 36H-110Z", colour).flipped(left)
        words = k.writing(s.place(), 32, k.contrast(colour), 190)
        return k.thing(SIGNPOST, board, words, colour=colour).at(0, y, turn=s.between(-5, 5))

    lookout = "owl, bird, parrot, squirrel" if "land" in s.setting.tags else s.setting.animals[0]
    perch = k.thing(
        k.noun("a post", "el poste"),
        slab(24, -410, 0, k.WOOD),
        hang.perched(s, lookout, 110).at(0, -410),
    )
    return k.group(perch, arm(-350, False), arm(-260, True))
