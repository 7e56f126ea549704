import re

from perudo_edu.text import language
from perudo_edu.views.html import h, join
from perudo_edu.widgets.blanks import Blanks, with_gaps
from perudo_edu.widgets.quiz import Question


class Halves(Blanks):
    def blanks(self):
        return [
            Question("Half of 8?", [("16", "That doubles."), ("4", "Right.")], 1),
            Question("Half of that?", [("2", "Right."), ("0", "That takes all away.")], 0),
        ]

    def reasoning(self, gaps):
        return h("p", with_gaps("**Halve** 8 < 9 to get [1], and again to get [2].", gaps))


def gaps_in(markup):
    return re.findall(r'class="pe-gap(?: [^"]*)?">([^<]*)<', join(markup))


def test_the_reasoning_fills_up_with_right_picks_only():
    halves = Halves(language("en"))
    assert gaps_in(halves.html()) == ["?", "…"]
    halves.handle({"do": "choose", "value": "0"})
    assert gaps_in(halves.html()) == ["?", "…"] and "That doubles." in halves.html()
    halves.handle({"do": "choose", "value": "1"})
    assert gaps_in(halves.html()) == ["4", "…"]
    halves.handle({"do": "advance"})
    assert gaps_in(halves.html()) == ["4", "?"]
    halves.handle({"do": "choose", "value": "0"})
    assert gaps_in(halves.html()) == ["4", "2"]


def test_a_poll_does_not_give_away_a_blank_that_is_solved():
    halves = Halves(language("en"))
    halves.cast(1)
    assert gaps_in(halves.poll().question) == ["?", "…"]


def test_the_words_around_the_gaps_stay_text():
    assert "<strong>Halve</strong> 8 &lt; 9 to get <span" in Halves(language("en")).html()


def test_the_reasoning_may_depend_on_the_blank_in_hand():
    class Growing(Halves):
        def reasoning(self, gaps):
            return h("p", gaps[: self.asking() + 1])

    growing = Growing(language("en"))
    assert gaps_in(growing.html()) == ["?"]
    growing.turn_to(1)
    assert gaps_in(growing.html()) == ["4", "?"]
