"""Tells a passage's hypotheses from what it asserts, sentence by sentence."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from theorems.notes.reading import phrases
from theorems.notes.reading.facts import Assertion, Clause, Contents, Fact, Scope, facts_of
from theorems.notes.reading.formulas import Formula
from theorems.notes.reading.glosses import without_glosses
from theorems.notes.reading.phrasebook import Phrase, phrases_of
from theorems.notes.reading.signature import full_range
from theorems.notes.reading.subjects import Subjects, subjects_of, value_of
from theorems.notes.reading.tokens import Token
from theorems.notes.reading.trees import NOTHING, ONE, TWO, Tree, call, has_call, is_symbol, letters, stems, symbol, walk
from theorems.notes.reading.words import items_of

LONGEST_SENTENCE = 400
_GOVERNING = ("suppose", "if", "for", "some", "where", "with", "same")
_LEVELS = {"level": ">=", "rarely": "<=", "except": ">="}
_INDICES = (symbol("i"), symbol("j"))
_COUNTS = set(map(symbol, "nNmkMTd"))


def contents_of(text: str, *, is_theorem: bool = False, is_hypothesis: bool = False) -> Contents:
    """`is_hypothesis` is for a text that only assumes, such as a help line."""
    contents = Contents()
    subjects = Subjects(contents.facts)
    sentences = [without_glosses(each, text) for each in _sentences(phrases_of(items_of(text)))]
    last_result = max((n for n, sentence in enumerate(sentences) if any(map(_is_result, sentence))), default=-1)
    lead_in: _Sentence | None = None
    for number, phrases_in_it in enumerate(sentences):
        sentence = _Sentence(contents, subjects, number, phrases_in_it)
        sentence.must_assert = is_theorem and number >= last_result
        if is_hypothesis:
            sentence.mood, sentence.is_imperative = "hypothesis", True
        elif lead_in:
            sentence.continue_list(lead_in)
        sentence.read()
        if sentence.opens_list or any(phrase.role == "then" for phrase in phrases_in_it):
            lead_in = sentence if sentence.opens_list else None
    for clause in contents.clauses:
        clause.text = _quoted(text, clause.start, clause.end)
    return contents


def _quoted(text: str, start: int, end: int) -> str:
    """The stretch, with the dollar signs of any formula that it begins or ends in."""
    start -= len(text[max(start - 2, 0) : start]) - len(text[max(start - 2, 0) : start].rstrip("$"))
    quote = text[start : end + len(text[end : end + 2]) - len(text[end : end + 2].lstrip("$"))]
    return quote.replace("$$", "$").strip()


def _is_result(phrase: Phrase) -> bool:
    formula = phrase.slots[0] if phrase.role == "formula" else None
    return phrase.role in _LEVELS or bool(formula and formula.is_inequality and not formula.is_condition)


def _sentences(stream: Iterator[Phrase]) -> Iterator[list[Phrase]]:
    sentence: list[Phrase] = []
    is_after_break = False
    for phrase in stream:
        if phrase.role == "line":
            is_after_break = True
            continue
        follows_display = bool(sentence) and any(slot.is_display for slot in sentence[-1].slots)
        starts_anew = (is_after_break or follows_display) and phrase.is_capital and phrase.role != "where"
        if sentence and sentence[-1].slots and phrase.is_capital and phrase.role in ("for", "then", "so", "if", "suppose"):
            starts_anew = True
        if sentence and sentence[-1].role == "colon" and phrase.role in ("if", "suppose", "for"):
            # Words before the colon only lead in: "a useful fact: if ...".
            starts_anew |= not any(each.slots or each.role in _GOVERNING for each in sentence)
        if sentence and (starts_anew or len(sentence) >= LONGEST_SENTENCE):
            if len(sentence) >= LONGEST_SENTENCE:
                phrase = phrase._replace(role="unknown")
            yield sentence
            sentence = []
        elif is_after_break and sentence:
            sentence.append(Phrase("comma", phrase.start, phrase.start))
        is_after_break = False
        if phrase.role == "filler":
            continue
        if phrase.role != "stop":
            sentence.append(phrase)
        elif sentence:
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def _without_index_ranges(sentence: Sequence[Phrase]) -> list[Phrase]:
    """"For all i" and "i = 1, ..., n" interrupt a sentence without changing its subject. They go last."""
    kept: list[Phrase] = []
    ranges: list[Phrase] = []
    subscripts = {part.args[1] for p in sentence for slot in p.slots for side in slot.sides for part in walk(side) if part.op == "sub"}
    for phrase in sentence:
        formula = phrase.slots[0] if phrase.role == "formula" else None
        named = subjects_of(formula) if formula and not formula.is_refused else ()
        is_ranged = bool(formula and formula.signs and full_range(formula.signs[0].text, formula.sides))
        if len(named) == 1 and (named[0] in _INDICES or (named[0] in subscripts and (is_ranged or named[0] == symbol("k") or (named[0] == symbol("t") and not formula.signs)))) and (formula and formula.is_condition or is_ranged or not formula.signs):
            while kept and kept[-1].role in ("for", "comma"):
                kept.pop()
            ranges.append(phrase._replace(role="index"))
        else:
            kept.append(phrase)
    return kept + ranges


class _Sentence:
    def __init__(self, contents: Contents, subjects: Subjects, number: int, found: Sequence[Phrase]) -> None:
        self.contents, self.subjects, self.number = contents, subjects, number
        self.phrases = _without_index_ranges(found)
        self.at = 0
        self.mood, self.cue = "plain", ""
        #: Whether it began with "let" or the like, and has not yet come to a "then".
        self.is_imperative = False
        #: Whether it is in the part before "then" of a sentence that began with "let" or "if".
        self.is_antecedent = False
        #: Whether its main clause is still to come.
        self.owes = False
        self.must_assert = False
        self.level: tuple[str, Tree] | None = None
        self.level_at = 0
        self.scope: Scope | None = None
        self.scopes: list[Scope] = []
        self.asserted: list[Assertion] = []
        self.clause = Clause(number, 0, 0, "plain")
        #: Symbols under a "for all" within the hypotheses, each with its clause.
        self.universal: list[tuple[Tree, Clause]] = []
        self.hypotheses: list[tuple[Formula, Clause]] = []
        self.first_fact, self.first_clause = len(contents.facts), len(contents.clauses)

    @property
    def opens_list(self) -> bool:
        last = self.phrases[-1] if self.phrases else None
        return bool(last and not self.asserted and (last.role == "colon" or "following" in last.text))

    def continue_list(self, lead_in: _Sentence) -> None:
        self.level, self.level_at = lead_in.level, lead_in.level_at
        if lead_in.is_imperative or lead_in.is_antecedent:
            self.mood, self.is_imperative, self.is_antecedent = "hypothesis", True, True

    def role(self, offset: int) -> str:
        at = self.at + offset
        return self.phrases[at].role if 0 <= at < len(self.phrases) else ""

    def comes_later(self, *roles: str) -> bool:
        return any(phrase.role in roles for phrase in self.phrases[self.at + 1 :])

    def read(self) -> None:
        if not self.phrases:
            return
        if not any(phrase.slots for phrase in self.phrases) and self.phrases[0].role not in ("suppose", "where"):
            self.contents.remarks.add(self.number)
        self.begin_clause(self.phrases[0])
        for self.at, phrase in enumerate(self.phrases):
            self.take(phrase)
        self.subjects.abandon()
        self.finish()

    def begin_clause(self, phrase: Phrase) -> None:
        self.clause = Clause(self.number, phrase.start, phrase.start, self.mood, self.scope)
        self.contents.clauses.append(self.clause)

    def take(self, phrase: Phrase) -> None:
        role = phrase.role
        if role == "index":
            clause = Clause(self.number, phrase.start, phrase.end, "hypothesis")
            self.contents.clauses.append(clause)
            self.contents.facts += facts_of(phrase.slots[0], clause)
            if self.level:
                self.contents.facts.append(Fact("uniformly", subjects_of(phrase.slots[0]), clause))
            return
        if role == "formula":
            self.formula(phrase.slots[0], phrase)
            return
        if role in ("comma", "colon", "and"):
            is_in_a_row_of_adjectives = self.role(-1) == "description" == self.role(1)
            if not is_in_a_row_of_adjectives:
                self.subjects.settle()
                self.subjects.is_predicate &= self.role(1) not in ("formula", "description") or role == "comma"
                self.begin_clause(phrase._replace(start=phrase.end))
            return
        if role in (*_GOVERNING, "then", "so", "have"):
            self.steer(phrase)
            self.begin_clause(phrase)
        elif role in _LEVELS:
            self.probability(phrase)
        elif role.startswith("chance"):
            self.chance(phrase)
        else:
            self.describe(phrase)
        self.clause.end = phrase.end
        self.clause.letters.update(letter for slot in phrase.slots for letter in slot.letters)

    def steer(self, phrase: Phrase) -> None:
        role = phrase.role
        if role == "same" and self.mood == "conclusion":
            role = "so"
            self.phrases[self.at] = phrase._replace(role=role)
        if role == "have" and not self.may_conclude():
            role = "with"
        if role in ("then", "so", "have"):
            for clause in self.contents.clauses[self.first_clause :] if role == "so" and not self.asserted else ():
                # What came before "hence" is a result in words, not a hypothesis.
                clause.unknown = [] if clause.mood == "conclusion" else clause.unknown
            if role == "so" and self.at == 0:
                self.contents.consequences.add(self.number)
            self.subjects.settle()
            self.mood, self.owes, self.scope = "conclusion", True, None
            self.is_imperative = self.is_antecedent = False
        elif role in ("with", "same") and self.at:
            self.subjects.settle()
            self.subjects.is_predicate = phrase.text.endswith((" is", " are"))
            self.mood = "hypothesis" if self.asserted or self.mood != "conclusion" else self.mood
        else:
            self.open_condition(role, phrase)
        self.cue = role

    def may_conclude(self) -> bool:
        """Whether "we have" or "satisfies" begins the conclusion here."""
        if self.mood == "hypothesis" and not self.asserted and self.comes_later("then") and self.is_antecedent:
            return False
        if self.phrases[self.at].text.startswith(("satisf", "obey")) and self.is_antecedent:
            return False
        return not self.is_imperative or self.must_assert

    def open_condition(self, role: str, phrase: Phrase) -> None:
        resumes = role == "for" and (self.is_antecedent or self.cue == "where")
        if resumes:
            self.subjects.settle()
        self.subjects.open()
        self.mood = "hypothesis"
        if role == "suppose" and self.asserted and phrase.text.endswith("ing"):
            role = "where"
        if role == "suppose":
            self.is_imperative = self.is_antecedent = True
            self.scope = None
        elif role == "where":
            if self.at == 0:
                self.contents.glosses.add(self.number)
            self.scope = None
        elif not self.is_imperative:
            self.owes = self.owes or not self.asserted
            self.is_antecedent |= role == "if" and not self.asserted
            if not resumes:
                self.scope = Scope(phrase.start, self.number, "and" in (self.role(-1), self.role(-2)))
                self.scopes.append(self.scope)

    def probability(self, phrase: Phrase) -> None:
        slot = phrase.slots[0]
        sign = slot.signs[0].text if slot.sides[0] == NOTHING else _LEVELS[phrase.role]
        value = slot.sides[1] if slot.sides[0] == NOTHING else value_of(slot)
        last = self.contents.facts[-1] if self.contents.facts else None
        if self.role(-1) == "formula" and last and last.clause is self.clause and last.kind == "=":
            # "X = 1 with probability p" is about a law.
            self.contents.facts[-1] = Fact("=", (call("P", Tree("chain", last.terms, "=")), value), self.clause)
            return
        if (self.is_imperative and self.role(-1) != "comma") or self.level or sign not in ("<=", "<", ">=", ">"):
            self.clause.unknown.append("probability")
            return
        if phrase.role == "except":
            value = Tree("add", (ONE, Tree("negative", (value,))))
        self.subjects.settle()
        self.level, self.level_at = (sign, value), phrase.start
        self.mood, self.owes, self.scope, self.cue = "conclusion", not self.asserted, None, "then"
        self.is_imperative = self.is_antecedent = False
        self.begin_clause(phrase)

    def chance(self, phrase: Phrase) -> None:
        event, bound = phrase.slots
        chain = Tree("chain", event.sides, " ".join(sign.text for sign in event.signs))
        sign = Token("SIGN", "<=" if phrase.role.endswith("most") else ">=", bound.start, bound.start)
        spans = ((phrase.start, event.end), (bound.start, bound.end))
        self.assert_(Formula((call("P", chain), value_of(bound)), (sign,), spans), phrase)

    def describe(self, phrase: Phrase) -> None:
        subjects, role = self.subjects, phrase.role
        if phrase.text == "parameter" and len(phrase.slots) == 1 and self.role(-1) in ("for", "some", "suppose", "where"):
            self.suppose(phrase.slots[0])
        elif role == "description":
            subjects.waiting.append((phrase, self.clause))
        elif role == "be":
            subjects.settle()
            subjects.current = subjects.current or (subjects.random if self.at else ())
            subjects.is_predicate = True
        elif role == "empirical" and subjects.current and self.role(1) in ("", "comma", "and", "where"):
            subjects.summarise(role, subjects.current[0], NOTHING, self.clause)
        elif role in ("sum", "average", "empirical") and subjects.is_predicate and len(subjects.current) == 1:
            subjects.settle()
            subjects.aggregate = (role, subjects.current[0], self.clause)
        elif role.startswith("their") and subjects.random and (name := self.name_of_summary()):
            subjects.summarise(role.removeprefix("their "), name, subjects.random[0], self.clause)
        elif role == "otherwise" and self.contents.facts and has_call(self.contents.facts[-1].terms[0], "P"):
            variable = self.contents.facts[-1].terms[0].args[0].args[0]
            self.contents.facts.append(Fact("otherwise", (variable, phrase.slots[0].sides[-1]), self.clause))
        elif role == "inherit":
            self.contents.inherits = True
        elif role == "standing":
            self.contents.standing.add(self.number)
            self.mood = self.clause.mood = "hypothesis"
        else:
            is_main_clause = self.owes and self.cue == "for" and self.role(-1) == "formula" and not self.is_antecedent
            if is_main_clause and phrase.text in phrases.COMMENTING_WORDS:
                # "For t >= 1 the tail is at most ..."
                self.mood, self.scope = "conclusion", None
                subjects.open()
                self.begin_clause(phrase)
            self.clause.unknown += phrase.text.split() or [role]
            self.clause.letters |= letters(stems(*subjects.current))

    def name_of_summary(self) -> Tree | None:
        """S, in "let S be their sum" or "with sample mean S"."""
        self.subjects.settle()
        if self.role(1) == "formula":
            named = self.phrases[self.at + 1].slots[0]
            return named.sides[0] if is_symbol(named.sides[0]) else None
        return self.subjects.current[0] if self.role(-1) in ("be", "formula") and self.subjects.current else None

    def formula(self, formula: Formula, phrase: Phrase) -> None:
        if formula.sides[0] == NOTHING and len(formula.sides) > 1 and formula.is_display and self.contents.assertions:
            earlier = self.contents.assertions[-1].formula
            formula = replace(formula, sides=(earlier.sides[-1], *formula.sides[1:]))
            self.assert_(formula, phrase)
        elif formula.is_inequality and self.is_asserted(formula):
            self.assert_(formula, phrase)
        elif formula.is_display and formula.signs and not is_symbol(formula.sides[0]) and self.mood != "hypothesis":
            # An identity that is asserted. A later row may go on from it.
            self.assert_(formula, phrase)
        else:
            self.clause.end = phrase.end
            self.clause.letters |= formula.letters
            self.suppose(formula)

    def is_asserted(self, formula: Formula) -> bool:
        is_last = not any(p.role == "formula" and p.slots[0].is_inequality for p in self.phrases[self.at + 1 :])
        if self.must_assert and is_last and self.cue == "with" and not self.asserted and not self.is_imperative:
            # "There is a net N with |N| <= ..."
            return True
        if self.is_imperative and self.must_assert and is_last and not formula.is_condition and not self.contents.assertions:
            # A statement has a conclusion, even if the "then" is left out.
            return formula.is_display or self.role(-1) in ("comma", "colon")
        if self.is_imperative or self.role(-1) in _GOVERNING:
            return False
        if self.mood == "hypothesis" and not self.asserted and self.comes_later("then", "have"):
            return False
        later = self.phrases[self.at + 1 :]
        if self.owes and self.mood == "hypothesis":
            more = any(map(_is_result, later)) or self.role(1) == "formula"
            if formula.is_condition:
                return not more and self.role(-1) in ("comma", "colon", "formula") and self.role(1) not in ("comma", "and")
            return not (more and self.role(-1) == "and" and not formula.is_display)
        if self.mood == "hypothesis":
            has_chance = any(has_call(side, "P") for side in formula.sides)
            return not formula.is_condition and (self.cue != "where" or has_chance)
        if not formula.is_condition:
            return True
        if self.asserted and not self.owes:
            return bool(self.level) and self.role(-1) == "and"
        return self.must_assert or bool(self.level) or self.comes_later(*_LEVELS) or formula.is_display

    def assert_(self, formula: Formula, phrase: Phrase) -> None:
        self.subjects.settle()
        assertion = Assertion(formula, self.clause)
        self.asserted.append(assertion)
        self.contents.assertions.append(assertion)
        self.subjects.open()
        self.mood, self.owes, self.scope, self.cue = "conclusion", False, None, ""
        self.is_antecedent = self.is_imperative = False
        self.begin_clause(phrase._replace(start=phrase.end))

    def suppose(self, formula: Formula) -> None:
        subjects = self.subjects
        if self.asserted and self.mood != "hypothesis" and formula.signs:
            # A bare condition after the formula, as in `..., \quad t > 0`.
            self.open_condition("if", self.phrases[self.at])
            self.clause.mood, self.clause.scope, self.cue = self.mood, self.scope, "for"
        if formula.is_refused:
            self.clause.unknown.append("$")
        elif formula.sides == (TWO,) and self.role(1) == "description":
            pass
        elif not formula.signs and formula.sides[0] in _COUNTS and self.role(1) == "description" and self.is_counting():
            subjects.count = formula.sides[0]
        elif not formula.signs and (not stems(formula.sides[0]) or (self.asserted and self.mood != "hypothesis")):
            self.clause.unknown.append("$")
        else:
            joins = self.role(-1) in ("and", "comma") and self.role(-2) == "formula" and not formula.signs
            joins = joins and not self.phrases[self.at - 2].slots[0].signs
            takes_over = self.cue not in ("with", "same") or self.role(1) in ("be", "description")
            subjects.mention(formula, self.clause, joins=joins, takes_over=takes_over)
            self.contents.facts += facts_of(formula, self.clause)
            self.quantify(formula)
        if formula.is_inequality and not formula.is_condition:
            self.hypotheses.append((formula, self.clause))

    def is_counting(self) -> bool:
        return "random" in self.phrases[self.at + 1].text and self.role(-1) not in ("for", "if", "where")

    def quantify(self, formula: Formula) -> None:
        is_named = self.role(-1) in ("for", "some", "description", "if") or (self.role(-1) == "and" and formula.is_condition)
        if not is_named:
            return
        for term in subjects_of(formula):
            if self.cue == "some" and not self.is_antecedent:
                self.contents.facts.append(Fact("exists", (term,), self.clause))
            elif self.cue == "if" and formula.is_condition:
                self.contents.facts.append(Fact("any", (term,), self.clause))
            elif self.cue == "for":
                self.contents.facts.append(Fact("any", (term,), self.clause))
                if self.level and not stems(term) <= stems(self.level[1]):
                    self.contents.facts.append(Fact("uniformly", (term,), self.clause))
                if (self.is_imperative or (self.is_antecedent and self.comes_later("then"))) and term.op == "symbol":
                    self.universal.append((term, self.clause))

    def finish(self) -> None:
        contents = self.contents
        clauses = contents.clauses[self.first_clause :]
        for clause in clauses:
            is_remark = clause.mood != "hypothesis" or (clause.scope is not None and clause.scope.start < clause.start)
            if set(clause.unknown) - phrases.INERT_WORDS <= (phrases.COMMENTING_WORDS if is_remark else set()):
                clause.unknown = []
        unknown = {word for clause in clauses for word in clause.unknown}
        if unknown & phrases.DEFINING_WORDS and any(phrase.role == "if" or phrase.text == "iff" for phrase in self.phrases):
            contents.defining.add(self.number)
            del contents.assertions[len(contents.assertions) - len(self.asserted) :]
            self.asserted = []
        elif unknown and not self.asserted and not self.is_imperative:
            # With words that we do not know, a result may have been taken for a hypothesis.
            for formula, clause in self.hypotheses:
                self.asserted.append(Assertion(formula, clause))
            contents.assertions += self.asserted
        if not self.asserted and self.phrases[0].role in ("for", "with") and not self.opens_list:
            contents.glosses.add(self.number)
        for assertion in self.asserted:
            assertion.level, assertion.level_at = self.level, self.level_at
        self.bind_universals()
        self.assign_scopes()

    def bind_universals(self) -> None:
        """In "suppose that A for all s", s belongs to A alone."""
        facts = self.contents.facts[self.first_fact :]
        for term, clause in self.universal:
            limits = tuple(f for f in facts if f.clause is clause and term in (p for t in f.terms for p in walk(t)))
            limits = tuple(f for f in limits if not any(has_call(t, "E", "P") for t in f.terms))
            bound = [f for f in facts if f not in limits and stems(term) <= f.stems]
            if bound:
                facts = [replace(f, over=(term, limits)) if f in bound else f for f in facts if f not in limits]
        self.contents.facts[self.first_fact :] = facts

    def assign_scopes(self) -> None:
        for scope in self.scopes:
            before = [each for each in self.asserted if each.formula.end <= scope.start]
            after = self.asserted[len(before) :]
            is_led = bool(before) and any(s.owner is before[-1] and s.start < before[-1].formula.start for s in self.scopes)
            leads = not before or (bool(after) and (scope.follows_and or (is_led and len(before) > 0 and self.scopes[-1].start < self.asserted[-1].formula.start)))
            scope.owner = (after[0] if after else None) if leads else before[-1]
