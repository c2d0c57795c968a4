r"""The English that is understood. To accept another wording, add it here.

In a pattern, `(a|b c)` is a choice and `[a]` is optional. Articles, hyphens, capitals and a final s are
ignored. `$` is a slot for a value, and `$set`, `$law` and `$relation` for those sorts of formula. A hyphen
counts only straight after a formula. NAME is any of the surnames in `words`. The longest match wins.
"""

from theorems.notes.reading.words import normal_form

_RESULT = "(inequality|inequalities|bound|lemma|theorem|formula|approximation)"
_CITED = f"(NAME [{_RESULT}]|union bound|[{_RESULT}|corollary|proposition|equation] REF)"
_PROBABILITY = "(with probability|with prob [.]|wp|with confidence)"
_AT_LEAST = "(at least|of at least|greater than [or equal to]|more than|larger than|(no|not) less than|exceeding)"
_AT_MOST = "(at most|of at most|less than [or equal to]|smaller than|(no|not) (more|greater|larger) than)"

#: Words that steer a sentence. `sentences` says what each role does.
CUES = {
    "suppose": [
        "[we] [further|also|now|additionally] (suppose|assume|assuming|supposing) [further|also|in addition] [that]",
        "[we] [further|also|now] (let|letting|fix|consider|define|defining|set|setting|put|write|writing|take)",
        "[we] (denote|denoting) [by]",
        "[we] (choose|pick|choosing|taking)",
        "we (draw|observe)",
        "let us (assume|suppose|define|consider|fix|write|denote [by]) [that]",
        "(suppose|assume) [that] we (have|are given|observe|draw)",
        "(suppose|assume) [that] there (is|are|exist)",
    ],
    "if": ["if", "when", "whenever", "given [that]", "since", "because", "provided [that]", "(as|so) long as", "in case [that]"],
    "for": ["for [all|any|every|each|arbitrary] [given|fixed|choice of|value of]", "any", "every"],
    "some": ["for some", "there (is|are|exist)", "for (suitable|appropriate)"],
    "where": ["where", "here", "in which"],
    "with": [
        "[each] (with|having|satisfying|obeying)",
        "(such that|st|so that|with property that|for which|subject to)",
        "(that|which|who) [each|all] (satisfy|satisfies|has|have)",
        "(that|which) (is|are)",
        "each of which [is|has|satisfies]",
    ],
    "same": ["ie", "that is ,", "namely", "meaning [that]", "in sense that"],
    "then": ["then", "implies [that]"],
    "so": [
        "(hence|thus|therefore|consequently|so|equivalently|in particular|as consequence|in other words)",
        "(as special case|as result|more precisely|more generally|specifically|it follows that)",
    ],
    "have": [
        "(we|one) [also|always|then] (have|has|get|obtain|find|see|conclude|deduce|know) [that]",
        "it [also|then] (holds|is true|is case|turns out|can be shown|is known|is well known|is easy to (see|show|check)) [that]",
        "(we|one) (can|may) (show|prove|write|say|conclude|check|see|bound) [that]",
                "[we have] following [tail|concentration] [inequality|inequalities|bound|statement|estimate|result] [hold|is true|are true]",
        "[we have] [upper|lower] [tail|concentration] (bound|inequality|estimate) :",
        "we have [upper|lower] [tail|concentration] (bound|inequality|estimate)",
        "(show|prove|verify|deduce|check|note|notice|observe|recall) that",
        "(satisfy|satisfies|obey)",
        f"{_CITED} (state|say|give|yield|implies|tell us|show|assert|guarantee|is|read) [that|us]",
        "(this|which) (give|yield|implies|show|mean) [that|us]",
    ],
    "and": ["and", "while", "whereas", "but", "as well as"],
    "be": ["(be|is|are|denote|being) [all|each|both|also|any|some]", "to be", "(has|have)", "form"],
    "level": [f"{_PROBABILITY} [{_AT_LEAST}] $", f"{_PROBABILITY} $bound"],
    "rarely": [f"{_PROBABILITY} {_AT_MOST} $"],
    "except": [f"except {_PROBABILITY} [{_AT_MOST}] $"],
    "chance at most": [f"probability (that|of) $relation is ({_AT_MOST}|bounded [above] by) $"],
    "chance at least": [f"probability (that|of) $relation is {_AT_LEAST} $"],
    "otherwise": ["[and] $ (otherwise|else)"],
    "sum": ["sum of"],
    "average": ["[sample|empirical] (average|mean) of"],
    "empirical": ["[associated|corresponding|their] empirical (distribution function|cdf|cumulative distribution function) [of|based on]"],
    "their sum": ["their sum", "(sum|total) of (these|them) [random] [variable]"],
    "their average": [
        "their average",
        "[their] (sample|empirical) (mean|average)",
    ],
    "inherit": [
        "(under|with|in) [same|above|these|previous] (assumption|condition|hypotheses|setting|setup|notation) "
        "[above|as above|as before|(of|as in|in) [previous] (theorem|lemma|proposition|corollary) [REF]|of REF]",
        "[be|are|is] as (above|before|in [previous] [theorem|lemma] [REF]|defined (above|earlier))",
    ],
    "standing": [
        "(throughout|henceforth|from now on|in what follows|in sequel)",
        "(throughout|in|for rest of|in rest of) (this|these) (section|chapter|lecture|note|course|part)",
    ],
}

