"""A random formula on a batch of outcomes, in floats.

An array's first axis is the outcome. Whole numbers stay in integer arrays, so their ties are exact.
Any other comparison that round-off, or the uncertainty of an inner mean, could reverse is left open.
"""

import operator
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from flint import arb, fmpq
from numpy.typing import NDArray
from scipy import special

from theorems.claims.expressions import MIRRORED, NEGATED, RELATIONS, Expr, node
from theorems.errors import ClaimError
from theorems.evidence import spans
from theorems.evidence.arithmetic import OPERATORS
from theorems.evidence.evaluate import Evaluator
from theorems.evidence.python_calls import call, is_vector, to_python
from theorems.evidence.spans import Span, ends
from theorems.evidence.values import UNKNOWN, Runs, Unchecked, Unknown
from theorems.laws import numbers
from theorems.laws.numbers import FLOAT_ABSOLUTE_ERROR, FLOAT_RELATIVE_ERROR, Undefined

Array = NDArray[Any]
LARGEST_WHOLE = 2**40
ARRAY_OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "**": np.float_power,
    "neg": operator.neg,
    "max": np.maximum,
    "min": np.minimum,
    "gamma": special.gamma,
    "factorial": lambda n: special.gamma(n + 1),
    "choose": special.binom,
    "normal_cdf": special.ndtr,
    **{name: getattr(np, name) for name in ("abs", "exp", "log", "sqrt", "floor", "ceil", "asin", "acos")},
    **{name: getattr(np, name) for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
}
REDUCTIONS: dict[str, Callable[..., Any]] = {
    "total": np.sum,
    "mean": np.mean,
    "largest": np.max,
    "smallest": np.min,
}


def whole_if_exact(values: Array) -> Array:
    """Exactly known values, as integers if that is what they all are."""
    fits = np.all(np.abs(values) < LARGEST_WHOLE) and np.all(values == np.rint(values))
    return values.astype(np.int64) if fits else values.astype(float, copy=False)


def checked_batch(
    values: Any, source: str, size: int, within: tuple[float, float] | None, *, scalar: bool = False
) -> Array:
    """What a sampler or function returned, refused if it is not `size` numbers within their range."""
    batch = np.asarray(values)
    if (batch.shape if scalar else batch.shape[:1]) != (size,) or batch.dtype.kind not in "biuf":
        found = f"{batch.dtype} of shape {batch.shape}"
        raise ClaimError(f"{source} must give numbers of shape ({size},), but gave {found}")
    if np.isnan(batch).any():
        raise ClaimError(f"{source} gave NaN")
    if within is not None and batch.size:
        for value, limit, sign in ((batch.min(), within[0], -1), (batch.max(), within[1], 1)):
            if sign * (value - limit) > FLOAT_RELATIVE_ERROR * abs(limit) + FLOAT_ABSOLUTE_ERROR:
                raise ClaimError(f"{source} gave {value}, outside its range [{within[0]}, {within[1]}]")
    return batch


