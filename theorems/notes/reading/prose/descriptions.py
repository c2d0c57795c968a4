"""What words say of a symbol. To accept another wording, add it here. `cues` explains the patterns."""

_EACH = "[common|same|finite|equal|known|unknown|respective]"
_MEAN = "(mean|expectation|expected value)"
_VARIABLE = "(random variable|rv|rvs|variable|random quantity|random number)"
_SUB_GAUSSIAN = "(sub gaussian|subgaussian)"
_SUB_EXPONENTIAL = "(sub exponential|subexponential)"
_INTERVAL = "[closed|bounded] [interval|range|set] $set"
_DRAWN = "(drawn|sampled|chosen|distributed|generated|picked)"
_TOSSES = (
    "[independent] ((tosse|flip) of [biased] coin|[bernoulli] trial|coin (tosse|flip)) [,] "
    "[each|each [of which] succeed|each succeeding] with "
    "(bias|success probability|probability of (head|success)|parameter|probability)"
)
_ARGUMENT = "[only] [its] ($ - th|[any] one|[any] single) (argument|coordinate|variable|input)"
_CHANGES = "(change|alter|affect)"
_ITS_VALUE = "([its] value [of $]|$)"
_FROM = f"[{_DRAWN}] (from|according to)"
_FILTRATION = "(with respect to|wrt|adapted to) [some] (filtration [$]|$)"
_TAKING = "[that|which] [can|may] [each|all|only] (take|taking|assume|assuming) [on]"

