"""The dashboard, a lesson and Play in Firefox and WebKit, served and on the static site.

``.ci/run`` names this file, and the usual test command leaves it out. It needs firefox-esr,
geckodriver and WebKitWebDriver on PATH, and a display: ``xvfb-run pytest THIS_FILE``.
"""

import os
import shutil

import pytest
from scipy.stats import binom
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

os.environ["SE_OFFLINE"] = os.environ["SE_AVOID_STATS"] = "true"
QUIET_FIREFOX = (
    "toolkit.telemetry.enabled",
    "datareporting.policy.dataSubmissionEnabled",
    "app.update.enabled",
    "network.captive-portal-service.enabled",
    "network.connectivity-service.enabled",
)


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    for setting in QUIET_FIREFOX:
        options.set_preference(setting, False)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Reader:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def until(self, found):
        stale = [StaleElementReferenceException]
        return WebDriverWait(self.driver, 90, 0.1, stale).until(lambda _: found())

    def open(self, slug):
        self.driver.get(self.address.format(slug))

    def find(self, selector):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector))

    def sees(self, selector, words):
        self.until(lambda: words in self.find(selector).text)

    def tap(self, selector):
        def tapped():
            if not (element := self.find(selector)).is_displayed():
                return False
            self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            ActionChains(self.driver).pause(0.6).click(element).perform()
            return True

        self.until(tapped)


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(1280, 900)
        yield started


@pytest.fixture(params=["served", "static"])
def reader(request, driver):
    if request.param == "served":
        yield Reader(driver, request.getfixturevalue("server") + "/voila/render/en/{}.ipynb")
    else:
        host = request.getfixturevalue("host")
        yield Reader(driver, host.url + "en/{}.html")
        host.stop()
    driver.get("about:blank")


def test_the_dashboard_draws_answers_and_remembers(reader):
    reader.open("dashboard")
    reader.sees(".pe-true", f"{binom.sf(7, 20, 1 / 3):.1%}")
    reader.find(".pe-at-tail .js-plotly-plot .bars .point")
    reader.tap("[data-key=quantity] [data-step='1']")
    reader.sees(".pe-true", f"{binom.sf(8, 20, 1 / 3):.1%}")
    reader.driver.refresh()
    reader.sees(".pe-true", f"{binom.sf(8, 20, 1 / 3):.1%}")


def test_a_lesson_has_its_maths_and_takes_a_guess(reader):
    reader.open("03-exactly")
    reader.tap("[data-activity=predict] [data-do=lock]")
    reader.sees("[data-activity=predict]", f"{binom.pmf(7, 20, 1 / 3):.1%}")
    reader.tap(".pe-in-hand .pe-step-controls a")  # the whole lesson
    bracket = reader.find(".pe-display mfrac[linethickness] + mo")
    height = "return arguments[0].getBoundingClientRect().height"
    reader.until(lambda: reader.driver.execute_script(height, bracket) > 30)  # it spans n and k


def test_a_game_starts_and_comes_back(reader):
    reader.open("play")
    reader.tap("[data-activity=game] .pe-primary")
    reader.find(".pe-game .pe-board")
    reader.driver.refresh()
    reader.find(".pe-game .pe-board")
