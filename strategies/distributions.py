"""Laws of a real random variable, with exact tails and samplers."""

from flint import fmpq
from hypothesis import strategies as st

from theorems.errors import InputError
from theorems.laws import (
    Beta,
    Binomial,
    Finite,
    Gamma,
    Laplace,
    Law,
    Normal,
    Poisson,
    Uniform,
    affine,
    bernoulli,
    number,
)
from theorems.laws.numbers import ONE, ZERO, Number

BOUNDED = ("two points", "three points", "one point", "uniform", "beta", "binomial")
UNBOUNDED = ("normal", "gamma", "laplace", "poisson")
_CHANCES = st.sampled_from(["1/2", "1/4", "3/4", "1/3", "1/10", "9/10", "1/100", "1/1000", "999/1000"]).map(
    fmpq
)


def _standard(kind: str, p: fmpq, n: fmpq) -> Law:
    """The bounded kinds lie in [0, 1]."""
    match kind:
        case "two points":
            return bernoulli(p)
        case "three points":
            return Finite([(ZERO, p / 2), (1 / (n + 1), 1 - p), (ONE, p / 2)])
        case "one point":
            return Finite([(p, ONE)])
        case "uniform":
            return Uniform(ZERO, ONE)
        case "beta":
            return Beta(n * p, n * (1 - p))
        case "binomial":
            return affine(Binomial(n, p), 1 / n, ZERO)
        case "gamma":
            return Gamma(n / 2, ONE)
        case "laplace":
            return Laplace(ZERO, n)
        case "poisson":
            return Poisson(n * p)
    return Normal(ZERO, n)


def laws(within: tuple[float, float] | None = None, *, centred: bool = False) -> st.SearchStrategy[Law]:
    """Laws with every value in `within`, and with mean zero if `centred`. They shrink towards a fair coin."""
    low, high = (ZERO, ONE) if within is None else map(number, within)
    if not (isinstance(low, fmpq) and isinstance(high, fmpq) and low < high):
        raise InputError(f"within must be two finite numbers, the lower first, not {within!r}")
    if centred and within is not None and not low < 0 < high:
        raise InputError(f"a centred law needs 0 strictly inside within={within!r}")

    # Unlike `map`, a composite strategy shows the law in a report, and not the call that made it.
    @st.composite
    def drawn(draw: st.DrawFn) -> Law:
        kind = draw(st.sampled_from(BOUNDED + UNBOUNDED if within is None else BOUNDED))
        law = _standard(kind, draw(_CHANCES), fmpq(draw(st.integers(1, 20))))
        if not centred:
            return affine(law, high - low, low)
        mean = law.mean()
        scale: Number = ONE if within is None else min(-low / mean, high / (1 - mean))
        return affine(law, scale, -scale * mean)

    return drawn()
