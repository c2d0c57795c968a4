"""Union bounds over nets and VC classes, as some lecture notes print them, and corrected."""

from theorems.claims import (
    Claim,
    P,
    drawn,
    exp,
    floor,
    integer,
    let,
    log,
    rademacher,
    real,
    some_constant,
    sqrt,
)
from theorems.quantities.matrix_sums import second_moment_error, second_moment_norm, sub_gaussian_sample
from theorems.quantities.shattering import vc_dimension
from theorems.quantities.uniform_deviations import largest_signed_gap
from theorems.strategies import set_families

n, d = integer("n", at_least=1), integer("d", at_least=1)
delta = real("delta", above=0, below=1)

expanded = n * log(2) + d * log(9) + log(1 / delta)
level = Claim(
    "log-of-union-bound-level",
    log(2**n * 9**d * delta) == expanded,
    note="A division sign was probably lost when the notes were scanned.",
)
level_corrected = Claim("log-of-union-bound-level-corrected", log(2**n * 9**d / delta) == expanded)

# The notes let the constant depend on σ, so σ = 1 here.
x, C = sub_gaussian_sample("x", n, d, sigma=1), some_constant("C")
r = let("r", (d + log(1 / delta)) / n)
uncentred = Claim(
    "second-moment-norm-uncentred",
    P(second_moment_norm(x) <= C * sqrt(r)) >= 1 - delta,
    note="The notes bound the norm of M = (1/n) Σ x_i x_iᵀ itself, which does not tend to 0.",
)
centred = Claim(
    "second-moment-norm-uncentred-corrected",
    P(second_moment_error(x) <= C * (sqrt(r) + r)) >= 1 - delta,
    note="It is ‖M − E M‖ that is small.",
)

# Two fixed samples of n points each. Only the signs are random.
H, s, t = drawn("H", set_families), rademacher("s", n), real("t", above=0)
X = let("X", floor(real("x", length=n, at_least=1, below=H.points + 1)))
ghost = let("X'", floor(real("x'", length=n, at_least=1, below=H.points + 1)))
vc = let("d", vc_dimension(H))
tail = P(largest_signed_gap(H, X, ghost, s) >= t)

supremum = Claim(
    "symmetrised-supremum-tail",
    tail <= 8 * n ** (2 * vc) * exp(-2 * n * t**2),
    given=[vc >= 1],
    note="The tail of sup |(1/n) Σ s_i (f(X_i) − f(X'_i))| over a class of VC dimension d.",
)
supremum_corrected = Claim(
    "symmetrised-supremum-tail-corrected",
    tail <= 8 * n ** (2 * vc) * exp(-n * t**2 / 2),
    given=[vc >= 1],
    note="The terms lie in [-1, 1].",
)
