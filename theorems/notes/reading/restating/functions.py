"""Hypotheses on functions that are written as formulas, and functions of the members of a sample."""

from __future__ import annotations

from dataclasses import replace

from theorems.notes.reading.notation.trees import (
    INDEX,
    NOTHING,
    ONE,
    Refusal,
    Tree,
    bare,
    difference,
    is_symbol,
    rewritten,
    stem,
    stems,
    subscripted,
    symbol,
    times,
    walk,
)
from theorems.notes.reading.prose.facts import Fact
from theorems.notes.reading.restating.statements import Statement


def smoothness(statement: Statement) -> Statement:
    """|f(x) - f(y)| <= L ‖x - y‖, and the bound on the effect of changing one argument."""
    for fact in statement.of_kind("<="):
        left = bare(fact.terms[0])
        left = bare(left.args[2]) if (left.op, left.text) == ("big", "max") else left
        pair = difference(left.args[0] if left.text == "||" else left)
        if not pair or any(call.op != "times" or len(call.args) != 2 for call in pair):
            continue
        (name, first), (other, second) = (call.args for call in pair)
        if name != other or name.op != "symbol" or first.op != "bracket" or second.op != "bracket":
            continue
        *factors, last = (
            bare(fact.terms[1]).args if bare(fact.terms[1]).op == "times" else (bare(fact.terms[1]),)
        )
        bars = last.args[0] if last.op == "sub" and last.args[1].text == "2" else last
        is_one_argument = any(part.op == "dots" for part in walk(left)) or statement.of_kind("neighbours")
        if bars.text == "‖‖" and difference(bars.args[0]) in (
            (*first.args, *second.args),
            (*second.args, *first.args),
        ):
            statement = statement.without([fact]).supposing(
                "lipschitz", name, times(*factors or [ONE]), clause=fact.clause
            )
        elif is_one_argument and not stems(fact.terms[1]) & stems(first, second):
            bound = rewritten(
                fact.terms[1], lambda part: subscripted(part.args[0], INDEX) if part.op == "sub" else None
            )
            unnamed = statement.of_kind("differences", "neighbours")
            statement = statement.without([fact, *unnamed]).supposing(
                "differences", name, bound, clause=fact.clause
            )
    for fact in statement.of_kind("one changes"):
        applied = (p.args[-2] for p in statement.parts() if p.op == "times" and p.args[-1].text == "()")
        names = [name for name in dict.fromkeys(applied) if name.op == "symbol" and name.text in "fgFhφΦψ"]
        if len(names) != 1:
            raise Refusal("it is not clear which function changes", fact.clause.text)
        statement = statement.without([fact]).supposing(
            "differences", names[0], fact.terms[-1], clause=fact.clause
        )
    for fact in statement.of_kind("differences"):
        if len(fact.terms) == 1:
            given = [
                each for each in statement.of_kind("parameter", "sizes") if each.terms[0] == fact.terms[0]
            ]
            bound = given[0].terms[1] if given else subscripted(symbol("c"), INDEX)
            statement = statement.without([fact, *given]).supposing(
                "differences", fact.terms[0], bound, clause=fact.clause
            )
            if not given:
                doubt = "the bounds on the function's differences are not named"
                statement = statement.assuming("the function's differences are at most c_i", doubt=doubt)
    return statement


def of_samples(statement: Statement) -> Statement:
    """If a sample is seen only through a function h with a known range, h(X_i) is a sample of its own."""
    for fact in statement.of_kind("maps"):
        if fact.terms[2].op == "bracket" and fact.terms[2].args[-1].text != "infinity":
            low, high = fact.terms[2].args if len(fact.terms[2].args) == 2 else (NOTHING, NOTHING)
            if fact.terms[2].text == "[]" and low != NOTHING:
                statement = statement.supposing("<=", low, fact.terms[0]).supposing("<=", fact.terms[0], high)
            else:
                statement = statement.supposing("in", fact.terms[0], fact.terms[2])
            statement = statement.without([fact]).supposing("function", fact.terms[0])
    for name in dict.fromkeys(fact.terms[0] for fact in statement.of_kind("function")):
        ranges = [fact for fact in statement.of_kind("<=", "<", "in") if name in fact.terms]
        if (
            ranges
            and is_symbol(name)
            and not statement.of_kind("lipschitz", "differences", "convex", "concave", "increasing")
        ):
            points = (bare(part.args[at + 1]) for part in statement.parts() for at in _calls(part, name))
            letters = sorted({stem(point).rstrip("_") for point in points if point.op == "sub"})
            for letter in letters:
                statement = _seen_through(statement, name, letter, ranges)
            is_gone = letters and not any(_calls(part, name) for part in statement.parts())
            statement = statement.without(f for f in statement.facts if is_gone and name in f.terms)
    return statement


