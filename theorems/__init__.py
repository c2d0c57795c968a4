"""Check probability inequalities, and their explicit constants."""

__version__ = "0.1.0"
