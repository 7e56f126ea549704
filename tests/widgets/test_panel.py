"""The messages between a page and its panel."""

from perudo_edu.text import language
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.fields import Choice, Whole
from perudo_edu.widgets.panel import Panel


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
    panel = Panel(Counter(language("en")), "page", "counter")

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
    assert "ours" not in str(tell("a-3", {"do": "crash"}))
