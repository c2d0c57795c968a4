import json

import numpy as np
import pytest
from hypothesis import strategies as st

from theorems.catalogue import lookup
from theorems.claims import Claim, E, P, drawn, exp, gaussian, real
from theorems.search import check
from theorems.settings import Settings
from theorems.strategies import LipschitzFunction


@pytest.mark.parametrize(
    ("name", "constant", "value"),
    [
        ("gaussian-lipschitz", "c", 0.6),
        ("gaussian-lipschitz", "c", 0.505),
        ("gaussian-lipschitz", "C", 0.99),
        ("johnson-lindenstrauss", "a", 0.4),
        ("johnson-lindenstrauss", "a", 0.2525),
        ("sauer-shelah", "s", 1),
        ("sauer-shelah-polynomial", "C", 1.9),
        ("sauer-shelah-polynomial", "C", 1.98),
        ("epsilon-net", "a", 1.5),
        ("epsilon-net", "a", 1.98),
        ("spherical-cap", "c", 0.7),
        ("spherical-cap", "c", 0.505),
    ],
)
def test_a_wrong_constant_is_refuted(name, constant, value):
    result = check(lookup(name).with_constants(**{constant: value}), Settings())
    assert result.verdict == "refuted" and result.witness.parameters


def test_the_union_bound_is_shown_needed_on_a_real_set_of_points():
    result = check(lookup("johnson-lindenstrauss-without-union-bound"), Settings())
    assert (result.verdict, result.evidence) == ("refuted", "statistical")
    assert len(json.loads(result.witness.parameters["X"])) > 2


def test_a_wrong_exponent_is_refuted_for_an_opaque_function():
    f = drawn("f", st.just(LipschitzFunction(lambda x: np.linalg.norm(x, axis=1), dimension=10, lipschitz=1)))
    Z, t = gaussian("Z", f.dimension), real("t", above=0)
    result = check(Claim("opaque", P(abs(f(Z) - E(f(Z))) >= t) <= 2 * exp(-0.505 * t**2)), Settings())
    assert (result.verdict, result.evidence) == ("refuted", "statistical")
