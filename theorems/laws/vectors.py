"""Random vectors and matrices."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from typing import Any, TypeAlias

import numpy as np
from flint import arb, fmpq

from theorems.laws import numbers
from theorems.laws.algebra import SphereCoordinate, absolute, affine, powered
from theorems.laws.base import Floats, Law, NotExact, VectorLaw
from theorems.laws.continuous import Laplace, Normal, Uniform
from theorems.laws.enclosing import positive, total
from theorems.laws.finite import Finite, constant, rademacher
from theorems.laws.numbers import HALF, INFINITY, ONE, ZERO, Number, Undefined
from theorems.laws.pairs import added
from theorems.laws.shaped import Beta, Gamma
from theorems.laws.sums import sum_of

Weights: TypeAlias = Sequence[tuple[Number, int]]
# A sum over more runs than this is sampled, unless all of them are Gaussian.
MAX_RUNS = 200


def _size(value: Number | int, least: int = 1) -> int:
    size = value if isinstance(value, int) else numbers.whole(value)
    if size < least:
        raise Undefined(f"a dimension must be at least {least}")
    return size


def _checked(weights: Weights, dimension: int) -> Weights:
    if (length := sum(count for _, count in weights)) != dimension:
        raise Undefined(f"a vector of length {length} meets one of length {dimension}")
    return weights


def _squared_length(weights: Weights, dimension: int) -> Number:
    return total(count * numbers.power(value, fmpq(2)) for value, count in _checked(weights, dimension))


def _sum_of_runs(runs: Sequence[tuple[Law, int]]) -> Law:
    if len(runs) > MAX_RUNS and not all(isinstance(law, Normal) for law, _ in runs):
        raise NotExact
    # Short runs first, so that they merge into one finite law before they meet a long one.
    parts = [sum_of(law, count) for law, count in sorted(runs, key=lambda run: run[1])]
    return reduce(added, parts) if parts else constant(ZERO)


def _poincare(law: Law) -> Number:
    """A constant with Var f(X) <= constant · E f'(X)², which carries over to products."""
    if isinstance(law, Normal):
        return law.squared
    if isinstance(law, Uniform):
        return law.spread * law.spread / arb.pi() ** 2
    if isinstance(law, Laplace) or (isinstance(law, Gamma) and law.order == 1):
        return 4 * law.spread * law.spread
    return INFINITY


class Product(VectorLaw):
    """Independent coordinates, given as (law, how many in a row)."""

    def __init__(self, runs: Sequence[tuple[Law, int]]) -> None:
        self.runs = [(law, size) for law, count in runs if (size := _size(count, 0))]
        self.shape = (sum(count for _, count in self.runs),)

    @property
    def is_standard_gaussian(self) -> bool:
        return all(isinstance(law, Normal) and law.centre == 0 and law.squared == 1 for law, _ in self.runs)

    def independent_runs(self) -> Sequence[tuple[Law, int]]:
        return self.runs

    def coordinate(self, index: int) -> Law:
        for law, count in self.runs:
            if 0 <= index < count:
                return law
            index -= count
        raise Undefined("an index lies outside its vector")

    def _beside(self, weights: Weights) -> Iterator[tuple[Law, Number, int]]:
        runs, left = iter(self.runs), 0
        for weight, wanted in _checked(weights, self.shape[0]):
            while wanted:
                if not left:
                    law, left = next(runs)
                count = min(left, wanted)
                yield law, weight, count
                left, wanted = left - count, wanted - count

    def linear_form(self, weights: Weights) -> Law:
        if len(self.runs) == 1 and isinstance(law := self.runs[0][0], Normal):
            weight = total(value * count for value, count in weights)
            return Normal(weight * law.centre, _squared_length(weights, self.shape[0]) * law.squared)
        return _sum_of_runs(
            [(affine(law, w, ZERO), n) for law, w, n in self._beside(weights) if not numbers.is_zero(w)]
        )

    def norm(self) -> Law:
        if self.shape == (1,):
            return absolute(self.runs[0][0])
        return powered(_sum_of_runs([(powered(law, fmpq(2)), count) for law, count in self.runs]), HALF)

    def poincare(self) -> Number:
        shared = reduce(numbers.maximum, [ZERO, *(_poincare(law) for law, _ in self.runs)])
        if numbers.is_finite(shared):
            return shared
        # Var f(X) is half of E (f(X) - f(X'))², which is at most half of E |X - X'|².
        return total(numbers.times(fmpq(count), law.variance_bound()) for law, count in self.runs)

    def support(self) -> tuple[Number, Number]:
        lows, highs = zip(*[law.support() for law, _ in self.runs] or [(ZERO, ZERO)], strict=True)
        return reduce(numbers.minimum, lows), reduce(numbers.maximum, highs)

    @property
    def latent_size(self) -> int | None:
        sizes = [(law.latent_size, count) for law, count in self.runs]
        return None if any(size is None for size, _ in sizes) else sum((size or 0) * n for size, n in sizes)

    @property
    def cost(self) -> int:
        return max(1, sum(law.cost * count for law, count in self.runs))

    def from_gaussian(self, z: Floats) -> Floats:
        blocks, start = [], 0
        for law, count in self.runs:
            each = law.latent_size or 0
            latent = z[:, start : start + each * count].reshape(len(z) * count, each)
            blocks.append(law.from_gaussian(latent).reshape(len(z), count))
            start += each * count
        return _joined(blocks, len(z))

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return _joined([law.sample(rng, size * count).reshape(size, count) for law, count in self.runs], size)

    def __str__(self) -> str:
        return "; ".join(f"{count} × {law}" for law, count in self.runs)


