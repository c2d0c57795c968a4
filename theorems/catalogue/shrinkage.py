"""Shrinkage and Stein's paradox

X = ξ + ε is one noisy observation of ξ in R^d. The James–Stein estimator moves it towards a fixed target m,
to m + c(X - m) with c = 1 - a/‖X - m‖². Its error is its distance from ξ, and is integrated numerically.
"""

from theorems.claims import (
    Claim,
    E,
    P,
    constant,
    dependent,
    gaussian,
    iid,
    integer,
    let,
    limit,
    mean,
    norm,
    poisson,
    real,
    total,
)
from theorems.quantities.shrinkage import (
    first_singular_value,
    james_stein_error,
    positive_part_error,
    second_singular_value,
)

d = integer("d", at_least=3)
xi, m, noise = real("xi", length=d), real("m", length=d), gaussian("eps", d)

stein = Claim(
    "stein-paradox",
    E(positive_part_error("error", d, norm(xi), constant("a", 1) * (d - 2))) < E(norm(noise)),
    title="Stein's paradox: from three dimensions on, the observation is not the best estimate",
    note="The loss is not squared. The better estimator is taken to be James and Stein's, towards 0, with "
    "the factor 1 - (d - 2)/‖X‖² raised to 0 where it is negative.",
    extremal="The gain vanishes as ‖ξ‖ → ∞.",
)
in_the_plane = stein.misstated(
    "stein-paradox-in-the-plane",
    "In two dimensions the factor 1 - 1/‖X‖² loses for some ξ.",
    E(positive_part_error("error", 2, norm(real("xi", length=2)), 1)) < E(norm(gaussian("eps", 2))),
)

a = real("a", at_least=0, at_most=constant("C", 2) * (d - 2))

any_target = Claim(
    "james-stein-any-target",
    E(james_stein_error("error", d, norm(xi - m), a) ** 2) <= d,
    title="The James–Stein estimator beats the observation, whatever its target",
    note="d is the mean squared error of X. The estimator is m + (1 - a/‖X - m‖²)(X - m), with X = ξ + ε.",
    extremal="Equality at both ends of the range of a.",
)
too_much = any_target.misstated("james-stein-any-amount", "Shrinking by more than 2(d - 2) loses.", C=3)

K = poisson("K", norm(xi - m) ** 2 / 2)

risk = Claim(
    "james-stein-risk",
    E(james_stein_error("error", d, norm(xi - m), d - 2) ** 2)
    == d - (d - 2) ** 2 * E(1 / (d - 2 + constant("b", 2) * K)),
    title="The mean squared error of the James–Stein estimator",
    note="It is 2 at m = ξ, in every dimension.",
)
risk_without_two = risk.misstated("james-stein-risk-without-the-two", "K adds two degrees of freedom.", b=1)

X, c = real("X", length=d), real("c")
best = let("c*", 1 - (X - m) @ (X - xi) / total((X - m) ** 2))

optimal_coefficient = Claim(
    "optimal-shrinkage-coefficient",
    total((m + best * (X - m) - xi) ** 2) <= total((m + c * (X - m) - xi) ** 2),
    title="The best point on the line from the target to the observation",
    note="c* is also <X - m, ξ - m>/‖X - m‖². It needs the noise X - ξ, so it is not an estimator.",
    extremal="c = c*.",
)
estimated = let("c*", 1 - total((X - xi) ** 2) / total((X - m) ** 2))
estimate_is_best = optimal_coefficient.misstated(
    "optimal-shrinkage-coefficient-from-the-norm",
    "1 - ‖ε‖²/‖X - m‖² is best only if the noise is orthogonal to ξ - m.",
    total((m + estimated * (X - m) - xi) ** 2) <= total((m + c * (X - m) - xi) ** 2),
)

w, eta = real("w", length=d, at_least=-1, at_most=1), real("eta", above=0)
bounded_noise = iid("eps", d, within=(-1, 1), mean=0)

geometric_lln = Claim(
    "geometric-lln",
    limit(P(abs(mean(bounded_noise * w)) > eta), d) == 0,
    title="The geometric law of large numbers: noise is nearly orthogonal to any fixed vector",
    note="The mean is <ε, w>/d. The mild conditions that the law needs are taken to be independent, centred, "
    "bounded noise and a w with bounded entries.",
)
shared_noise = dependent("eps", d, values=(-1, 1), mean=0)
dependent_noise = geometric_lln.misstated(
    "geometric-lln-dependent-noise",
    "Noise that all coordinates share does not average out. Here every entry of w is 1.",
    limit(P(abs(mean(shared_noise)) > 0.5), d) == 0,
)

second, xi = gaussian("eps'", d), real("xi", above=0)

noise_norm = Claim(
    "noise-norm-from-second-eigenvalue",
    limit(P(abs(second_singular_value(xi + noise, xi + second) / norm(noise) - 1) > eta), d) == 0,
    title="Two observations reveal the size of the noise",
    note="s_2² is the smaller eigenvalue of MᵀM, where the columns of M are two observations of ξ. "
    "The noise is taken to be standard Gaussian, so by a rotation the entries of ξ are equal.",
)
first_eigenvalue = noise_norm.misstated(
    "noise-norm-from-first-eigenvalue",
    "The larger eigenvalue holds the signal too. Here every entry of ξ is 1.",
    limit(P(abs(first_singular_value(1 + noise, 1 + second) / norm(noise) - 1) > 0.1), d) == 0,
)
