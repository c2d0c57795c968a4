"""The false statements of tests/notes/cases: each checks a witness's hypotheses and gives both sides.

They follow the notes' own text, so a misreading shows here too.
"""

import math
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement

from .ledger_sides import bounded_sum
from .printed import blocks, identical, independent, law, mean_of_largest, mp, number, real, total, vector


def positive(w, *names):
    values = [number(w[name]) for name in names]
    assert min(values) > 0
    return values


def two_sided_hoeffding(w):
    (S, lengths), (t,) = bounded_sum(w, "X"), positive(w, "t")
    return S.away(S.mean, t), "<=", mp.exp(-2 * t**2 / sum(x**2 for x in lengths))


def sub_gaussian_tail(w):
    X, t, (sigma,) = law(w["X"]), number(w["t"]), positive(w, "σ")
    assert t >= 0 and X.is_sub_gaussian(sigma**2)
    return X.above(t), "<=", mp.exp(-(t**2) / (2 * sigma**2))


def expected_maximum(w):
    family, (n, sigma) = blocks(w["X"]), positive(w, "n", "σ")
    laws = [X for X, _ in family]
    assert sum(copies for _, copies in family) == n
    assert all(X.mean == 0 and X.is_sub_gaussian(sigma**2) for X in laws)
    return mean_of_largest(laws), "<=", real(sigma**2) * mp.sqrt(2 * mp.log(n))


def successes(w):
    laws = independent(w["X_i"], w["n"])
    assert all(X.is_finite and set(X.atoms) <= {0, 1} for X in laws)
    assert [X.mean for X in laws] == vector(w["P(X_i = 1)"])
    return total(laws)


def chernoff_lower_tail(w):
    X, delta, mu = successes(w), number(w["δ"]), number(w["μ"])
    assert 0 < delta < 1 and X.mean <= mu
    return X.below((1 - delta) * mu), "<=", mp.exp(-(delta**2) * mu / 2)


def chernoff_upper_tail(w):
    X, (delta,) = successes(w), positive(w, "δ")
    return X.above((1 + delta) * X.mean), "<=", mp.exp(-(delta**2) * X.mean / 3)


def square_root(w):
    x = number(w["x"])
    assert x >= -1
    return mp.sqrt(1 + x), ">=", 1 + x / 2 - x**2 / 6


def poisson_tail(w):
    rate, x = positive(w, "λ", "x")
    assert number(w["X"].removeprefix("Poisson(").removesuffix(")")) == rate
    tail = mp.gammainc(math.ceil(rate + x), 0, real(rate), regularized=True)
    return tail, "<=", mp.exp(-(x**2) / (rate + x))


def gaussian_chernoff_link(w):
    X, (u, t, sigma) = law(w["X"]), positive(w, "u", "t", "σ")
    assert X.atoms == {0: 1} and X.variance == X.gaussian_variance == sigma**2
    return mp.exp(-u * t) * X.mgf(u), "<=", mp.exp(-u * t + u**2 / (2 * sigma**2))


def largest_magnitude(w):
    n = w["n"]
    assert identical(w["Z"], n)[0] == law("N(0, 1)")
    with mp.workdps(15):
        mean = mp.quad(lambda x: 1 - mp.erf(x / mp.sqrt(2)) ** n, [0, 2, 4, 8, mp.inf])
    return mean, "<=", mp.sqrt(2 * mp.log(n))


def gaussian_projection(w):
    (k, d, eps), x = positive(w, "k", "d", "ε"), vector(w["x"])
    assert w["A"] == f"a {k} × {d} matrix of independent entries, N(0, 1)"
    assert len(x) == d and math.isclose(math.hypot(*x), 1, rel_tol=1e-9)
    tail = mp.gammainc(real(k / 2), real((1 + eps) ** 2 / 2), mp.inf, regularized=True)
    return tail, "<=", mp.exp(-k * eps**2 / 2)


def centred_sum(laws, b):
    assert all(X.mean == 0 and X.lies_in(-b, b) for X in laws)
    return total(laws)


