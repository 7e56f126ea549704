"""What stands around a typed number: a label, a unit, an inequality, or words that hedge it."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from perudo_edu.errors import BadValue
from perudo_edu.exercises.commands import COMMAND, FUNCTIONS
from perudo_edu.exercises.known_words import refuse_unknown, refuse_unless_harmless
from perudo_edu.exercises.misreadings import unsure_of_entry
from perudo_edu.exercises.vocabulary import any_of, vocabulary

#: How a number is meant, if not simply as itself. A question says which of these it takes.
Sense = Literal["", "≥", "≤", ">", "<", "±", "part", "bid"]

# Possessive, or a long word would be tried in every way that it can be cut up.
_WORD = r"[^\W\d_]++(?:['-][^\W\d_]++)*+"
_LEAD = re.compile(rf"(?:{_WORD}(?:[ ,:]+|\.(?!\d) ?)|ca\.?(?=\d))*")
_TAIL = re.compile(rf"(?:[ ,/-]*(?:{_WORD}\.?|\((?:{_WORD}[ ,.]*)+\)))*")
_LABEL = re.compile(r"(?<![^\W\d])[pe] ?\((?:[^()]|\([^()]*\))*\) ?:?")
_COMMAND_NAME = re.compile(any_of(FUNCTIONS))
_MIRRORED = str.maketrans("≥≤><", "≤≥<>")
_SIGNS: tuple[Sense, ...] = ("≥", "≤", ">", "<", "±")


@dataclass(frozen=True, slots=True)
class Phrase:
    #: A number or a calculation.
    sum: str
    sense: Sense = ""
    #: The face that it names, as in ``7 fours``.
    face: int | None = None
    #: The far end of a range, as in ``{20, …, 60}``.
    end: int | None = None
    #: The words around it, which were passed over.
    dropped: str = ""
    #: If it may be meant otherwise, the code of the question to ask.
    unsure: str = ""


def phrases(text: str, question: str = "") -> list[Phrase]:
    """Each way to take ``text``, which is in lower case and plain signs.

    The words of ``question`` may stand around the number, as may the harmless ones.
    """
    words = vocabulary().patterns
    text = _without_remarks(_counted_in_words(text))
    unsure = unsure_of_entry(text)
    text = _LABEL.sub("=", text)
    label, last = _conclusion(text)
    last = re.sub(words["percent"], "%", last)
    if re.search(rf"\d.*{words['doubt']}.*\d", last):
        raise BadValue("answer.hedged")
    if re.search(r"\d", text):
        refuse_unknown(_COMMAND_NAME.sub(" ", text), question)
    found = [phrase for way in _ways(last) for phrase in _bare(way)]
    for phrase in found[:1]:
        refuse_unless_harmless(phrase.dropped, question)
    found = [way for phrase in found for way in _labelled(label, phrase)]
    if bid := re.fullmatch(r"(\d+)(?: ?\* ?| (?=\d\D))([1-6])(?:['-]?([^\W\d]+))?", last):
        refuse_unless_harmless(bid[3] or "", question)
        found.insert(0, Phrase(bid[1], "bid", int(bid[2])))
    if not found:
        hedged = re.search(r"\d", last) and re.search(words["doubt"], last)
        raise BadValue("answer.hedged" if hedged else "answer.unreadable")
    return [replace(phrase, unsure=phrase.unsure or unsure) for phrase in found]


def _without_remarks(text: str) -> str:
    """Without the question's number in front, a note on rounding, and phrases such as "or so"."""
    known, words = vocabulary(), vocabulary().patterns
    numbered = (
        rf"{words['part']}\.? ?\d{{1,2}} ?[a-e]?(?:\) ?|[.:] )",  # Question 2:
        r"(?:\d{1,2} ?)?\(?(?:[a-e]|i{1,3}|iv)\)[.:]? ?",  # a), (a), 2a), (ii)
        r"\d{1,2}(?:\)|[a-e][.:]) ",  # 2), 2a:
    )
    text = re.sub(rf"^(?:{'|'.join(numbered)})(?=.*\d)", "", text)
    digits = rf"(?:(?<![^ (])\d{{1,2}}|{any_of(known.numbers)})[ -]?{words['precision']}\.?"
    shorter = re.sub(rf"\( ?{digits} ?\)|{digits}", " ", text)
    if re.search(r"\d", shorter):
        text = shorter
    text = " ".join(re.sub(words["harmless phrase"], " ", text).split())
    return re.sub(r"^[,:] | ?\( ?\)|[ ,]+$|(?<=\() ", "", text)


