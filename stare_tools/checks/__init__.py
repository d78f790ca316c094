"""Lint rules and the catalogue of finding codes."""
