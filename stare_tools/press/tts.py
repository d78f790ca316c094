"""A Tabletop Simulator saved object: the deck under a lid, the board, pawns and a die."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any

from stare_tools.files import MAKER
from stare_tools.layout import pawns
from stare_tools.layout.drawing import Drawing
from stare_tools.layout.faces import Faces
from stare_tools.layout.theme import Theme
from stare_tools.press import raster
from stare_tools.press.shops import portrait

OBJECT_FILE = "stare.json"
MAX_SHEET_PX = 4096
COLUMNS, ROWS = 6, 4
# The last slot of a sheet is what other players see of a hidden card.
CARDS_A_SHEET = COLUMNS * ROWS - 1

Json = dict[str, Any]


def file_count(cards: int) -> int:
    return 2 * -(-cards // CARDS_A_SHEET) + 3


def tts_files(
    title: str,
    cards: Mapping[str, Faces],
    cover: Drawing,
    board: Drawing,
    theme: Theme,
    url_of: Callable[[str], str],
) -> Iterator[tuple[str, bytes]]:
    """The pictures, and last the object that names them. `cards` are by id."""
    faces = list(cards.values())
    starts = range(0, len(faces), CARDS_A_SHEET)
    jobs: dict[str, Callable[[], bytes]] = {
        f"{side}-{number:02}": partial(
            _sheet, [card[is_back] for card in faces[start : start + CARDS_A_SHEET]], cover, is_back
        )
        for number, start in enumerate(starts, 1)
        for is_back, side in ((False, "faces"), (True, "backs"))
    }
    jobs |= {"board": partial(_picture, board, MAX_SHEET_PX), "lid": partial(_picture, cover, 1024)}
    urls = {}
    for stem, data in zip(jobs, raster.on_all_cores(jobs.values(), most=3), strict=True):
        # The program keeps pictures by address for ever, so a changed one needs a new name.
        name = f"{stem}-{hashlib.sha256(data).hexdigest()[:8]}.jpg"
        urls[stem] = url_of(name)
        yield name, data
    saved = {
        "SaveName": title,
        "Note": MAKER,
        "ObjectStates": _objects(title, list(cards), urls, cover, theme),
    }
    yield OBJECT_FILE, json.dumps(saved, indent=1).encode()


def _picture(drawing: Drawing, longest_px: int) -> bytes:
    return raster.jpeg(raster.rasterise(drawing, raster.size_px(drawing, longest=longest_px)))


def _sheet(faces: Sequence[Drawing], cover: Drawing, is_back: bool) -> bytes:
    from PIL import Image

    shape = portrait(cover, is_back)
    scale = min(MAX_SHEET_PX // COLUMNS / shape.width_mm, MAX_SHEET_PX // ROWS / shape.height_mm)
    width, height = int(shape.width_mm * scale), int(shape.height_mm * scale)
    sheet = Image.new("RGB", (COLUMNS * width, ROWS * height), "white")
    for slot, face in (*enumerate(faces), (CARDS_A_SHEET, cover)):
        cell = raster.rasterise(portrait(face, is_back), (width, height))
        sheet.paste(cell, (slot % COLUMNS * width, slot // COLUMNS * height))
    return raster.jpeg(sheet)


def _objects(
    title: str, ids: list[str], urls: dict[str, str], cover: Drawing, theme: Theme
) -> list[Json]:
    guids = count(1)

    def thing(
        kind: str, name: str, x: float, y: float, z: float, scale: float = 1, **more: Any
    ) -> Json:
        transform = {"posX": x, "posY": y, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 0}
        transform |= {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
        return {
            "GUID": f"{next(guids):06x}",
            "Name": kind,
            "Nickname": name,
            "Transform": transform,
            **more,
        }

    def tile(picture: str, thickness: float) -> Json:
        shape = {"Type": 0, "Thickness": thickness, "Stackable": False, "Stretch": True}
        return {"ImageURL": urls[picture], "ImageSecondaryURL": urls[picture], "CustomTile": shape}

    sheets = {
        str(number): {
            "FaceURL": urls[f"faces-{number:02}"],
            "BackURL": urls[f"backs-{number:02}"],
            "NumWidth": COLUMNS,
            "NumHeight": ROWS,
            "BackIsHidden": False,
            "UniqueBack": True,
        }
        for number in range(1, -(-len(ids) // CARDS_A_SHEET) + 1)
    }
    habits = {
        "SidewaysCard": cover.width_mm > cover.height_mm,
        "HideWhenFaceDown": True,
        "Hands": True,
    }
    cards = []
    for index, card_id in enumerate(ids):
        sheet, slot = divmod(index, CARDS_A_SHEET)
        own = {
            "CardID": (sheet + 1) * 100 + slot,
            "CustomDeck": {str(sheet + 1): sheets[str(sheet + 1)]},
        }
        cards.append(thing("Card", card_id, 22, 1.5, 0, 2, **own, **habits))
    contents = {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    deck = (
        thing("DeckCustom", title, 22, 2.5, 0, 2, **contents, **habits) if cards[1:] else cards[0]
    )
    return [
        deck,
        # Either side of the top card would show, so a lid lies on the deck.
        thing(
            "Custom_Tile", theme.words("kit")["lid"], 22, 6, 0, 3.4, CustomImage=tile("lid", 0.1)
        ),
        thing(
            "Custom_Tile",
            theme.words("sheets")["board"],
            0,
            1,
            0,
            11,
            CustomImage=tile("board", 0.2),
            Locked=True,
        ),
        thing("Die_6", theme.words("kit")["die"], 22, 2, -7),
        *(
            thing("PlayerPawn", name, -14 + 1.5 * seat, 2, -13, ColorDiffuse=_diffuse(colour))
            for seat, (name, colour) in enumerate(
                zip(pawns.seat_names(theme), pawns.COLOURS, strict=False)
            )
        ),
    ]


def _diffuse(colour: str) -> Json:
    return {
        name: round(level / 255, 3)
        for name, level in zip("rgb", bytes.fromhex(colour[1:]), strict=True)
    }
