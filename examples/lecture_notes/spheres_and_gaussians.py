"""Distances between random points, as a set of lecture notes prints them, and corrected."""

from theorems.claims import Claim, E, gamma, integer, on_sphere, pi, real, sqrt
from theorems.quantities.distances import distance

d = integer("d", at_least=2)
U, V = on_sphere("U", d), on_sphere("V", d)

mean_distance = Claim(
    "sphere-mean-distance",
    E(distance(U, V)) == sqrt(2),
    note="The notes find E dist² = 2, and take the square root of both sides.",
)
mean_distance_corrected = Claim(
    "sphere-mean-distance-corrected",
    E(distance(U, V)) == 2 ** (d - 1) * gamma(d / 2) ** 2 / (sqrt(pi) * gamma(d - 0.5)),
    note="This is below √2 in every dimension, and tends to √2.",
)

delta = real("delta", at_least=0)

factorisation = Claim(
    "distance-square-root-factorisation",
    sqrt(delta**2 + 2 * d) == sqrt(2 * d) * sqrt(2 + delta**2 / (4 * d)),
    note="The digits may have been misread in scanning: the expansion that follows in the notes is right.",
)
factorisation_corrected = Claim(
    "distance-square-root-factorisation-corrected",
    sqrt(delta**2 + 2 * d) == sqrt(2 * d) * sqrt(1 + delta**2 / (2 * d)),
)
