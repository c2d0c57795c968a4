"""Divergences between laws."""

from theorems.claims import function
from theorems.laws import numbers
from theorems.laws.numbers import INFINITY, ZERO, Number, Undefined


def _term(q: Number, p: Number) -> Number:
    if q < 0 or p < 0:
        raise Undefined("a probability lies outside [0, 1]")
    return ZERO if q == 0 else INFINITY if p == 0 else q * numbers.log(q / p)


def _relative_entropy(first: Number | int, second: Number | int) -> Number:
    q, p = numbers.number(first), numbers.number(second)
    return _term(q, p) + _term(1 - q, 1 - p)


#: Of q and p: q log(q/p) + (1 - q) log((1 - q)/(1 - p)), where 0 log 0 = 0.
relative_entropy = function(_relative_entropy, "KL", exact=True)
