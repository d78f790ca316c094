"""Simulated games, and difficulty measured from real ones."""