class Batch:
    """Evaluates random formulas on given outcomes. A statement's value is Span(surely, possibly)."""

    def __init__(self, exact: Evaluator, outcomes: Mapping[Expr, Array], size: int) -> None:
        self.exact, self.size = exact, size
        self.known: dict[Expr, Any] = dict(outcomes)
        # The absolute round-off is set by the largest term that may have cancelled, and the largest
        # fixed factor that may have magnified what was left.
        self.largest_term = self.largest_factor = 1.0

    def __call__(self, tree: Expr) -> Any:
        if tree not in self.known:
            with np.errstate(all="ignore"):
                self.known[tree] = self._random(tree) if tree.is_random else _fixed(self.exact(tree))
        return self.known[tree]

    def numbers(self, tree: Expr) -> tuple[Array, Array]:
        """Each outcome's value, from below and from above."""
        low, high = (np.asarray(end, dtype=float) for end in ends(self(tree)))
        if low.shape != (self.size,):
            if low.ndim > 1 and tree.op in ("variable", "call", "apply") and low.shape[1:] == (1,):
                raise ClaimError(f"`{tree}` must have shape ({self.size},), but has {low.shape}")
            raise Unchecked(f"`{tree}` is a vector with no exact law")
        if np.isnan(low).any() or np.isnan(high).any():
            raise Undefined(f"`{tree}` has no value on some outcomes")
        return low, high

    def round_off(self, size: Any) -> Any:
        floor = FLOAT_ABSOLUTE_ERROR * self.largest_term * self.largest_factor
        return FLOAT_RELATIVE_ERROR * np.minimum(size, 1e300) + floor

    def margin(self, event: Expr) -> Array:
        """How far inside the event each outcome lies. Where it is positive, the event surely holds."""
        match event.op:
            case "let":
                return self.margin(event.args[0])
            case "not" if (pushed := _negation(event.args[0])) is not None:
                return self.margin(pushed)
            case "and" | "or":
                join = np.minimum if event.op == "and" else np.maximum
                return np.asarray(join(*map(self.margin, event.args)))
            case "<=" | "<" | ">=" | ">" if event.is_random:
                larger, smaller = event.args if event.op[0] == ">" else event.args[::-1]
                with np.errstate(all="ignore"):
                    low, high = ends(self(larger))[0], ends(self(smaller))[1]
                    gap = np.asarray(low - high - self.round_off(np.abs(low) + np.abs(high)))
                if gap.shape != (self.size,):
                    raise Unchecked(f"`{event}` compares vectors with no exact law")
                return np.asarray(np.nan_to_num(gap, nan=-1e300, posinf=1e300, neginf=-1e300))
        return np.broadcast_to(np.where(ends(self(event))[0], 1.0, -1.0), (self.size,))

    def _random(self, tree: Expr) -> Any:
        op = tree.op
        if op in ("call", "apply"):
            return self._call(tree)
        if op == "summation":
            raise Unchecked("`summation` cannot add random terms; use `total`")
        values = [self(argument) for argument in tree.args]
        if op in ("let", "indicator"):
            return values[0] if op == "let" else _counted(values[0])
        if op == "not":
            return Span(~values[0].high, ~values[0].low)
        if op == "@":
            return _inner_product(tree, *values)
        if op == "item":
            return self._item(tree, values[0])
        if op not in OPERATORS:
            return self._reduction(op, _counted(values[0]))
        values = _broadcast(values)
        if op in ("and", "or"):
            join = operator.and_ if op == "and" else operator.or_
            return Span(join(values[0].low, values[1].low), join(values[0].high, values[1].high))
        values = [_counted(value) for value in values]
        return self._relation(tree, *values) if op in RELATIONS else self._arithmetic(op, values)

    def _note_terms(self, *values: Any) -> None:
        for end in (ends(value)[1] for value in values):
            if end.size and np.isfinite(largest := float(max(end.max(), -end.min()))):
                self.largest_term = max(self.largest_term, largest)

    def _arithmetic(self, op: str, values: list[Any]) -> Any:
        apply = ARRAY_OPERATORS[op]
        if op in ("+", "-"):
            self._note_terms(*values)
        for factor in (ends(value)[1] for value in values[op == "/" :] if op in ("*", "/")):
            if factor.size == 1 and factor.item():
                gain = abs(factor.item()) ** (1.0 if op == "*" else -1.0)
                self.largest_factor = max(self.largest_factor, gain)
        if op == "*" and all(_is_whole(value) for value in values):
            overflows = float(np.abs(values[0]).max()) * float(np.abs(values[1]).max()) > LARGEST_WHOLE
            values = [value.astype(float) for value in values] if overflows else values
        if op in ("floor", "ceil") and not _is_whole(values[0]):
            low, high = ends(values[0])
            values = [Span(low - self.round_off(np.abs(low)), high + self.round_off(np.abs(high)))]
        if not any(isinstance(value, Span) for value in values):
            return apply(*values)
        if op == "abs":
            return spans.magnitude(values[0], ARRAY_OPERATORS, 0)
        last_low, last_high = ends(values[-1])
        if op == "**" and not isinstance(values[1], Span) and np.all(values[1] > 0):
            if np.all(values[1] % 2 == 0):
                values = [spans.magnitude(values[0], ARRAY_OPERATORS, 0), values[1]]
        elif not (op in spans.CORNERED | {"sqrt", "log"} or (op == "/" and np.all(last_low * last_high > 0))):
            raise Unchecked(f"`{op}` of a sampled average is not supported inside another average")
        return spans.corners(apply, values, ARRAY_OPERATORS)

    def _reduction(self, op: str, value: Any) -> Any:
        low = ends(value)[0]
        if low.ndim < 2:
            raise ClaimError(f"`{op}` needs a vector, but was given a number")
        axes = tuple(range(1, low.ndim))
        if op == "norm":
            squares = (
                self._arithmetic("**", [value, np.array([2])]) if isinstance(value, Span) else value**2.0
            )
            return self._arithmetic("sqrt", [_reduce_ends(np.sum, squares, axes)])
        if op == "product":
            if isinstance(value, Span):
                raise Unchecked("a product of sampled averages is not supported inside another average")
            return np.prod(value, axis=axes, dtype=float)
        if op in ("total", "mean"):
            self._note_terms(value)
        return _reduce_ends(REDUCTIONS[op], value, axes)

    def _item(self, tree: Expr, vector: Any) -> Any:
        if tree.args[1].is_random:
            raise Unchecked("an index cannot be random")
        index, low = numbers.whole(self.exact(tree.args[1])), ends(vector)[0]
        first = -low.shape[-1] if tree.args[1].op == "number" else 0
        if low.ndim < 2 or not first <= index < low.shape[1]:
            raise Undefined("an index lies outside its vector")
        return Span(low[:, index], vector.high[:, index]) if isinstance(vector, Span) else vector[:, index]

    def _relation(self, tree: Expr, left: Any, right: Any) -> Span:
        op = tree.op
        for side, other, op_from_side in ((left, tree.args[1], op), (right, tree.args[0], MIRRORED[op])):
            threshold = None if other.is_random else self.exact(other)
            if _is_whole(side) and isinstance(threshold, fmpq) and abs(threshold) < LARGEST_WHOLE:
                # A whole number stands to the threshold as it does to the nearest half-integer.
                nearby = int(threshold.floor()) + (0.0 if threshold.q == 1 else 0.5)
                return _decided(op_from_side, side, nearby)
        if _is_whole(left) and _is_whole(right):
            return _decided(op, left, right)
        (left_low, left_high), (right_low, right_high) = ends(left), ends(right)
        if np.isnan(left_low).any() or np.isnan(right_low).any():
            raise Undefined(f"`{tree}` has no value on some outcomes")
        above = left_low - right_high > self.round_off(np.abs(left_low) + np.abs(right_high))
        below = right_low - left_high > self.round_off(np.abs(left_high) + np.abs(right_low))
        if op in ("==", "!="):
            apart, never = above | below, np.zeros_like(above)
            return Span(never, ~apart) if op == "==" else Span(apart, ~never)
        return Span(above, ~below) if op[0] == ">" else Span(below, ~above)

    def _call(self, tree: Expr) -> Array:
        function, arguments = self.exact.callee(tree)
        inputs = []
        for argument in arguments:
            value = (
                self(argument)
                if argument.is_random
                else to_python(self.exact(argument), exact=function.exact)
            )
            if isinstance(value, Span):
                raise Unchecked("a sampled average or a statement cannot be passed to Python")
            # A copy, since the function may write to it.
            inputs.append(value.astype(float) if argument.is_random else value)
        self.exact.workspace.work += function.cost * self.size
        within = None if callable(function.within) else function.within
        result = checked_batch(
            call(function.compute, function.name, *inputs), function.name, self.size, within
        )
        if result.dtype.kind != "f":
            return whole_if_exact(result.astype(float))
        if result.dtype.itemsize < 8:
            error = 100 * np.finfo(result.dtype).eps * float(np.abs(result).max())
            self.largest_term = max(self.largest_term, error / FLOAT_ABSOLUTE_ERROR)
        return result.astype(float, copy=False)


