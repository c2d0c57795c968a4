"""Tails from moments: Markov, Chebyshev and their relatives."""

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
    mean,
    median,
    random_variable,
    real,
    sqrt,
    total,
)
from theorems.quantities.martingales import largest_absolute_partial_sum

n, t, C = integer("n", at_least=1), real("t", above=0), constant("C", 1)
X = random_variable("X")
Y = random_variable("Y", within=(0, None))

markov = Claim(
    "markov",
    P(t <= Y) <= C * E(Y) / t,
    title="Markov's inequality",
    note="The tail of a non-negative variable, from its mean alone.",
    extremal="Y takes only the values 0 and t.",
)
markov_slips = [
    markov.misstated(
        "markov-any-sign", "It forgets that the variable is non-negative.", P(t <= X) <= E(X) / t
    ),
    markov.misstated("markov-strict", "The inequality is not strict.", P(t <= Y) < E(Y) / t),
]

p = real("p", above=0)
markov_moment = Claim(
    "markov-moment",
    P(abs(X) >= t) <= C * E(abs(X) ** p) / t**p,
    title="Markov's inequality for the p-th moment",
    note="Markov's inequality applied to |X|^p.",
    extremal="|X| takes only the values 0 and t.",
)
markov_moment_slip = markov_moment.misstated(
    "markov-moment-power-of-mean",
    "The power belongs inside the expectation.",
    P(abs(X) >= t) <= E(abs(X)) ** p / t**p,
)

lam = real("lambda", at_least=0)
chernoff_method = Claim(
    "chernoff-method",
    P(t <= X) <= C * exp(-lam * t) * E(exp(lam * X)),
    title="The exponential Markov inequality",
    note="The first step of every Chernoff bound, before λ is optimised.",
    extremal="X = t always.",
)
signed = real("lambda")
chernoff_method_slip = chernoff_method.misstated(
    "chernoff-method-any-sign",
    "For λ < 0 the exponential reverses the event.",
    P(t <= X) <= exp(-signed * t) * E(exp(signed * X)),
)

U, a = random_variable("U", within=(0, 1)), real("a", at_least=0, below=1)
reverse_markov = Claim(
    "reverse-markov",
    P(a < U) >= C * (E(U) - a) / (1 - a),
    title="The reverse Markov inequality",
    note="Markov's inequality applied to 1 − U.",
    extremal="U takes only the values a and 1.",
)
reverse_markov_slip = reverse_markov.misstated(
    "reverse-markov-unbounded", "It forgets that the variable is at most 1.", P(a < Y) >= (E(Y) - a) / (1 - a)
)

chebyshev = Claim(
    "chebyshev",
    P(abs(X - E(X)) >= t) <= C * Var(X) / t**2,
    title="Chebyshev's inequality",
    note="Both tails, from the variance alone.",
    extremal="X − E X takes only the values −t, 0 and t.",
)
chebyshev_slips = [
    chebyshev.misstated(
        "chebyshev-halved-for-one-tail",
        "One tail has half the bound only if the law is symmetric.",
        P(X - E(X) >= t) <= Var(X) / (2 * t**2),
    ),
    chebyshev.misstated("chebyshev-uncentred", "It forgets the mean.", P(abs(X) >= t) <= Var(X) / t**2),
]

sigma = real("sigma", above=0)
sample, copies = iid("X", n, variance=sigma**2), dependent("X", n, identical=True, variance=sigma**2)
weak_law = Claim(
    "weak-law",
    P(abs(mean(sample) - E(mean(sample))) >= t) <= C * sigma**2 / (n * t**2),
    title="The weak law of large numbers, with Chebyshev's rate",
    note="Pairwise independence would be enough.",
    extremal="n = 1, or rare jumps of size nt.",
)
weak_law_slip = weak_law.misstated(
    "weak-law-dependent",
    "Identical distribution is not enough: the variables may be copies of one.",
    P(abs(mean(copies) - E(mean(copies))) >= t) <= sigma**2 / (n * t**2),
)

