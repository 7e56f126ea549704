"""A notebook's Markdown as HTML. Its maths becomes MathML, which browsers set with no script."""

import re
from collections.abc import Mapping
from functools import cache
from html import unescape
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

import mistune
from latex2mathml.converter import convert_to_element

from perudo_edu.views.html import Html, h

#: Markdown in which neither a comment nor maths begins.
_LITERAL = r"""
    ^[ ]* (?P<fence> `{3,}(?=[^`\n]*$) | ~{3,} ) .*? ^[ ]* (?P=fence) [`~]*     # a block of code
    | (?<!`) (?P<ticks> `++ ) [^\n]*? (?<!`) (?P=ticks) (?!`)                  # code in a line
    | \\[\\`$]                                                                 # an escaped sign
"""
_FLAGS = re.DOTALL | re.MULTILINE | re.VERBOSE
_COMMENT = re.compile(r"(?P<comment> <!-- .*? (?: --> | \Z ) ) |" + _LITERAL, _FLAGS)
_MATHS = re.compile(
    r"""
    \$\$ (?P<display> .+? ) \$\$
    | (?P<environment> \\begin\{ (?P<name> [a-z]+\*? ) \} .*? \\end\{ (?P=name) \} )
    | \$ (?P<inline> (?: \\. | [^$\\\n] | \n(?!\n) )++ ) \$
    |"""
    + _LITERAL,
    _FLAGS,
)
#: Holds a formula's place while the Markdown is read. Its two signs are for private use.
_PLACE = re.compile("\ue000(\\d+)\ue001")
_HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>")
#: mistune lets no address with an unknown scheme through.
_PASTED = "attachment/"
_ATTACHMENT = re.compile(r'(?<=src=")attachment[:/]([^"]+)')
_CAPITAL_GREEK = re.compile("[Α-Ω]")


def without_comments(markdown: str) -> str:
    return _COMMENT.sub(lambda found: "" if found["comment"] else found[0], markdown)


def _as_tex_sets_it(formula: Element) -> None:
    for element in formula.iter():
        element.text = unescape(element.text or "")
        if element.tag == "mi" and _CAPITAL_GREEK.fullmatch(element.text):
            element.set("mathvariant", "normal")
        if element.tag == "mrow" and [child.tag for child in element] == ["mo"]:
            element[0].attrib |= {"lspace": "0", "rspace": "0"}  # as the comma of 0{,}25


def maths(tex: str, display: bool) -> Html:
    """A formula that cannot be read is shown as it was typed."""
    known = re.sub(r"(?<=\{)aligned(?=\})", "align*", tex)
    try:
        formula = convert_to_element(known, display="block" if display else "inline")
    except Exception:  # latex2mathml's errors have no base class of their own
        return h("code", tex)
    _as_tex_sets_it(formula)
    return h("span.pe-maths", Html(tostring(formula, "unicode")), cls=display and "pe-display")


@cache
def _reader() -> mistune.Markdown:
    plugins = ["table", "strikethrough", "url", "task_lists", "def_list"]
    return mistune.create_markdown(escape=False, plugins=plugins)


def _with_id(heading: re.Match[str]) -> str:
    """Links name a heading as they do in Jupyter."""
    words = unescape(re.sub(r"<[^>]*>", "", heading[2]))
    return h(f"h{heading[1]}", Html(heading[2]), id=words.replace(" ", "-"))


def as_html(markdown: str, attachments: Mapping[str, Mapping[str, Any]]) -> Html:
    """``attachments`` are the cell's pasted pictures: base64, by name and then by media type."""
    formulas: list[Html] = []

    def set_aside(found: re.Match[str]) -> str:
        tex = found["display"] or found["environment"] or found["inline"]
        if not tex:
            return found[0]
        formulas.append(maths(tex, display=not found["inline"]))
        return f"\ue000{len(formulas) - 1}\ue001"

    def picture(found: re.Match[str]) -> str:
        for media_type, content in attachments.get(unquote(found[1]), {}).items():
            return f"data:{media_type};base64,{''.join(content)}"
        return ""

    html = str(_reader()(_MATHS.sub(set_aside, markdown).replace("(attachment:", f"({_PASTED}")))
    html = _PLACE.sub(lambda place: formulas[int(place[1])], html)
    return Html(_ATTACHMENT.sub(picture, _HEADING.sub(_with_id, html)))
