"""Between the frozen model and the document that deck.json holds."""

import json
from typing import Any

from stare_tools.deck.model import FORMAT, STANDARD_SIZE, Card, Deck, Question
from stare_tools.deck.source import Document
from stare_tools.deck.text import split_list, tidy
from stare_tools.game.board import Board


def from_document(document: Document) -> Deck:
    """The model of a document whose values are of the right types."""
    return Deck(
        cards=tuple(_card(card) for card in document["cards"]),
        title=_text(document, "title") or None,
        language=document.get("language", "en"),
        size=int(document.get("size", STANDARD_SIZE)),
        board=Board.from_json(document.get("board", {})),
        ignore=_codes(document),
    )


def to_document(deck: Deck) -> Document:
    """The document of a deck, with its keys in a fixed order and no empty values."""
    return _present(
        format=FORMAT,
        title=deck.title,
        language=deck.language,
        size=deck.size,
        board=None if deck.board == Board() else deck.board.to_json(),
        ignore=list(deck.ignore) or None,
        cards=[_card_document(card) for card in deck.cards],
    )


def dumps(deck: Deck) -> str:
    """The text of deck.json: a question a line, so that a diff shows just what was edited."""
    document = to_document(deck)
    cards = ",\n".join(_card_text(card) for card in document.pop("cards"))
    return f'{{\n{_members(document, "  ")}  "cards": [\n{cards}\n  ]\n}}\n'


def _card(card: Document) -> Card:
    return Card(
        id=_text(card, "id"),
        image=_text(card, "image"),
        questions=tuple(map(_question, card.get("questions", ()))),
        title=_text(card, "title") or None,
        credit=_text(card, "credit") or None,
        ignore=_codes(card),
    )


def _question(question: Document) -> Question:
    if question.get("opponents_choice"):
        return Question(opponents_choice=True)
    answer = _text(question, "answer") or None
    return Question(_text(question, "text"), answer, question.get("difficulty"))


def _text(members: Document, key: str) -> str:
    return tidy(members.get(key, ""))


def _codes(members: Document) -> tuple[str, ...]:
    """An `ignore` list, split just as it would be in a spreadsheet's cell."""
    return tuple(split_list(" ".join(members.get("ignore", ())).lower()))


def _card_document(card: Card) -> Document:
    return _present(
        id=card.id,
        title=card.title,
        image=card.image,
        credit=card.credit,
        ignore=list(card.ignore) or None,
        questions=[_question_document(question) for question in card.questions],
    )


def _question_document(question: Question) -> Document:
    if question.opponents_choice:
        return {"opponents_choice": True}
    rating = question.difficulty
    # Programs differ over 3 and 3.0; the file must not.
    rating = int(rating) if rating is not None and rating == int(rating) else rating
    return _present(text=question.text, answer=question.answer, difficulty=rating)


def _present(**members: Any) -> Document:
    return {key: value for key, value in members.items() if value is not None}


def _card_text(card: Document) -> str:
    questions = ",\n".join(" " * 8 + _json(question) for question in card.pop("questions"))
    return f'    {{\n{_members(card, " " * 6)}      "questions": [\n{questions}\n      ]\n    }}'


def _members(members: Document, indent: str) -> str:
    return "".join(f'{indent}"{key}": {_json(value)},\n' for key, value in members.items())


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
