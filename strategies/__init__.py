"""Hypothesis strategies for the objects that theorems are about. They work in any `@given`."""

from .distributions import laws
from .families import SetFamily, set_families
from .linear_maps import Covariance, covariances, matrices, psd_matrices, square_matrices, symmetric_matrices
from .lipschitz import LipschitzFunction, lipschitz_functions
from .metric import MetricSpace, metric_spaces
from .points import point_sets
from .separated import Packing, SphereNet, packings, sphere_nets
from .sizes import TooLarge, dimensions
from .spherical import SphereSet, sphere_sets

__all__ = [
    "Covariance",
    "LipschitzFunction",
    "MetricSpace",
    "Packing",
    "SetFamily",
    "SphereNet",
    "SphereSet",
    "TooLarge",
    "covariances",
    "dimensions",
    "laws",
    "lipschitz_functions",
    "matrices",
    "metric_spaces",
    "packings",
    "point_sets",
    "psd_matrices",
    "set_families",
    "sphere_nets",
    "sphere_sets",
    "square_matrices",
    "symmetric_matrices",
]