def _joined(blocks: list[Floats], size: int) -> Floats:
    return blocks[0] if len(blocks) == 1 else np.hstack([np.empty((size, 0)), *blocks])


class Copies(VectorLaw):
    """One draw, repeated in every coordinate."""

    def __init__(self, law: Law, count: int) -> None:
        self.law, self.shape = law, (_size(count),)

    def coordinate(self, index: int) -> Law:
        return self.law

    def linear_form(self, weights: Weights) -> Law:
        return affine(self.law, total(value * n for value, n in _checked(weights, self.shape[0])), ZERO)

    def norm(self) -> Law:
        return affine(absolute(self.law), numbers.sqrt(fmpq(self.shape[0])), ZERO)

    def poincare(self) -> Number:
        return numbers.times(fmpq(self.shape[0]), self.law.variance_bound())

    def support(self) -> tuple[Number, Number]:
        return self.law.support()

    @property
    def latent_size(self) -> int | None:
        return self.law.latent_size

    def from_gaussian(self, z: Floats) -> Floats:
        return np.repeat(self.law.from_gaussian(z)[:, None], self.shape[0], axis=1)

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return np.repeat(self.law.sample(rng, size)[:, None], self.shape[0], axis=1)

    def __str__(self) -> str:
        return f"{self.shape[0]} copies of one draw of {self.law}"


class Sphere(VectorLaw):
    """The uniform law on the unit sphere in R^d."""

    #: The law is that of the first d coordinates on a sphere with this many more.
    hidden = 0

    def __init__(self, dimension: Number | int) -> None:
        self.dimension = _size(dimension)
        self.shape = (self.dimension,)

    def coordinate(self, index: int) -> Law:
        return rademacher() if self.latent_size == 1 else SphereCoordinate(fmpq(self.latent_size))

    def linear_form(self, weights: Weights) -> Law:
        return affine(self.coordinate(0), numbers.sqrt(_squared_length(weights, self.dimension)), ZERO)

    def norm(self) -> Law:
        return constant(ONE)

    def poincare(self) -> Number:
        # The spectral gap of the sphere in R^d is d - 1; and Var f is at most E |X|² = 1.
        return fmpq(1, max(1, self.latent_size - 1))

    def support(self) -> tuple[Number, Number]:
        return -ONE, ONE

    @property
    def latent_size(self) -> int:
        return self.dimension + self.hidden

    def from_gaussian(self, z: Floats) -> Floats:
        lengths = np.sqrt(np.einsum("ij,ij->i", z, z))[:, None]
        if not lengths.all():
            return self.from_gaussian(np.where(lengths > 0, z, 1.0))
        return np.asarray(z[:, : self.dimension] / lengths)

    def __str__(self) -> str:
        return f"uniform on the unit sphere in R^{self.dimension}"


class Ball(Sphere):
    """The uniform law on the unit ball in R^d."""

    hidden = 2

    def norm(self) -> Law:
        return Beta(fmpq(self.dimension), ONE)

    def __str__(self) -> str:
        return f"uniform in the unit ball in R^{self.dimension}"


