"""The former names of ``posed_question``, until nothing imports them."""

from perudo_edu.exercises.posed_question import MAX_WORDS_LENGTH, Outcome, Part, PartResult
from perudo_edu.exercises.posed_question import PosedQuestion as StoryTask

__all__ = ["MAX_WORDS_LENGTH", "Outcome", "Part", "PartResult", "StoryTask"]
