"""Sub-Gaussian and sub-exponential variables."""

from theorems.claims import (
    Claim,
    E,
    P,
    constant,
    dependent,
    exp,
    gamma,
    independent,
    integer,
    mean,
    minimum,
    random_variable,
    real,
    total,
)

n, t, sigma = integer("n", at_least=1), real("t", above=0), real("sigma", above=0)
c, C = constant("c", "1/2"), constant("C", 2)
X = random_variable("X", mean=0, sub_gaussian=sigma**2)

tail = Claim(
    "subgaussian-tail",
    P(abs(X) >= t) <= C * exp(-c * t**2 / sigma**2),
    title="The tail of a sub-Gaussian variable",
    note="Chernoff's method, applied to the definition.",
    extremal="c: a Gaussian, as t grows.",
)
wide = random_variable("X", mean=0, variance=sigma**2)
tail_slips = [
    tail.misstated("subgaussian-tail-without-factor", "Two tails need the factor 2.", C=1),
    tail.misstated(
        "subgaussian-tail-variance",
        "σ² is the variance proxy, which the variance does not bound.",
        P(abs(wide) >= t) <= 2 * exp(-(t**2) / (2 * sigma**2)),
    ),
]

s = real("sigma", length=n, above=0)
Y, copies = independent("X", n, mean=0, sub_gaussian=s**2), dependent("X", n, mean=0, sub_gaussian=s**2)
sums = Claim(
    "subgaussian-sum",
    P(total(Y) >= t) <= exp(-c * t**2 / total(s**2)),
    title="Hoeffding's inequality for sub-Gaussian variables",
    note="The variance proxies of independent variables add.",
    extremal="Gaussians, as t grows.",
)
sums_slip = sums.misstated(
    "subgaussian-sum-dependent",
    "Without independence it is the σ_i that add, and not their squares.",
    P(total(copies) >= t) <= exp(-(t**2) / (2 * total(s**2))),
)

p, one = real("p", at_least=1), constant("C", 1)
moments = Claim(
    "subgaussian-moments",
    E(abs(X) ** p) <= one * (2 * sigma**2) ** (p / 2) * p * gamma(p / 2),
    title="The moments of a sub-Gaussian variable",
    note="The tail bound, integrated. So the L^p norm grows no faster than √p.",
)
moments_slip = moments.misstated(
    "subgaussian-moments-bounded", "The L^p norm is not bounded by σ.", E(abs(X) ** p) <= sigma**p
)

k = constant("k", "8/3")
orlicz = Claim(
    "subgaussian-orlicz-norm",
    E(exp(X**2 / (k * sigma**2))) <= 2,
    title="The ψ₂ norm, from the variance proxy",
    note="The least K with E exp(X²/K²) ≤ 2 is at most √(8/3) σ.",
    extremal="A Gaussian.",
)
orlicz_slip = orlicz.misstated(
    "subgaussian-orlicz-norm-at-the-pole", "For a Gaussian, E exp(X²/2σ²) is infinite.", k=2
)

ten = constant("C", 10)
orlicz_ten = Claim(
    "orlicz-at-most-ten-mgf-parameter",
    E(exp(X**2 / (ten * sigma) ** 2)) <= 2,
    title="The two sub-Gaussian parameters agree up to a factor",
    note="The ψ₂ norm is at most 10σ. The best factor is √(8/3) = 1.633.",
    extremal="A Gaussian.",
)
shifted = random_variable("X", sub_gaussian=sigma**2)
orlicz_ten_slips = [
    orlicz_ten.misstated("orlicz-equals-mgf-parameter", "The two parameters are not equal.", C=1),
    orlicz_ten.misstated(
        "orlicz-uncentred",
        "The ψ₂ norm also grows with the mean.",
        E(exp(shifted**2 / (10 * sigma) ** 2)) <= 2,
    ),
]

reach, sixteen = 1 / (4 * sigma**2), constant("k", 16)
lam, any_lam = real("lambda", at_least=-reach, at_most=reach), real("lambda")
square = Claim(
    "square-of-subgaussian-is-subexponential",
    E(exp(lam * (X**2 - E(X**2)))) <= exp(sixteen * lam**2 * sigma**4),
    title="The square of a sub-Gaussian variable is sub-exponential",
    note="The explicit parameters, ν² = 32σ⁴ and b = 4σ², come from the bound on the moments.",
)
square_slip = square.misstated(
    "square-of-subgaussian-is-subgaussian",
    "The bound holds only for small λ: the square has an exponential tail.",
    E(exp(any_lam * (X**2 - E(X**2)))) <= exp(16 * any_lam**2 * sigma**4),
)

nu, b = real("nu", above=0), real("b", above=0)
V = random_variable("X", mean=0, sub_exponential=(nu**2, b))
exponential_tail = Claim(
    "subexponential-tail",
    P(t <= V) <= exp(-c * minimum(t**2 / nu**2, t / b)),
    title="The tail of a sub-exponential variable",
    note="Gaussian up to t = ν²/b, and exponential beyond.",
    extremal="A Gaussian, with b small and t large.",
)
exponential_tail_slip = exponential_tail.misstated(
    "subexponential-tail-gaussian",
    "The Gaussian bound holds only up to t = ν²/b.",
    P(t <= V) <= exp(-(t**2) / (2 * nu**2)),
)

W = independent("X", n, mean=0, sub_exponential=(nu**2, b))
exponential_mean = Claim(
    "subexponential-mean",
    P(abs(mean(W)) >= t) <= C * exp(-c * n * minimum(t**2 / nu**2, t / b)),
    title="Bernstein's inequality for sub-exponential variables",
    note="Both tails of the average of independent sub-exponential variables.",
    extremal="c: Gaussians, with b small and nt² large.",
)
exponential_mean_slip = exponential_mean.misstated(
    "subexponential-mean-gaussian",
    "Averaging does not make the far tail Gaussian.",
    P(abs(mean(W)) >= t) <= 2 * exp(-n * t**2 / (2 * nu**2)),
)