def unused(statement: Statement) -> Statement:
    """An equation such as `f(X) = X_1` says nothing of X if f occurs nowhere else."""
    for fact in statement.of_kind("="):
        head = (
            fact.terms[0].args[0]
            if fact.terms[0].op == "times" and fact.terms[0].args[-1].text == "()"
            else NOTHING
        )
        others = statement.without([fact, *statement.of_kind("mention")])
        if head.op == "symbol" and head.text in "fgh" and head not in others.parts():
            statement = statement.without([fact])
    return statement


def _calls(tree: Tree, name: Tree) -> list[int]:
    """Where in a product the function is applied to one symbol."""
    pairs = enumerate(zip(tree.args, tree.args[1:], strict=False)) if tree.op == "times" else ()
    return [
        at
        for at, (head, rest) in pairs
        if is_symbol(head) and stem(head) == stem(name) and rest.text == "()" and is_symbol(bare(rest))
    ]


def _seen_through(statement: Statement, name: Tree, letter: str, ranges: list[Fact]) -> Statement:
    image = symbol(f"{stem(name).rstrip('_')}({letter})")

    def applied(tree: Tree) -> Tree | None:
        if not (
            places := [at for at in _calls(tree, name) if stem(bare(tree.args[at + 1])).rstrip("_") == letter]
        ):
            return None
        at = places[0]
        point = bare(tree.args[at + 1])
        if point.op == "symbol" and not statement.of_kind("identical"):
            raise Refusal(f"it is not clear that {letter} has the law of the sample")
        value = subscripted(image, point.args[1] if point.op == "sub" else ONE)
        return rewritten(times(*tree.args[:at], value, *tree.args[at + 2 :]), applied)

    seen = statement.rewritten(applied)
    sample = [fact for fact in seen.facts if stems(fact.terms[0]) & {letter, letter + "_"}]
    kept = ("family", "random", "introduced", "independent", "identical", "mention", "sampled", "source")
    if stems(seen.relation) & {letter, letter + "_"} or any(fact.kind not in kept for fact in sample):
        return statement
    member = subscripted(image, INDEX)
    moved = [replace(fact, terms=(member, *fact.terms[1:])) for fact in sample]
    moved += (replace(f, terms=tuple(member if term == name else term for term in f.terms)) for f in ranges)
    seen = replace(seen, facts=(*seen.without(sample).facts, *moved))
    return _over_the_class(seen, name, member) if name.op == "sub" else seen


def _over_the_class(statement: Statement, name: Tree, member: Tree) -> Statement:
    """A maximum over functions f_1, ..., f_M, tried where their values are independent of each other."""
    sizes = [fact for fact in statement.of_kind("family") if stem(fact.terms[0]) == stem(name)]

    def copies(tree: Tree) -> Tree | None:
        if (tree.op, tree.text) != ("big", "max") or stem(member) not in stems(tree):
            return None
        last = bare(tree.args[0]).args[-1] if bare(tree.args[0]).op == "chain" else NOTHING
        if len(sizes) != 1 or last not in (sizes[0].terms[2], Tree("bracket", (sizes[0].terms[2],), "[]")):
            raise Refusal("the maximum does not run over all the functions")
        return Tree("call", (tree.args[2], sizes[0].terms[2]), "largest of copies")

    done = statement.without(sizes).rewritten(copies)
    if not any(part.text == "largest of copies" for part in walk(done.relation)):
        raise Refusal("a family of functions is read only under a maximum")
    done = done.supposing("integer", sizes[0].terms[2]).supposing("<=", ONE, sizes[0].terms[2])
    return done.assuming("the functions tried have independent values with one law")