def _counted_in_words(text: str) -> str:
    """``seven``, ``seven fours`` and ``one in three``, with digits."""
    known, words = vocabulary(), vocabulary().patterns
    first, _, rest = text.partition(" ")
    if first in known.numbers and (not rest or rest in known.faces):
        return f"{known.numbers[first]} {rest}".strip()
    number = rf"(\d+|{words['one']}|{any_of(known.numbers)})"
    between = f"{words['of']}|{words['divided']}|minus"
    pair = re.fullmatch(rf"(\D*?){number} ({between}) {number}([\d/]*|\D*)", text)
    if not pair:
        return text
    lead, left, sign, right, tail = pair.groups()
    left, right = (
        word if word.isdecimal() else known.numbers.get(word, 1) for word in (left, right)
    )
    return f"{lead}{left} {sign} {right}{tail}"


def _conclusion(text: str) -> tuple[str, str]:
    """What stands on each side of the last ``=`` or "is", unless the rest takes it back."""
    words = vocabulary().patterns
    *before, last = re.split(rf"(?:=|{words['equals']})(?=.*\d)", text)
    working = re.sub(f"{words['≥']}|{words['≤']}", "", " ".join(before))
    named_twice = re.search(r"\b([a-z]) ?=[^=]*(?:[,;]| and) ?\1 ?=", text)
    if named_twice or "≠" in text or re.search(words["doubt"], working):
        raise BadValue("answer.hedged")
    return "".join(before[-1:]).strip(), last.strip()


def _labelled(label: str, phrase: Phrase) -> list[Phrase]:
    """With what its label says of it, as in "the loss is 1.70" and "max = 25"."""
    words = vocabulary().patterns
    if phrase.sense or re.search(r"\d", label):
        return [phrase]
    if re.search(words["minus"], label) and re.fullmatch(r"[\d.,]+", phrase.sum):
        return [replace(phrase, sum=f"-{phrase.sum}"), phrase]  # "gain or loss = 2" is no loss
    for sign in _SIGNS:
        bound = rf"(?:{sign}|{words.get(sign, sign)})(?: [knx]| {words['count']})?$"
        if phrase.sum.isdecimal() and re.search(bound, label):
            return [replace(phrase, sense=sign)]
    return [phrase]


def _ways(text: str) -> list[Phrase]:
    """With the words between two numbers turned into signs."""
    words = vocabulary().patterns
    if spans := _ranges(text):
        return spans
    named = re.fullmatch(r"([^\W\d][^:]*\d[^:]*)(?<! ): (.*\d.*)", text)
    if named and not re.search(words["doubt"], named[1]):
        # After "chance of 3: ", the colon is hardly a division.
        return [*_ways(named[2]), Phrase(text)]
    text = re.sub(rf"(?<=[\d)]) ?{words['times']} ?(?=[\d(])", "*", text)
    if factor := re.fullmatch(rf"(\d+/\d+) {words['of']} (\d.*)", text):
        return [Phrase(f"{factor[1]}*{factor[2]}")]
    if share := re.fullmatch(rf"(\D*[\d.,]+\D*?) {words['of']} (\D*?)(\d[\d., ]*)(\D*)", text):
        parts = _bare(Phrase(f"{share[1]} {share[4]}".strip(), "part", dropped=share[2]))
        return [way for part in parts for way in _shares(part, share[3].strip("., "))]
    chosen = rf"(?<![\d.,])(\d+) ?(?:c|ncr|{words['choose']}) ?(\d+)"
    divided = rf"(?<=[\d)]) ?{words['divided']} ?(?=[\d(])"
    ways = (
        re.sub(divided, "/", re.sub(chosen, r" c(\1;\2)", text)),
        re.sub(chosen, r" c(\1;\2)", re.sub(divided, "/", text)),
    )
    return [Phrase(way.strip()) for way in dict.fromkeys(ways)]


