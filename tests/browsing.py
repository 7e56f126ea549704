"""Steps that the browser tests share."""

from axe_playwright_python.sync_playwright import Axe


def open_page(page, server, path):
    """Open ``en/dashboard?…`` and wait until every activity on it is drawn."""
    name, mark, query = path.partition("?")
    page.goto(f"{server}/voila/render/{name}.ipynb{mark}{query}")
    settle(page)


def settle(page):
    page.wait_for_function(
        "!document.querySelector('.pe-loading, [aria-busy=true], [data-panel]:empty')"
    )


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
