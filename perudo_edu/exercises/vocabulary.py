"""The words that pupils put around an answer, gathered from the catalogues of all languages."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain

from perudo_edu.exercises.harmless import endings, harmless_words
from perudo_edu.rules import FACES
from perudo_edu.text import faces
from perudo_edu.text.catalogue import Language, language, languages
from perudo_edu.text.notation import command_names

#: A word. "Can't" is one, and "it's" is two.
LETTERS = re.compile(r"[^\W\d_]+(?:['’][tT]\b)?")
#: A shorter word takes no ending and starts no compound, since it could become any word.
SHORTEST_STEM = 4


def _lists(t: Language) -> dict[str, str]:
    """By meaning, words parted by commas. A translation may have any number of them."""
    return {
        "percent": t.context("typed for %", "percentage points, per cent, percent, pct, pp"),
        "equals": t.context("typed for =", "is, are, equals, gives, so"),
        "or": t.context("typed between two ways to write one value", "or, i.e."),
        "because": t.context("typed before a reason", "because, since, as, for, with, when, and"),
        "part": t.context("typed before a question's number", "question, part, task, answer, q"),
        "precision": t.context(
            "typed after a number of digits, as in '3 s.f.'; * stands for any ending",
            "sf, s.f, s. f, s f, sig fig*, sig. fig*, sigfig*, significant figure*, significant "
            "digit*, dp, d.p, d. p, d p, decimal place*, decimal*, places, digits",
        ),
        "from": t.context("typed before a range, as in 'from 17 to 35'", "from"),
        "to": t.context("typed inside a range, as in '17 to 35'", "to, up to, through, until"),
        "times": t.context("typed for ×", "times"),
        "divided": t.context("typed for ÷", "divided by, over"),
        "choose": t.context("typed between n and k of a binomial coefficient", "choose"),
        "of": t.context("typed as in '15 of 40'", "out of, of, in"),
        "one": t.context("typed for 1, besides the word in a bid", "one"),
        "count": t.context("typed as in 'the maximum number is 25'", "number, amount, count"),
        "recasts": t.context(
            "typed before a whole number that is then not meant as itself, as in 'every 3rd'",
            "every, each, point",
        ),
        "minus": t.context(
            "typed for a negative number", "minus, negative, loss, lose, loses, lost"
        ),
        "≥": t.context(
            "typed for ≥",
            "at least, or more, or higher, or above, and above, and up, no fewer than, no less "
            "than, not less than, at the least, atleast, min., min, minimum of, minimum, or "
            "greater, or over, and over, and more, and higher, upwards, onwards, greater than or "
            "equal to",
        ),
        "≤": t.context(
            "typed for ≤",
            "at most, up to, or fewer, or less, or lower, or below, no more than, not more than, "
            "at the most, atmost, upto, max., max, maximum of, maximum, or under, and under, and "
            "below, less than or equal to",
        ),
        ">": t.context("typed for >", "more than, greater than, above, over"),
        "<": t.context("typed for <", "fewer than, less than, below, under"),
        "doubt": t.context(
            "typed words that deny an answer or leave it open",
            "not, no, never, isn't, cannot, or, either, neither, nor, maybe, perhaps, except, "
            "but, between, wrong, unless, isnt, nope, incorrect",
        ),
        "change": t.context(
            "typed words that change a number; * stands for any ending",
            "half, halved, twice, double*, triple*, third*, quarter*, fifth*, sixth*, tenth*, "
            "dozen*, hundred*, thousand*, million*, billion*, mille, squared, cubed, root, "
            "factorial, plus, more, less, fewer, higher, lower, too, opposite, complement, zero, "
            "pi, sin, cos, tan, exp, false, inverse, reciprocal, square root, "
            "times two, two times",
        ),
    }


def any_of(words: Iterable[str]) -> str:
    """A pattern for any of these as whole words, the longest first."""
    return _pattern_for(tuple(words))


@lru_cache(maxsize=128)  # reading one answer asks for the same few again and again
def _pattern_for(words: tuple[str, ...]) -> str:
    listed = sorted({word.lower() for word in words}, key=lambda word: (-len(word), word))
    either = "|".join(re.escape(word).replace(r"\*", r"[^\W\d]*") for word in listed)
    return rf"(?<![^\W\d])(?:{either})(?![^\W\d])"


@dataclass(frozen=True, slots=True)
class Vocabulary:
    #: By meaning, a pattern.
    patterns: dict[str, str]
    #: A command's English name, by its name in any language.
    commands: dict[str, str]
    faces: dict[str, int]
    numbers: dict[str, int]
    #: The words that may be passed over. Each is inflected only as in its own language.
    harmless: frozenset[str]
    inflected: frozenset[str]
    endings: frozenset[str]
    #: Each word of the patterns, the commands and the numbers.
    meaningful: frozenset[str]


def _command_names(t: Language) -> list[str]:
    others = t.context(
        "more names in spreadsheets, in this order", "NORM.DIST|NORM.S.DIST|HYPGEOM.DIST|PERMUT|SUM"
    )
    return [name.lower() for name in (*command_names(t), *others.split("|"))]


def _entries(lists: Iterable[str]) -> list[str]:
    return ", ".join(lists).lower().split(", ")


def _inflected(t: Language) -> list[str]:
    stems = [word for word in _entries([harmless_words(t)]) if len(word) >= SHORTEST_STEM]
    inflected = list(stems)
    for ending in _entries([endings(t)]):
        dropped = "e" if ending[0] in "aeiou" else ""  # raise, raising
        inflected += (stem.removesuffix(dropped) + ending for stem in stems)
    return inflected


@cache
def vocabulary() -> Vocabulary:
    spoken = [language(code) for code in languages()]
    lists = [_lists(t) for t in spoken]
    meanings = {name: _entries(each[name] for each in lists) for name in lists[0]}
    english = _command_names(language("en"))
    commands = {
        name: same for t in spoken for name, same in zip(_command_names(t), english, strict=True)
    }
    named = {faces.name(t, face, star=False).lower(): face for t in spoken for face in FACES}
    numbers = {word: n for t in spoken for n, word in enumerate(faces.number_words(t)) if n}
    harmless = _entries(map(harmless_words, spoken))
    meaningful = " ".join(chain(*meanings.values(), commands, numbers))
    return Vocabulary(
        patterns={name: any_of(words) for name, words in meanings.items()}
        | {"harmless phrase": any_of(entry for entry in harmless if " " in entry)},
        commands=commands,
        faces=named,
        numbers=numbers,
        harmless=frozenset({*harmless, *named}),
        inflected=frozenset(word for t in spoken for word in _inflected(t)),
        endings=frozenset(_entries(map(endings, spoken))),
        meaningful=frozenset(LETTERS.findall(meaningful)),
    )
