"""TeX as MathML, which browsers set with no script.

latex2mathml reads the TeX. Its output is then brought to TeX's spacing, and to the part of MathML
that Chromium has. maths.css draws the lines and frames that are outside that part.
"""

import re
from html import unescape
from xml.etree.ElementTree import Element, SubElement, tostring

from latex2mathml.converter import convert_to_element

from perudo_edu.views.html import Html, h

#: A letter, a command, or a group that may hold others.
_ARGUMENT = r"(?:[a-zA-Z]|\\[a-zA-Z]+|\{(?:[^{}]|\{[^{}]*\})*\})"
#: TeX that latex2mathml misreads, and how to say the same to it. Jupyter numbers no lines.
_SPELLINGS = (
    (re.compile(r"(\\begin|\\end)\{(?:align|aligned)\}"), r"\1{align*}"),
    (re.compile(r"\\begin\{eqnarray\*?\}"), r"\\begin{array}{rcl}"),
    (re.compile(r"\\end\{eqnarray\*?\}"), r"\\end{array}"),
    (re.compile(r"\\label\{[^{}]*\}|\\nonumber\b|\\notag\b"), ""),
    # An argument without braces is one digit.
    (re.compile(r"(\\(?:[dt]?frac|[dt]?binom|sqrt|overline|bar))\s*(\d)"), r"\1{\2}"),
    (re.compile(rf"(\\[dt]?(?:frac|binom)\s*{_ARGUMENT})\s*(\d)"), r"\1{\2}"),
    (re.compile(r"(\\math[a-z]+)\s+(\w)"), r"\1{\2}"),
    (re.compile(r"\\not\s*="), r"\\ne "),
)
_SIGNS = {"·": "⋅", "*": "∗", "~": "∼"}
#: latex2mathml takes these for letters.
_OPERATORS = (":", ";", "±", "∓", "~")
_OPENING, _CLOSING = ("(", "[", "{"), (")", "]", "}", "|", "‖", "!")
_THIN, _THICK = "0.167em", "0.278em"
#: The room before and after a sign, where a browser's own differs from TeX's.
_ROOM = {"/": ("0", "0"), "|": ("0", "0"), "‖": ("0", "0"), ":": (_THICK, _THICK)}
_ROOM |= {";": ("0", _THIN), "…": (_THIN, _THIN), "⋯": (_THIN, _THIN)}
_ROWS = ("mrow", "mstyle", "mtd", "msqrt")
_LINES = {"mover": "top", "munder": "bottom"}
#: Chromium does not stretch these over what they belong to.
_BARS = ("―", "¯", "⏞", "⏟")
_CAPITAL_GREEK = re.compile("[Α-Ω]")
_FUNCTION = re.compile("[A-Za-z]{2,}")


def _space(sign: Element, before: str, after: str) -> None:
    sign.attrib |= {"lspace": before, "rspace": after}


def _mend_symbol(symbol: Element) -> None:
    text = unescape(symbol.text or "")
    symbol.text = text
    if symbol.tag not in ("mi", "mo"):
        return
    symbol.text = _SIGNS.get(text, text)
    if text in _OPERATORS:
        symbol.tag = "mo"
    if text == "∞" or _FUNCTION.fullmatch(text):
        symbol.tag = "mi"
    if text in _ROOM:
        _space(symbol, *_ROOM[text])
    if _CAPITAL_GREEK.fullmatch(text):
        symbol.set("mathvariant", "normal")


def _base(element: Element) -> Element:
    """What carries the indices, if there are any."""
    return element[0] if element.tag in ("msub", "msup", "msubsup") and len(element) else element


def _ends_a_term(element: Element) -> bool:
    base = _base(element)
    return base.tag != "mo" or base.text in _CLOSING


def _space_row(row: Element) -> None:
    """A minus with nothing to its left is a number's sign, and ln keeps apart from its argument."""
    parts = [part for part in row if part.tag != "mspace"]
    if row.tag == "mrow" and [part.tag for part in parts] == ["mo"]:
        _space(parts[0], "0", "0")  # as the comma of 0{,}25
        return
    for place, part in enumerate(parts):
        sign = _base(part)
        follows_term = place > 0 and _ends_a_term(parts[place - 1])
        if sign.tag == "mo" and sign.text in ("−", "+", "±") and not follows_term:
            _space(sign, "0", "0")
        if sign.tag == "mi" and _FUNCTION.fullmatch(sign.text or ""):
            if follows_term:
                row.insert(list(row).index(part), Element("mspace", width=_THIN))
            if any(after.text not in _OPENING for after in parts[place + 1 : place + 2]):
                row.insert(list(row).index(part) + 1, Element("mspace", width=_THIN))


def _fit_brackets(row: Element) -> None:
    """Those of a binomial or a matrix get a row of their own, and so its height."""
    for opening, inner, closing in list(zip(row, row[1:], row[2:], strict=False)):
        stacked = inner.get("linethickness") == "0" or inner.tag == "mtable"
        if stacked and (opening.text, closing.text) == ("(", ")"):
            opening.attrib = closing.attrib = {"stretchy": "true"}
            own, place = Element("mrow"), list(row).index(opening)
            own.extend((opening, inner, closing))
            row[place : place + 3] = [own]


def _break_lines(row: Element) -> None:
    """Browsers would run the lines together."""
    if not any(part.get("linebreak") for part in row):
        return
    table = Element("mtable", displaystyle="true")
    line = SubElement(SubElement(table, "mtr"), "mtd")
    for part in row:
        if part.get("linebreak"):
            line = SubElement(SubElement(table, "mtr"), "mtd")
        else:
            line.append(part)
    row[:] = [table]


def _draw_by_style(element: Element) -> None:
    """A bar over a complement must span it, and a cancelled factor must be seen to be."""
    if element.tag in _LINES and element[-1].text in _BARS:
        element.set("notation", _LINES[element.tag])
        element.tag = "mrow"
        del element[-1]
    elif element.tag == "menclose":
        element.tag = "mrow"


def _read(tex: str, display: bool) -> Element:
    for pattern, spelling in _SPELLINGS:
        tex = pattern.sub(spelling, tex)
    formula: Element = convert_to_element(tex, display="block" if display else "inline")
    for element in formula.iter():
        _mend_symbol(element)
    for element in list(formula.iter()):
        _draw_by_style(element)
        if element.tag in _ROWS:
            _fit_brackets(element)
            _space_row(element)
            _break_lines(element)
    return formula


def as_mathml(tex: str, display: bool) -> Html:
    """A formula that cannot be read is shown as it was typed."""
    try:
        formula = _read(tex, display)
    except Exception:  # latex2mathml's errors have no base class of their own
        return h("code", tex)
    return h("span.pe-maths", Html(tostring(formula, "unicode")), cls=display and "pe-display")
