"""The generator that draws decks: cast, props, settings and questions."""