cantelli = Claim(
    "cantelli",
    P(X - E(X) >= t) <= C * Var(X) / (Var(X) + t**2),
    title="Cantelli's inequality",
    note="The one-sided Chebyshev inequality.",
    extremal="X − E X takes only the values t and −Var(X)/t.",
)
cantelli_slip = cantelli.misstated(
    "cantelli-two-sided",
    "It bounds one tail, not both.",
    P(abs(X - E(X)) >= t) <= Var(X) / (Var(X) + t**2),
)

theta = real("theta", at_least=0, at_most=1)
paley_zygmund = Claim(
    "paley-zygmund",
    P(theta * E(Y) < Y) >= C * (1 - theta) ** 2 * E(Y) ** 2 / E(Y**2),
    title="The Paley–Zygmund inequality",
    note="A non-negative variable with a small second moment is often a fair share of its mean.",
    extremal="θ = 0, and Y takes the value 0 and one other.",
)
paley_zygmund_slips = [
    paley_zygmund.misstated(
        "paley-zygmund-unsquared",
        "The factor 1 − θ is squared.",
        P(theta * E(Y) < Y) >= (1 - theta) * E(Y) ** 2 / E(Y**2),
    ),
    paley_zygmund.misstated(
        "paley-zygmund-variance",
        "The denominator is the second moment, not the variance.",
        P(theta * E(Y) < Y) >= (1 - theta) ** 2 * E(Y) ** 2 / Var(Y),
    ),
]

second_moment_method = Claim(
    "second-moment-method",
    P(X == 0) <= C * Var(X) / E(X**2),
    title="The second moment method",
    note="A variable whose variance is small beside its mean is seldom zero.",
    extremal="X takes the value 0 and one other.",
)
second_moment_method_slip = second_moment_method.misstated(
    "second-moment-method-unsquared",
    "The denominator must scale as the variance does.",
    P(Y == 0) <= Var(Y) / E(Y),
)

low = real("a")
high = real("b", above=low)
B, k = random_variable("X", within=(low, high)), constant("k", 4)
popoviciu = Claim(
    "popoviciu",
    Var(B) <= (high - low) ** 2 / k,
    title="Popoviciu's inequality",
    note="The largest variance of a bounded variable.",
    extremal="X is a or b, with equal chances.",
)
popoviciu_slip = popoviciu.misstated("popoviciu-uniform", "The uniform law is not the widest.", k=12)

mean_median = Claim(
    "mean-median",
    abs(E(X) - median(X)) <= C * sqrt(Var(X)),
    title="The mean is within one standard deviation of the median",
    note="It follows from Cantelli's inequality at t = σ.",
    extremal="Two values with equal chances.",
)
mean_median_slip = mean_median.misstated(
    "mean-median-variance", "It has the variance for the standard deviation.", abs(E(X) - median(X)) <= Var(X)
)

q = real("q", at_least=p)
lyapunov = Claim(
    "lyapunov",
    E(abs(X) ** p) ** (1 / p) <= C * E(abs(X) ** q) ** (1 / q),
    title="Lyapunov's inequality",
    note="The L^p norm grows with p, by Jensen's inequality.",
    extremal="|X| is constant.",
)
lyapunov_slip = lyapunov.misstated(
    "lyapunov-without-roots", "Moments themselves need not grow with p.", E(abs(X) ** p) <= E(abs(X) ** q)
)

steps, drifting = independent("X", n, mean=0), independent("X", n)
kolmogorov_maximal = Claim(
    "kolmogorov-maximal",
    P(largest_absolute_partial_sum(steps) >= t) <= C * total(Var(steps)) / t**2,
    title="Kolmogorov's maximal inequality",
    note="Chebyshev's bound on the last partial sum holds for the largest of them.",
    extremal="n = 1, with the values −t, 0 and t.",
)
kolmogorov_maximal_slip = kolmogorov_maximal.misstated(
    "kolmogorov-maximal-uncentred",
    "It forgets that the steps have mean 0.",
    P(largest_absolute_partial_sum(drifting) >= t) <= total(Var(drifting)) / t**2,
)
