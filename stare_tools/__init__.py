"""Check, print and playtest decks for Stare!"""
