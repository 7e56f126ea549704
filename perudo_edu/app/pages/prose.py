"""A notebook's Markdown as HTML. It reads as in Jupyter, and its maths becomes MathML."""

import re
from collections.abc import Mapping
from functools import cache
from html import escape, unescape
from typing import Any
from urllib.parse import unquote

import mistune

from perudo_edu.app.pages.maths import as_mathml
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
    | \\\\\[ (?P<bracketed> .+? ) \\\\\]
    | (?P<environment> \\begin\{ (?P<name> [a-zA-Z]+\*? ) \} .*? \\end\{ (?P=name) \} )
    | \$ (?P<inline> (?: \\. | [^$\\\n] | \n(?!\s*\n) )++ ) \$
    | \\\\\( (?P<parenthesised> [^\n]+? ) \\\\\)
    | <(?P<tag> code | pre | script | style )\b .*? </(?P=tag)>
    | \]\( [^\s)]* \) | https?://[^\s<]+ | \b(?: href | src )="[^"]*"             # an address
    |"""
    + _LITERAL,
    _FLAGS,
)
#: Holds a formula's place while the Markdown is read. These two signs are never part of a text.
_PLACE = re.compile("\ufdd0(\\d+)\ufdd1")
#: HTML in which a formula stays as it was typed: indented code, or a picture's description.
_VERBATIM = re.compile(r"<pre>.*?</pre>|<[a-z][^<>]*>", re.DOTALL)
_QUOTED = re.compile(r"^(?: *>)+", re.MULTILINE)
_HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>")
_ATTACHMENT = re.compile(r"""(?<=src=["'])attachment:([^"']+)""")


def without_comments(markdown: str) -> str:
    return _COMMENT.sub(lambda found: "" if found["comment"] else found[0], markdown)


def _typeset(found: re.Match[str]) -> Html | None:
    inline = found["inline"] or found["parenthesised"]
    tex = inline or found["display"] or found["bracketed"] or found["environment"]
    if not tex:
        return None
    line = found.string.rfind("\n", 0, found.start()) + 1
    if _QUOTED.match(found.string, line):  # the marks before its other lines are not "greater than"
        first, newline, rest = tex.partition("\n")
        tex = first + newline + _QUOTED.sub("", rest)
    return as_mathml(tex, display=not inline)


@cache
def _reader() -> mistune.Markdown:
    plugins = ["table", "strikethrough", "url", "task_lists", "def_list"]
    # A notebook may hold any HTML, so there is no point in keeping addresses out of its links.
    renderer = mistune.HTMLRenderer(escape=False, allow_harmful_protocols=True)
    return mistune.create_markdown(renderer=renderer, plugins=plugins)


def _with_id(heading: re.Match[str]) -> str:
    """Links name a heading as they do in Jupyter."""
    words = unescape(re.sub(r"<[^>]*>", "", heading[2]))
    return h(f"h{heading[1]}", Html(heading[2]), id=words.replace(" ", "-"))


def as_html(markdown: str, attachments: Mapping[str, Mapping[str, Any]]) -> Html:
    """``attachments`` are the cell's pasted pictures: base64, by name and then by media type."""
    formulas: list[Html] = []
    typed: list[str] = []

    def set_aside(found: re.Match[str]) -> str:
        if (formula := _typeset(found)) is None:
            return found[0]
        formulas.append(formula)
        typed.append(escape(found[0]))
        return f"\ufdd0{len(formulas) - 1}\ufdd1"

    def as_typed(verbatim: re.Match[str]) -> str:
        return _PLACE.sub(lambda place: typed[int(place[1])], verbatim[0])

    def picture(found: re.Match[str]) -> str:
        for media_type, content in attachments.get(unquote(unescape(found[1])), {}).items():
            return escape(f"data:{media_type};base64,{''.join(content)}")
        return ""

    html = str(_reader()(_MATHS.sub(set_aside, markdown.replace("\ufdd0", ""))))
    html = _PLACE.sub(lambda place: formulas[int(place[1])], _VERBATIM.sub(as_typed, html))
    return Html(_ATTACHMENT.sub(picture, _HEADING.sub(_with_id, html)))
