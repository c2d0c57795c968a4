"""Markdown in its dialects, and notebooks, brought to the tokens of LaTeX."""
