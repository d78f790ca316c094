"""Small, sound decks in each form, for tests to spoil."""

import csv
import io
import json
from functools import cache

from openpyxl import Workbook
from PIL import Image

from stare_tools import open_deck

ASKED = [
    ("What is on the table?", "A jug", 1),
    ("Who is waving?", "The baker", 2),
    None,
    ("How many birds are there?", "3", 3),
    ("What colour is the door?", "Green", 4.5),
    ("Which way does the arrow point?", "Up", 6),
]
HEADER = ["id", "title", "image", "credit", *(f"{k}{n}" for n in range(1, 7) for k in "qad")]


@cache
def picture(shade, size=(960, 640)):
    """The bytes of a JPEG that differs for each shade."""
    file = io.BytesIO()
    Image.new("RGB", size, (shade * 40 % 256, 90, 160)).save(file, "JPEG")
    return file.getvalue()


def card(number):
    questions = [
        dict(zip(("text", "answer", "difficulty"), asked, strict=True))
        if asked
        else {"opponents_choice": True}
        for asked in ASKED
    ]
    name = f"{number:03}"
    return {"id": name, "title": "Market", "image": f"images/{name}.jpg", "questions": questions}


def document(cards=2):
    return {"format": 1, "size": cards, "cards": [card(n) for n in range(1, cards + 1)]}


def add_pictures(folder, cards=2):
    (folder / "images").mkdir(parents=True, exist_ok=True)
    for number in range(1, cards + 1):
        (folder / "images" / f"{number:03}.jpg").write_bytes(picture(number))


def json_deck(folder, content=None, pictures=2):
    add_pictures(folder, pictures)
    text = json.dumps(content or document(), indent=2)
    (folder / "deck.json").write_text(text, encoding="utf-8")
    return folder / "deck.json"


def rows(cards=2):
    """A row per card. Questions are in columns E, H, K, N, Q and T, and K is the Choice."""
    cells = [cell for asked in ASKED for cell in asked or ("Opponents' Choice", None, None)]
    names = (f"{number:03}" for number in range(1, cards + 1))
    return [list(HEADER), *([name, "Market", f"{name}.jpg", None, *cells] for name in names)]


def workbook(folder, cells=(), settings=(), *, cards=2, table=None, edit=None):
    """deck.xlsx, with `cells` by address and `settings` typed over those of a sound one."""
    add_pictures(folder, cards)
    book = Workbook()
    book.active.title = "Cards"
    for row in table or rows(cards):
        book.active.append(row)
    for address, value in dict(cells).items():
        book.active[address] = value
    sheet = book.create_sheet("Deck")
    for pair in ({"size": cards} | dict(settings)).items():
        sheet.append(pair)
    if edit:
        edit(book)
    book.save(folder / "deck.xlsx")
    return folder / "deck.xlsx"


def csv_deck(folder, table=None, encoding="utf-8"):
    add_pictures(folder)
    with (folder / "deck.csv").open("w", encoding=encoding, newline="") as file:
        csv.writer(file).writerows(table or rows())
    return folder / "deck.csv"


def findings(path, **options):
    return open_deck(path, **options).check().findings


def places(path, **options):
    """Each finding as its code and its cell, or for JSON its pointer."""
    return [(f.code, f.location.cell or f.pointer) for f in findings(path, **options)]


def contents(folder):
    """Every file under a folder, hidden ones too, with its bytes."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
