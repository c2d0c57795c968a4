"""Random points of the sphere

A law is fixed by its half-spaces, so a point is uniform if every one of them has the measure of its cap.
"""

from theorems.claims import (
    Claim,
    E,
    P,
    constant,
    gaussian,
    integer,
    limit,
    norm,
    on_sphere,
    real,
    sqrt,
    uniform,
    unit_vector,
)
from theorems.quantities.distances import distance

d = integer("d", at_least=2)
U, V = on_sphere("U", d), on_sphere("V", d)
x, t = unit_vector("x", d), real("t", above=-1, below=1)
G, Y = gaussian("G", d), uniform("Y", -1, 1, d)

normalised_gaussian = Claim(
    "normalised-gaussian-is-uniform",
    P(G @ x / norm(G) >= t) == P(U[0] >= t),
    title="A normalised Gaussian vector is uniform on the sphere",
    note="The left side is sampled, and the right side is the exact measure of a cap.",
)
normalised_cube = normalised_gaussian.misstated(
    "normalised-cube-point-is-uniform",
    "A cube puts too much weight on its diagonals.",
    P(Y @ x / norm(Y) >= t) == P(U[0] >= t),
)

squared_distance = Claim(
    "sphere-mean-squared-distance",
    E(distance(U, V) ** 2) == constant("c", 2),
    title="The mean squared distance between two points of the sphere",
)
squared_mean = squared_distance.misstated(
    "sphere-squared-mean-distance", "The square belongs inside the mean.", E(distance(U, V)) ** 2 == 2
)

eps = real("eps", above=0)

typical_distance = Claim(
    "sphere-distances-concentrate",
    limit(P(abs(distance(U, V) - sqrt(constant("c", 2))) > eps), d) == 0,
    title="Two random points of the sphere are nearly √2 apart",
    note="That is, they are nearly orthogonal.",
)
antipodal = typical_distance.misstated(
    "sphere-distances-reach-the-diameter", "Random points are orthogonal, not opposite.", c=4
)
