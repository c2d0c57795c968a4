"""Cyclic monotonicity in discrete choice

Row t of u holds the goods' utilities in market t, and row t of p the shares that choose them. Utilities
X_t β are any vectors, since the regressors X_t are any matrices.
"""

from theorems.claims import Claim, P, constant, drawn, exp, integer, let, random_matrix, real
from theorems.quantities.choices import choice_shares, cycle_sum, worst_cycle
from theorems.quantities.point_sets import columns, rows
from theorems.strategies import matrices, point_sets

u = drawn("u", point_sets, max_points=8)
tastes = drawn("tastes", matrices, None, columns(u))
p = choice_shares(u, tastes, real("scale", above=0))

monotonicity = Claim(
    "cyclic-monotonicity",
    cycle_sum(u, p) <= 0,
    title="Choice probabilities are cyclically monotone in the utilities",
    note="The sum is of (u_{t+1} - u_t)·p_t round the markets. The random utility model is taken to be a "
    "mixed logit, which is the same in every market.",
    extremal="Shares that are the same in every market.",
)
reversed_cycle = monotonicity.misstated(
    "cyclic-monotonicity-reversed", "Each step is paired with the shares at its start.", cycle_sum(u, p) >= 0
)

k, eps, T = integer("k", at_least=1), real("eps", above=0, below=1), let("T", rows(u))
R = random_matrix("R", k, columns(u), variance=1 / k)
decay = exp(-k * (constant("a", "1/4") * eps**2 - constant("b", "1/6") * eps**3))

projected = Claim(
    "jl-cyclic-monotonicity",
    P(worst_cycle(R, u, p, eps) > 0) <= 2 * T * (T - 1) * decay,
    title="One random projection nearly keeps every cyclic monotonicity inequality",
    note="The worst cycle is positive if its sum of R(u_{t+1} - u_t)·Rp_t exceeds "
    "ε Σ ‖u_{t+1} - u_t‖ ‖p_t‖. All cycles of the T markets are tried, but they share T(T - 1) inner "
    "products, which is what the bound counts.",
)
no_tolerance = projected.misstated(
    "jl-cyclic-monotonicity-exactly",
    "The error is additive, so a projection can break an inequality that has little slack.",
    P(worst_cycle(R, u, p, 0) > 0) <= 2 * T * (T - 1) * decay,
)
