"""Finds the formulas in a line of text and works them out. It uses nothing of the product."""

import math
import operator
import re
from fractions import Fraction
from functools import cache
from typing import NamedTuple

#: The decimal sign and the thousands separator.
NOTATIONS = {"en": (".", ","), "de": (",", "."), "nb": (",", "\N{NO-BREAK SPACE}")}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ", "0123456789n")
_SIGNS = {"-": "−", "×": "·", "÷": "/", ":": "/"}


class Unreadable(Exception):
    pass


class Unknown(Exception):
    """The value of a name is needed, and not on show."""


class Figure(NamedTuple):
    value: Fraction
    #: What its last digit is worth.
    unit: Fraction


class Name(NamedTuple):
    text: str


class Operation(NamedTuple):
    sign: str
    operands: tuple


class Token(NamedTuple):
    kind: str
    text: str
    after_space: bool


class Formula(NamedTuple):
    """``sides[0] relations[0] sides[1] …``"""

    sides: list
    relations: list


def number_pattern(lang):
    decimal, group = map(re.escape, NOTATIONS[lang])
    return rf"(?:[1-9]\d{{0,2}}(?:{group}\d{{3}})+(?!\d)|\d+)(?:{decimal}\d+)?"


@cache
def _token_pattern(lang):
    kinds = {
        "choose": r"C\(\d+, \d+\)|\(\d+ über \d+\)",
        "name": r"P\([^()]*\)|(?:E|Var|SD|σ)\([A-Z]\)|…",
        "function": r"(?:ln|Φ|min)(?=\()|[⁰¹²³⁴⁵⁶⁷⁸⁹]*√",
        "raised": r"[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ]+",
        "figure": rf"{number_pattern(lang)}(?:\s?%)?",
        "word": r"[^\W\d⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ]+(?:-[^\W\d]+)*",
        "sign": r"[-−+·×÷/^]|(?<=\s):(?=\s)|;(?= 1\))",
        "relation": r"[=≈<>≤≥≠]",
        "open": r"\(",
        "close": r"\)",
        "factorial": r"(?<=[\d)nk])!(?=\s*[·=/)])",
        "punctuation": r"[.,:;!?“”„«»|~⇒⇔]",
        "other": r"\S",
    }
    return re.compile(r"(\s*)(?:" + "|".join(f"(?P<{k}>{v})" for k, v in kinds.items()) + ")")


def figure(text, lang):
    decimal, group = NOTATIONS[lang]
    digits = text.rstrip("%").strip().replace(group, "").replace(decimal, ".").replace("−", "-")
    scale = 100 if text.endswith("%") else 1
    return Figure(
        Fraction(digits) / scale, Fraction(1, scale * 10 ** len(digits.partition(".")[2]))
    )


_ENDS_A_VALUE = {"choose", "name", "raised", "figure", "word", "close", "factorial"}
_STARTS_A_VALUE = {"choose", "name", "function", "figure", "word", "open"}


def _runs(line, lang):
    """Stretches of tokens, which end at punctuation and between two values with no sign."""
    run = []
    for found in _token_pattern(lang).finditer(line):
        token = Token(found.lastgroup, found[found.lastgroup], bool(found[1]))
        side_by_side = run and run[-1].kind in _ENDS_A_VALUE and token.kind in _STARTS_A_VALUE
        if token.kind == "punctuation" or (side_by_side and token.after_space):
            yield run
            run = []
        if token.kind != "punctuation":
            run.append(token)
    yield run


def _without_the_sentences_brackets(run):
    def depth(tokens):
        return sum((token.kind == "open") - (token.kind == "close") for token in tokens)

    first = next(place for place, token in enumerate(run) if token.kind == "relation")
    if run[0].kind == "open" and depth(run[:first]) > 0:
        run = run[1:]
    return run[:-1] if run[-1].kind == "close" and depth(run) < 0 else run


class _Parser:
    def __init__(self, tokens, lang):
        self.tokens, self.lang = list(tokens), lang

    def take(self, kind, *texts):
        """The next token's text, if it is of that kind and among any ``texts``."""
        if self.tokens and self.tokens[0].kind == kind:
            text = _SIGNS.get(self.tokens[0].text, self.tokens[0].text)
            if not texts or text in texts:
                self.tokens.pop(0)
                return text
        return None

    def formula(self):
        found = Formula([self.sum()], [])
        while relation := self.take("relation"):
            found.relations.append(relation)
            found.sides.append(self.sum())
        if self.tokens:
            raise Unreadable
        return found

    def sum(self):
        sign, term = self.take("sign", "+", "−"), self.product()
        if sign == "−" and isinstance(term, Figure):
            term = Figure(-term.value, term.unit)
        elif sign == "−":
            term = Operation("negative", (term,))
        while sign := self.take("sign", "+", "−"):
            term = Operation(sign, (term, self.product()))
        return term

    def product(self):
        term = self.power()
        while True:
            unspoken = self.tokens and self.tokens[0].kind == "word"  # as in 2σ
            sign = "·" if unspoken else self.take("sign", "·", "/")
            if not sign:
                return term
            term = Operation(sign, (term, self.power()))

    def power(self):
        term = self.single()
        if self.take("factorial"):
            return Operation("!", (term,))
        if self.take("sign", "^"):
            return Operation("^", (term, self.single()))
        if raised := self.take("raised"):
            return Operation("^", (term, self.lowered(raised)))
        return term

    def lowered(self, raised):
        text = raised.translate(_RAISED)
        return figure(text, self.lang) if text.isdigit() else Name(text)

    def single(self):
        if text := self.take("figure"):
            return figure(text, self.lang)
        if text := self.take("name") or self.take("word"):
            return Name(" ".join(text.split()))
        if text := self.take("choose"):
            return Operation("C", tuple(figure(n, self.lang) for n in re.findall(r"\d+", text)))
        if text := self.take("function"):
            if text.endswith("√"):
                return Operation("√", (self.single(), self.lowered(text[:-1] or "²")))
            return Operation(text, (self.single(),))
        if self.take("open"):
            term = self.sum()
            if self.take("sign", ";"):
                term = Operation(";", (term, self.sum()))
            if self.take("close"):
                return term
        raise Unreadable


def formulas(line, lang):
    """Every equation or comparison with a digit in it. One that cannot be read raises."""
    for run in _runs(line, lang):
        relations = [token.text for token in run if token.kind == "relation"]
        if not relations or not any(re.search(r"\d", token.text) for token in run):
            continue
        run = _without_the_sentences_brackets(run)
        if len(relations) == 1 and run[0].text in "<>≤≥":  # a bound by itself, such as <0.1%
            continue
        yield _Parser(run, lang).formula()


_OPERATIONS = {
    "+": operator.add,
    "−": operator.sub,
    "·": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "negative": operator.neg,
    "√": lambda value, degree: value ** (1 / degree),
    "!": lambda n: Fraction(math.factorial(int(n))),
    "C": lambda n, k: Fraction(math.comb(int(n), int(k))),
    "ln": math.log,
    "Φ": lambda z: math.erfc(-z / math.sqrt(2)) / 2,
    ";": lambda *both: both,
    "min": min,
}


def _nothing_known(name):
    raise Unknown(name)


def value(term, look_up=_nothing_known):
    """A fraction, or a float after a root or a function."""
    if isinstance(term, Figure):
        return term.value
    if isinstance(term, Name):
        return look_up(term.text)
    return _OPERATIONS[term.sign](*(value(operand, look_up) for operand in term.operands))


def names(term):
    if isinstance(term, Operation):
        return [name for operand in term.operands for name in names(operand)]
    return [term.text] if isinstance(term, Name) else []