#: What words say of their subject. A meaning is traits and formulas, parted by semicolons. In a formula,
#: X is the subject, a and b are the slots, and Y is the random variable that was mentioned before.
DESCRIPTIONS = {
    f"[real|real valued] {_VARIABLE}": "random; introduced",
    "(random|discrete|integrable|square integrable|observation|reward|outcome|answer|data point)": "random",
    "number of (head|success|successe) in $ [independent] (tosse|flip|toss) of fair coin": (
        "$X \\sim \\mathrm{Bin}(a, 1/2)$"
    ),
    f"(number of|count [number of]) (head|successe) in $ {_TOSSES} $": "$X \\sim \\mathrm{Bin}(a, b)$",
    f"(fraction|proportion) of (head|successe) in $ {_TOSSES} $": "$X = H/a$; $H \\sim \\mathrm{Bin}(a, b)$",
    "number of head in $ [independent] fair coin (tosse|flip)": "$X \\sim \\mathrm{Bin}(a, 1/2)$",
    "(sample|draw|trial)": "random; sampled",
    "random vector": "random; vector",
    "[mutually|jointly|fully] (independent|independently)": "random; independent",
    "(identically distributed|identical|identically|with same distribution|same distribution)": (
        "random; identical"
    ),
    "(iid|iid sample|random sample|independent copies|iid copies)": "random; independent; identical",
    "(independent|iid) (copy|copies) of [random variable] $": "random; independent; identical; copies",
    "[but|and] not necessarily (independent|iid)": "dependent",
    "([which|that|they] need not be independent|(possibly|arbitrarily) (dependent|correlated))": "dependent",
    "[probability] (density [function]|pdf) $": "continuous",
    "exchangeable": "random; weakly independent; identical",
    "(pairwise independent|[pairwise] uncorrelated|two - wise independent)": "random; pairwise",
    "($ - wise independent|negatively (associated|correlated))": "random; weakly independent",
    f"{_FROM} [some|same|common|fixed|unknown] [probability] (distribution|law|population)": (
        "random; identical"
    ),
    f"{_FROM} [some|same|common] [distribution|law|distribution function|cdf] $": "random; identical; source",
    f"[{_DRAWN}|follow|following] [from|as|according to] [distribution|law] $law "
    "[distributed|distribution]": ("$X \\sim a$"),
    f"{_DRAWN} [from]": "random; sampled",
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
    f"[bounded|supported|contained|lying|lie|valued|ranging|support|range] (in|on|within|over) {_INTERVAL}": (
        "$X \\in a$"
    ),
    f"(bounded by|(confined|restricted|belong|belonging) to|support|range) {_INTERVAL}": "$X \\in a$",
    f"[{_TAKING}] value in [some|common|arbitrary|measurable] (set|space) [$]": "",
    f"[{_TAKING}] value in $": "$X \\in a$",
    "$set [-] (valued|bounded)": "$X \\in a$",
    "$set (random variable|rv|rvs|variable)": "random; introduced; $X \\in a$; perhaps fair",
    f"[bounded|lying|lie|[{_TAKING}] value] between $ and $": "$a \\le X \\le b$",
    f"[{_TAKING}] value $ (and|or) $": "$X \\in \\{a, b\\}$",
    "(bounded in (absolute value|magnitude) by|(absolute value|magnitude) (at most|bounded by)) $": (
        "$|X| \\le a$"
    ),
    "bounded by $": "$|X| \\le a$; perhaps from zero",
    "bounded by $ in (absolute value|magnitude)": "$|X| \\le a$",
    "(bounded [from] above by|at most|upper bounded by) $": "$X \\le a$",
    "(bounded [from] below by|at least|lower bounded by) $": "$X \\ge a$",
    "(greater|larger) than $": "$X > a$",
    "(less|smaller) than $": "$X < a$",
    "(indicator|binary|boolean|zero [/|or] one [-] [valued]|0/1 [valued])": "random; $X \\in \\{0, 1\\}$",
    "poisson trial": "random; independent; $X \\in \\{0, 1\\}$",
    # Moments
    f"{_EACH} {_MEAN} [equal to] $": "random; $E[X] = a$",
    "(zero [-] mean|centred|centered|mean zero)": "random; $E[X] = 0$",
    f"{_MEAN} (at most|bounded by) $": "random; $E[X] \\le a$",
    f"{_EACH} variance [equal to] $": "random; $Var(X) = a$",
    "variance (at most|bounded [above] by) $": "random; $Var(X) \\le a$",
    "[finite] (non zero|nonzero|positive) second moment": "random; $E[X^2] > 0$",
    "second moment $": "random; $E[X^2] = a$",
    "unit variance": "random; $Var(X) = 1$",
    f"{_EACH} (standard deviation|sd) $": "random; $Var(X) = a^2$",
    "finite (non zero|nonzero|positive) variance $": "random; $Var(X) = a$; $Var(X) > 0$",
    "[finite] (non zero|nonzero|positive) variance": "random; $Var(X) > 0$",
    f"(finite|well defined) ({_MEAN}|variance|(first|second) moment) [and (variance|second moment)]": (
        "random"
    ),
    f"(whose|its) ({_MEAN}|variance) (exist|is finite)": "random",
    "(exist|is finite|are finite)": "",
    f"whose ({_MEAN}|variance) $ (exist|is finite)": "random",
    "[finite|whose] (moment generating function|mgf) [is finite|exist] [everywhere]": "random",
    "[sample|of] size $": "size",
    "(moment generating function|mgf) $": "random; generating",
    f"[its|their] [true|population|common] {_MEAN} [by]": "$X = E[Y]$",
    "[its|their] [true|population|common] variance [by]": "$X = Var(Y)$",
    "[its|their] standard deviation": "$X^2 = Var(Y)$",
    "(its median|median)": "$X = \\operatorname{median}(Y)$",
    "(expectation|expected value) of $": "$X = E[a]$",
    "sum of their variance": "$X = \\sum_i Var(Y)$",
    "variance of their sum": "$X = Var(\\sum_i Y)$",
    "variance of their sum $": "$X = Var(a)$; $a = \\sum_i Y$",
    f"(whose|its|their) [common] {_MEAN} (is|are|be|equal) $": "random; $E[X] = a$",
    "(whose|its|their) [common] variance (is|are|be|equal) $": "random; $Var(X) = a$",
    "variance of $": "$X = Var(a)$",
    "standard deviation of $": "$X^2 = Var(a)$",
    "median of $": "$X = \\operatorname{median}(a)$",
    "median $": "random; $\\operatorname{median}(X) = a$",
    # Laws
    "standard (normal|gaussian) [distribution|distributed]": "$X \\sim N(0, 1)$",
    "(normal|gaussian|normally) [distribution|distributed]": "random; normal",
    "bernoulli [distribution|distributed]": "random; bernoulli",
    "coin (flip|toss|tosse)": "random; bernoulli; perhaps fair; sampled",
    "bernoulli \\( $ \\) [distribution|distributed]": "random; bernoulli; parameter",
    "poisson \\( $ \\) [distribution|distributed]": "random; poisson; parameter",
    "(fair|unbiased|uniform|uniformly random|with equal probability|with probability 1/2 each|with equal "
    "probabilities|equally likely)": ("fair"),
    "bernoulli trial": "random; bernoulli; sampled",
    "(binomial|binomially) [distribution|distributed]": "random; binomial",
    "poisson [distribution|distributed]": "random; poisson",
    "(exponential|exponentially) [distribution|distributed]": "random; exponential",
    "standard exponential": "$X \\sim \\mathrm{Exp}(1)$",
    "(rademacher|symmetric bernoulli|[uniform|uniformly] [random|distributed] sign) "
    "[distribution|distributed]": ("random; rademacher; sampled"),
    "(chi|χ [-]) (square|squared) [distribution|distributed]": "random; chi-square",
    f"[{_DRAWN}] (uniform|uniformly) [distributed|distribution|at random|random] (on|in|over|from) "
    f"{_INTERVAL}": ("random; uniform"),
    f"[{_DRAWN}] (uniform|uniformly) [distributed|at random|random] (on|in|over|from) "
    "[unit] sphere [in|of] $set": ("random; uniform"),
    "$ degrees of freedom": "parameter",
    "[common|same] (parameter|success probability|probability of success|bias) $": "parameter",
    "[that|which] (land|landing|come up|coming up|show|showing|succeed|succeeding) [head] with "
    "probability $": ("parameter"),
    "rate [parameter] $": "parameter; rate",
    "parameter $ and $": "parameter",
    _SUB_GAUSSIAN: "random; sub-gaussian",
    f"$ - {_SUB_GAUSSIAN}": "random; sub-gaussian; parameter",
    f"{_SUB_GAUSSIAN} (parameter|constant) $": "random; sub-gaussian; parameter",
    "[common] [sub gaussian] (variance (proxy|proxies|factor|parameter)|proxy [variance]) [at most] $": (
        "random; sub-gaussian; proxy"
    ),
    "[satisfy|satisfies|satisfying] NAME [moment] condition with (parameter|constant) $": "random; bernstein",
    _SUB_EXPONENTIAL: "random; sub-exponential",
    f"$ - {_SUB_EXPONENTIAL}": "random; sub-exponential; parameter",
    # Numbers
    "(real|real number|real valued|number|parameter|threshold|coefficient|value|value of)": "real",
    "weight": "weights",
    "(constant|fixed|deterministic|non random|nonrandom)": "fixed",
    "(absolute|universal|numerical) [positive] constant": "universal",
    "(integer|whole number|integer valued)": "integer",
    "natural number": "integer; $X \\ge 1$",
    "(confidence|failure|error|significance|accuracy|deviation|tolerance) [level|parameter|probability]": (
        "real"
    ),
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
    "(that|which) differ (in|on|at) [only|at most|exactly] (one|single|$ - th) "
    "(coordinate|component|entry|position)": ("neighbours"),
    "[satisfy|satisfies|satisfying] bounded difference [property|condition|assumption|inequality]": (
        "function; differences"
    ),
    "$ - bounded difference [property|condition]": "function; differences; sizes",
    "[satisfy|satisfies|satisfying] bounded difference [property|condition|assumption|inequality] "
    "with (constant|parameter|bound|coefficient) $": ("function; differences; sizes"),
    # Martingales, classes of sets, nets and events
    f"([super|sub] martingale|supermartingale|submartingale) [sequence] [{_FILTRATION}]": (
        "random; martingale"
    ),
    f"martingale difference [sequence] [{_FILTRATION}]": "random; introduced; martingale differences",
    f"changing {_ARGUMENT} [of $] [can] {_CHANGES} {_ITS_VALUE} by at most $": "one changes",
    f"[value of] [$] [can] {_CHANGES} by at most $ (when|if|whenever) {_ARGUMENT} (is changed|change)": (
        "one changes"
    ),
    "[probability] (distribution|measure)": "distribution",
    "(increment|difference|step) bounded [in absolute value] by $": "$|\\Delta_i| \\le a$",
    "[simple] [symmetric] random walk (after|of|with) $ step": (
        "$X = \\sum_{i=1}^a \\xi_i$; $\\xi_i \\overset{iid}{\\sim} \\mathrm{Rad}$"
    ),
    "(toss|flip) fair coin $ times (and|,) let $ (be|denote) number of head": (
        "$b \\sim \\mathrm{Bin}(a, 1/2)$"
    ),
    "(of|in) [euclidean] unit [euclidean] ball": "in ball",
    "(independent or not|whether independent or not)": "dependent",
    "[of] [euclidean] (norm|length) one": "vector; unit",
    "equal [to] one with probability $ and [to] zero otherwise": "random; bernoulli; parameter",
    "equal [to] $ or $ with probability 1/2": "random; $X \\in \\{a, b\\}$; fair",
    "distinct": "distinct",
    "its (moment generating function|mgf)": "",
    "[empirical|true|population|expected|training|test|generalization|generalisation] risk": "",
    "event": "event; introduced",
    "((hypothesis|concept|function) (class|space)|class|set system)": "class",
    "(class|family|set|collection) of ([binary|boolean] (function|classifier)|hypotheses|concept|set)": (
        "class"
    ),
    "(finite|nonempty|non empty|finite nonempty) (set|subset) [of vector]": "",
    "(class|family|set|collection) of subset of ($ - element set|set of (size $|$ (element|point)))": (
        "class; subsets"
    ),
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
