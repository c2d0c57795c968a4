"""The distance between two random points."""

import numpy as np
from flint import fmpq

from theorems import laws
from theorems.claims import function
from theorems.laws.numbers import HALF, ONE, ZERO


def _law(first: object, second: object) -> laws.Law | None:
    """On the sphere, a rotation takes one point to the pole, and a quarter of the square is then beta."""
    if type(first) is not laws.Sphere or type(second) is not laws.Sphere or first.shape != second.shape:
        return None
    if first.dimension == 1:
        return laws.Finite([(ZERO, HALF), (2 * ONE, HALF)])
    shape = fmpq(first.dimension - 1, 2)
    return laws.affine(laws.powered(laws.Beta(shape, shape), HALF), 2 * ONE, ZERO)


#: ‖x - y‖. Its law is exact for two independent uniform points of a sphere.
distance = function(lambda x, y: np.linalg.norm(x - y, axis=-1), "dist", law=_law)
