"""Imposition, painting and exports. Paints, never wraps text."""
