"""Log-concave laws on the line, with mean 0 and variance 1."""

from flint import fmpq
from hypothesis import strategies as st

from theorems import laws
from theorems.laws.numbers import HALF, ONE, ZERO, sqrt

from .sizes import dimensions


def _built(kind: str, shape: int) -> laws.Law:
    if kind == "uniform":
        return laws.Uniform(-sqrt(fmpq(3)), sqrt(fmpq(3)))
    if kind == "Laplace":
        return laws.Laplace(ZERO, sqrt(HALF))
    law = laws.Gamma(fmpq(shape), ONE) if kind == "gamma" else laws.Beta(ONE, fmpq(shape + 1))
    scale = 1 / sqrt(law.variance())
    return laws.affine(law, scale, -scale * law.mean())


def log_concave_laws() -> st.SearchStrategy[laws.Law]:
    """Uniform, Laplace, gamma (the exponential among them), and a coordinate of a simplex."""
    kinds = st.sampled_from(["uniform", "gamma", "Laplace", "simplex"])
    return st.tuples(kinds, dimensions(1, 20)).map(lambda choices: _built(*choices))
