"""Markdown as a page shows it, beside nbconvert's, which is what Voilà shows."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest
from nbconvert.filters.markdown_mistune import markdown2html_mistune

from perudo_edu.app import paths
from perudo_edu.app.pages.prose import as_html, without_comments

OUR_FORMULA = re.compile(r'<span class="pe-maths[^"]*">.*?</math></span>', re.DOTALL)
THEIR_FORMULA = re.compile(r"\$\$.+?\$\$|\$[^$]+\$", re.DOTALL)
THEIR_ANCHOR = re.compile(r'<a class="anchor-link".*?</a>')


class Outline(HTMLParser):
    """Tags, attributes and words, in order."""

    def __init__(self, html):
        super().__init__()
        self.parts = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.parts.append((tag, {name: unquote(value or "") for name, value in attributes}))

    def handle_endtag(self, tag):
        self.parts.append(f"</{tag}>")

    def handle_data(self, text):
        self.parts += text.split()


def shown(markdown, attachments=None):
    return OUR_FORMULA.sub("FORMULA", as_html(markdown, attachments or {})).strip()


def in_jupyter(markdown):
    return THEIR_FORMULA.sub("FORMULA", THEIR_ANCHOR.sub("", markdown2html_mistune(markdown)))


@pytest.mark.parametrize("name", paths.notebooks())
def test_a_built_page_reads_as_under_voila_and_all_its_maths_converts(name):
    for cell in json.loads(paths.notebooks()[name].read_bytes())["cells"]:
        if cell["cell_type"] == "markdown" and "lab-only" not in cell["metadata"].get("tags", ()):
            source = re.sub(r"```\w+", "```", "".join(cell["source"]))  # code gets no colours
            assert Outline(shown(source)).parts == Outline(in_jupyter(source)).parts
            for formula in OUR_FORMULA.findall(as_html(source, {})):
                assert "\\" not in formula, "a command that latex2mathml does not know"


@pytest.mark.parametrize(
    ("markdown", "html"),
    [
        ("$a_1 * b_1 * c$", "<p>FORMULA</p>"),
        (r"\\(a\\) and \\[b\\]", "<p>FORMULA and FORMULA</p>"),
        (r"\begin{Bmatrix}a\end{Bmatrix}", "<p>FORMULA</p>"),
        (r"\$5 or \$6", "<p>$5 or $6</p>"),
        ("$5\n \nor $6", "<p>$5</p>\n<p>or $6</p>"),
        ("`=$A$1`", "<p><code>=$A$1</code></p>"),
        ("<code>$A</code> is $a$", "<p><code>$A</code> is FORMULA</p>"),
        ("```\n$A$1\n```", "<pre><code>$A$1\n</code></pre>"),
        ("    =$A<B$1", "<pre><code>=$A&lt;B$1</code></pre>"),
        ("[$a$](b$c$d)", '<p><a href="b$c$d">FORMULA</a></p>'),
        ("![$a$](b.png)", '<p><img src="b.png" alt="$a$" /></p>'),
        ("$x^$", "<p><code>x^</code></p>"),
        ("\ufdd07\ufdd1", "<p>7\ufdd1</p>"),
        ("(attachment: none)", "<p>(attachment: none)</p>"),
    ],
)
def test_maths_is_found_where_it_is_meant(markdown, html):
    assert shown(markdown) == html


def test_the_marks_of_a_quotation_are_no_part_of_its_formula():
    assert re.findall("<m[io]>(.*?)<", as_html("> $$\n> a\n> > b\n> $$", {}))[0] == "a"
    assert as_html("> $$\n> a > b\n> $$", {}).count("&gt;") == 1


@pytest.mark.parametrize(
    "markdown", ["![](attachment:a%20&.png)", '<img width="9" src="attachment:a &amp;.png">']
)
def test_a_pasted_picture_is_shown(markdown):
    pasted = {"a &.png": {"image/png": ["QU", "JD"]}}
    assert 'src="data:image/png;base64,QUJD"' in shown(markdown, pasted)
    assert 'src=""' in shown(markdown)


@pytest.mark.parametrize(
    ("markdown", "left"),
    [
        ("a<!-- 42\n\n`x` -->b", "ab"),
        ("a<!-- 42", "a"),
        ("a ` b\n<!-- 42 --> `", "a ` b\n `"),
        ("<code><!-- 42 --></code>", "<code></code>"),
        ("`<!-- a -->`", "`<!-- a -->`"),
        ("```\n<!-- a -->\n```\n<!-- 42 -->", "```\n<!-- a -->\n```\n"),
    ],
)
def test_comments_are_dropped_unless_they_are_shown_as_code(markdown, left):
    assert without_comments(markdown) == left
