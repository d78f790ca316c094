"""deck.json: the stored form, and the schema that describes it."""

import json
from pathlib import Path

import pytest
from checks.making import card, document, json_deck
from jsonschema import Draft202012Validator

from stare_tools import Board, Card, Deck, Question, open_deck
from stare_tools.deck.document import dumps
from stare_tools.resources import resource

SCHEMA = json.loads(resource("schemas", "deck.schema.json").read_bytes())
CHOICE, ASKED = {"opponents_choice": True}, {"text": "Why?"}

# Files like this are in designers' repositories. Every later release must read and write it.
FORMAT_1 = """\
{
  "format": 1,
  "title": "Días de feria",
  "language": "es",
  "size": 1,
  "board": {"finish": 40, "short_game": 20, "double_or_trouble": [8, 15]},
  "ignore": ["picture-resolution"],
  "cards": [
    {
      "id": "007",
      "title": "Café",
      "image": "images/007.jpg",
      "credit": "CC0",
      "ignore": ["answer-giveaway"],
      "questions": [
        {"text": "¿Qué hay?", "answer": "Una \\"taza\\"", "difficulty": 1},
        {"opponents_choice": true},
        {"text": "¿Dónde?", "difficulty": 2.5},
        {"text": "¿Cuántas?", "answer": "0"},
        {"text": "¿Quién?"},
        {"text": "¿Cómo?"}
      ]
    }
  ]
}
"""


def test_format_1_reads_and_is_written_back_the_same(tmp_path):
    (tmp_path / "deck.json").write_text(FORMAT_1, encoding="utf-8")
    questions = (
        Question("¿Qué hay?", 'Una "taza"', 1),
        Question(opponents_choice=True),
        Question("¿Dónde?", difficulty=2.5),
        Question("¿Cuántas?", "0"),
        Question("¿Quién?"),
        Question("¿Cómo?"),
    )
    only = Card("007", "images/007.jpg", questions, "Café", "CC0", ("answer-giveaway",))
    deck = Deck((only,), "Días de feria", "es", 1, Board(40, 20, (8, 15)), ("picture-resolution",))
    assert open_deck(tmp_path).require(faces=False) == deck
    assert dumps(deck) == FORMAT_1
    Draft202012Validator(SCHEMA).validate(json.loads(FORMAT_1))


def test_the_manuals_example_is_a_sound_deck(tmp_path):
    page = (Path(__file__).parents[2] / "docs/deck-format.md").read_text(encoding="utf-8")
    example = page.split("```json\n")[1].split("```")[0]
    (tmp_path / "deck.json").write_text(example, encoding="utf-8")
    assert dumps(open_deck(tmp_path).require(faces=False)) == example


def test_text_is_tidied_as_a_spreadsheets_is(tmp_path):
    content = document()
    content["cards"][0] |= {"id": " 001 ", "title": "Cafe\u0301\r\nbar\xa0", "credit": " "}
    first = open_deck(json_deck(tmp_path, content)).deck.cards[0]
    assert (first.id, first.title, first.credit) == ("001", "Café\nbar", None)


def test_the_schema_is_draft_2020_12_and_describes_every_key():
    Draft202012Validator.check_schema(SCHEMA)
    assert SCHEMA["$schema"] == Draft202012Validator.META_SCHEMA["$id"]
    for part in (SCHEMA, *SCHEMA["$defs"].values()):
        for name, key in part.get("properties", {}).items():
            described = key if "description" in key else SCHEMA["$defs"][key["$ref"].split("/")[-1]]
            assert described["description"], name


@pytest.mark.parametrize(
    ("questions", "is_allowed"),
    [
        ([CHOICE] + [ASKED] * 5, True),
        ([ASKED | {"opponents_choice": False}] * 5 + [CHOICE], True),
        ([CHOICE] + [ASKED] * 4, False),
        ([CHOICE] + [ASKED] * 6, False),
        ([ASKED] * 6, False),
        ([CHOICE] * 2 + [ASKED] * 4, False),
        ([CHOICE, {"text": " "}] + [ASKED] * 4, False),
        ([CHOICE | ASKED] + [ASKED] * 5, False),
    ],
)
def test_the_schema_alone_asks_for_six_questions_and_one_opponents_choice(questions, is_allowed):
    content = {"cards": [card(1) | {"questions": questions}]}
    assert Draft202012Validator(SCHEMA).is_valid(content) == is_allowed


@pytest.mark.parametrize("name", ["deck.json", "deck.es.json"])
def test_the_starter_follows_the_schema(name):
    content = json.loads(resource("decks", "starter", name).read_bytes())
    Draft202012Validator(SCHEMA).validate(content)
