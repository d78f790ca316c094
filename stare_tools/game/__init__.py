"""The rules of the game. No clock, file or random generator is used here."""
