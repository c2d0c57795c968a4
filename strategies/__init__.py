"""Hypothesis strategies for the objects that theorems are about. They work in any `@given`."""

from .bounded_differences import BoundedDifferenceFunction, bounded_difference_functions
from .distributions import laws
from .families import SetFamily, set_families
from .linear_maps import Covariance, covariances, matrices, psd_matrices, square_matrices, symmetric_matrices
from .lipschitz import LipschitzFunction, lipschitz_functions
from .martingales import MartingaleRule, martingale_rules
from .metric import MetricSpace, metric_spaces
from .points import point_sets
from .random_matrices import MatrixSeries, SubGaussianVector, matrix_series, sub_gaussian_vectors
from .separated import Packing, SphereNet, packings, sphere_nets
from .sizes import TooLarge, dimensions
from .smooth import SmoothFunction, smooth_functions
from .spherical import SphereSet, sphere_sets
from .vector_classes import vector_classes

__all__ = [
    "BoundedDifferenceFunction",
    "Covariance",
    "LipschitzFunction",
    "MartingaleRule",
    "MatrixSeries",
    "MetricSpace",
    "Packing",
    "SetFamily",
    "SmoothFunction",
    "SphereNet",
    "SphereSet",
    "SubGaussianVector",
    "TooLarge",
    "bounded_difference_functions",
    "covariances",
    "dimensions",
    "laws",
    "lipschitz_functions",
    "martingale_rules",
    "matrices",
    "matrix_series",
    "metric_spaces",
    "packings",
    "point_sets",
    "psd_matrices",
    "set_families",
    "smooth_functions",
    "sphere_nets",
    "sphere_sets",
    "square_matrices",
    "sub_gaussian_vectors",
    "symmetric_matrices",
    "vector_classes",
]
