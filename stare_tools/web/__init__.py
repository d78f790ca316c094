"""The local preview, table and quiz pages."""
