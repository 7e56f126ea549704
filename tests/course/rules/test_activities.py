"""Lesson 1, worked as a pupil would."""

import pytest

import perudo_edu as pe
from perudo_edu.course.rules.raises import draw_raise
from perudo_edu.course.rules.walkthrough import MAX_STEPS
from perudo_edu.rules import PRESETS
from tests.game.test_properties import may_follow
from tests.screen import Screen

#: For each walkthrough: the answers in order (the guess among them), and how the round ends.
ROUNDS = {
    "first-round": (["Yes", "No", "3", "You, who doubted"], "five fives is true. You lose 1 die."),
    "jokers": (["3", "3", "No", "6"], "seven sixes is false. C loses 1 die."),
    "ones": (["four ones", "nine fives", "No", "4"], "five ones is false. D loses 1 die."),
    "calza": (["Yes", "You win a die back", "You lose a die"], "is exact. You win a die back."),
    "palifico": (["three fours", "No", "2"], "three fours is false. C loses 1 die."),
    "obligar": (["1", "No", "3", "7", "No", "2"], "three sixes is false. You lose 1 die."),
    "bluff": (["three stars", "No", "5", "4"], "nine fives is false. C loses 4 dice."),
}


def lesson(name):
    return Screen.of("01-rules", name)


@pytest.mark.parametrize("name", ROUNDS)
def test_a_walkthrough_asks_before_it_tells(name):
    screen, (answers, ending) = lesson(name), ROUNDS[name]
    answers, told, guessed = list(answers), [], False
    for _ in range(MAX_STEPS):
        told.append(screen.at(".pe-telling"))
        assert guessed or not screen.soup.select(".pe-up"), "the cups came up before a guess"
        if "What do you guess" in screen.text:
            guessed = screen.click(answers.pop(0))
            continue
        if options := [button.text for button in screen.soup.select(".pe-options button")]:
            right = answers.pop(0)
            for wrong in set(options) - {right}:
                assert screen.click(wrong).at(".pe-bad") and not screen.soup.select(".pe-good")
                assert not screen.soup.select("[data-do=forward]:not([disabled])")
            assert screen.click(right).at(".pe-good")
        if "Start again" in screen.text:
            break
        screen.click("Next")
    assert not answers and sum(ending in step for step in told) == 1
    assert screen.reloaded(lesson(name)).text == screen.text
    for _ in told[1:]:
        screen.click("Back")
    assert screen.at(".pe-telling p") in told[0]


def test_a_question_cannot_be_skipped_and_a_guess_is_remembered():
    screen = lesson("calza").click("Next").click("Next")
    screen.activity.handle({"do": "forward"})
    assert "is the bid exact?" in screen.text
    assert "guess was wrong" in screen.click("No").click("You win a die back").click("Next").text
    assert screen.click("Start again").text == lesson("calza").text


def test_who_sees_what_in_the_obligar_walkthrough():
    screen = lesson("obligar").click("Next")
    assert [seat["aria-label"] for seat in screen.soup.select(".pe-seat:has(.pe-cup)")] == ["You"]
    told = [" ".join(step.sentences) for step in screen.activity.played.steps]
    assert any("three fives is true. **You lose 1 die." in words for words in told)
    screen.activity.step = next(at for at, words in enumerate(told) if "Only B may look" in words)
    assert len(screen.soup.select(".pe-seat:has(.pe-cup)")) == 3


@pytest.mark.parametrize("preset", PRESETS)
def test_the_drill_agrees_with_the_printed_rules(preset):
    rules = PRESETS[preset]
    cases = [draw_raise(rules, number, jokers=True) for number in range(48)]
    for case in cases:
        assert case.legal == may_follow(preset, rules.joker, case.after, case.bid, False, False)
        assert case.rule.startswith("bid.")
    assert 16 <= sum(case.legal for case in cases) <= 32


def test_the_first_drill_has_no_ones_and_the_second_starts_with_them():
    rules = PRESETS["perudo"]
    assert all(
        1 not in (c.after.face, c.bid.face)
        for c in (draw_raise(rules, n, False) for n in range(30))
    )
    assert (draw_raise(rules, 0, True).bid.face, draw_raise(rules, 1, True).after.face) == (1, 1)


def test_the_drill_counts_only_the_first_answer():
    screen = lesson("raises").click("Legal").click("Not legal")
    assert "not legal" in screen.at(".pe-bad") and "0 right" in screen.text
    for answer in ("Legal", "Legal", "Not legal", "Legal"):
        assert screen.click("Next").click(answer).at(".pe-good")
    assert "4 right: you are ready" in screen.text


def test_the_same_raise_under_other_rules():
    screen = lesson("raises-by-variant").click("Legal").click("Next").click("Legal").click("Next")
    asked = screen.at(".pe-ask")
    assert "never lower the face" in screen.click("Legal").at(".pe-bad")
    assert screen.set("preset", "perudo").click("Legal").at(".pe-good")
    assert screen.at(".pe-ask") == asked


def test_the_five_mistakes():
    screen, said = lesson("mistakes"), ""
    for flaw in (
        "The jokers are left out",
        "A bid is about all cups",
        "It is one too few",
        "The bid is probably true",
        "The face is fixed",
    ):
        said += screen.click(flaw).at(".pe-good")
        screen.activity.handle({"do": "advance"})
    assert "the count is 4" in said and "true 92%" in said  # scipy: binom.sf(2, 15, 1/3) = 0.9206


def test_the_card_and_the_table_mark_our_choices():
    assert "after the bid.*" in lesson("rule-card").click("Bluff").text
    assert "the winner*" in [mark.text for mark in lesson("differences").soup.select("mark")]


def test_the_python_task():
    page = pe.Page("01-rules")
    assert "Right" in page.check(8) and "Ones are jokers" in page.check(5)


def test_the_round_on_ones_gives_each_rule_before_it_asks():
    screen = lesson("ones")
    assert "half the quantity, rounded up" in screen.text
    assert "double the quantity" in screen.click("four ones").click("Next").click("Next").text
    assert "nine fives" in screen.at(".pe-options")
