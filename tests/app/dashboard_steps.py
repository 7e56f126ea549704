"""Showing that the dashboard works, wherever it is served."""

from playwright.sync_api import expect

CHART = ".pe-chart .js-plotly-plot"
QUANTITY = "input[type=range][data-set=quantity]"
# The chances of at least 8 and at least 6 among 20 dice that each count one time in three.
ELEVEN_FOURS, NINE_FOURS = "33.9%", "70.3%"


def bid_nine(page):
    expect(page.locator(".pe-true")).to_contain_text(ELEVEN_FOURS)
    page.locator(QUANTITY).fill("9")
    expect(page.locator(".pe-true")).to_contain_text(NINE_FOURS)
