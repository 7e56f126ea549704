"""Steps that the browser tests share."""

from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe


def open_page(page, server, path):
    """Open ``en/dashboard?…`` and wait until every activity on it is drawn.

    A lesson opens whole, unless the path has a fragment. An empty one gives the reader's steps.
    """
    address = urlsplit(path)
    is_lesson = address.path.rpartition("/")[2][:1].isdigit()
    fragment = "all" if is_lesson and "#" not in path else address.fragment
    page.goto(
        f"{server}/voila/render/"
        + address._replace(path=f"{address.path}.ipynb", fragment=fragment).geturl()
    )
    settle(page)


def settle(page):
    unready = ".pe-loading, [aria-busy=true], [data-panel]:empty, main:not(.pe-is-cut) .pe-cut"
    page.wait_for_function(f"!document.querySelector('{unready}')")


def sideways_scroll(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def serious_violations(page):
    """What axe-core finds in our own markup. The inside of a chart is plotly's."""
    scope = {"include": [["main"]], "exclude": [[".pe-chart > *"]]}
    found = Axe().run(page, context=scope, options={"resultTypes": ["violations"]})
    return [
        (violation["id"], [node["html"][:120] for node in violation["nodes"][:3]])
        for violation in found.response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
