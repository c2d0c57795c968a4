"""Concentration of Lipschitz functions, as some lecture notes print it, and corrected.

φ(r) is the least measure of the closed r-neighbourhood of a set of measure at least 1/2.
"""

from theorems.claims import (
    Claim,
    E,
    P,
    Var,
    distributed,
    drawn,
    gaussian,
    integer,
    let,
    limit,
    median,
    normal_cdf,
    random_variable,
    real,
    sqrt,
    total,
)
from theorems.quantities.metric_spaces import law_of_values, least_deviation, least_neighbourhood
from theorems.strategies import lipschitz_functions, metric_spaces

eps = real("eps", above=0)

f = drawn("f", lipschitz_functions)
L, Z = let("L", f.lipschitz), gaussian("Z", f.dimension)

about_the_mean = Claim(
    "lipschitz-mean-concentration",
    P(abs(f(Z) - E(f(Z))) >= eps) <= 2 * (1 - normal_cdf(eps / L)),
    note="The notes say that the bound about the median also holds about the mean. In Gaussian space φ is Φ.",
)
about_the_mean_corrected = Claim(
    "lipschitz-mean-concentration-corrected",
    P(abs(f(Z) - E(f(Z))) > eps + abs(E(f(Z)) - median(f(Z)))) <= 2 * (1 - normal_cdf(eps / L)),
    note="The distance from the mean to the median must be added.",
)

space = drawn("space", metric_spaces)
value = distributed("f", law_of_values, space)

about_some_centre = Claim(
    "lipschitz-median-concentration",
    least_deviation(space, eps) <= 2 * (1 - least_neighbourhood(space, eps)),
    note="The notes bound μ(|f - M| ≥ ε) for some M. The left side takes the best M, and L = 1.",
)
about_the_median = Claim(
    "lipschitz-median-concentration-corrected",
    P(abs(value - median(value)) > eps) <= 2 * (1 - least_neighbourhood(space, eps)),
    note="With closed neighbourhoods the deviation must be strict.",
)

X = random_variable("X")

above_the_median = Claim("strict-upper-set-has-half-measure", P(median(X) < X) >= 0.5)
at_least_the_median = Claim("strict-upper-set-has-half-measure-corrected", P(median(X) <= X) >= 0.5)

N = integer("N", at_least=1)
G = gaussian("X", N)

small_partial_derivatives = Claim(
    "coordinate-gradient-criterion",
    limit(Var(total(G) / sqrt(N)), N) == 0,
    note="The notes say that concentration improves with N if every partial derivative is O(1/√N), as here.",
)
g = drawn("g", lipschitz_functions, N)
small_gradient = Claim(
    "coordinate-gradient-criterion-corrected",
    Var(g(G) / (g.lipschitz * sqrt(N))) <= 1 / N,
    note="The whole gradient must be small. Here its norm is at most 1/√N, as with partial derivatives 1/N.",
)
