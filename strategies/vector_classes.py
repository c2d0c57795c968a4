"""Finite classes of vectors, as the rows of an array of whole numbers."""

import numpy as np
from hypothesis import strategies as st

from theorems.laws.base import Floats

from .families import SetFamily, set_families
from .linear_maps import matrices


def _signs(family: SetFamily) -> Floats:
    return np.array([[1.0 if i + 1 in member else -1.0 for i in range(family.points)] for member in family])


def vector_classes() -> st.SearchStrategy[Floats]:
    """Distinct rows: a family's sign patterns, the rows of a matrix, or those rows and their negatives."""
    symmetric = matrices().map(lambda rows: np.vstack([rows, 0.0 - rows]))
    classes = st.one_of(matrices(), symmetric, set_families().map(_signs))
    return classes.map(lambda rows: np.unique(rows, axis=0))
