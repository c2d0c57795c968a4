"""Sparse recovery

A vector of R^N is observed through its first K coefficients in a uniformly random orthonormal basis.
"""

from theorems.claims import (
    Claim,
    E,
    P,
    constant,
    drawn,
    independent,
    integer,
    let,
    log,
    maximum,
    real,
    simulated,
    some_constant,
    sqrt,
    total,
)
from theorems.quantities.recovery import projection_error, recovery_error, twice_projected, weak_norm
from theorems.strategies import compressible_vectors

N = integer("N", at_least=2)
K, v = integer("K", at_least=1, below=N), drawn("v", compressible_vectors, N)
C = some_constant("C", small=False)
rate = (K / log(N)) ** (0.5 - 1 / let("p", v.p))

l1_recovery = Claim(
    "l1-recovery-weak-lp",
    P(recovery_error("error", v, K, N) > C * rate) <= 1 / N,
    title="ℓ1 minimisation recovers a compressible vector (Candès–Tao)",
    note="The error is ‖v - v*‖, where v* solves the linear programme. The radius R is 1, by scaling. "
    "C depends on p and on the power of N, taken here to be 1/2, 2/3 or 1, and -1. Each draw is a linear "
    "programme, so only small cases are tried, with KN up to about 4,500.",
)
measurement_basis = l1_recovery.misstated(
    "l1-recovery-in-measurement-basis",
    "The ℓ1 norm must be taken in the basis where v is sparse. In the measurement basis, v* is a projection.",
    P(projection_error("error", v.length, K, N) > C * rate) <= 1 / N,
)

n, p, R = integer("n", at_least=1), real("p", at_least=0.1, below=1), real("R", above=0)
Z = independent("Z", n)

stochastic_sparsity = Claim(
    "stochastic-sparsity",
    P(weak_norm(Z, p) > R) <= constant("C", 1) * total(E(abs(Z) ** p)) / R**p,
    title="Summable p-th moments make a random vector stochastically sparse",
    note="A vector is stochastically sparse at level η if the left side is below η. That is a definition; "
    "this sufficient condition is Markov's inequality, as the weak ℓp norm is at most the ℓp norm.",
    extremal="One entry, which is 0 or just above R.",
)
largest_moment = stochastic_sparsity.misstated(
    "stochastic-sparsity-from-each-entry",
    "Small entries are not enough: their moments must be summable.",
    P(weak_norm(Z, p) > R) <= maximum(E(abs(Z) ** p)) / R**p,
)

k1, k2 = integer("k1", at_least=1, below=N), integer("k2", at_least=1, below=N)
L, eps, delta1, delta2 = (real(name, above=0) for name in ("L", "eps", "delta1", "delta2"))
lost_of_x, lost_of_y = projection_error("|X - X*|", 1, k1, N), projection_error("|Y - Y*|", L, k2, N)
q, M = let("q", P((lost_of_y <= delta1) & (lost_of_x <= delta2))), let("M", maximum(1, L))
error = L * simulated("error/L", twice_projected, k1, k2, N, within=(0, 2), cost=8 * N)

conditional_mean = Claim(
    "conditional-mean-approximation",
    P(error > eps) <= constant("C", 4) / eps * (delta1 + L * delta2 / 2 + M * (2 + L) * sqrt(1 - q)),
    title="A conditional mean, from a few coefficients of each vector (Borkar–Dwivedi–Sahasrabudhe)",
    note="This is one tractable model: X is a unit vector, Y = LX, and X* and Y* are recovered by projection "
    "from k1 and k2 coefficients. The error is from E[Y | X] to the mean of Y* given that X equals X*. "
    "q is the chance that both recoveries are within their δ. The ℓ1 decoder is not covered.",
)
sure_recovery = conditional_mean.misstated(
    "conditional-mean-approximation-without-failures",
    "The event that a recovery fails needs its own term.",
    P(error > eps) <= 4 / eps * (delta1 + L * delta2 / 2),
)
