"""Branch and bound: cut a box until the goal holds on every piece."""

from dataclasses import dataclass

from theorems.claims.expressions import Expr
from theorems.claims.variables import Numeric
from theorems.search.proof.boxes import Box
from theorems.search.proof.goals import Goal, Stuck

# A real variable that has been cut this often is closing in on a place where the sides touch.
MAX_CUTS = 30
# An attempt that spends this share of its allowance without this much progress has stalled.
STALL, STEP = 0.05, 0.01


@dataclass(frozen=True)
class Piece:
    box: Box
    #: None once the goal holds on it.
    shortfall: float | None
    cuts: dict[Numeric, int]
    #: A variable that must be cut down to points before the others matter.
    blocking: Expr | None

    @classmethod
    def of(cls, goal: Goal, box: Box, cuts: dict[Numeric, int]) -> "Piece":
        goal.ranges.blocking = None
        return cls(box, goal.shortfall(box), cuts, goal.ranges.blocking)


def cover(goal: Goal, relation: Expr, box: Box, trial: float, allowance: float) -> int:
    """How many pieces prove the goal on the box. It raises `Stuck` if they are not found.

    It may spend `trial` evaluations, and then the share of `allowance` that matches its progress. The worse
    half of a box goes first, so a hopeless box is given up before the easy parts have earned anything.
    """
    workspace = goal.ranges.workspace
    start, progress, pieces = workspace.work, 0.0, 0
    milestone, reached = 0.0, start
    pending = [Piece.of(goal, box, dict.fromkeys(box, 0))]
    while pending:
        if progress > milestone + STEP:
            milestone, reached = progress, workspace.work
        stalled = workspace.work - reached > trial + allowance * STALL
        if stalled or workspace.work - start > trial + allowance * progress:
            raise Stuck
        piece = pending.pop()
        free = [variable for variable, edge in piece.box.items() if not edge.is_point]
        if piece.shortfall is not None and free:
            pending += sorted(_best_cut(goal, piece, free), key=_badness)
            continue
        if piece.shortfall is not None:
            goal.settle_point(piece.box, relation)
        progress, pieces = progress + 0.5 ** sum(piece.cuts.values()), pieces + 1
    return pieces


def _badness(piece: Piece) -> float:
    return -1.0 if piece.shortfall is None else piece.shortfall


def _best_cut(goal: Goal, piece: Piece, free: list[Numeric]) -> list[Piece]:
    """The halves that leave the least overlap or, if none helps much, those of the least cut variable."""
    assert piece.shortfall is not None
    options, free = [], [variable for variable in free if variable is piece.blocking] or free
    for variable in sorted(free, key=piece.cuts.__getitem__):
        if piece.cuts[variable] >= MAX_CUTS and (not variable.whole or piece.cuts[variable] >= 2 * MAX_CUTS):
            raise Stuck
        boxes = [{**piece.box, variable: half} for half in piece.box[variable].halves()]
        cuts = {**piece.cuts, variable: piece.cuts[variable] + 1}
        halves = [Piece.of(goal, box, cuts) for box in boxes]
        if all(half.shortfall is None for half in halves):
            return halves
        options.append(halves)
    best = min(options, key=_overlap)
    return best if _overlap(best) < 1.6 * piece.shortfall else options[0]


def _overlap(halves: list[Piece]) -> float:
    return sum(half.shortfall or 0.0 for half in halves)
