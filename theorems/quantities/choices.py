"""Choice probabilities, and their sums round cycles of markets. A matrix has one row for each market."""

import numpy as np
from flint import arb
from scipy import special

from theorems.claims import function
from theorems.laws.base import Floats


def _shares(utilities: Floats, tastes: Floats, scale: float) -> Floats:
    return np.asarray(special.softmax((utilities[:, None] + tastes) / scale, axis=2).mean(axis=1))


def _cycle_sum(utilities: Floats, shares: Floats) -> arb:
    terms = (np.roll(utilities, -1, axis=0) - utilities) * shares
    # The terms may cancel to nothing, so round-off is judged beside their size.
    return arb(float(terms.sum()), 1e-9 * float(np.abs(terms).sum()))


def _worst_cycle(maps: Floats, utilities: Floats, shares: Floats, tolerance: float) -> Floats:
    # [s, t] belongs to the step from market s to market t.
    steps = utilities[None] - utilities[:, None]
    lengths = np.linalg.norm(steps, axis=2) * np.linalg.norm(shares, axis=1)[:, None]
    # Ru·Rp is u·RᵀRp, which needs no image of each step.
    returned = (shares @ maps.transpose(0, 2, 1)) @ maps
    gains = (np.einsum("bsd,std->bst", returned, steps) - tolerance * lengths) / (lengths.max() or 1)
    gains[:, np.eye(len(utilities), dtype=bool)] = -np.inf
    # Floyd and Warshall's method.
    for via in range(len(utilities)):
        gains = np.maximum(gains, gains[:, :, via, None] + gains[:, None, via])
    return np.asarray(np.einsum("bss->bs", gains).max(axis=1))


#: Of utilities, tastes and a scale: the mixed logit shares. Each consumer adds one row of tastes, picked at
#: random, and Gumbel noise of that scale to the utilities, and then chooses the best good.
choice_shares = function(_shares, "shares", cost=0.5)
#: Of utilities u and shares p: the sum of (u_{t+1} - u_t)·p_t round the markets, in order.
cycle_sum = function(_cycle_sum, "cycle_sum")
#: Of R, u, p and ε: a number that is positive just if, round some cycle of any length, the sum of
#: R(u_{t+1} - u_t)·Rp_t exceeds ε times the sum of ‖u_{t+1} - u_t‖ ‖p_t‖.
worst_cycle = function(_worst_cycle, "worst_cycle", cost=0.02)
