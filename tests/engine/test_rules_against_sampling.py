"""On generated formulas, the rules for exact laws agree with plain sampling of the variables."""

import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from theorems import (
    Claim,
    E,
    P,
    bernoulli,
    exp,
    exponential,
    gaussian,
    indicator,
    maximum,
    mean,
    minimum,
    norm,
    on_sphere,
    poisson,
    rademacher,
    sqrt,
    total,
    uniform,
)
from theorems.evidence.estimates import Estimator
from theorems.evidence.outcomes import Outcomes
from theorems.evidence.sampling import Batch
from theorems.evidence.spans import ends
from theorems.evidence.workspace import Workspace
from theorems.laws import numbers
from theorems.search.cases import Plan
from theorems.search.choosers import FromChoices
from theorems.search.trials import SKIPPED

DRAWS = 20_000
fixed = st.sampled_from([-2, -1, -0.5, 0.25, 1, 1.5, 3])
MAPS = [
    lambda x, c: x + c,
    lambda x, c: c - x,
    lambda x, c: x * c,
    lambda x, c: x / c,
    lambda x, c: abs(x),
    lambda x, c: x**2,
    lambda x, c: x**3,
    lambda x, c: sqrt(abs(x)),
    lambda x, c: exp(-abs(x)),
    lambda x, c: maximum(x, c),
    lambda x, c: minimum(x, c),
    lambda x, c: indicator(x >= c),
    lambda x, c: x - E(x),
]
PAIRS = [lambda x, y: x + y, lambda x, y: x - y, lambda x, y: x * y, maximum, minimum]


def grown(leaves):
    return st.recursive(
        leaves,
        lambda parts: (
            st.builds(lambda f, x, c: f(x, c), st.sampled_from(MAPS), parts, fixed)
            | st.builds(lambda f, x, y: f(x, y), st.sampled_from(PAIRS), parts, parts)
        ),
        max_leaves=3,
    )


vectors = grown(
    st.sampled_from([gaussian("G", 3), bernoulli("B", 0.3, 3), rademacher("S", 3), uniform("W", 0, 2, 3)])
)
reductions = st.sampled_from([total, mean, norm, maximum, minimum, lambda x: x[0], lambda x: x[2]])
lone = st.sampled_from([gaussian("Z", mean=1), poisson("N", 2), exponential("T"), on_sphere("U", 4)[0]])
scalars = grown(lone | st.builds(lambda f, x: f(x), reductions, vectors))
rays = st.builds(
    lambda x, c, op: getattr(x, op)(c),
    scalars,
    fixed,
    st.sampled_from(["__ge__", "__gt__", "__le__", "__eq__"]),
)
events = rays | st.builds(lambda a, b: a & b, rays, rays) | st.builds(lambda a, b: ~a | b, rays, rays)


@settings(max_examples=150)
@given(events.map(P) | scalars.map(lambda x: E(minimum(abs(x), 5))), st.booleans())
def test_an_exact_value_lies_near_the_sample_mean(average, rigorous):
    with numbers.arithmetic(96, rigorous=rigorous):
        try:
            _, evaluator = Plan(Claim("x", average <= 0)).build(FromChoices({}), Workspace())
            evaluator.estimate = Estimator(None, refusal="sampled")
            least, most = ends(evaluator(average))
            outcomes = Outcomes(average.args[0], evaluator).sample(np.random.default_rng(0), DRAWS)
            low, high = Batch(evaluator, outcomes, DRAWS).numbers(average.args[0])
        except SKIPPED:
            assume(False)
    error = 6 * max(low.std(), high.std()) / DRAWS**0.5 + 50 / DRAWS
    assert not least > numbers.computed(high.mean() + error)
    assert not most < numbers.computed(low.mean() - error)