#: Words that change nothing.
FILLERS = [
    "(a|an|the|also|now|further|furthermore|moreover|additionally|in addition|similarly|likewise|finally|next)",
    "(first|second|again|indeed|always|all|each|both|some|arbitrary|given|simultaneously|respectively|that)",
    "(hold|holds true|is valid|valid|is true|in fact|clearly|of course|formally|on other hand)",
    f"(by|using|from|applying|via) {_CITED}",
    f"(NAME {_RESULT}|\\( NAME [{_RESULT}] \\)|\\( REF \\))",
    "(upper|lower|right|left) tail [bound]",
    "(one|two) [-] sided",
    f"(a.s.|surely|{_PROBABILITY} one)",
    "(sequence|collection|family|set|list) of",
    "[defined] on [same|common|some] probability space [$]",
    "(covering|packing) number of [unit] [euclidean] [unit] (ball|sphere) [$]",
    "[following|by] [usual|standard] convention",
    "(point|element)",
    "following (condition|assumption|property)",
    "[but|and] not necessarily (identically distributed|identical|independent|iid)",
    "[which|that|they] need not be (identically distributed|independent)",
    "no (independence|assumption of independence) is (needed|required|assumed)",
    "(intuitively|importantly|interestingly|alternatively|here and below|for example|for instance|eg)",
    "(possibly|arbitrarily) (dependent|correlated)",
    "(with respect [to]|wrt|in|for) euclidean (norm|distance|metric)",
    "(defined|given) (as|by)",
    "(scalar|univariate|measurable|known|unknown|common|finite)",
    "(over|with respect to) [random] (draw|choice) of sample",
]

_EACH = "[common|same|finite|equal|known|unknown|respective]"
_MEAN = "(mean|expectation|expected value)"
_VARIABLE = "(random variable|rv|rvs|variable|random quantity|random number)"
_SUB_GAUSSIAN = "(sub gaussian|subgaussian)"
_SUB_EXPONENTIAL = "(sub exponential|subexponential)"
_INTERVAL = "[closed|bounded] [interval|range|set] $set"
_DRAWN = "(drawn|sampled|chosen|distributed|generated|picked)"
_TOSSES = (
    "[independent] ((tosse|flip) of [biased] coin|[bernoulli] trial|coin (tosse|flip)) [,] [each] with "
    "(bias|success probability|probability of (head|success)|parameter|probability)"
)
_FILTRATION = "(with respect to|wrt|adapted to) [some] (filtration [$]|$)"
_TAKING = "[that|which] [each|all|only] (take|taking|assume|assuming)"

