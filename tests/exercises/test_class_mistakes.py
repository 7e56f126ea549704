"""Counting a class's mistakes, for homework and in a live class alike."""

from perudo_edu.exercises.class_mistakes import Made, commonest


def test_a_pupil_counts_once_for_each_mistake_and_the_commonest_comes_first():
    made = [
        Made("A", "1", "rare", "first"),
        Made("B", "1", "usual", "second"),
        Made("B", "1", "usual", "third"),
        Made("C", "1", "usual", "fourth"),
        Made("C", "2", "usual", "fifth"),
    ]
    assert commonest(made, most=2) == [("1", "usual", 2, "second"), ("1", "rare", 1, "first")]
