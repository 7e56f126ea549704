"""No word is dropped from an entry unless it is known to leave the number as it is."""

import re

from perudo_edu.errors import BadValue
from perudo_edu.exercises.vocabulary import LETTERS, SHORTEST_STEM, vocabulary

UNKNOWN_WORD = "answer.unknown-word"
#: A variable, or a letter of an abbreviation.
_NAME = re.compile("[a-zåàα-ω]|npq?")


def _stems(word: str) -> set[str]:
    cut = {word.removesuffix(ending) for ending in vocabulary().endings}
    return {word} | {stem for stem in cut if len(stem) >= SHORTEST_STEM}


def _is_harmless(word: str, question: str) -> bool:
    known = vocabulary()
    if word in known.harmless or word in known.inflected or _NAME.fullmatch(word):
        return True
    if word in known.meaningful:
        return False
    # German and Norwegian join their nouns: Trefferzahl, vinnersjanse.
    for cut in range(SHORTEST_STEM, len(word)):
        if word[:cut] in known.inflected and word[cut:] in known.inflected:
            return True
    asked = set(LETTERS.findall(question.lower())) - known.meaningful
    return any(_stems(word) & _stems(other) for other in asked)


def refuse_unknown(text: str, question: str) -> None:
    """Raise for the first word that is neither harmless nor has a meaning that is known."""
    known = vocabulary()
    for word in LETTERS.findall(re.sub(known.patterns["change"], " ", text)):
        if word not in known.meaningful:
            refuse_unless_harmless(word, question)


def refuse_unless_harmless(dropped: str, question: str) -> None:
    """Raise for the first word that is in neither the harmless lists nor the question."""
    for word in LETTERS.findall(dropped):
        if not _is_harmless(word, question):
            raise BadValue(UNKNOWN_WORD, value=word)
