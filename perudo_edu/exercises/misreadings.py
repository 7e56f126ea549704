"""Entries that are often meant otherwise than they are written. They are never counted wrong."""

import re

from perudo_edu.exercises.vocabulary import vocabulary

_NUMBER = r"\d+(?:[.,]\d+)?"
#: By the code of what the pupil is asked, the calculations that raise the question.
_UNSURE = {
    # 7.66*10-1, from 7.66 × 10⁻¹
    "answer.exponent": rf"{_NUMBER} ?\* ?10 ?- ?\d{{1,2}}(?![\d.,/^])",
    "answer.reach": "|".join(
        (
            r"(?<![\d.,^])(?!1 ?/)\d+ ?/ ?\d+ ?\^",  # 2/3^3
            r"\^ ?1 ?/ ?\d",  # 18.9^1/2
            rf"sqrt ?{_NUMBER} ?[*/] ?[\d(]",  # √20*2/9
        )
    ),
    # 0.766 (0.8)
    "answer.several": rf"^{_NUMBER}(?:/\d+)? ?%? \({_NUMBER}(?:/\d+)? ?%?\)$",
}


def unsure_of_sum(text: str) -> str:
    """The code of the question to ask about a calculation, or "" if it is clear."""
    span = re.fullmatch(rf"({_NUMBER}) ?%? ?- ?({_NUMBER}) ?%?", text)
    if span and not re.match(r"1 ?-.*%", text):
        low, high = (float(end.replace(",", ".")) for end in span.groups())
        if low < high:
            return "answer.range"
    return next((code for code, pattern in _UNSURE.items() if re.search(pattern, text)), "")


def unsure_of_entry(text: str) -> str:
    """The same for a whole entry. In ``25, since P = 0.907`` the last value is not the answer."""
    words = vocabulary().patterns
    if re.fullmatch(rf"\D*{words['recasts']} \d+[^\d%]*", text):
        return "answer.unreadable"
    remark = rf"(?:[,;.] |[,;](?!\d)| (?={words['because']}))(?!{words['equals']})[^\W\d]"
    value = rf"(?:^|=|{words['equals']})[^\d=]*[\d.,/]*\d ?%?(?: [^\W\d]+)?"
    return "answer.several" if re.search(rf"{value}{remark}.*\d", text) else ""


def has_lost_exponent(text: str) -> bool:
    """For a calculation that cannot be read: ``(5/6)4`` is what pasting makes of (5/6)⁴."""
    return bool(re.search(r"\)\d+(?![\d.,])", text))
