"""Sums of bounded variables: Hoeffding, Bernstein and Bennett."""

from theorems.claims import (
    Claim,
    E,
    P,
    Var,
    constant,
    dependent,
    exp,
    iid,
    independent,
    integer,
    let,
    log,
    mean,
    random_variable,
    real,
    sqrt,
    total,
)

n, t = integer("n", at_least=1), real("t", above=0)
c, C = constant("c", 2), constant("C", 2)

low, lam, k = real("a"), real("lambda"), constant("k", 8)
high = real("b", above=low)
Y = random_variable("X", within=(low, high))
lemma = Claim(
    "hoeffding-lemma",
    E(exp(lam * (Y - E(Y)))) <= exp(lam**2 * (high - low) ** 2 / k),
    title="Hoeffding's lemma",
    note="A bounded variable is sub-Gaussian, with variance proxy (b − a)²/4.",
    extremal="X is a or b with equal chances, as λ tends to 0.",
)
lemma_slips = [
    lemma.misstated(
        "hoeffding-lemma-uncentred",
        "It forgets to subtract the mean.",
        E(exp(lam * Y)) <= exp(lam**2 * (high - low) ** 2 / 8),
    ),
    lemma.misstated(
        "hoeffding-lemma-variance",
        "The variance proxy can be far above the variance.",
        E(exp(lam * (Y - E(Y)))) <= exp(lam**2 * Var(Y) / 2),
    ),
]

a = real("a", length=n)
b = real("b", length=n, above=a)
X = independent("X", n, within=(a, b))
hoeffding = Claim(
    "hoeffding",
    P(total(X - E(X)) >= t) <= exp(-c * t**2 / total((b - a) ** 2)),
    title="Hoeffding's inequality",
    note="The upper tail of a sum of independent bounded variables.",
    extremal="Equal ranges and fair two-point laws, far into the tail of a long sum.",
)
copies = dependent("X", n, within=(a, b))
hoeffding_slips = [
    hoeffding.misstated(
        "hoeffding-dependent",
        "It forgets that the variables are independent.",
        P(total(copies - E(copies)) >= t) <= exp(-2 * t**2 / total((b - a) ** 2)),
    ),
    hoeffding.misstated(
        "hoeffding-unsquared-range",
        "The ranges are squared.",
        P(total(X - E(X)) >= t) <= exp(-2 * t**2 / total(b - a)),
    ),
]

U = iid("X", n, within=(low, high))
two_sided = Claim(
    "hoeffding-two-sided",
    P(abs(mean(U) - E(mean(U))) >= t) <= C * exp(-c * n * t**2 / (high - low) ** 2),
    title="Hoeffding's inequality for a sample mean",
    note="Both tails of the average of a bounded sample.",
    extremal="Fair two-point laws, far into the tail of a large sample.",
)
two_sided_slip = two_sided.misstated(
    "hoeffding-two-sided-without-factor", "Two tails need the factor 2.", C=1
)

delta, V = real("delta", above=0, below=1), iid("X", n, within=(0, 1))
interval = Claim(
    "hoeffding-interval",
    P(abs(mean(V) - E(mean(V))) <= sqrt(log(C / delta) / (c * n))) >= 1 - delta,
    title="Hoeffding's confidence interval",
    note="The two-sided inequality, solved for the deviation.",
    extremal="Fair coins, as δ shrinks and n grows.",
)
signs = iid("X", n, within=(-1, 1))
interval_slips = [
    interval.misstated("hoeffding-interval-one-tail", "Two tails need log(2/δ), not log(1/δ).", C=1),
    interval.misstated(
        "hoeffding-interval-wrong-range",
        "Variables in [−1, 1] have range 2, so the interval is twice as wide.",
        P(abs(mean(signs) - E(mean(signs))) <= sqrt(log(2 / delta) / (2 * n))) >= 1 - delta,
    ),
]

M, half, third = real("M", above=0), constant("c", "1/2"), constant("k", "1/3")
W = independent("X", n, within=(-M, M), mean=0)
v = let("v", total(Var(W)))
bernstein = Claim(
    "bernstein",
    P(total(W) >= t) <= exp(-half * t**2 / (v + third * M * t)),
    title="Bernstein's inequality",
    note="Gaussian with the true variance for small t, and exponential for large t.",
    extremal="c: Mt/v small and t²/v large. k: many rare jumps of size M.",
)
bernstein_slips = [
    bernstein.misstated("bernstein-variance-only", "No Gaussian bound holds with the variance alone.", k=0),
    bernstein.misstated("bernstein-without-half", "It drops the 1/2 in the exponent.", c=1),
]

sigma, two_thirds = real("sigma", above=0), constant("k", "2/3")
G = iid("X", n, within=(-M, M), mean=0, variance_at_most=sigma**2)
radius = sigma * sqrt(c * log(1 / delta) / n) + two_thirds * M * log(1 / delta) / n
bernstein_interval = Claim(
    "bernstein-interval",
    P(mean(G) <= radius) >= 1 - delta,
    title="Bernstein's confidence bound",
    note="Bernstein's inequality, solved for the deviation. A finer argument gives k = 1/3.",
    extremal="c: fair signs, as δ shrinks and n grows.",
)
bernstein_interval_slip = bernstein_interval.misstated(
    "bernstein-interval-leading-term", "The term in 1/n cannot be dropped.", k=0
)

one, Z = constant("c", 1), independent("X", n, within=(None, M), mean=0)
spread = let("v", total(Var(Z)))
u = let("u", M * t / spread)
bennett = Claim(
    "bennett",
    P(total(Z) >= t) <= exp(-one * spread / M**2 * ((1 + u) * log(1 + u) - u)),
    title="Bennett's inequality",
    note="The variables need only be bounded above. The tail is that of a Poisson variable.",
    extremal="Many rare jumps of size M.",
)
bennett_slip = bennett.misstated(
    "bennett-without-linear-term",
    "The function is (1 + u) log(1 + u) − u.",
    P(total(Z) >= t) <= exp(-spread / M**2 * (1 + u) * log(1 + u)),
)
