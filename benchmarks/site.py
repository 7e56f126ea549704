"""The static site beside an empty JupyterLite kernel: python benchmarks/site.py [--site DIR]

The host is on loopback, and compresses and allows caching as GitHub Pages does. Cold is a new
browser profile, which then opens the same address twice more. The pages take turns within each
round, and every figure is a median. With --beside, two built sites take turns, and JupyterLite is
left out.
"""

import argparse
import gzip
import json
import os
import shutil
import threading
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import sync_playwright
from serving import print_machine, print_table

from perudo_edu.app.cli import main
from perudo_edu.app.site import downloads

COMPRESSED = (".css", ".html", ".ipynb", ".js", ".json", ".wasm")
WINDOW = {"width": 1600, "height": 1000}
VISITS = ("Cold", "Second visit", "Third visit")
EMPTY = "Empty JupyterLite kernel: first answer"
CHART = "document.querySelector('.js-plotly-plot .bars .point')"
PYTHON = "document.querySelector('.pe-starter')?.hidden"
# Moves a slider as soon as there is one, and holds once the chance on show has followed.
TAP = """(() => {
  const slider = document.querySelector("[type=range][data-set=hidden]");
  const chance = document.querySelector(".pe-true")?.textContent;
  if (!slider?.checkVisibility({ visibilityProperty: true })) return false;
  if (window.beforeTap) return chance !== window.beforeTap;
  window.beforeTap = chance;
  slider.stepUp();
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
})()"""
# A site that is too old to save itself has nothing to do once Python answers.
SAVED = f"{PYTHON} && !document.querySelector('.pe-offline [data-state=ready]')?.hidden"
#: For each page, its address and the conditions that mark its rows.
PAGES = {
    "home": ("index.html", {"Home page": "document.querySelector('.pe-card')"}),
    "dashboard": (
        "en/dashboard.html",
        {
            "Dashboard: first chart": CHART,
            "Dashboard: a tap is answered": TAP,
            "Dashboard: everything is saved": SAVED,
        },
    ),
    "lesson": (
        "en/05-mean.html",
        {
            "Lesson 5: prose": "document.querySelector('h1')",
            "Lesson 5: Python answers": PYTHON,
            "Lesson 5: everything is saved": SAVED,
        },
    ),
    "lite": (
        "lite/lab/index.html?path=en/dashboard.ipynb",
        {"Dashboard in the site's JupyterLite: first chart": CHART},
    ),
    "empty": (
        "empty/lab/index.html?path=en/dashboard.ipynb",
        {EMPTY: "document.querySelector('.jp-OutputArea-output')?.textContent === '42'"},
    ),
}
IN_JUPYTERLITE = ("lite", "empty")
# Notes when each condition first holds. In JupyterLite it runs the notebook as soon as it can.
WATCH = """
window.marks = {};
(function look() {
  for (const [row, holds] of conditions) marks[row] ||= holds() && performance.now();
  if (!window.started && window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel) {
    window.started = jupyterapp.commands.execute("notebook:run-all-cells");
  }
  if (!Object.values(marks).every(Boolean)) requestAnimationFrame(look);
})();
"""


def add_empty_kernel(site):
    """A JupyterLite with no extension of ours, Pyodide's own standard library and one sum."""
    folder = Path(shutil.copytree(site / "lite", site / "empty"))
    downloads.unpack_npm(downloads.fetch()["pyodide"], folder / "stock")
    config = json.loads((folder / "jupyter-lite.json").read_bytes())
    data = config["jupyter-config-data"]
    data["federated_extensions"] = [e for e in data["federated_extensions"] if "lite" in e["name"]]
    (kernel,) = data["litePluginSettings"].values()
    lock = kernel["loadPyodideOptions"]["lockFileURL"]
    kernel["loadPyodideOptions"] = {"lockFileURL": lock, "stdLibURL": "stock/python_stdlib.zip"}
    (folder / "jupyter-lite.json").write_text(json.dumps(config), encoding="utf-8")
    notebook = nbformat.read(path := folder / "files/en/dashboard.ipynb", as_version=4)
    notebook.cells = [nbformat.v4.new_code_cell("6 * 7")]
    nbformat.write(notebook, path)


@cache
def body(path):
    content = path.read_bytes()
    return gzip.compress(content, 6) if path.suffix in COMPRESSED else content


