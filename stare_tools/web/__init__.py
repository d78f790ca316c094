"""The local page: a live preview, a table to play at, and a quiz."""

from stare_tools.web.app import create_app, listen

__all__ = ["create_app", "listen"]
