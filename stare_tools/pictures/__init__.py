"""Decode, orient, convert, resample and cache pictures."""
