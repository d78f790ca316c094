"""Buildings that stand on the origin. Their walls are scenery; their clocks and signs are not."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery import land
from stare_tools.scenes.scenery.room import (
    GLOW,
    PAINT,
    SLATE,
    TINTS,
    WALNUT,
    Piece,
    arch,
    block,
    repeat,
    scallops,
    slab,
)
from stare_tools.scenes.studio import Studio

FLAG = k.noun("a flag", "la bandera")
_ROOFS = ("#d08b7c", "#9aa0c8", "#8db5ac", "#c9a07c")


def panes(xs: tuple[int, ...], ys: tuple[int, ...], shutters: str = "") -> k.Art:
    """Windows, by the middles of their tops."""
    return k.group(
        k.path(repeat("m-46 0h92v76h-92z", xs, ys), shutters).soft() if shutters else None,
        k.path(repeat("m-26 0h52v76h-52z", xs, ys), "#bcd9ea").edged(PAINT, 6),
        k.line(repeat("v76m-26 -42h52", xs, ys), PAINT, 4),
    )


def house(s: Studio, wall: str, storeys: int) -> k.Art:
    top, roof = -70 - 125 * storeys, s.pick(_ROOFS)
    gabled = s.chance(0.4)
    outline = (
        f"M-136 {top}L0 {top - 100}L136 {top}Z" if gabled else f"M-136 {top}l26 -76h220l26 76z"
    )
    tiles = repeat("q11 12 22 0" * 12, (-132,), range(top - 80, top, 22))
    return k.group(
        k.group(
            k.rect(60, top - 104, 32, 80, k.dark(wall, 0.1)), slab(250, top, 0, wall, 0)
        ).soft(),
        k.inside(k.path(outline, roof), k.line(tiles, k.dark(roof, 0.1), 2)).soft(),
        panes((-58, 58), tuple(range(top + 30, -150, 125)), k.dark(wall, 0.14)),
        panes((58,), (-120,)),
        arch(70, -130, 0, k.dark(wall, 0.2)).soft().at(-58, 0),
    )


def terrace(s: Studio, scale: float = 1) -> k.Art:
    """A street of houses along the whole horizon."""
    walls = s.shuffled(k.PASTELS) * 2
    step = round(250 * scale)
    return k.group(
        house(s, wall, s.pick((2, 2, 3))).at(x, land.HORIZON_Y + 2, scale)
        for wall, x in zip(walls, range(70, 1640, step), strict=False)
    )


def flag(s: Studio) -> k.Art:
    """A flag on a pole, to set on a roof."""
    return s.prop("flag").scaled(0.85)


def clock_tower(s: Studio) -> k.Art:
    stone, roof = s.pick((k.SAND, "#f0cdb8", PAINT)), s.pick(_ROOFS)
    return k.group(
        k.group(
            block(190, -480, 0, stone, 0),
            k.path("M-112 -486Q-30 -520 0 -610Q30 -520 112 -486Z", roof),
            slab(220, -492, -474, k.light(stone)),
            slab(210, -310, -296, k.light(stone)),
            arch(50, -270, -200, k.dark(stone, 0.3)),
            arch(110, -150, 0, k.dark(stone, 0.25)),
        ).soft(),
        s.clock(72).at(0, -392),
    )


def shopfront(words: str) -> Piece:
    def draw(s: Studio) -> k.Art:
        wall, tint = s.pick(k.PASTELS), s.pick(TINTS)
        stripes = k.line(repeat("v90", range(-200, 220, 80), (-270,)), PAINT, 40)
        return k.group(
            k.group(slab(460, -560, 0, wall, 0), slab(490, -580, -552, PAINT)).soft(),
            panes((-150, 0, 150), (-520,), k.dark(wall, 0.14)),
            k.group(
                k.rect(-200, -190, 250, 150, "#cfe6f2"),
                k.rect(90, -190, 110, 190, k.dark(wall, 0.2)),
            ).edged(PAINT, 8),
            k.inside(scallops(480, -262, 56, 12, tint), stripes).soft(),
            hang.signboard(s, hang.word(s, words), 290).at(0, -350, 1.2),
        )

    return draw


def castle() -> k.Art:
    stone = "#ddd3e6"
    turret = k.group(
        slab(110, -380, 0, stone, 0),
        k.path("M-70 -380L0 -520L70 -380Z", TINTS[0]),
        arch(30, -330, -270, SLATE),
    )
    return k.group(
        turret.at(0, -110, 1.1),
        k.path("M-190 0V-260" + "h28v26h16v-26" * 8 + "h28V0Z", stone),
        k.both(turret.at(220, 0)),
        arch(120, -170, 0, WALNUT),
    ).soft()


def lighthouse(s: Studio) -> k.Art:
    colour = s.colour()
    tower = k.path("M-76 -50L-48 -430H48L76 -50Z", colour)
    return k.group(
        k.both(k.path("M30 -470L300 -540V-410Z", GLOW).faded(0.45)),
        k.thing(
            k.noun("a lighthouse", "el faro"),
            k.inside(tower, k.line(repeat("h160", (-80,), (-350, -240, -130)), k.WHITE, 32)),
            slab(76, -500, -436, GLOW),
            k.line("M-14 -498v60M14 -498v60", SLATE, 4),
            k.path("M-54 -498L0 -556L54 -498Z", colour),
            slab(128, -442, -426, SLATE),
            colour=colour,
        ),
        k.path("M-190 -10Q-170 -70 -110 -60Q-40 -100 30 -70Q150 -96 190 -10Z", k.STONE).soft(),
    )


def ship(s: Studio) -> k.Art:
    """A sailing ship, with her waterline on the origin."""
    colour, sails, pattern = (
        s.colour(),
        s.colour(),
        s.pick(("stripes", "spots", "stars", "zigzags")),
    )
    sail = k.path("M-120 -400H120Q160 -290 126 -180H-114Q-84 -290 -120 -400Z", sails)
    return k.group(
        k.line("M-230 -130L0 -440L270 -140", WALNUT, 2.5),
        k.tube("M0 -100V-440M-134 -402H134", k.WOOD, 8),
        k.thing(
            k.noun("a sail", "la vela"),
            k.patterned(sail, pattern, 44),
            colour=sails,
            pattern=pattern,
        ),
        hang.perched(s, "seagull, parrot", 86).at(0, -444),
        k.thing(
            k.noun("a ship", "el barco", "boat"),
            k.path(
                "M-250 -150H-140V-120H180L280 -150Q250 -30 170 0H-190Q-240 -60 -250 -150Z", colour
            ),
            k.line("M-236 -100H250", k.CREAM, 6),
            k.writing(s.name(), 40, k.contrast(colour), 200).at(0, -54),
            colour=colour,
        ),
        k.line("M-230 0" + "q19 16 38 0" * 12, k.WHITE, 7),
    )