def bennett(w):
    b, t = positive(w, "b", "t")
    S = centred_sum(independent(w["X"], w["n"]), b)
    u = real(b * t / S.variance)
    return S.above(t), "<=", mp.exp(-real(S.variance / b) * ((1 + u) * mp.log1p(u) - u))


def hoeffding_on_a_wider_range(w):
    n, eps = positive(w, "n", "ε")
    return centred_sum(identical(w["X"], w["n"]), 1).away(0, n * eps), "<=", 2 * mp.exp(-2 * n * eps**2)


def hoeffding_for_all_real_t(w):
    n, t = w["n"], number(w["t"])
    laws = identical(w["X"], n)
    assert laws[0].lies_in(0, 1)
    return total(laws).above(n * (laws[0].mean + t)), "<=", mp.exp(-2 * n * t**2)


def hoeffding_with_the_first_range(w):
    (S, lengths), (t,) = bounded_sum(w, "X"), positive(w, "t")
    return S.above(S.mean + t), "<=", mp.exp(-2 * t**2 / (len(lengths) * lengths[0] ** 2))


def hoeffdings_lemma(w):
    s, a, b = (number(w[name]) for name in "sab")
    Y = law(w["Y"])
    assert Y.mean == 0 and Y.lies_in(a, b)
    return Y.mgf(s), "<=", mp.exp(s**2 * (b - a) ** 2 / 16)


def chebyshev_radius(w):
    laws, delta = identical(w["X"], w["n"]), number(w["δ"])
    assert 0 < delta < 1
    S = total(laws)
    return 1 - S.away(S.mean, laws[0].variance / delta, strictly=True), ">=", 1 - delta


def band_coverage(X, n, radius):
    """P(the empirical distribution function of n draws stays within the radius of the true one)."""
    if not X.is_finite:
        # Steck's determinant, for uniform order statistics between bounds.
        low = [max(0, mp.mpf(i + 1) / n - radius) for i in range(n)]
        high = [min(1, mp.mpf(i) / n + radius) for i in range(n)]
        rows = [
            [
                max(0, high[i] - low[j]) ** (j - i + 1) * mp.rgamma(j - i + 2) if j + 1 >= i else 0
                for j in range(n)
            ]
            for i in range(n)
        ]
        return mp.factorial(n) * mp.det(rows)
    chance = 0
    for sample in combinations_with_replacement(X.atoms, n):
        if all(abs(real(Fraction(sum(y <= x for y in sample), n)) - X.below(x)) <= radius for x in X.atoms):
            chance += math.prod(X.atoms[x] ** k / math.factorial(k) for x, k in Counter(sample).items())
    return chance * math.factorial(n)


def confidence_band(w):
    n, alpha = w["n"], number(w["α"])
    assert 0 < alpha < 1
    return band_coverage(identical(w["X"], n)[0], n, mp.sqrt(mp.log(2 / alpha) / (4 * n))), ">=", 1 - alpha


def two_sided_bernstein(w):
    n, b, t = positive(w, "n", "b", "t")
    S = centred_sum(identical(w["X"], w["n"]), b)
    return S.away(0, n * t), "<=", mp.exp(-n * t**2 / (2 * S.variance / n + 2 * b * t / 3))


def markov(w):
    X, (a,) = law(w["X"]), positive(w, "a")
    return X.above(a), "<=", X.mean / a


SIDES = {
    "a03": two_sided_hoeffding,
    "a06": sub_gaussian_tail,
    "a07": expected_maximum,
    "a11": chernoff_lower_tail,
    "a12": chernoff_upper_tail,
    "a15": square_root,
    "a16": poisson_tail,
    "a17": gaussian_chernoff_link,
    "a18": largest_magnitude,
    "a20": gaussian_projection,
    "a21": bennett,
    "a23": hoeffding_on_a_wider_range,
    "a24": hoeffding_for_all_real_t,
    "a26": hoeffding_with_the_first_range,
    "a32": hoeffdings_lemma,
    "a33": chebyshev_radius,
    "a36": confidence_band,
    "a38": two_sided_bernstein,
    "a41": markov,
}
