"""Caps, nets and random projections, as some lecture notes print them, and corrected."""

from flint import fmpz_mat

from theorems.claims import (
    Claim,
    Expr,
    P,
    asin,
    distributed,
    drawn,
    exp,
    function,
    integer,
    let,
    log,
    minimum,
    on_sphere,
    pi,
    real,
    sin,
    some_constant,
    sqrt,
)
from theorems.laws import Beta
from theorems.laws.base import Floats
from theorems.quantities.point_sets import columns, largest_norm, rows
from theorems.quantities.sphere_sets import cap, chordal_distance
from theorems.strategies import matrices, sphere_nets

d = integer("d", at_least=2)
U = on_sphere("U", d)
r, eps = real("r", above=0, at_most=2), real("eps", above=0, at_most=2)
near_the_cap = P(chordal_distance(U, cap(d, 2 * asin(r / 2))) <= eps)


def within_chord(radius: Expr) -> Expr:
    """The measure of the cap of this Euclidean radius about e_1."""
    return P(U[0] >= 1 - radius**2 / 2)


radii_add = Claim(
    "cap-neighbourhood-radius",
    near_the_cap == within_chord(r + eps),
    note="The notes say that the ε-neighbourhood of a cap of radius r has radius r + ε, in either metric.",
)
angles_add = Claim(
    "cap-neighbourhood-radius-corrected",
    near_the_cap == within_chord(2 * sin(minimum(pi / 2, asin(r / 2) + asin(eps / 2)))),
    note="Angles add, and chords do not.",
)

N = drawn("N", sphere_nets, 0.25)

small_container = Claim(
    "packing-container-radius",
    largest_norm(N) + 0.125 <= 0.5,
    note="The balls of radius 1/8 about a maximal 1/4-packing N of the unit sphere are said to lie in a ball "
    "of radius 1/2. The smallest ball that holds them is about the origin.",
)
container = Claim("packing-container-radius-corrected", largest_norm(N) + 0.125 <= 1.125)


def whole_numbers(X: Floats) -> fmpz_mat:
    return fmpz_mat(X.astype(int).tolist())


@function
def rank(X: Floats) -> int:
    return whole_numbers(X).rank()


@function
def gram_rank(X: Floats) -> int:
    """The rank of XᵀX."""
    return (whole_numbers(X).transpose() * whole_numbers(X)).rank()


@function
def projected_dimension(matrix: Floats) -> int:
    """The rank of P = Xᵀ(XXᵀ)⁻¹X if P is an orthogonal projection that fixes the rows of X, and else -1."""
    X = whole_numbers(matrix)
    P = X.transpose() * (X * X.transpose()).inv() * X
    return P.rank() if P * P == P == P.transpose() and X * P == X else -1


X = drawn("X", matrices)
wide = [rows(X) < columns(X), rank(X) == rows(X)]

formula_for_a_wide_matrix = Claim(
    "projection-matrix-formula",
    gram_rank(X) == columns(X),
    given=wide,
    note="The notes project by X(XᵀX)⁻¹Xᵀ for an m × d Gaussian X with m < d, so XᵀX must be invertible. "
    "Such an X has rank m.",
)
transposed_formula = Claim(
    "projection-matrix-formula-corrected", projected_dimension(X) == rows(X), given=wide
)

m, eps = integer("m", at_least=1, below=d), real("eps", above=0)
C, c = some_constant("C", small=False), some_constant("c", small=True)
# The share of ‖x - y‖² that a uniform m-dimensional subspace keeps.
kept = distributed("B", Beta, m / 2, (d - m) / 2)
ratio = let("ratio", sqrt(kept * d / m))

event_as_printed = Claim(
    "jl-event-as-printed",
    P((1 + eps <= ratio) & (ratio <= 1 + eps)) >= 1 - 2 * exp(-c * eps**2 * m),
    given=[m >= C * log(2) / eps**2],
    note="Two points; the ratio is sqrt(d/m) |Px - Py|/|x - y|. Both of its limits are printed as 1 + ε.",
)
event_corrected = Claim(
    "jl-event-as-printed-corrected",
    P((1 - eps <= ratio) & (ratio <= 1 + eps)) >= 1 - 2 * exp(-c * eps**2 * m),
    given=[m >= C * log(2) / eps**2],
    note="For any number of points, see jl-random-projection in the catalogue.",
)
