"""Expectations that have no closed form."""

from typing import Any

from theorems.laws.base import NotExact
from theorems.laws.numbers import Number


def integrate(*arguments: Any) -> Number:
    raise NotExact


add_up = by_tails = integrate
