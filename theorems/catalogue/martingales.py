"""Martingales and bounded differences: Azuma, McDiarmid and Efron–Stein."""

from theorems.claims import (
    Claim,
    E,
    P,
    Var,
    constant,
    dependent,
    drawn,
    exp,
    independent,
    integer,
    let,
    real,
    total,
)
from theorems.quantities.bounded_differences import differences, resampling_squares
from theorems.quantities.copies import independent_copy
from theorems.quantities.martingales import (
    largest_absolute_partial_sum,
    largest_partial_sum,
    martingale_differences,
)
from theorems.strategies import bounded_difference_functions

n, t = integer("n", at_least=1), real("t", above=0)
b, c = real("b", length=n, above=0), constant("c", "1/2")
D = martingale_differences("D", n, bound=b)

azuma = Claim(
    "azuma",
    P(total(D) >= t) <= exp(-c * t**2 / total(b**2)),
    title="The Azuma–Hoeffding inequality",
    note="The D_k are the increments of a martingale, with |D_k| ≤ b_k. Their laws may turn on the past.",
    extremal="Equal bounds and fair signs, far into the tail of a long walk.",
)
centred = dependent("D", n, mean=0, within=(-b, b))
azuma_slips = [
    azuma.misstated("azuma-range-for-bound", "The constant 2 is for steps of range b_k, not 2 b_k.", c=2),
    azuma.misstated(
        "azuma-merely-centred",
        "Each increment must have mean 0 given the past, and not just mean 0.",
        P(total(centred) >= t) <= exp(-(t**2) / (2 * total(b**2))),
    ),
]

azuma_maximal = Claim(
    "azuma-maximal",
    P(largest_partial_sum(D) >= t) <= exp(-c * t**2 / total(b**2)),
    title="Azuma's inequality for the running maximum",
    note="By Doob's inequality, the same bound holds for the highest point that the martingale reaches.",
    extremal="Equal bounds and fair signs, far into the tail of a long walk.",
)
azuma_maximal_slip = azuma_maximal.misstated(
    "azuma-maximal-two-sided",
    "Two tails need the factor 2.",
    P(largest_absolute_partial_sum(D) >= t) <= exp(-(t**2) / (2 * total(b**2))),
)

f, X = drawn("f", bounded_difference_functions, n), independent("X", n)
d, two = let("d", differences(f)), constant("c", 2)
mcdiarmid = Claim(
    "mcdiarmid",
    P(f(X) - E(f(X)) >= t) <= exp(-two * t**2 / total(d**2)),
    title="McDiarmid's bounded differences inequality",
    note="Changing the i-th argument alone moves f by at most d_i.",
    extremal="f counts fair coins, far into the tail.",
)
copies = dependent("X", n)
mcdiarmid_slips = [
    mcdiarmid.misstated(
        "mcdiarmid-two-sided-without-factor",
        "Two tails need the factor 2.",
        P(abs(f(X) - E(f(X))) >= t) <= exp(-2 * t**2 / total(d**2)),
    ),
    mcdiarmid.misstated(
        "mcdiarmid-dependent",
        "It forgets that the arguments are independent.",
        P(f(copies) - E(f(copies)) >= t) <= exp(-2 * t**2 / total(d**2)),
    ),
]

efron_stein = Claim(
    "efron-stein",
    Var(f(X)) <= c * E(resampling_squares(f, X, independent_copy("X'", X))),
    title="The Efron–Stein inequality",
    note="resampling_squares adds up, over i, the squared change in f when X'_i replaces X_i. "
    "It holds for every f of finite variance; those that are tried are bounded.",
    extremal="f is a sum of functions of one argument each.",
)
efron_stein_slip = efron_stein.misstated(
    "efron-stein-quarter", "The constant 1/4 belongs to the bound by the largest differences.", c="1/4"
)

k = constant("k", 4)
variance = Claim(
    "bounded-differences-variance",
    Var(f(X)) <= total(d**2) / k,
    title="The variance of a function with bounded differences",
    note="It follows from the inequalities of Efron–Stein and Popoviciu.",
    extremal="f counts fair coins.",
)
variance_slip = variance.misstated(
    "bounded-differences-variance-dependent",
    "It forgets that the arguments are independent.",
    Var(f(copies)) <= total(d**2) / 4,
)
