"""The James–Stein estimator's error in the limit, as a set of slides prints it, and corrected."""

from theorems.claims import Claim, Expr, integer, let, limit, norm, real, sqrt, total
from theorems.quantities.shrinkage import balanced_signs

# Every entry of ξ is 1, and every entry of m is 1 + w. The noise is balanced, so <ε, m - ξ>/d → 0.
d = integer("d", at_least=2)
xi, noise = 1, balanced_signs(d)
X, nu_squared = xi + noise, let("nu²", d - 1)


def error_ratio(w: Expr) -> Expr:
    m = xi + w
    c = let("c", 1 - nu_squared / total((X - m) ** 2))
    return norm(m + c * (X - m) - xi) / (sqrt(c) * norm(X - xi))


any_target = Claim(
    "james-stein-asymptotic-error",
    limit(error_ratio(real("w", at_least=0)), d) == 1,
    note="The slides say that |X^JS - ξ| ~ √c |X - ξ| for any target m, if ν ~ |ε|, the noise is nearly "
    "orthogonal to m - ξ, and |ξ|²/d and |ε|²/d stay bounded in (0, ∞). These sequences meet all of that.",
)
any_target_corrected = Claim(
    "james-stein-asymptotic-error-corrected",
    limit(error_ratio(real("w", above=0)), d) == 1,
    note="It is |ξ - m|²/d, here w², that must stay away from 0.",
)
