"""Tail probabilities of a black-box function of a random input, far beyond the reach of plain sampling.

Search may do anything. Every bound then comes from fresh samples, so it holds however poor the search was.
Only lower bounds are offered: no number of evaluations can rule out a part of the event that was missed.
"""

from theorems.evidence.rare.estimate import Tail, estimate_tail
from theorems.evidence.rare.probe import Proposal, confirm_tail, fit_proposal

__all__ = ["Proposal", "Tail", "confirm_tail", "estimate_tail", "fit_proposal"]
