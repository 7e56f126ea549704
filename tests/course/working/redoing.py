"""Redoes the calculations of a text from the numbers on show, as a careful pupil would.

Each step from one side of a formula to the next is one of these, or else it is a fault:

- arithmetic: ``=`` holds exactly, and ``≈`` leads to the left side rounded half up;
- a name with its value, such as ``n = 20``. A chance must be that of a model in the text, if any,
  or of the n and p that its own line tries;
- numbers put in for the names of a rule, in the same places;
- a rule about chances, such as ``P(X ≥ 8) = 1 − P(X ≤ 7)``, which must hold for any distribution;
- arithmetic with names whose values the same line gives, as an equation does for its x;
- a rule or a condition in letters, such as ``(5/6)ⁿ ≤ 0.05``, which has no result to redo.
"""

import math
import operator
import re
from fractions import Fraction
from functools import cache
from itertools import pairwise

from scipy.special import bdtr, bdtrc

from tests.course.working.formulas import (
    Figure,
    Name,
    Operation,
    Unknown,
    Unreadable,
    figure,
    formulas,
    names,
    number_pattern,
    value,
)

_COMPARISONS = {"<": operator.lt, ">": operator.gt, "≤": operator.le, "≥": operator.ge}
_COMPARISONS["≠"] = operator.ne
_FINE = Fraction(1, 1000)
_SOUGHT = re.compile(r"[npk]|P\(X . k\)")


class Fault(Exception):
    pass


def equal(one, other):
    if isinstance(one, Fraction) and isinstance(other, Fraction):
        return one == other
    return math.isclose(one, other, rel_tol=1e-11)


def rounds_to(exact, shown):
    """By the school's rule, with halves away from zero."""
    noise = 0 if isinstance(exact, Fraction) else 1e-13
    units = math.floor((abs(exact) + noise) / shown.unit + Fraction(1, 2))
    return (-units if exact < 0 else units) * shown.unit == shown.value


def _counts(name):
    """The lowest and the highest count of ``P(3 ≤ X ≤ 5)`` and the like, or None."""
    if found := re.fullmatch(r"P\((\d+) ≤ [WXY] ≤ (\d+)\)", name):
        return int(found[1]), int(found[2])
    if found := re.fullmatch(r"P\([WXY] ([=<>≤≥]) (−?\d+)\)", name):
        k = int(found[2].replace("−", "-"))
        ends = {"=": (k, k), "≤": (0, k), "<": (0, k - 1), "≥": (k, math.inf)}
        return ends.get(found[1], (k + 1, math.inf))
    return None


def _with_the_dots_filled(term):
    """``P(X = 8) + P(X = 9) + … + P(X = 20)`` as ``P(8 ≤ X ≤ 20)``."""
    listed = names(term)
    if len(listed) != 4 or listed[2] != "…" or not all(map(_counts, listed[:2] + listed[3:])):
        return term
    (first, _), (second, _), (last, _) = map(_counts, listed[:2] + listed[3:])
    return Name(f"P({first} ≤ X ≤ {last})") if second == first + 1 else term


def _chances_from(between, n):
    """Looks up chances, where ``between(low, high)`` is the distribution on 0 to ``n``."""

    def look_up(name):
        if _counts(name) is None:
            raise Unknown(name)
        low, high = _counts(name)
        low, high = max(low, 0), min(high, n)
        return Fraction(0) if low > high else between(low, high)

    return look_up


def _binomial(n, p):
    def between(low, high):
        if low > n * p:  # the upper tail keeps its digits there
            return bdtrc(low - 1, n, p) - bdtrc(high, n, p)
        return bdtr(high, n, p) - (bdtr(low - 1, n, p) if low else 0)

    return _chances_from(between, n)


def _holds_for_any_distribution(left, right):
    """The line does not say where the counts end, so it may be at any count that it names."""

    def uneven(n):
        return _chances_from(lambda low, high: Fraction((high + 1) ** 3 - low**3, (n + 1) ** 3), n)

    ends = {end for name in names(left) + names(right) for end in _counts(name) if end < math.inf}
    sizes = [max(ends) + 5, *(end for end in ends if end >= 0 and _ends_there(end, left, right))]
    return any(value(left, uneven(n)) == value(right, uneven(n)) for n in sizes)


def _ends_there(n, left, right):
    """Only the right side can tell the last count, as in ``P(X ≥ 19) = P(X = 19) + P(X = 20)``."""
    lowest = min(_counts(name)[0] for name in names(left))
    highest = [_counts(name)[1] for name in names(right)]
    return n >= lowest and (n >= max(highest) or n in [_counts(name)[1] for name in names(left)])


def _completed(models, tried_n, tried_p):
    """The text's models for a line: one that tries an n goes with ``B(n, 1/3)``, and so on."""
    if tried_n is not None and tried_p is not None:
        return [(tried_n, tried_p)]
    return [
        (tried_n if n is None else n, tried_p if p is None else p)
        for n, p in models
        if (n is None) != (tried_n is None) and (p is None) != (tried_p is None)
    ]