class Host(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # the browser is closed while the site saves itself
            super().handle()

    def do_GET(self):
        if not (path := Path(self.translate_path(self.path))).is_file():
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", len(body(path)))
        self.send_header("Cache-Control", "max-age=600")
        if path.suffix in COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.server.sent.append((time.time(), len(body(path))))
        return self.wfile.write(body(path))

    def log_message(self, *parts):
        pass


@contextmanager
def hosting(site):
    for path in filter(Path.is_file, site.rglob("*")):
        body(path)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def visit(playwright, server, address, conditions):
    """Seconds to each mark, for each of VISITS, and the cold visit's megabytes by then."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    tests = ", ".join(f"[{json.dumps(row)}, () => {holds}]" for row, holds in conditions.items())
    visits, server.sent = [], []
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:  # incognito caches no big file
        launch = playwright.chromium.launch_persistent_context
        with launch(profile, executable_path=path, args=[offline], viewport=WINDOW) as context:
            tab = context.pages[0]
            tab.add_init_script(f"const conditions = [{tests}];{WATCH}")
            for _ in VISITS:
                tab.goto("about:blank")
                tab.wait_for_timeout(1000)
                tab.goto(f"http://127.0.0.1:{server.server_port}/{address}", wait_until="commit")
                done = "window.marks && Object.values(marks).every(Boolean)"
                tab.wait_for_function(done, polling=200, timeout=300_000)
                visits.append(tab.evaluate("[marks, performance.timeOrigin]"))
                tab.evaluate("sessionStorage.clear()")  # or the next visit would restore the tap
    cold, began = visits[0]

    def megabytes(row):
        return sum(size for at, size in server.sent if at * 1000 <= began + cold[row]) / 1e6

    return {
        row: (*(marks[row] / 1000 for marks, _ in visits), megabytes(row)) for row in conditions
    }


def medians_by_turns(sites, pages, rounds):
    """For each site, what ``visit`` gives. The one that goes first changes every round."""
    found = [defaultdict(list) for _ in sites]
    with ExitStack() as stack, sync_playwright() as playwright:
        servers = [stack.enter_context(hosting(site)) for site in sites]
        turns = list(zip(servers, found, strict=True))
        for _ in range(rounds):
            for page, (server, runs) in product(pages, turns):
                for row, figures in visit(playwright, server, *page).items():
                    runs[row].append(figures)
            turns.reverse()
    return [
        {row: list(map(median, zip(*figures, strict=True))) for row, figures in runs.items()}
        for runs in found
    ]


def compare(site, other, names, rounds):
    pages = [PAGES[name] for name in names if name not in IN_JUPYTERLITE]
    ours, theirs = medians_by_turns([site, other], pages, rounds)

    def cell(row, column, unit):
        one, two = ours[row][column], theirs[row][column]
        return f"{one:.2f} {unit} / {two:.2f} {unit} = {one / two:.2f}"

    units = [*("s" for _ in VISITS), "MB"]
    rows = ([row, *(cell(row, *column) for column in enumerate(units))] for row in ours)
    print_table([f"{site.name} / {other.name}", *VISITS, "Downloaded by then"], rows)


def measure(site, names, rounds):
    add_empty_kernel(site)
    (medians,) = medians_by_turns([site], [PAGES[name] for name in names], rounds)

    def cell(row, column):
        ratio = (
            f" ({medians[row][column] / medians[EMPTY][column]:.2f})" if EMPTY in medians else ""
        )
        return f"{medians[row][column]:.1f} s{ratio}"

    columns = range(len(VISITS))
    rows = (
        [row, *(cell(row, n) for n in columns), f"{medians[row][-1]:.2f} MB"] for row in medians
    )
    print_table(["Time (of the empty kernel's)", *VISITS, "Downloaded by then"], rows)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--site", type=Path, help="one that is built already; it is not changed")
    parser.add_argument("--beside", type=Path, help="another built site, to compare it with")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--pages", nargs="+", choices=PAGES, default=list(PAGES))
    args = parser.parse_args()
    print_machine()
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, "site")
        if args.site:
            shutil.copytree(args.site, copy)
        elif main(["site", str(copy)]):
            raise SystemExit(2)
        if args.beside:
            compare(copy, args.beside.resolve(), args.pages, args.rounds)
        else:
            measure(copy, args.pages, args.rounds)
