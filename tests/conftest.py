"""A running server and a Chromium page, for the tests marked ``browser``."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from hypothesis import settings

from tests.relay import Relay

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

os.environ["PERUDO_EDU_SECRET"] = "for tests"  # or a secret would be written to the home folder

LOOPBACK = ("localhost", "127.0.0.1")
VIEWPORT = {"width": 1280, "height": 800}
#: No emulated graphics card, and no second, optimising compilation of Pyodide.
THRIFTY = ["--disable-gpu", "--js-flags=--liftoff-only"]
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")


@contextmanager
def serving(*arguments):
    """Run ``perudo-edu serve`` on a free port, and give its address without the last slash."""
    command = [sys.executable, "-m", "perudo_edu", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            addresses = (re.search(r"http://[\w.:]+", line) for line in process.stdout)
            yield next(found for found in addresses if found)[0]
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def server():
    with serving() as address:
        yield address


@pytest.fixture(scope="session")
def restarted():
    """A second server, which knows none of the first one's pages."""
    with serving() as address:
        yield address


@pytest.fixture
def relay(server):
    relay = Relay(server)
    yield relay
    relay.close()


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        reason = "no Chromium was found: put it on PATH, or name it in the variable CHROMIUM"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=THRIFTY)
        yield chromium
        chromium.close()


@contextmanager
def visitor(browser):
    """A tab at 1280 px, and a list of its script errors and its requests to other hosts."""
    context = browser.new_context(viewport=VIEWPORT, has_touch=True)
    faults = []

    def check(request):
        if request.url.startswith("http") and urlsplit(request.url).hostname not in LOOPBACK:
            faults.append(request.url)

    context.on("request", check)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    yield context.new_page(), faults
    for tab in context.pages:
        tab.goto("about:blank")  # so that the server forgets the page
    context.close()


@pytest.fixture(scope="session")
def regular(browser):
    with visitor(browser) as found:
        yield found


@pytest.fixture
def page(browser, request):
    """A fresh visitor. A script error or a request to another host fails the test.

    A test marked ``warm`` gets a tab that has compiled the scripts before, with nothing stored.
    """
    if request.node.get_closest_marker("warm"):
        tab, seen = request.getfixturevalue("regular")
        yield tab
        tab.goto(request.getfixturevalue("server") + "/nothing")
        tab.evaluate("localStorage.clear(), sessionStorage.clear()")
        tab.set_viewport_size(VIEWPORT)
        faults, seen[:] = seen[:], []
    else:
        with visitor(browser) as (tab, faults):
            yield tab
    # With the site extra installed, JupyterLab trips harmlessly over JupyterLite's kernel.
    # So does plotly's extension over Voilà, where it has no notebook to save a picture in.
    harmless = re.compile("@jupyterlite/services|setData is not a function")
    assert not [fault for fault in faults if not harmless.search(fault)]
