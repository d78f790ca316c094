"""The library: an aisle of stacks, the gallery, and the story corner under its tree."""

from stare_tools.scenes import kit as k
from stare_tools.scenes.catalogue import Scenery, setting
from stare_tools.scenes.scenery import furniture, plants, room, windows
from stare_tools.scenes.scenery import hangings as hang
from stare_tools.scenes.scenery.parts import (
    OAK,
    PAINT,
    WALNUT,
    arch,
    clad,
    in_turn,
    mirrored,
    railing,
)
from stare_tools.scenes.scenery.room import scheme
from stare_tools.scenes.scenery.staging import indoors, stood
from stare_tools.scenes.studio import Studio

_READING = "book, globe, lamp, hourglass, candle, laptop, cactus, cup, magnifying glass, vase"
_librarian = furniture.desk("teacher", _READING, "book")
_reader = furniture.armchair("book, newspaper")
_WORDS = "SHHH, ATLAS, ROBOTS, PIANO, ZOO"


@setting(
    "In the library",
    "En la biblioteca",
    tags="land, indoors, quiet",
    roles="teacher",
    props=f"{_READING}, newspaper, map, feather, ladder, stool, cushion, backpack, "
    "umbrella, pencil, telescope, pot plant, box, envelope",
    animals="owl, cat, mouse, snail, tortoise, fox",
    untracked=f"{room.UNTRACKED}, book, ladder, bookcase, painting, candle, cushion",
)
def library(s: Studio) -> Scenery:
    return s.variant((_aisle, _gallery, _story_corner))(s)


def _aisle(s: Studio) -> Scenery:
    return indoors(
        room.wall(s, "stripes, diamonds"),
        room.dado(s, "panels"),
        room.floor(s, "chequer, boards"),
        room.lid(beams=WALNUT),
        room.side_wall(s, "books"),
        mirrored(room.side_wall(s, "books")),
        windows.glazed(s, arch(320, 130, 440, PAINT), 3).at(750, 0),
        hang.ledge(s, 380, _READING, windows.WINDOWSILL, PAINT).at(750, 448),
        [furniture.book_wall(s, 250, 4).at(x, 700) for x in (390, 1110)],
        hang.perched(s, "owl, cat, mouse").at(390, 274),
        s.clock(62).at(1110, 190),
        story_x=720,
        fixtures=[
            stood(s, 1270, 890, _librarian, furniture.trolley(_READING)),
            stood(s, 230, 900, _reader, size=0.95),
        ],
    )


def _gallery(s: Studio) -> Scenery:
    wood = in_turn(s, (OAK, WALNUT, PAINT))
    return indoors(
        room.wall(s, "sprigs, stripes"),
        room.floor(s, "boards, carpet"),
        furniture.book_wall(s, 420, 2, wood).at(250, 330),
        furniture.book_wall(s, 620, 3, wood).at(380, 700),
        windows.glazed(s, k.circle(1280, 170, 110, PAINT), frame=wood),
        s.extra(holding="book, magnifying glass").at(600, 340, 0.6),
        railing(-9, 860, 336, 80, wood, 44),
        clad(k.rect(-9, 334, 880, 36, wood), "planks"),
        room.stairs(8, k.light(wood, 0.3)).flipped().at(1350, 700),
        hang.hung(s, 930, 110, _WORDS),
        hang.perched(s, "owl, cat", 105).at(800, 250),
        room.rug(s).at(560, 890),
        story_x=560,
        fixtures=[stood(s, 1260, 850, _librarian, _reader, furniture.trolley(_READING))],
    )


def _story_corner(s: Studio) -> Scenery:
    nook = k.group(
        k.circle(0, 0, 170, OAK).soft(),
        k.circle(0, 0, 148, k.light(scheme(s).accent, 0.5)).soft(),
        k.path("M-118 90H118A148 148 0 0 1 -118 90Z", scheme(s).accent).soft(),
        s.person(age="child").draw("ground", "calm", holds=s.prop("book")).at(-50, 92, 0.7),
    )
    return indoors(
        room.wall(s, "spots, waves"),
        room.floor(s, "carpet"),
        room.ceiling(s, "lights, bunting"),
        furniture.book_wall(s, 420, 2).at(690, 700),
        hang.ledge(s, 440, _READING).at(690, 456),
        furniture.book_wall(s, 460, 5, PAINT).at(1220, 700),
        nook.at(1220, 400),
        hang.hung(s, 830, 190, _WORDS),
        room.rug(s).at(700, 890, 1.15),
        story_x=680,
        fixtures=[
            plants.great_tree(s, "owl, cat, fox, squirrel", "book, lantern"),
            stood(s, 1280, 900, furniture.trolley(_READING), size=0.85),
        ],
    )
