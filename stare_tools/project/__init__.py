"""Open any deck, check it, and make things from it."""

from stare_tools.checks.report import Report
from stare_tools.project.opening import find_deck, open_deck
from stare_tools.project.options import PrintOptions
from stare_tools.project.project import DeckError, Project

__all__ = ["DeckError", "PrintOptions", "Project", "Report", "find_deck", "open_deck"]