def _negation(event: Expr) -> Expr | None:
    """The opposite event, with the negation moved inward."""
    if event.op in ("let", "not"):
        return ~event.args[0] if event.op == "let" else event.args[0]
    if event.op in ("and", "or"):
        return node("or" if event.op == "and" else "and", *(~part for part in event.args))
    return node(NEGATED[event.op], *event.args) if event.op in RELATIONS else None


def _reduce_ends(reduce: Callable[..., Any], value: Any, axes: tuple[int, ...]) -> Any:
    if isinstance(value, Span):
        return Span(reduce(value.low, axis=axes), reduce(value.high, axis=axes))
    return reduce(value, axis=axes)


def _decided(op: str, left: Any, right: Any) -> Span:
    names = {"<=": "le", "<": "lt", ">=": "ge", ">": "gt", "==": "eq", "!=": "ne"}
    holds = getattr(operator, names[op])(left, right)
    return Span(holds, holds)


def _is_whole(value: Any) -> bool:
    return not isinstance(value, Span) and value.dtype.kind == "i"


def _counted(value: Any) -> Any:
    """A statement as 0 or 1; a number as it is."""
    if not isinstance(value, Span) or value.low.dtype != bool:
        return value
    low, high = value.low.astype(np.int64), value.high.astype(np.int64)
    return low if np.array_equal(low, high) else Span(low, high)