class _Line:
    def __init__(self, models, found):
        self.given = {
            formula.sides[0].text: value(formula.sides[1])
            for formula in found
            if formula.relations == ["="]
            and isinstance(formula.sides[0], Name)
            and not names(formula.sides[1])
        }
        tried = self.given.get("n"), self.given.get("p")
        self.models = [_binomial(int(n), float(p)) for n, p in _completed(models, *tried)]

    def holds(self, left, relation, right):
        """Whether a step is right, or None if it has nothing to redo."""
        left, right = _with_the_dots_filled(left), _with_the_dots_filled(right)
        named = names(left) + names(right)
        if not named:
            return self.compares(value(left), relation, right) or self.is_rounded(
                left, relation, right
            )
        if all(map(_counts, named)):
            return self.holds_of_chances(left, relation, right)
        if isinstance(left, Operation) and set(named) <= set(self.given):
            sides = [value(side, self.given.get) for side in (left, right)]
            return self.compares(sides[0], relation, right) if not names(right) else equal(*sides)
        if set(named) == {"x"} and isinstance(left, Operation):
            raise Unknown("x")
        if not names(left) and relation in "=≈":
            raise Unknown(named[0])
        if isinstance(left, Name) or names(right):
            return None
        if isinstance(right, Operation) and self.is_filled_in(left, right):
            return True
        if relation != "≈" and all(map(_SOUGHT.fullmatch, named)):
            return None
        raise Unknown(named[0])

    def holds_of_chances(self, left, relation, right):
        if names(left) and names(right) and relation == "=":
            return _holds_for_any_distribution(left, right)
        if relation == "≈" and isinstance(right, Operation):
            return None if isinstance(left, Name) else self.is_filled_in(left, right)
        if not self.models and isinstance(left, Name):
            return None
        if not self.models and isinstance(right, Operation):
            return self.is_filled_in(left, right)
        if not self.models:
            raise Unknown(names(left)[0])
        return any(self.compares(value(left, model), relation, right) for model in self.models)

    def compares(self, exact, relation, right):
        if relation == "≈":
            return isinstance(right, Figure) and rounds_to(exact, right)
        if equal(exact, value(right)):
            return relation in "=≤≥"
        return relation != "=" and _COMPARISONS[relation](exact, value(right))

    def is_rounded(self, left, relation, right):
        return relation == "≈" and isinstance(right, Operation) and self.is_filled_in(left, right)

    def is_filled_in(self, left, right):
        """Whether ``right`` is ``left`` with figures in place of its names and its parts."""
        if isinstance(left, Name):
            return self.holds(left, "≈", right) is not False
        if isinstance(right, Figure):
            return not names(left) and rounds_to(value(left), right)
        return (
            isinstance(left, Operation)
            and isinstance(right, Operation)
            and left.sign == right.sign
            and all(map(self.is_filled_in, left.operands, right.operands))
        )


@cache
def _redo_line(line, lang, models):
    """Whether the line had something to redo."""
    try:
        found = list(formulas(line, lang))
        reader = _Line(models, found)
        verdicts = [
            reader.holds(left, relation, right)
            for formula in found
            for (left, right), relation in zip(
                pairwise(formula.sides), formula.relations, strict=True
            )
        ]
    except Unreadable:
        raise Fault(f"cannot be read: {line}") from None
    except Unknown as unknown:
        raise Fault(f"cannot be checked without {unknown}: {line}") from None
    if not all(verdict is None or verdict for verdict in verdicts):
        raise Fault(f"does not follow: {line}")
    return any(verdicts)


def _models(lines, lang):
    """The n and p of every ``X ~ B(n, p)``, with None for a letter."""
    number = number_pattern(lang)
    pattern = rf"~ B(?:in)?\((n|{number})[,;]\s(p|{number})(?:/({number}))?\)"
    found = re.findall(pattern, "\n".join(lines))
    return tuple(
        (
            None if n == "n" else figure(n, lang).value,
            None if top == "p" else figure(top, lang).value / figure(bottom or "1", lang).value,
        )
        for n, top, bottom in dict.fromkeys(found)
    )


def redo(lines, lang):
    """The lines that were redone, and what is wrong with any others."""
    models, redone, faults = _models(lines, lang), [], []
    for line in lines:
        if not re.search("[=≈<>≤≥]", line):
            continue
        try:
            if _redo_line(line, lang, models):
                redone.append(line)
        except Fault as fault:
            faults.append(str(fault))
    return redone, faults


def out_of_nowhere(given, solution, lang):
    """The figures of three decimals or more that a sum uses before any line has shown them.

    A figure may also be what a shown chance lacks to 1, or be put in for a name or a part.
    """

    def figures_in(term):
        if isinstance(term, Operation):
            return [one for operand in term.operands for one in figures_in(operand)]
        return [term] if isinstance(term, Figure) else []

    shown, unexplained = set(), []
    for line in given:
        numbers = {figure(text, lang).value for text in re.findall(number_pattern(lang), line)}
        shown |= numbers | {percentage / 100 for percentage in numbers}
    for line in solution:
        for formula in formulas(line, lang):
            first = next((side for side in formula.sides if not isinstance(side, Name)), None)
            if isinstance(first, Operation) and not names(first):
                used = [abs(one.value) for one in figures_in(first) if one.unit <= _FINE]
                unexplained += [(line, float(one)) for one in used if not shown & {one, 1 - one}]
            shown |= {abs(one.value) for side in formula.sides for one in figures_in(side)}
    return unexplained


def ends_in(solution, answer, lang):
    """Whether the working's last result rounds to the answer that is printed below it."""
    found = [formula for line in solution for formula in formulas(line, lang)]
    if not found or names(found[-1].sides[-1]):
        return False
    return rounds_to(value(found[-1].sides[-1]), figure(answer, lang))
