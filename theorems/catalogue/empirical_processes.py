"""Empirical distribution functions: Dvoretzky–Kiefer–Wolfowitz."""

from theorems.claims import Claim, E, P, constant, exp, iid, integer, log, pi, real, sqrt
from theorems.quantities.empirical import empirical_distance

n, t, delta = integer("n", at_least=1), real("t", above=0), real("delta", above=0, below=1)
X, C, c = iid("X", n), constant("C", 2), constant("c", 2)
distance, excess = empirical_distance(X), empirical_distance(X, "above")

dkw = Claim(
    "dvoretzky-kiefer-wolfowitz",
    P(distance > t) <= C * exp(-c * n * t**2),
    title="The Dvoretzky–Kiefer–Wolfowitz inequality",
    note="DKW, with Massart's constant. The Kolmogorov distance is sup |F_n − F|.",
    extremal="Any continuous law, as n grows with nt² large and t small.",
)
dkw_slip = dkw.misstated("dvoretzky-kiefer-wolfowitz-without-factor", "Two sides need the factor 2.", C=1)

one = constant("C", 1)
one_sided = Claim(
    "dkw-one-sided",
    P(excess > t) <= one * exp(-c * n * t**2),
    given=[t >= sqrt(log(2) / (2 * n))],
    title="The one-sided Dvoretzky–Kiefer–Wolfowitz inequality",
    note="The largest excess is sup (F_n − F). The range of t is the one that Massart proved it for.",
    extremal="Any continuous law, as n grows with nt² fixed.",
)
one_sided_slip = one_sided.misstated(
    "dkw-one-sided-halved", "Half of the two-sided bound has the factor 1, not 1/2.", C="1/2"
)

band = Claim(
    "dkw-band",
    P(distance <= sqrt(log(C / delta) / (c * n))) >= 1 - delta,
    title="A confidence band for a distribution function",
    note="The Dvoretzky–Kiefer–Wolfowitz inequality, solved for the width.",
    extremal="Any continuous law, as n grows with δ small.",
)
band_slip = band.misstated("dkw-band-too-narrow", "The width has 2n under the root, not 4n.", c=4)

expected = Claim(
    "expected-kolmogorov-distance",
    E(distance) <= one * sqrt(pi / (2 * n)),
    title="The rate in the Glivenko–Cantelli theorem",
    note="The Dvoretzky–Kiefer–Wolfowitz inequality, integrated. The best C is at least log 2.",
)
expected_slip = expected.misstated(
    "expected-kolmogorov-distance-pointwise",
    "The bound at one point does not hold for the supremum.",
    E(distance) <= 1 / (2 * sqrt(n)),
)