def _fixed(value: Any) -> Any:
    """A value that is the same for every outcome, with a first axis of length 1."""
    if isinstance(value, bool | Unknown):
        return Span(np.array([value is True]), np.array([value is True or value is UNKNOWN]))
    if isinstance(value, Runs) and not all(isinstance(entry, fmpq | arb) for entry, _ in value.items):
        raise Unchecked("a vector of sampled averages is not supported inside another average")
    if isinstance(value, arb) and value.is_finite() and value.rad() > 10 * FLOAT_RELATIVE_ERROR * abs(value):
        value = Span(value.lower(), value.upper())
    if isinstance(value, Span):
        low, high = numbers.lower(value.low), numbers.upper(value.high)
        return Span(np.array([numbers.to_float(low)]), np.array([numbers.to_float(high)]))
    if isinstance(value, fmpq) and value.q == 1 and abs(value) < LARGEST_WHOLE:
        return np.array([int(value.p)])
    if isinstance(value, fmpq | arb):
        converted = numbers.to_float(value)
        if np.isnan(converted) or (
            numbers.is_finite(value) and value != 0 and not 1e-150 < abs(converted) < 1e150
        ):
            raise Unchecked("a number is too large or too small to sample with")
        return np.array([converted])
    if not (isinstance(value, Runs | np.ndarray) or is_vector(value)):
        raise ClaimError(f"a formula does arithmetic on a {type(value).__name__}: {str(value)[:80]}")
    return np.asarray(to_python(value), dtype=float)[np.newaxis]


def _broadcast(values: list[Any]) -> list[Any]:
    """Give a number beside a vector the axes that it lacks."""
    shapes = {ends(value)[0].shape[1:] for value in values} - {()}
    if not shapes:
        return values
    if len(shapes) > 1:
        raise ClaimError("vectors of shapes {} and {} are combined entry by entry".format(*sorted(shapes)))
    extra = (1,) * len(shapes.pop())

    def padded(end: Array) -> Array:
        return end.reshape(-1, *extra) if end.ndim == 1 else end

    return [Span(padded(v.low), padded(v.high)) if isinstance(v, Span) else padded(v) for v in values]


def _inner_product(tree: Expr, left: Any, right: Any) -> Array:
    if isinstance(left, Span) or isinstance(right, Span):
        raise Unchecked("`@` of a sampled average is not supported inside another average")
    if left.ndim not in (2, 3) or right.ndim not in (2, 3) or left.shape[-1] != right.shape[1]:
        raise ClaimError(f"`{tree}` multiplies shapes {left.shape[1:]} and {right.shape[1:]}")
    rows = left if left.ndim == 3 else left[:, np.newaxis, :]
    columns = right if right.ndim == 3 else right[:, :, np.newaxis]
    result = np.matmul(rows, columns, dtype=float)
    return np.asarray(result.reshape(len(result), *left.shape[1:-1], *right.shape[2:]))
