"""Everything besides the claim that a result depends on."""

from dataclasses import dataclass
from typing import Any

from theorems.errors import InputError

# How each effort scales the search. Budgets count evaluations, so no verdict depends on the machine.
EFFORTS = {"quick": 0.25, "default": 1.0, "thorough": 6.0}


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    #: The chance of a false statistical refutation of one claim, over all its confirmations.
    alpha: float = 1e-12
    #: A name in EFFORTS, or a number of evaluations.
    effort: str | int = "default"
    sharp: bool = False
    mutate: bool = False
    #: Whether to look for a box on which the claim is proved, and for a repair of a refuted one.
    prove: bool = True
    repair: bool = False
    #: Whether to trace both sides against one variable, for a plot.
    curve: bool = False
    #: Saved witnesses (the `choices` of each) to evaluate again before the search.
    witnesses: tuple[dict[str, Any], ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.seed, int) or self.seed < 0:
            raise InputError(f"seed must be a whole number, at least 0, not {self.seed!r}")
        if not isinstance(self.alpha, int | float) or not 0 < self.alpha < 1:
            raise InputError(f"alpha must lie strictly between 0 and 1, not {self.alpha!r}")
        if self.effort not in EFFORTS and not (isinstance(self.effort, int) and self.effort >= 0):
            raise InputError(
                f"effort must be {', '.join(EFFORTS)} or a number of evaluations, not {self.effort!r}"
            )
