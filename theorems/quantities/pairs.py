"""The worst pair of a point set under a linear map, found from the images of a few unit vectors."""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np
from flint import fmpq

from theorems.laws.base import Floats
from theorems.laws.numbers import Undefined

# A Gram matrix gives a distance this small, beside the points' own sizes, to about 12 digits.
CLOSE = 0.01


def _exact(vector: Floats) -> list[fmpq]:
    return [fmpq(*entry.as_integer_ratio()) for entry in vector.tolist()]


class Probe(ABC):
    """Unit vectors whose images settle a question about the points."""

    #: How many vectors there are. If one, the measurement is |s - 1|, with s its stretch, `squared` or not.
    count: int
    points: Floats
    squared = True

    @cached_property
    @abstractmethod
    def vectors(self) -> Floats:
        """As rows."""

    @abstractmethod
    def exact_vector(self) -> list[fmpq]:
        """A multiple of the first vector."""

    @abstractmethod
    def measure(self, images: Floats) -> Floats:
        """From the images as columns, (size, any, count), to (size,)."""


class Distances(Probe):
    """The vectors are the edges of a minimum spanning tree.

    No edge on the path between two points is longer than their distance, so nothing cancels, however
    close they are.
    """

    def __init__(self, points: Floats, *, squared: bool = True) -> None:
        if len(points) < 2:
            raise Undefined("a distance needs two points")
        self.points, self.squared, self.count = points, squared, len(points) - 1

    @cached_property
    def _distances(self) -> Floats:
        from scipy.spatial.distance import pdist, squareform

        distances = pdist(self.points)
        if not np.all((distances > 1e-150) & (distances < 1e150)):
            raise Undefined("the points must be distinct, and between 1e-150 and 1e150 apart")
        return np.asarray(squareform(distances))

    @cached_property
    def _edges(self) -> list[tuple[int, int]]:
        """(child, parent), parents first, by Prim's algorithm."""
        edges, reach, parent = [], self._distances[0].copy(), np.zeros(len(self.points), dtype=int)
        outside = np.arange(len(self.points)) > 0
        for _ in range(self.count):
            child = int(np.where(outside, reach, np.inf).argmin())
            edges.append((child, int(parent[child])))
            outside[child] = False
            nearer = self._distances[child] < reach
            reach[nearer], parent[nearer] = self._distances[child, nearer], child
        return edges

    @cached_property
    def vectors(self) -> Floats:
        vectors = np.empty((self.count, self.points.shape[1]))
        for at, (child, parent) in enumerate(self._edges):
            vectors[at] = (self.points[child] - self.points[parent]) / self._distances[child, parent]
        return vectors

    @cached_property
    def _paths(self) -> Floats:
        """Each point less the first, as a combination of the vectors."""
        paths = np.zeros((len(self.points), self.count))
        for at, (child, parent) in enumerate(self._edges):
            paths[child] = paths[parent]
            paths[child, at] = self._distances[child, parent]
        return paths

    def exact_vector(self) -> list[fmpq]:
        vector = [x - y for x, y in zip(_exact(self.points[1]), _exact(self.points[0]), strict=True)]
        if not any(vector):
            raise Undefined("the points must be distinct")
        return vector

    def measure(self, images: Floats) -> Floats:
        i, j = np.triu_indices(len(self.points), 1)
        apart, reach = self._distances[i, j], self._paths.sum(axis=1)
        close = apart < CLOSE * (reach[i] + reach[j])
        placed = images @ self._paths.T
        gram = placed.transpose(0, 2, 1) @ placed
        lengths = np.diagonal(gram, axis1=1, axis2=2)
        ratios = (lengths[:, i] + lengths[:, j] - 2 * gram[:, i, j]) / apart**2
        redone = np.flatnonzero(close)
        for start in range(0, len(redone), len(self.points)):
            pairs = redone[start : start + len(self.points)]
            directions = (self._paths[i[pairs]] - self._paths[j[pairs]]) / apart[pairs, np.newaxis]
            ratios[:, pairs] = np.sum((images @ directions.T) ** 2, axis=1)
        extremes = np.array([ratios.min(axis=1).clip(0), ratios.max(axis=1)])
        return np.asarray(np.abs((extremes if self.squared else np.sqrt(extremes)) - 1).max(axis=0))


class InnerProducts(Probe):
    """The vectors are the directions of the nonzero points."""

    def __init__(self, points: Floats) -> None:
        self.points = points[points.any(axis=1)]
        self.count = len(self.points)
        if not self.count:
            raise Undefined("an inner product needs a nonzero point")

    @cached_property
    def vectors(self) -> Floats:
        scaled = self.points / np.abs(self.points).max(axis=1, keepdims=True)
        return np.asarray(scaled / np.linalg.norm(scaled, axis=1, keepdims=True))

    def exact_vector(self) -> list[fmpq]:
        return _exact(self.points[0])

    def measure(self, images: Floats) -> Floats:
        errors = images.transpose(0, 2, 1) @ images - self.vectors @ self.vectors.T
        return np.asarray(np.abs(errors).max(axis=(1, 2)))