#: What words say of their subject. A meaning is traits and formulas, parted by semicolons. In a formula,
#: X is the subject, a and b are the slots, and Y is the random variable that was mentioned before.
DESCRIPTIONS = {
    f"[real|real valued] {_VARIABLE}": "random; introduced",
    "(random|discrete|integrable|square integrable|observation|reward|outcome|answer|data point)": "random",
    "number of (head|success|successe) in $ [independent] (tosse|flip|toss) of fair coin": "$X \\sim \\mathrm{Bin}(a, 1/2)$",
    f"number of (head|successe) in $ {_TOSSES} $": "$X \\sim \\mathrm{Bin}(a, b)$",
    f"(fraction|proportion) of (head|successe) in $ {_TOSSES} $": "$X = H/a$; $H \\sim \\mathrm{Bin}(a, b)$",
    "number of head in $ [independent] fair coin (tosse|flip)": "$X \\sim \\mathrm{Bin}(a, 1/2)$",
    "(sample|draw|trial)": "random; sampled",
    "random vector": "random; vector",
    "[mutually|jointly|fully] (independent|independently)": "random; independent",
    "(identically distributed|identical|identically|with same distribution|same distribution)": "random; identical",
    "(iid|random sample|independent copies|iid copies)": "random; independent; identical",
    "(independent|iid) copies of $": "random; independent; identical; copies",
    "exchangeable": "random; weakly independent; identical",
    "(pairwise independent|[pairwise] uncorrelated|$ - wise independent|negatively (associated|correlated))": "random; weakly independent",
    f"[{_DRAWN}] (from|according to) [some|same|common|fixed|unknown] [probability] (distribution|law|population)": "random; identical",
    f"[{_DRAWN}] (from|according to) [some|same|common] [distribution|law|distribution function|cdf] $": "random; identical; source",
    f"[{_DRAWN}|follow|following] [from|as|according to] [distribution|law] $law [distributed|distribution]": "$X \\sim a$",
    _DRAWN: "random",
    "symmetric [about zero|around zero]": "random; symmetric",
    "continuous": "continuous",
    "bounded": "bounded",
    # Ranges
    "(non negative|nonnegative) [valued]": "$X \\ge 0$",
    f"{_TAKING} [only] (non negative|nonnegative) value": "$X \\ge 0$",
    "[strictly] positive": "$X > 0$",
    f"{_TAKING} [only] positive value": "$X > 0$",
    "(non positive|nonpositive)": "$X \\le 0$",
    "negative": "$X < 0$",
    "(non zero|nonzero)": "$X \\ne 0$",
    f"[{_TAKING}] [its|their] value (in|from|on|within) {_INTERVAL}": "$X \\in a$",
    f"[bounded|supported|contained|lying|lie|valued|ranging|support|range] (in|on|within|over) {_INTERVAL}": "$X \\in a$",
    f"((confined|restricted|belong|belonging) to|support|range) {_INTERVAL}": "$X \\in a$",
    f"[{_TAKING}] value in [some|common|arbitrary|measurable] (set|space) [$]": "",
    f"[{_TAKING}] value in $": "$X \\in a$",
    "$set [-] (valued|bounded)": "$X \\in a$",
    "$set (random variable|rv|rvs|variable)": "random; $X \\in a$",
    f"[bounded|lying|lie|[{_TAKING}] value] between $ and $": "$a \\le X \\le b$",
    f"[{_TAKING}] value $ (and|or) $": "$X \\in \\{a, b\\}$",
    "bounded [in (absolute value|magnitude)] by $": "$|X| \\le a$",
    "bounded by $ in (absolute value|magnitude)": "$|X| \\le a$",
    "(bounded [from] above by|at most|upper bounded by) $": "$X \\le a$",
    "(bounded [from] below by|at least|lower bounded by) $": "$X \\ge a$",
    "(greater|larger) than $": "$X > a$",
    "(less|smaller) than $": "$X < a$",
    "(indicator|binary|boolean|zero [/|or] one [-] [valued]|0/1 [valued])": "random; $X \\in \\{0, 1\\}$",
    "poisson trial": "random; independent; $X \\in \\{0, 1\\}$",
    # Moments
    f"{_EACH} {_MEAN} [equal to] $": "random; $E[X] = a$",
    f"(zero [-] mean|centred|centered|mean zero)": "random; $E[X] = 0$",
    f"{_MEAN} (at most|bounded by) $": "random; $E[X] \\le a$",
    f"{_EACH} variance [equal to] $": "random; $Var(X) = a$",
    "variance (at most|bounded [above] by) $": "random; $Var(X) \\le a$",
    "unit variance": "random; $Var(X) = 1$",
    f"{_EACH} standard deviation $": "random; $Var(X) = a^2$",
    "finite (non zero|nonzero|positive) variance $": "random; $Var(X) = a$; $Var(X) > 0$",
    "[finite] (non zero|nonzero|positive) variance": "random; $Var(X) > 0$",
    f"(finite|well defined) ({_MEAN}|variance|(first|second) moment) [and (variance|second moment)]": "random",
    f"(whose|its) ({_MEAN}|variance) (exist|is finite)": "random",
    "(exist|is finite|are finite)": "",
    f"[its|their] [true|population|common] {_MEAN} [by]": "$X = E[Y]$",
    "[its|their] [true|population|common] variance [by]": "$X = Var(Y)$",
    "[its|their] standard deviation": "$X^2 = Var(Y)$",
    "(its median|median)": "$X = \\operatorname{median}(Y)$",
    "(expectation|expected value) of $": "$X = E[a]$",
    "variance of $": "$X = Var(a)$",
    "standard deviation of $": "$X^2 = Var(a)$",
    "median of $": "$X = \\operatorname{median}(a)$",
    "with median $": "random; $\\operatorname{median}(X) = a$",
    # Laws
    "standard (normal|gaussian) [distribution|distributed]": "$X \\sim N(0, 1)$",
    "(normal|gaussian|normally) [distribution|distributed]": "random; normal",
    "(bernoulli|coin (flip|toss|tosse)) [distribution|distributed]": "random; bernoulli",
    "bernoulli \\( $ \\) [distribution|distributed]": "random; bernoulli; parameter",
    "poisson \\( $ \\) [distribution|distributed]": "random; poisson; parameter",
    "(fair|unbiased|with equal probability|with equal probabilities|equally likely)": "fair",
    "bernoulli trial": "random; bernoulli; sampled",
    "(binomial|binomially) [distribution|distributed]": "random; binomial",
    "poisson [distribution|distributed]": "random; poisson",
    "(exponential|exponentially) [distribution|distributed]": "random; exponential",
    "standard exponential": "$X \\sim \\mathrm{Exp}(1)$",
    "(rademacher|symmetric bernoulli|[uniform] random sign) [distribution|distributed]": "random; rademacher",
    "(chi|χ [-]) (square|squared) [distribution|distributed]": "random; chi-square",
    f"[{_DRAWN}] (uniform|uniformly) [distributed|distribution|at random|random] (on|in|over|from) {_INTERVAL}": "random; uniform",
    f"[{_DRAWN}] (uniform|uniformly) [distributed|at random|random] (on|in|over|from) [unit] sphere $set": "random; uniform",
    "$ degrees of freedom": "parameter",
    "[common|same] (parameter|rate|success probability|probability of success|bias) $": "parameter",
    "parameter $ and $": "parameter",
    _SUB_GAUSSIAN: "random; sub-gaussian",
    f"$ - {_SUB_GAUSSIAN}": "random; sub-gaussian; parameter",
    f"{_SUB_GAUSSIAN} (parameter|constant) $": "random; sub-gaussian; parameter",
    "[common] [sub gaussian] (variance (proxy|proxies|factor|parameter)|proxy [variance]) [at most] $": "random; sub-gaussian; proxy",
    "[satisfy|satisfies|satisfying] NAME [moment] condition with (parameter|constant) $": "random; bernstein",
    _SUB_EXPONENTIAL: "random; sub-exponential",
    f"$ - {_SUB_EXPONENTIAL}": "random; sub-exponential; parameter",
    # Numbers
    "(real|real number|real valued|number|parameter|threshold|weight|coefficient|value)": "real",
    "(constant|fixed|deterministic|non random|nonrandom)": "fixed",
    "(absolute|universal|numerical) [positive] constant": "universal",
    "(integer|whole number|integer valued)": "integer",
    "natural number": "integer; $X \\ge 1$",
    "(confidence|failure|error|significance|accuracy|deviation|tolerance) [level|parameter|probability]": "real",
    "(sample size|number of (sample|observation|trial)|dimension)": "integer",
    # Functions, vectors and matrices
    "(function|map)": "function",
    "[strictly] convex": "function; convex",
    "[strictly] [monotone|monotonically] (increasing|non decreasing|nondecreasing)": "function; increasing",
    "standard (normal|gaussian) (density|pdf|density function)": "$X(x) = e^{-x^2/2}/\\sqrt{2\\pi}$",
    "(density|pdf) of standard (normal|gaussian) [distribution]": "$X(x) = e^{-x^2/2}/\\sqrt{2\\pi}$",
    "concave": "function; concave",
    "$ - lipschitz [continuous]": "function; lipschitz",
    "lipschitz [continuous] [function] with [lipschitz] (constant|parameter) $": "function; lipschitz",
    "lipschitz constant [at most] $": "function; lipschitz",
    "vector [of]": "vector",
    "(that|which) differ (in|on|at) [only|at most|exactly] (one|single|$ - th) (coordinate|component|entry|position)": "neighbours",
    "[satisfy|satisfies|satisfying] bounded difference [property|condition|assumption|inequality]": "function; differences",
    "$ - bounded difference [property|condition]": "function; differences; sizes",
    "[satisfy|satisfies|satisfying] bounded difference [property|condition|assumption|inequality] with (constant|parameter|bound|coefficient) $": "function; differences; sizes",
    # Martingales, classes of sets, nets and events
    f"([super|sub] martingale|supermartingale|submartingale) [sequence] [{_FILTRATION}]": "random; martingale",
    f"martingale difference [sequence] [{_FILTRATION}]": "random; introduced; martingale differences",
    "event": "event; introduced",
    "((hypothesis|concept|function) (class|space)|class|set system)": "class",
    "(class|family|set|collection) of ([binary|boolean] (function|classifier)|hypotheses|concept|set)": "class",
    "(class|family|set|collection) of subset of $": "class; subsets",
    "[of] [finite] vc dimension $": "class; $a = \\operatorname{VC}(X)$",
    "[of] vc dimension at most $": "class; $\\operatorname{VC}(X) \\le a$",
    "$ - (net|cover|covering)": "net",
    "[euclidean] unit [euclidean] ball [(of|in)] $ (has|admit)": "in ball",
    "$ - (separated [set|subset]|packing)": "separated",
    "(of|in|for) [euclidean] unit [euclidean] ball [(of|in)] $": "in ball",
    "(of|in|for|on) [euclidean] [unit] [euclidean] sphere [(of|in)] $": "on sphere",
    "unit vector": "vector; unit",
    "[random] matrix": "matrix",
    "$shape [random] matrix [of|whose]": "matrix",
    "(entries|entry|coordinate|component) [are]": "entries",
    "(distribution function|cdf|cumulative distribution function) $": "random; identical; source",
    "standard (normal|gaussian) (cdf|[cumulative] distribution function)": "normal cdf",
    "(cdf|[cumulative] distribution function) of standard (normal|gaussian) [distribution]": "normal cdf",
}



