"""A case is built from named choices. These supply them: for the optimiser, or from a saved witness."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

from flint import fmpq

from theorems.errors import InputError
from theorems.evidence.values import Rejected
from theorems.search.domains import Domain

Script: TypeAlias = tuple[Any, ...]
# Draws an object by a script, improvising with the generator if there is one.
Draw: TypeAlias = Callable[[Script, Random | None], tuple[Any, Script]]
Choice: TypeAlias = fmpq | str | Script
# A gene is an option, a script, or a number's coordinate in its domain.
Gene: TypeAlias = float | str | Script
MAX_SAVED_DIGITS = 40_000


class Chooser(ABC):
    """Records each choice, with what it was chosen from."""

    def __init__(self) -> None:
        self.choices: dict[str, Choice] = {}
        self.offered: dict[str, Domain | Sequence[str] | None] = {}

    def number(self, name: str, domain: Domain) -> fmpq:
        if domain.low is not None and domain.low == domain.high:
            return domain.low
        self.offered[name] = domain
        value = self.choices[name] = self._number(name, domain)
        return value

    def option(self, name: str, options: Sequence[str]) -> str:
        """One of the options, the plainest of which come first. A repeated one is likelier."""
        if not options:
            raise Rejected(f"nothing fits {name}")
        self.offered[name] = options
        value = self.choices[name] = self._option(name, options)
        return value

    def object(self, name: str, draw: Draw) -> Any:
        self.offered[name] = None
        value, self.choices[name] = self._object(name, draw)
        return value

    @abstractmethod
    def _number(self, name: str, domain: Domain) -> fmpq: ...

    @abstractmethod
    def _option(self, name: str, options: Sequence[str]) -> str: ...

    @abstractmethod
    def _object(self, name: str, draw: Draw) -> tuple[Any, Script]: ...


class FromGenes(Chooser):
    """Decodes genes, and invents those that are missing."""

    def __init__(self, genes: Mapping[str, Gene], rng: Random, boldness: float, reach: float | None) -> None:
        super().__init__()
        self.genes, self.rng, self.boldness, self.reach = dict(genes), rng, boldness, reach

    def _number(self, name: str, domain: Domain) -> fmpq:
        coordinate = self.genes.get(name)
        if not isinstance(coordinate, float):
            coordinate = self.genes[name] = float(domain.random_coordinate(self.rng, self.boldness))
        return domain.at(coordinate, self.reach)

    def _option(self, name: str, options: Sequence[str]) -> str:
        if self.genes.get(name) not in options:
            self.genes[name] = self.rng.choice(options)
        return str(self.genes[name])

    def _object(self, name: str, draw: Draw) -> tuple[Any, Script]:
        script = self.genes.get(name)
        value, made = draw(script if isinstance(script, tuple) else (), self.rng)
        self.genes[name] = made
        return value, made


class FromChoices(Chooser):
    """Repeats given choices. If `lenient`, one that no longer fits gives way to the nearest that does."""

    def __init__(self, given: Mapping[str, Choice], *, lenient: bool = False) -> None:
        super().__init__()
        self.given, self.lenient = given, lenient

    def _number(self, name: str, domain: Domain) -> fmpq:
        value = self.given.get(name)
        if isinstance(value, fmpq) and value in domain:
            return value
        if not self.lenient:
            raise Rejected(f"{name} is missing or lies outside its bounds")
        return domain.nearest(value) if isinstance(value, fmpq) else domain.at(0.0)

    def _option(self, name: str, options: Sequence[str]) -> str:
        value = self.given.get(name)
        if value not in options and not self.lenient:
            raise Rejected(f"{name} is missing or is not one of {', '.join(dict.fromkeys(options))}")
        return str(value) if value in options else options[0]

    def _object(self, name: str, draw: Draw) -> tuple[Any, Script]:
        script = self.given.get(name)
        value, made = draw(script if isinstance(script, tuple) else (), None)
        if made != script and not self.lenient:
            raise Rejected(f"the strategy of {name} does not give the saved object")
        return value, made


def genes_of(chooser: Chooser) -> dict[str, Gene]:
    """Genes that decode to the choices that were made."""
    genes: dict[str, Gene] = {}
    for name, choice in chooser.choices.items():
        domain = chooser.offered[name]
        if isinstance(choice, fmpq):
            assert isinstance(domain, Domain)
            genes[name] = domain.coordinate(choice)
        else:
            genes[name] = choice
    return genes


def to_json(choices: Mapping[str, Choice]) -> dict[str, Any]:
    """Numbers as {"number": "p/q"}, options as text, and scripts as lists."""

    def entry(value: Any) -> Any:
        if isinstance(value, float | bytes):
            return {type(value).__name__: value.hex()}
        # JSON readers round long integers.
        return {"int": hex(value)} if isinstance(value, int) and abs(value) >= 2**53 else value

    return {
        name: {"number": str(c)} if isinstance(c, fmpq) else c if isinstance(c, str) else list(map(entry, c))
        for name, c in choices.items()
    }


def from_json(saved: Mapping[str, Any]) -> dict[str, Choice]:
    readers: dict[str, Callable[[str], Any]] = {
        "number": fmpq,
        "float": float.fromhex,
        "bytes": bytes.fromhex,
        "int": lambda digits: int(digits, 16),
    }

    def read(value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        ((kind, digits),) = value.items()
        if len(digits) > MAX_SAVED_DIGITS:
            raise ValueError(f"a number has more than {MAX_SAVED_DIGITS} digits")
        return readers[kind](digits)

    try:
        return {name: tuple(map(read, c)) if isinstance(c, list) else read(c) for name, c in saved.items()}
    except (AttributeError, KeyError, TypeError, ValueError, ZeroDivisionError) as error:
        raise InputError(f"a witness's choices are damaged: {error}") from error
