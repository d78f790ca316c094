"""Small decks for playing with."""

from PIL import Image

from stare_tools.deck.document import dumps
from stare_tools.deck.model import Card, Deck, Question

RISING = (1, 2, 3.5, 5, 6)
FALLING_RECALL = (0.9, 0.8, 0.7, 0.6, 0.5, 0.4)


def make_card(index, ratings=RISING):
    """The Opponents' Choice moves one place on from each card to the next."""
    questions = [
        Question(f"What is in corner {corner} of picture {index + 1}?", "A cat", rating)
        for corner, rating in zip("ABCDE", ratings, strict=True)
    ]
    questions.insert(index % 6, Question(opponents_choice=True))
    return Card(f"{index + 1:03}", f"images/{index + 1}.png", tuple(questions))


def make_deck(ratings=(RISING,) * 12, **settings):
    """A card for each row of five ratings."""
    cards = tuple(make_card(index, row) for index, row in enumerate(ratings))
    return Deck(cards, size=len(cards), **settings)


def save(deck, folder, pictures=False):
    (folder / "images").mkdir(parents=True, exist_ok=True)
    for index, card in enumerate(deck.cards if pictures else ()):
        picture = Image.new("RGB", (1200, 800), (250, 200, index * 20))
        picture.paste("navy", (index * 90, 0, index * 90 + 200, 300 + index * 40))
        picture.save(folder / card.image, compress_level=1)
    (folder / "deck.json").write_text(dumps(deck), encoding="utf-8")
    return folder / "deck.json"