def _words(listing: str) -> frozenset[str]:
    return frozenset(map(normal_form, listing.split()))


#: Between the hypotheses and a formula, these only talk about it: "the following bound on the upper tail".
COMMENTING_WORDS = _words(
    "NAME following below tail bound bounded inequality inequalities estimate result statement upper lower left right "
    "two sided side concentration deviation large multiplicative additive simple simpler weaker stronger looser useful "
    "form version general of on to this these it we can write written be as by in follows probability moment "
    "generating mgf density simplified simplifies special classical standard well states key fact property properties "
    "ref putting together rephrased restated rewritten alternative apply applying use using obtain get give "
    "yield become derive gives says known famous called so much tighter better improved which way express claim theorem lemma corollary proposition formula exponential maximal its"
) | {"NAME"}
#: Words that cannot carry a hypothesis, wherever they stand: "rewards observed in an experiment".
INERT_WORDS = _words(
    "bound quantity data dataset experiment measurement loss losse score estimate estimator statistic radius width "
    "observed obtained called named denoted single individual particular certain specified chosen desired target "
    "true underlying population unspecified whatsoever whatever following follow now us we it its their them they "
    "these those this such respective corresponding above said total overall simple simply just"
)
#: In a sentence that is otherwise skipped, these words may still state a hypothesis.
HYPOTHESIS_WORDS = _words(
    "assume assuming assumption suppose independent independence iid bounded nonnegative negative positive "
    "centred centered symmetric gaussian subgaussian bernoulli wlog generality contradiction case associated "
    "small large sufficiently enough condition conditional conditioned martingale convex lipschitz exchangeable "
    "only unless except require provided replacement"
)
#: In the sentence after a formula, these words may add to its hypotheses, or withdraw it.
QUALIFYING_WORDS = _words(
    "assumed assumption require required need only unless condition hypothesis false wrong incorrect fail untrue "
    "counterexample mistake typo"
)
#: Words of a sentence that defines a term, and so asserts nothing.
DEFINING_WORDS = _words("called call said say define defined definition iff")
#: Words that may withdraw a formula near them.
DENYING_WORDS = _words("false wrong incorrect fail untrue disprove counterexample mistake typo erratum cannot not never")
