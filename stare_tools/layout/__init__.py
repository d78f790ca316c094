"""Themes, fonts, text fitting, card faces and board geometry. Measures, never paints."""
