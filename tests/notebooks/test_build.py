import json
import re

import nbformat
import pytest

from notebooks.source import build
from perudo_edu.app.pages import document
from perudo_edu.course.pages import HOME, LESSONS, PAGES
from perudo_edu.text import language, languages


@pytest.mark.parametrize("slug", PAGES)
def test_built_notebooks_are_fresh_valid_and_linked(slug):
    built = build.build(slug)
    assert len(built) == len(languages()) * (2 if PAGES[slug] in LESSONS else 1)
    for path, text in built.items():
        assert path.read_text(encoding="utf-8") == text, "run: python notebooks/source/build.py"
        nbformat.validate(json.loads(text))
        assert "[[ " not in text
        for link in re.findall(r"""[("]([\w./-]+\.ipynb)""", text):
            assert (path.parent / link).exists(), f"{path.name} links to {link}"


def test_no_notebook_is_left_without_a_source():
    expected = {*PAGES, *(lesson.notes for lesson in LESSONS)}
    for lang in languages():
        assert {path.stem for path in (build.BUILT / lang).glob("*.ipynb")} == expected


def test_values_are_written_for_prose_and_for_latex():
    filled = build.fill(
        "[[ percent(x) ]] and $[[ percent(x) ]]$, $[[ 1200 ]]$", language(), {"x": 1e-9}
    )
    assert filled == r"&lt;0.1% and $\lt 0.1\%$, $1{,}200$"


@pytest.mark.parametrize("lang", languages())
def test_the_start_notebook_lists_every_page_but_only_in_an_editor(lang):
    notebook = json.loads((build.BUILT / lang / "index.ipynb").read_bytes())
    prose = "".join(line for cell in notebook["cells"] for line in cell["source"])
    assert f"<h1>{language(lang)(HOME.summary)}</h1>" in prose
    assert {f"{slug}.ipynb" for slug in PAGES} <= set(re.findall(r'href="(.+?)"', prose))
    served = document.read(notebook).parts.values()
    assert not any(LESSONS[0].slug in part for part in served if isinstance(part, str))
