"""Distributions: exact values in ball arithmetic, and samplers."""

from theorems.laws.base import Law, NotExact, Sampler, Simulated, VectorLaw
from theorems.laws.numbers import Number, number

__all__ = ["Law", "NotExact", "Number", "Sampler", "Simulated", "VectorLaw", "number"]
