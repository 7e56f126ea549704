"""Use an activity as a reader would, through the controls that it draws, without a browser."""

import json
from functools import lru_cache

from bs4 import BeautifulSoup

import perudo_edu as pe


@lru_cache(maxsize=8)
def parsed(html):
    return BeautifulSoup(html, "html.parser")


def scene_of(control):
    return control.find_parent(attrs={"data-scene": True})["data-scene"]


class Screen:
    def __init__(self, activity):
        self.activity = activity

    @classmethod
    def of(cls, slug, name, lang="en", **settings):
        return cls(pe.Page(slug, lang).show(name, **settings).activity)

    @property
    def soup(self):
        return parsed(self.activity.html())

    @property
    def text(self):
        return " ".join(self.soup.get_text(" ").split())

    def at(self, selector):
        return " ".join(self.soup.select_one(selector).get_text(" ").split())

    @property
    def figures(self):
        return [json.loads(chart["data-figure"]) for chart in self.soup.select("[data-figure]")]

    def press(self, button):
        """The button may be one of an earlier view, as when replies are slow."""
        kind = "set" if button.has_attr("data-set") else "do"
        event = {kind: button[f"data-{kind}"], "value": button.get("data-value", "")}
        self.activity.handle(event | {"scene": scene_of(button)})
        return self

    def click(self, label):
        """Press the enabled button with this text or accessible name."""
        for button in self.soup.select("button:not([disabled])"):
            pictures = [picture["aria-label"] for picture in button.select("[aria-label]")]
            if label in (" ".join(button.get_text().split()), button.get("aria-label"), *pictures):
                return self.press(button)
        raise AssertionError(f"no button {label!r} in: {self.text}")

    def set(self, name, value):
        assert self.soup.select(f"[data-set={name}], [data-sets={name}]"), f"no control for {name}"
        self.activity.handle({"set": name, "value": value})
        return self

    def settle(self, ticks=10_000):
        """Let a ticker run until it stops."""
        for _ in range(ticks):
            if not (ticker := self.soup.select_one("[data-tick]")):
                return self
            self.activity.handle({"do": ticker["data-tick"]})
        raise AssertionError("the activity never came to rest")

    def reloaded(self, fresh):
        """``fresh``, a new screen, with what the browser would have stored of this one."""
        fresh.activity.handle({"restore": json.loads(json.dumps(self.activity.snapshot()))})
        return fresh
