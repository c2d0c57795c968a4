"""What single words mean for a clause that no phrase accounts for."""

from theorems.notes.reading.prose.words import normal_form


def _words(listing: str) -> frozenset[str]:
    return frozenset(map(normal_form, listing.split()))


#: Between the hypotheses and a formula, these only talk about it: "the following bound on the upper tail".
COMMENTING_WORDS = _words(
    "NAME following below tail bound bounded inequality inequalities estimate result statement upper "
    "lower left right two sided side concentration deviation large multiplicative additive simple simpler "
    "weaker stronger looser useful form version of on to this these it we can write written be as "
    "by in follows probability moment generating mgf density simplified simplifies special classical "
    "standard well states key fact property properties ref event putting higher together rephrased "
    "restated rewritten "
    "alternative apply applying use using obtain get give yield become derive gives says known famous "
    "called so much tighter better improved which way express claim theorem lemma corollary proposition "
    "formula exponential maximal its"
) | {"NAME"}
#: Words that cannot carry a hypothesis, wherever they stand: "rewards observed in an experiment".
INERT_WORDS = _words(
    "giving bound quantity data dataset experiment measurement loss losse score estimate estimator statistic "
    "radius width observed obtained called named denoted single individual particular certain specified "
    "chosen desired target true underlying population unspecified whatsoever whatever following follow "
    "now us we it its their them they these those this respective corresponding above said total "
    "overall simple simply just"
)
#: Words that only join others. Before a formula they may say something: "independent of $Y$".
JOINING_WORDS = _words("of from by on in to as at according whose which sequence collection both")
#: In a sentence that is otherwise skipped, these words may still state a hypothesis.
HYPOTHESIS_WORDS = _words(
    "assume assuming assumption suppose independent independence iid bounded nonnegative negative "
    "positive centred centered symmetric gaussian subgaussian bernoulli wlog generality contradiction "
    "case associated small large sufficiently enough condition conditional conditioned martingale convex "
    "lipschitz exchangeable only unless except require provided replacement writing"
)
#: In the sentence after a formula, these words may add to its hypotheses, or withdraw it.
QUALIFYING_WORDS = _words(
    "assumed assumption require required need only unless condition hypothesis false wrong incorrect fail "
    "untrue counterexample mistake typo"
)
#: Words of a sentence that defines a term, and so asserts nothing.
DEFINING_WORDS = _words("called call said say define defined definition iff")
#: Words that may withdraw a formula near them.
DENYING_WORDS = _words(
    "false wrong incorrect fail untrue disprove counterexample mistake typo erratum cannot not never"
)
