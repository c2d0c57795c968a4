"""Concentration on the sphere

U is uniform on the unit sphere of R^d. The ε-neighbourhood of a set A is where the distance to A is at
most ε, so a bound μ(A_ε) ≥ 1 - δ is stated as P(distance > ε) ≤ δ.
"""

from theorems.claims import (
    Claim,
    E,
    P,
    constant,
    drawn,
    exp,
    integer,
    let,
    median,
    on_sphere,
    pi,
    real,
    sin,
)
from theorems.quantities.sphere_sets import chordal_distance, equal_cap, geodesic_distance
from theorems.strategies import lipschitz_functions, sphere_sets

d = integer("d", at_least=2)
U = on_sphere("U", d)
eps = real("eps", at_least=0, below=1)
C, c = constant("C", 1), constant("c", "1/2")

spherical_cap = Claim(
    "spherical-cap",
    P(U[0] >= eps) <= C * exp(-c * d * eps**2),
    title="The measure of a spherical cap",
    note="The cap is the part of the sphere at height ε or more.",
    extremal="For c: ε → 0 and d ε² → ∞.",
)
cap_exponent = spherical_cap.misstated("spherical-cap-without-the-half", "The exponent is doubled.", c=1)

eps = real("eps", above=0)
A = drawn("A", sphere_sets, d)
measure = let("measure", P(geodesic_distance(U, A) <= 0))
K = let("K", equal_cap(A))
_CAP = "K is the cap with the measure of A, rounded down."
same_measure = [P(geodesic_distance(U, K) <= 0) <= measure]

isoperimetry = Claim(
    "spherical-isoperimetry",
    P(geodesic_distance(U, A) > eps) <= P(geodesic_distance(U, K) > constant("a", 1) * eps),
    given=same_measure,
    title="Lévy's isoperimetric inequality, in the geodesic metric",
    note=f"Of all sets of one measure, a cap has the smallest neighbourhoods. {_CAP}",
    extremal="Equality for caps.",
)
caps_grow_most = isoperimetry.misstated(
    "spherical-isoperimetry-reversed",
    "Caps grow least, not most.",
    P(geodesic_distance(U, A) > eps) >= P(geodesic_distance(U, K) > eps),
)

chordal_isoperimetry = Claim(
    "spherical-isoperimetry-chordal",
    P(chordal_distance(U, A) > eps) <= P(chordal_distance(U, K) > constant("a", 1) * eps),
    given=same_measure,
    title="Lévy's isoperimetric inequality, in the Euclidean metric",
    note=_CAP,
    extremal="Equality for caps.",
)
mixed_metrics = chordal_isoperimetry.misstated(
    "spherical-isoperimetry-mixed-metrics",
    "A geodesic neighbourhood is smaller than the Euclidean one of the same radius.",
    P(geodesic_distance(U, A) > eps) <= P(chordal_distance(U, K) > eps),
)

geodesic_concentration = Claim(
    "sphere-concentration-geodesic",
    P(geodesic_distance(U, A) > eps) <= C * exp(-c * (d - 1) * eps**2),
    given=[measure >= 0.5, eps < pi],
    title="Nearly all of the sphere is near any half of it, in the geodesic metric",
    note="The measure is that of A.",
    extremal="A hemisphere; for c, ε → 0 and d ε² → ∞.",
)
any_set = geodesic_concentration.misstated(
    "sphere-concentration-any-set", "A must have at least half the measure.", given=[eps < pi]
)

chordal_concentration = Claim(
    "sphere-concentration-chordal",
    P(chordal_distance(U, A) > eps) <= C * exp(-c * d * eps**2),
    given=[measure >= 0.5],
    title="Nearly all of the sphere is near any half of it, in the Euclidean metric",
    note="The measure is that of A. It fails on the two-point sphere, d = 1.",
    extremal="A hemisphere; for c, ε → 0 and d ε² → ∞.",
)
chordal_exponent = chordal_concentration.misstated(
    "sphere-concentration-chordal-without-the-half", "The exponent is doubled.", c=1
)

band = Claim(
    "equatorial-band-measure",
    P(abs(U[0]) > sin(eps)) <= constant("C", 2) * exp(-c * (d - 1) * eps**2),
    given=[eps <= pi / 2],
    title="Nearly all of the sphere is near any equator",
    note="The band holds the points within an angle ε of the equator. Past π/2 it is the whole sphere.",
    extremal="For c: ε → 0 and d ε² → ∞.",
)
one_cap = band.misstated("equatorial-band-one-cap", "Two caps lie outside the band, not one.", C="1/2")

f = drawn("f", lipschitz_functions, d)
L, t = let("L", f.lipschitz), real("t", above=0)

levy = Claim(
    "levy-concentration",
    P(abs(f(U) - median(f(U))) >= t) <= constant("C", 2) * exp(-c * d * t**2 / L**2),
    title="Lévy's lemma: concentration about the median on the sphere",
    note="f is L-Lipschitz in the Euclidean norm.",
    extremal="For c: a linear f, t/L → 0 and d t²/L² → ∞.",
)
squared_dimension = levy.misstated(
    "levy-concentration-squared-dimension",
    "Deviations are of order 1/√d, not 1/d.",
    P(abs(f(U) - median(f(U))) >= t) <= 2 * exp(-c * d**2 * t**2 / L**2),
)

levy_mean = Claim(
    "levy-concentration-mean",
    P(abs(f(U) - E(f(U))) >= t) <= constant("C", 2) * exp(-c * (d - 1) * t**2 / L**2),
    title="Concentration about the mean on the sphere",
    note="f is L-Lipschitz in the Euclidean norm. This follows from the log-Sobolev inequality.",
    extremal="For c: a linear f, t/L → 0 and d t²/L² → ∞.",
)
levy_mean_exponent = levy_mean.misstated(
    "levy-concentration-mean-without-the-half", "The exponent is doubled.", c=1
)
