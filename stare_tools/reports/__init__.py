"""Results as text, JSON, HTML and CI annotations."""
