"""A sharp constant that is 1% off is refuted, exactly and at the default effort."""

from itertools import islice

import pytest

from theorems import Settings, check, lookup

TIGHTENED = [
    ("markov", "C", 0.99),
    ("chebyshev", "C", 0.99),
    ("cantelli", "C", 0.99),
    ("hoeffding-lemma", "k", 8.08),
    ("hoeffding", "c", 2.02),
    ("azuma", "c", 0.505),
    ("mcdiarmid", "c", 2.02),
    ("efron-stein", "c", 0.495),
    ("mills-ratio", "C", 0.99),
    ("mills-ratio-lower", "C", 1.01),
    ("dvoretzky-kiefer-wolfowitz", "c", 2.02),
    ("dvoretzky-kiefer-wolfowitz", "C", 1.98),
    ("khintchine", "c", 0.505),
    ("gaussian-poincare", "C", 0.99),
]


@pytest.mark.parametrize(("id", "name", "value"), TIGHTENED)
def test_a_constant_tightened_by_one_percent_is_refuted(id, name, value):
    claim = lookup(id)
    assert abs(value / float(claim.constants[name]) - 1) == pytest.approx(0.01)
    results = (check(claim.with_constants(**{name: value}), Settings(seed=seed)) for seed in range(3))
    refuted = (result for result in results if (result.verdict, result.evidence) == ("refuted", "exact"))
    assert len(list(islice(refuted, 2))) == 2, "it was missed in two seeds of three"


@pytest.mark.parametrize("id", sorted({id for id, _, _ in TIGHTENED}))
def test_the_true_constant_survives(id):
    assert check(lookup(id), Settings(prove=False)).verdict == "survived"
