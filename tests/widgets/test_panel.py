"""The messages between a page and its panel."""

import pytest

from perudo_edu.text import language
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.controls import stepper, text_box
from perudo_edu.widgets.fields import Choice, Whole, Words
from perudo_edu.widgets.panel import Panel
from perudo_edu.widgets.session import Session
from tests.screen import Screen


class Counter(Activity):
    count = Whole(0, 0, 99)
    stride = Whole(1, 1, 9, kept=False)

    @action
    def add(self):
        self.count += self.stride
        self.focus("b")

    @action
    def crash(self):
        self.count, self.stride = 50, 9
        raise KeyError("ours")

    def render(self):
        return str(self.count)


def opened():
    panel = Panel(Session(Counter(language("en")), "page", "counter"))

    def tell(name, *events):
        panel._receive(panel, {"id": name, "events": list(events)}, [])
        return panel.view

    return panel.activity, tell


def test_a_message_counts_once_and_is_answered_each_time():
    counter, tell = opened()
    first = tell("a-1", {"do": "add"})
    tell("b-1", {"do": "add"})
    again = tell("a-1", {"do": "add"})
    assert (again["ack"], again["effects"]) == ("a-1", first["effects"])
    assert again["stored"]["state"] == {"count": 2}
    assert tell("a-1", {"do": "add"}) != again  # or the widget would not send it
    tell("a-2", {"do": "add"})
    assert tell("a-1", {"do": "add"})["ack"] == "a-2"
    assert counter.count == 3


def test_a_refused_value_stops_the_action_but_no_other_value():
    counter, tell = opened()
    typed = {"set": "count", "value": "x"}, {"set": "stride", "value": "2"}
    tell("a-1", *typed, {"do": "add"})
    assert list(counter.refused) == ["count"]
    assert (counter.count, counter.stride) == (0, 2)


def test_an_event_means_the_same_in_a_new_kernel():
    view = opened()[1]("a-1", {"set": "stride", "value": 5}, {"do": "add"})
    counter, tell = opened()
    tell("b-1", {"restore": view["stored"], "passing": view["passing"]})
    tell("b-2", {"do": "add"})
    assert counter.count == 10


def test_choosing_what_is_chosen_changes_nothing():
    class Game(Counter):
        rule = Choice("a", "ab")

        def changed(self, name):
            self.count = 0

    game = Game(language("en"), count=5)
    game.handle({"set": "rule", "value": "a"})
    assert game.count == 5
    game.handle({"set": "rule", "value": "b"})
    assert game.count == 0


def test_the_fields_of_every_base_are_stored():
    class Named(Activity):
        size = Whole(3, 0, 9)

    class Both(Counter, Named):
        pass

    assert Both(language("en")).snapshot()["state"] == {"count": 0, "size": 3}


def test_state_of_a_later_version_is_not_read():
    counter, tell = opened()
    tell("a-1", {"restore": {"version": 2, "state": {"count": 7}}})
    assert counter.count == 0


def test_a_crash_changes_nothing_and_only_the_author_gets_its_traceback(monkeypatch, caplog):
    counter, tell = opened()
    tell("a-1", {"do": "add"})
    view = tell("a-2", {"do": "crash"})
    assert (counter.count, counter.stride) == (1, 1)
    assert "Nothing was changed" in view["html"]
    assert "KeyError: 'ours'" in view["fault"]
    assert "KeyError: 'ours'" in caplog.text
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    counter, tell = opened()
    assert "ours" not in str(tell("a-3", {"do": "crash"}))


class Pages(Activity):
    """A line of text on each of several pages, of which the first can no longer be changed."""

    in_any_scene = ("size",)
    number = Whole(0, 0, 9)
    size = Whole(1, 1, 9)
    line = Words("", 5)

    def __init__(self):
        super().__init__(language("en"))
        self.lines = {}

    def scene(self):
        return str(self.number)

    def return_to(self, scene):
        if scene == "0":
            return False
        self.lines[self.number] = self.line
        self.number, self.line = int(scene), self.lines.get(int(scene), "")
        return True

    @action
    def turn(self):
        self.return_to(str(self.number + 1))

    def render(self):
        return text_box(self, "line"), stepper(self, "size")


def typing(text, scene, name="line"):
    return {"set": name, "value": text, "scene": scene, "typed": True}


def test_typing_goes_to_the_scene_that_it_was_made_on():
    screen = Screen(pages := Pages())
    pages.handle({"do": "turn", "scene": "0"}, {"do": "turn", "scene": "1"}, typing("one", "1"))
    pages.handle(typing("two", "2"))
    assert (pages.number, pages.line, pages.lines[1]) == (2, "two", "one")
    assert "is now “one”" in screen.text
    pages.handle({"do": "turn", "scene": "2"})
    assert "“one”" not in screen.text


@pytest.mark.parametrize(("text", "scene"), [("**<i>", "0"), ("too long", "1")])
def test_typing_that_its_scene_cannot_take_is_shown(text, scene):
    screen = Screen(pages := Pages())
    pages.handle({"do": "turn"}, {"do": "turn"}, typing(text, scene))
    assert (pages.number, pages.line, pages.lines[1]) == (2, "", "")
    assert f"not taken: “{text}”" in screen.text


def test_a_tap_in_the_same_message_does_not_hide_what_became_of_late_typing():
    screen = Screen(pages := Pages())
    pages.handle({"do": "turn"})
    pages.handle(typing("lost", "0"), {"do": "turn", "scene": "1"})
    assert pages.number == 2 and "not taken: “lost”" in screen.text


def test_a_late_tap_does_nothing_unless_it_suits_every_scene():
    screen = Screen(pages := Pages())
    pages.handle({"do": "turn", "scene": "0"}, {"do": "turn", "scene": "0"})
    assert "that tap did nothing" in screen.text
    pages.handle(typing("4", "0", "size"))
    assert (pages.number, pages.size) == (1, 4)


def test_a_refused_value_stays_in_its_box_until_it_is_corrected():
    screen = Screen(pages := Pages()).set("size", "95").set("line", "other")
    assert screen.soup.select_one("[data-set=size][aria-invalid=true]")["value"] == "95"
    assert "95" in screen.at(".pe-alerts")
    screen.set("size", "1")
    assert (screen.at(".pe-alerts"), pages.refused) == ("", {})
