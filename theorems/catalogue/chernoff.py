"""Chernoff bounds for sums of coin flips, and Poisson tails."""

from theorems.claims import (
    Claim,
    E,
    P,
    binomial,
    constant,
    dependent,
    e,
    exp,
    independent,
    integer,
    let,
    mean,
    poisson,
    real,
    sqrt,
    total,
)
from theorems.quantities.divergences import relative_entropy

n, t, C = integer("n", at_least=1), real("t", above=0), constant("C", 1)
X = independent("X", n, values=(0, 1))
S = let("S", total(X))
mu = let("mu", E(S))
delta, fraction = real("delta", above=0), real("delta", above=0, below=1)

c = constant("c", 2)
additive = Claim(
    "chernoff-additive",
    P(mu + t <= S) <= exp(-c * t**2 / n),
    title="Chernoff's bound, additive form",
    note="The number of successes in independent trials, whose chances may differ.",
    extremal="Fair coins, as t²/n grows and t/n shrinks.",
)
copies = dependent("X", n, values=(0, 1))
additive_slips = [
    additive.misstated(
        "chernoff-additive-scaled-as-a-mean",
        "The exponent 2nt² is for the average, not the sum.",
        P(mu + t <= S) <= exp(-2 * n * t**2),
    ),
    additive.misstated(
        "chernoff-additive-dependent",
        "It forgets that the trials are independent.",
        P(total(copies) >= E(total(copies)) + t) <= exp(-2 * t**2 / n),
    ),
]

multiplicative = Claim(
    "chernoff-multiplicative",
    P((1 + delta) * mu <= S) <= (exp(delta) / (1 + delta) ** (1 + delta)) ** (C * mu),
    title="Chernoff's bound, multiplicative form",
    note="The simpler multiplicative bounds all follow from this one and its lower twin.",
    extremal="Many rare successes, where the sum is nearly Poisson.",
)
multiplicative_slip = multiplicative.misstated(
    "chernoff-multiplicative-trials-for-mean",
    "The power is the mean, not the number of trials.",
    P((1 + delta) * mu <= S) <= (exp(delta) / (1 + delta) ** (1 + delta)) ** n,
    given=[mu > 0],
)

k = constant("k", 2)
upper = Claim(
    "chernoff-upper-tail",
    P((1 + delta) * mu <= S) <= exp(-(delta**2) * mu / (k + delta)),
    title="Chernoff's bound on the upper tail, for every δ",
    note="Gaussian for small δ and exponential for large δ.",
    extremal="A nearly Poisson sum, as δ shrinks and δ²μ grows.",
)
upper_slip = upper.misstated(
    "chernoff-upper-tail-gaussian",
    "The lower tail's bound does not hold for the upper tail.",
    P((1 + fraction) * mu <= S) <= exp(-(fraction**2) * mu / 2),
)

lower = Claim(
    "chernoff-lower-tail",
    P((1 - fraction) * mu >= S) <= exp(-(fraction**2) * mu / k),
    title="Chernoff's bound on the lower tail",
    note="The lower tail is Gaussian throughout.",
    extremal="A nearly Poisson sum, as δ shrinks and δ²μ grows.",
)
lower_slip = lower.misstated("chernoff-lower-tail-without-half", "It drops the 2 in the exponent.", k=1)

two, three = constant("C", 2), constant("k", 3)
two_sided = Claim(
    "chernoff-two-sided",
    P(abs(S - mu) >= fraction * mu) <= two * exp(-(fraction**2) * mu / three),
    title="Chernoff's bound on the relative error",
    note="The form that sampling algorithms use. The 3 is convenient: 1/(2 log 2 − 1) = 2.59 would do.",
)
two_sided_slip = two_sided.misstated(
    "chernoff-two-sided-any-deviation",
    "It holds only for δ up to 1: further out, the tail is not Gaussian.",
    P(abs(S - mu) >= delta * mu) <= 2 * exp(-(delta**2) * mu / 3),
)

p = real("p", above=0, below=1)
q, U = real("q", at_least=p, at_most=1), independent("X", n, within=(0, 1), mean=p)
entropy = Claim(
    "chernoff-relative-entropy",
    P(mean(U) >= q) <= exp(-C * n * relative_entropy(q, p)),
    title="The Chernoff–Hoeffding theorem",
    note="KL(q, p) is the relative entropy of a coin of bias q from one of bias p, in nats.",
    extremal="Coins, with equality at q = 1.",
)
level = real("q", above=0, below=1)
entropy_slips = [
    entropy.misstated(
        "chernoff-relative-entropy-swapped",
        "The relative entropy is not symmetric.",
        P(mean(U) >= level) <= exp(-n * relative_entropy(p, level)),
        given=[level >= p],
    ),
    entropy.misstated(
        "chernoff-relative-entropy-any-level",
        "It forgets that q is above the mean.",
        P(mean(U) >= level) <= exp(-n * relative_entropy(level, p)),
    ),
]

B, j, eight = binomial("B", n, p), integer("j", above=0, below=n), constant("k", 8)
converse = Claim(
    "binomial-tail-lower-bound",
    P(j <= B) >= exp(-n * relative_entropy(j / n, p)) / sqrt(eight * j * (1 - j / n)),
    title="The relative entropy is the right exponent",
    note="It holds for the single term P(B = j), by Stirling's formula.",
    extremal="n = 2 and j = 1, as p shrinks.",
)
converse_slip = converse.misstated(
    "binomial-tail-lower-bound-stirling",
    "Stirling's 2π is the limit, which every finite case falls short of.",
    k=6.283,
)

pinsker = Claim(
    "pinsker",
    relative_entropy(level, p) >= c * (level - p) ** 2,
    title="Pinsker's inequality for two coins",
    note="It turns the relative-entropy form of Chernoff's bound into the additive one.",
    extremal="p = 1/2, as q tends to p.",
)
pinsker_slip = pinsker.misstated(
    "pinsker-l1-distance", "It has the ℓ1 distance for the total variation, which is half of that.", c=8
)

lam = real("lambda", above=0)
N, x = poisson("N", lam), real("x", above=lam)
poisson_chernoff = Claim(
    "poisson-chernoff",
    P(x <= N) <= (exp(-lam) * (e * lam / x) ** x) ** C,
    title="Chernoff's bound for a Poisson variable",
    note="Far out, the tail falls like exp(−x log x).",
    extremal="The exponent is exact as x grows.",
)
poisson_chernoff_slip = poisson_chernoff.misstated(
    "poisson-chernoff-any-level",
    "It forgets that the level is above the mean.",
    P(t <= N) <= exp(-lam) * (e * lam / t) ** t,
)

poisson_upper = Claim(
    "poisson-upper-tail",
    P(lam + t <= N) <= exp(-(t**2) / (k * (lam + t / 3))),
    title="The upper tail of a Poisson variable",
    note="Bernstein's inequality, in the limit of many rare successes.",
    extremal="t/λ small and t²/λ large.",
)
poisson_upper_slip = poisson_upper.misstated(
    "poisson-upper-tail-gaussian",
    "A Poisson variable is not sub-Gaussian.",
    P(lam + t <= N) <= exp(-(t**2) / (2 * lam)),
)

poisson_lower = Claim(
    "poisson-lower-tail",
    P(lam - t >= N) <= exp(-(t**2) / (k * lam)),
    title="The lower tail of a Poisson variable",
    note="The lower tail is lighter than that of a Gaussian with the same variance.",
    extremal="t/λ small and t²/λ large.",
)
poisson_lower_slip = poisson_lower.misstated(
    "poisson-lower-tail-without-half", "It drops the 2 in the exponent.", k=1
)
