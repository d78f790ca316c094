"""A deck as a frozen model, and as the deck.json that stores it."""
