"""Hypothesis strategies for the objects that theorems are about. They work in any `@given`."""

from .families import SetFamily, set_families
from .linear_maps import Covariance, covariances, matrices, psd_matrices, square_matrices, symmetric_matrices
from .lipschitz import LipschitzFunction, lipschitz_functions
from .points import point_sets
from .sizes import TooLarge, dimensions

__all__ = [
    "Covariance",
    "LipschitzFunction",
    "SetFamily",
    "TooLarge",
    "covariances",
    "dimensions",
    "lipschitz_functions",
    "matrices",
    "point_sets",
    "psd_matrices",
    "set_families",
    "square_matrices",
    "symmetric_matrices",
]
