"""Quantities that Python computes and formulas can use, one module a topic."""
