"""Objects from Hypothesis strategies, by a script of choices that can be replayed, mutated and saved.

This is the one place that uses Hypothesis's internals: its public interface draws only inside a test.
"""

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias, cast

from hypothesis.control import BuildContext
from hypothesis.errors import StopTest, UnsatisfiedAssumption
from hypothesis.internal.conjecture.choice import choice_from_index, choice_permitted
from hypothesis.internal.conjecture.data import ConjectureData
from hypothesis.internal.conjecture.providers import HypothesisProvider
from hypothesis.strategies import SearchStrategy

from theorems.errors import ClaimError
from theorems.evidence.values import Rejected

# One entry a primitive choice. None asks for a fresh one.
Script: TypeAlias = tuple[bool | int | float | str | bytes | None, ...]
KINDS = {"boolean": bool, "integer": int, "float": float, "string": str, "bytes": bytes}


def _scripted(kind: str, *names: str) -> Callable[..., Any]:
    def draw(self: "_Provider", *arguments: Any, **keywords: Any) -> Any:
        if self.busy:
            return getattr(HypothesisProvider, f"draw_{kind}")(self, *arguments, **keywords)
        constraints: Any = dict(zip(names, arguments, strict=False)) | keywords
        value: Any = self.script[len(self.made)] if len(self.made) < len(self.script) else None
        if type(value) is not KINDS[kind] or not choice_permitted(cast(Any, value), constraints):
            if self.improvise:
                self.busy = True
                value = getattr(HypothesisProvider, f"draw_{kind}")(self, **constraints)
                self.busy = False
            else:
                value = choice_from_index(0, kind, constraints)  # type: ignore[arg-type]
        self.made.append(value)
        return value

    return draw


class _Provider(HypothesisProvider):
    """Follows the script where it fits. Elsewhere it improvises, or takes the simplest choice."""

    def __init__(self, data: ConjectureData, /, script: Script, improvise: bool) -> None:
        super().__init__(data)
        self.script, self.improvise, self.busy = script, improvise, False
        self.made: list[Any] = []

    def _maybe_draw_constant(self, *arguments: Any, **keywords: Any) -> None:
        """Hypothesis would reuse literals from imported modules, so verdicts would depend on imports."""

    draw_boolean = _scripted("boolean", "p")
    draw_integer = _scripted("integer", "min_value", "max_value")
    draw_float = _scripted("float")
    draw_string = _scripted("string", "intervals")
    draw_bytes = _scripted("bytes", "min_size", "max_size")


def draw(strategy: Any, script: Script, rng: Random | None) -> tuple[Any, Script]:
    """An object and the full script that gives it. Without `rng`, gaps take the simplest choice."""
    if not isinstance(strategy, SearchStrategy):
        raise ClaimError(f"expected a Hypothesis strategy, but got {strategy!r}")
    settings = {"script": script, "improvise": rng is not None}
    data = ConjectureData(random=rng or Random(0), provider=_Provider, provider_kw=settings)
    try:
        with BuildContext(data, wrapped_test=draw):
            value = data.draw(strategy)
    except (StopTest, UnsatisfiedAssumption):
        raise Rejected("its strategy gave no object") from None
    assert isinstance(data.provider, _Provider)
    return value, tuple(data.provider.made)


def mutated(script: Script, rng: Random) -> Script:
    """The script with one choice changed, or its end or all of it to be drawn afresh."""
    if not script or rng.random() < 0.15:
        return ()
    at = rng.randrange(len(script)) if rng.random() < 0.6 else min(len(script) - 1, int(rng.expovariate(0.4)))
    old, roll = script[at], rng.random()
    new: Any = None
    if isinstance(old, bool):
        new = not old
    elif isinstance(old, int) and roll < 0.65:
        new = (
            old + rng.choice((-1, 1))
            if roll < 0.35
            else round(old * 2 ** rng.gauss(0, 1))
            if roll < 0.55
            else 0
        )
    elif isinstance(old, float) and roll < 0.7:
        new = old * 2 ** rng.gauss(0, 10 ** rng.uniform(-2, 0.5))
    return (*script[:at], new, *(script[at + 1 :] if rng.random() < 0.9 else ()))


def simpler(script: Script, at: int) -> list[Script]:
    """Scripts that differ from this one at one place, the simplest first."""
    old = script[at]
    candidates: list[Any] = [None]
    if isinstance(old, int | float) and not isinstance(old, bool) and abs(old) < 1e300:
        smaller = (
            (1, 2, 3, old // 2, old - 1) if isinstance(old, int) else (1.0, float(round(old)), round(old, 2))
        )
        candidates += [
            new
            for new in dict.fromkeys(smaller)
            if new != old and (abs(new) < abs(old) or isinstance(old, float))
        ]
    return [(*script[:at], new, *script[at + 1 :]) for new in candidates]
