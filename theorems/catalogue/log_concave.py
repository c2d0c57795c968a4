"""Near-Gaussian projections of log-concave laws

An isotropic log-concave vector has mean 0, covariance I and a log-concave density. Its projections on
most directions are nearly Gaussian (Klartag). These are the cases in which both sides can be computed.
"""

from theorems.claims import (
    Claim,
    P,
    constant,
    distributed,
    drawn,
    in_ball,
    integer,
    limit,
    normal_cdf,
    on_sphere,
    real,
    some_constant,
    sqrt,
    total,
    unit_vector,
)
from theorems.strategies import log_concave_laws

d, t = integer("d", at_least=3), real("t")
B = in_ball("B", d)

ball_marginal = Claim(
    "ball-projection-near-gaussian",
    abs(P(sqrt(d + 2) * B[0] <= t) - normal_cdf(t)) <= constant("C", 4) / (d - 2),
    title="A projection of a ball is nearly Gaussian (Diaconis–Freedman)",
    note="The ball of radius √(d + 2) is isotropic. The constant is that for total variation.",
)
exponential_rate = ball_marginal.misstated(
    "ball-projection-near-gaussian-squared-rate",
    "The fourth moment is off by order 1/d, and so is the law.",
    abs(P(sqrt(d + 2) * B[0] <= t) - normal_cdf(t)) <= 4 / (d - 2) ** 2,
)

d = integer("d", at_least=1)
X = distributed("X", lambda law: law, drawn("law", log_concave_laws), length=d, label="Law")
theta = unit_vector("theta", d)

product_marginal = Claim(
    "log-concave-projection-near-gaussian",
    abs(P(X @ theta <= t) - normal_cdf(t)) <= some_constant("C", small=False) * total(abs(theta) ** 3),
    title="A log-concave product is nearly Gaussian in any direction that is spread out",
    note="The coordinates are taken to be independent. One C serves every law, since log-concavity bounds "
    "the third moment in the Berry–Esseen theorem.",
)
every_direction = product_marginal.misstated(
    "log-concave-projection-every-direction",
    "Most directions are good, but a coordinate axis is not.",
    abs(P(X @ theta <= t) - normal_cdf(t)) <= 1 / sqrt(d),
)

random_direction = Claim(
    "log-concave-random-projection",
    limit(P(X @ on_sphere("U", d) <= t) - normal_cdf(t), d) == 0,
    title="A log-concave vector is nearly Gaussian in a random direction",
    note="The coordinates are taken to be independent, and the probability is over the direction too.",
)
first_axis = random_direction.misstated(
    "log-concave-fixed-projection",
    "The direction must be random.",
    limit(P(X[0] <= t) - normal_cdf(t), d) == 0,
)