def _shares(part: Phrase, whole: str) -> list[Phrase]:
    """15 of 40 is a count or a share, and 20% of 50 is a share or a count."""
    if "%" in part.sum and part.sense == "part":
        return [replace(part, sense=""), replace(part, sum=f"{part.sum}*{whole}", sense="")]
    return [part, replace(part, sum=f"{part.sum}/{whole}", sense="")]


def _ranges(text: str) -> list[Phrase]:
    """The counts from one to another, however that is written. Empty for any other entry."""
    words = vocabulary().patterns
    spans = (
        r"\( ?(\d+) ?(?:[,;] ?\d+ ?)*?[,; ]*(?:\.\.+|;|, |-)[,; ]*(\d+) ?\)",
        r"(\d+) ?(?:[,;] ?\d+ ?)*?[,; ]*\.\.+[,; ]*(\d+)",
        r"(\d+) ?≤ ?[a-z] ?≤ ?(\d+)",
        rf"(\d+) ?(?:{words['to']}|-) ?(\d+)",
    )
    for pattern in spans:
        span = re.fullmatch(rf"((?:{_WORD}:? )*){pattern}((?: {_WORD})*)", text)
        if span and int(span[2]) <= int(span[3]) and not COMMAND.search(text):
            lead, low, high, tail = span.groups()
            found = Phrase(low + tail, "≥", end=int(high), dropped=lead)
            if int(low) == 0:
                found = Phrase(high + tail, "≤", dropped=lead)
            return [found, Phrase(text)] if re.search(r"\d ?-", text) else [found]
    if end := re.fullmatch(rf"(?:({words['from']})|{words['to']}) (\d+)", text):
        if end[1] or re.match(words["≤"], text):
            return [Phrase(end[2], "≥" if end[1] else "≤")]
        return [Phrase(end[2], "≤"), Phrase(end[2], "bid")]  # a raise "to 7"
    return []


def _bare(phrase: Phrase) -> list[Phrase]:
    """Without the words before and after it, or nothing if they change what it says."""
    known, words = vocabulary(), vocabulary().patterns
    text = phrase.sum
    if mirrored := re.fullmatch(r"([^≥≤<>]*\d ?%?) ?([≥≤<>]) ?[a-z]", text):
        text = mirrored[2].translate(_MIRRORED) + mirrored[1]
    text = re.sub(r"^(\d+) ?\+$", r"≥\1", re.sub(r"^[\d.,% ]+(?=±)", "", text))
    senses = []
    for sign in _SIGNS:
        either = f"{sign}|{words[sign]}" if sign in words else sign
        # A sign may follow a name, but not a number: 3 < 4 is no answer.
        if not re.search(rf"\d.*{sign}", text):
            text, times = re.subn(either, " ", text)
            senses += [sign] * times
    text, negative = re.subn(rf"^(\D*){words['minus']}|{words['minus']}(?=\D*$)", r"\1 ", text)
    text = " ".join(text.split())
    lead, middle, tail = _parts(text)
    around = f"{lead} {phrase.dropped} {tail}"
    named = {known.faces[word] for word in re.findall(_WORD, around) if word in known.faces}
    numbers = any_of(word for word, n in known.numbers.items() if n > 2)
    refused = f"{words['doubt']}|{words['change']}|{numbers}"
    # A lone letter behind a number is a factor or a name, as in 15k or 2n.
    if re.search(refused, around) or re.fullmatch(r" ?[^\W\d]", tail) or len(senses) > 1:
        return []
    unsure = phrase.unsure
    if negative and not middle.startswith("-"):
        # Lost may be what happens, and not the sign: "a 34% chance to lose".
        middle, unsure = f"-{middle}", "answer.sign" if "%" in middle else unsure
    face = phrase.face or max(named, default=None)
    sense = senses[0] if senses else phrase.sense
    return [replace(phrase, sum=middle, sense=sense, face=face, dropped=around, unsure=unsure)]


def _parts(text: str) -> tuple[str, str, str]:
    """The words before the calculation, the calculation, and the words after it."""
    command = COMMAND.search(text)
    lead = _LEAD.match(text, 0, command.start() if command else len(text))
    start = lead.end() if lead else 0
    last = re.search(r"\d[^\w]*?(?=[ ,/-]*\(?[^\W\d]\D*$)", text)
    end = last.end() if last and _TAIL.fullmatch(text, last.end()) else len(text)
    return text[:start], text[start:end], text[end:]
