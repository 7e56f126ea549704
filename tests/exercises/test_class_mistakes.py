"""Counting a class's mistakes, for homework and in a live class alike."""

from perudo_edu.exercises import Wording, choice, count, kind
from perudo_edu.exercises.class_mistakes import Made, commonest, name_of
from perudo_edu.exercises.exercise import Exercise
from perudo_edu.text import language


def test_a_pupil_counts_once_for_each_mistake_and_the_commonest_comes_first():
    made = [
        Made("A", "rare", "1"),
        Made("B", "usual", "1"),
        Made("B", "usual", "1"),
        Made("C", "usual", "1"),
        Made("C", "usual", "2"),
    ]
    assert commonest(made, most=2) == [("usual", "1", 2), ("rare", "1", 1)]


def test_a_kind_that_names_no_mistakes_goes_by_its_codes():
    def words(t, answer):
        return Wording(question="?", hints=[], solution=[], mistakes={"odd": "Not 7."})

    def name(problem):
        t, unnamed = language(), kind(lambda draws: problem.worded(words))
        return name_of(t, Exercise(t, unnamed, unnamed.draw(0)), "odd")

    assert name(count(8, {"odd": 7})) == "Made the mistake “odd”"
    assert name(choice("even", ("odd", "even"))) == "Chose “odd” where “even” was right"