class CorrelatedGaussian(VectorLaw):
    """A centred Gaussian vector. The covariance is an array, or has `matrix` and perhaps `factor`."""

    def __init__(self, covariance: Any) -> None:
        self.covariance = covariance
        self.matrix: Floats = np.asarray(getattr(covariance, "matrix", covariance), dtype=float)
        self.shape = self.matrix.shape[:1]
        square = self.matrix.shape == self.shape * 2
        # A product such as A @ B @ A.T is symmetric only up to round-off.
        if not (square and np.abs(self.matrix - self.matrix.T).max() <= 1e-12 * np.abs(self.matrix).max()):
            raise Undefined("a covariance must be a symmetric matrix")
        if self._given_root is None and self._spectrum[0][0] < -1e-12 * self._spectrum[0][-1]:
            raise Undefined("a covariance must be positive semi-definite")

    @property
    def _given_root(self) -> Any:
        return getattr(self.covariance, "factor", getattr(self.covariance, "root", None))

    @cached_property
    def _spectrum(self) -> tuple[Floats, Floats]:
        return np.linalg.eigh(self.matrix)

    @cached_property
    def root(self) -> Floats:
        """A matrix R with R R^T equal to the covariance."""
        if self._given_root is not None:
            return np.asarray(self._given_root, dtype=float)
        return np.asarray(self._spectrum[1] * np.sqrt(np.maximum(self._spectrum[0], 0)))

    def coordinate(self, index: int) -> Law:
        return Normal(ZERO, _exactly(self.matrix[index, index]))

    def linear_form(self, weights: Weights) -> Law:
        values = [value for value, count in _checked(weights, self.shape[0]) for _ in range(count)]
        if not numbers.is_rigorous():
            image = np.array([numbers.to_float(value) for value in values]) @ self.root
            return Normal(ZERO, arb(float(image @ image)))
        used = [(at, value) for at, value in enumerate(values) if not numbers.is_zero(value)]
        if len(used) > 300:
            raise NotExact
        return Normal(
            ZERO, total(x * total(y * _exactly(self.matrix[i, j]) for j, y in used) for i, x in used)
        )

    def norm(self) -> Law:
        diagonal = np.diag(self.matrix)
        if np.count_nonzero(self.matrix) == np.count_nonzero(diagonal):
            variances, counts = np.unique(diagonal, return_counts=True)
            return Product(
                [(Normal(ZERO, _exactly(v)), int(n)) for v, n in zip(variances, counts, strict=True)]
            ).norm()
        if self._given_root is not None and self.root.shape[1] == 1:
            return absolute(Normal(ZERO, total(map(_exactly, diagonal))))
        raise NotExact

    def poincare(self) -> Number:
        return numbers.upper(numbers.computed(float(self._spectrum[0][-1])))

    @property
    def latent_size(self) -> int:
        return int(self.root.shape[1])

    @property
    def cost(self) -> int:
        return self.shape[0] + self.latent_size + self.root.size // 32

    def from_gaussian(self, z: Floats) -> Floats:
        return z @ self.root.T

    def __str__(self) -> str:
        return f"N(0, Σ) in R^{self.shape[0]}"


def _exactly(value: float) -> fmpq:
    return fmpq(*float(value).as_integer_ratio())


class IndependentMatrix(VectorLaw):
    """A matrix of independent copies of one entry."""

    def __init__(self, rows: Number | int, columns: Number | int, entry: Law) -> None:
        self.shape, self.entry = (_size(rows), _size(columns)), entry
        self.flat = Product([(entry, self.shape[0] * self.shape[1])])

    def times(self, vector: Weights) -> VectorLaw:
        return Product([(Product([(self.entry, self.shape[1])]).linear_form(vector), self.shape[0])])

    def poincare(self) -> Number:
        return self.flat.poincare()

    def support(self) -> tuple[Number, Number]:
        return self.entry.support()

    @property
    def latent_size(self) -> int | None:
        return self.flat.latent_size

    def from_gaussian(self, z: Floats) -> Floats:
        return self.flat.from_gaussian(z).reshape(len(z), *self.shape)

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return self.flat.sample(rng, size).reshape(size, *self.shape)

    def __str__(self) -> str:
        return f"a {self.shape[0]} × {self.shape[1]} matrix of independent entries, {self.entry}"


class GaussianMatrix(IndependentMatrix):
    def __init__(self, rows: Number | int, columns: Number | int, variance: Number = ONE) -> None:
        super().__init__(rows, columns, Normal(ZERO, variance))


class RademacherMatrix(IndependentMatrix):
    def __init__(self, rows: Number | int, columns: Number | int, variance: Number = ONE) -> None:
        size = numbers.sqrt(positive("a variance", variance, or_zero=True))
        super().__init__(rows, columns, Finite([(-size, HALF), (size, HALF)]))
