"""Random signs and the central limit theorem: Khintchine and Berry–Esseen."""

from theorems.claims import (
    Claim,
    E,
    P,
    Var,
    constant,
    exp,
    gamma,
    iid,
    integer,
    let,
    norm,
    normal_cdf,
    pi,
    rademacher,
    real,
    sqrt,
    total,
)

n, t = integer("n", at_least=1), real("t", above=0)
a, s = real("a", length=n), rademacher("s", n)
c, C = constant("c", "1/2"), constant("C", 1)

tail = Claim(
    "rademacher-tail",
    P(a @ s >= t * norm(a)) <= exp(-c * t**2),
    given=[norm(a) > 0],
    title="Hoeffding's inequality for random signs",
    note="A weighted sum of fair signs is sub-Gaussian, with its variance as the proxy.",
    extremal="Equal weights, far into the tail of a long sum.",
)
tail_slips = [
    tail.misstated("rademacher-tail-unit-range", "The constant 2 is for variables of range 1.", c=2),
    tail.misstated(
        "rademacher-tail-below-gaussian",
        "A sum of signs can exceed the Gaussian's own tail, by a factor of up to 3.18.",
        P(a @ s >= t * norm(a)) <= normal_cdf(-t),
    ),
]

khintchine = Claim(
    "khintchine",
    E(abs(a @ s)) >= sqrt(c) * norm(a),
    title="Khintchine's inequality for the first moment",
    note="The best constant, 1/√2, is Szarek's.",
    extremal="Two equal weights.",
)
khintchine_slip = khintchine.misstated(
    "khintchine-gaussian-constant", "The Gaussian limit, 2/π, is not the worst case.", c=0.6366
)

p = real("p", at_least=2)
khintchine_upper = Claim(
    "khintchine-upper",
    E(abs(a @ s) ** p) <= C * 2 ** (p / 2) * gamma((p + 1) / 2) / sqrt(pi) * norm(a) ** p,
    title="Khintchine's inequality for higher moments",
    note="The best constant, Haagerup's, is the Gaussian moment.",
    extremal="Equality at p = 2; otherwise many equal weights.",
)
r = real("p", above=0)
khintchine_upper_slip = khintchine_upper.misstated(
    "khintchine-upper-any-moment",
    "Below p = 2 the best constant is 1, which is above the Gaussian moment.",
    E(abs(a @ s) ** r) <= 2 ** (r / 2) * gamma((r + 1) / 2) / sqrt(pi) * norm(a) ** r,
)

X, x, K = iid("X", n, mean=0), real("x"), constant("C", 0.4748)
sigma, rho = let("sigma", sqrt(Var(X[0]))), let("rho", E(abs(X[0]) ** 3))
error = abs(P(total(X) / (sigma * sqrt(n)) <= x) - normal_cdf(x))
berry_esseen = Claim(
    "berry-esseen",
    error <= K * rho / (sigma**3 * sqrt(n)),
    title="The Berry–Esseen theorem",
    note="The constant 0.4748 is Shevtsova's. The best is unknown, and is at least Esseen's 0.4097.",
    extremal="Esseen's bound comes from coins of bias 0.419, as n grows.",
)
berry_esseen_slips = [
    berry_esseen.misstated(
        "berry-esseen-rate-one-over-n", "The rate is 1/√n.", error <= K * rho / (sigma**3 * n)
    ),
    berry_esseen.misstated(
        "berry-esseen-without-moment",
        "The error is not uniform over laws: it depends on the third moment.",
        error <= K / sqrt(n),
    ),
]
