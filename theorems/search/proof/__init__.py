"""Proofs of claims about numbers and named laws: by exhaustion, algebra, and branch and bound in Arb."""

from theorems.search.proof.proving import Proof, prove

__all__ = ["Proof", "prove"]
