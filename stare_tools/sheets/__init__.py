"""Spreadsheets to deck documents, and back."""
