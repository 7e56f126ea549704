"""The explorer in a browser of a phone's size."""

import pytest
from playwright.sync_api import expect

from tests.browsing import open_page


@pytest.mark.warm
def test_the_answer_and_its_row_are_in_view_and_plus_passes_the_end_of_a_track(page, server):
    page.set_viewport_size({"width": 390, "height": 664})
    open_page(page, server, "en/explorer?n=100&k=93")
    expect(page.locator(".pe-stats")).to_be_in_viewport(ratio=1)
    for label, name, beyond in ("Trials, n", "n", "101"), ("Hits, k", "k", "94"):
        page.get_by_label(f"{label}: more").click()
        expect(page.locator(f"[type=text][data-set={name}]")).to_have_value(beyond)
    page.locator(".pe-scroll").scroll_into_view_if_needed()
    expect(page.get_by_role("rowheader", name="94", exact=True)).to_be_in_viewport()
