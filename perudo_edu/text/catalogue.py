"""A language: its gettext catalogue, its number formats and its words for bids.

Everything that differs between languages is a message, so a new one needs no code.
"""

import gettext
from collections.abc import Iterable, Mapping
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from perudo_edu.chances import Tiny
from perudo_edu.errors import BadValue
from perudo_edu.rules import PERUDO, Bid, Rules
from perudo_edu.text import faces

LOCALE_DIR = Path(__file__).parent / "locale"
DOMAIN = "perudo_edu"
_SCHOOL_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def N_(message: str) -> str:
    """Mark a message for translation where no language is at hand yet."""
    return message


class Phrase(str):
    """Words in lower case that take a capital when they open a sentence."""


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def rounded(value: float | Fraction, places: int, shift: int = 0) -> Decimal:
    """``value`` × 10**shift to ``places`` decimals, with halves rounded up as in school."""
    # A float's last two digits are noise: 3 * 0.35 is 1.0499999999999998, and stands for 1.05.
    whole = isinstance(value, int | Fraction) and value.denominator == 1
    exact = Decimal(int(value) if whole else f"{float(value):.15g}").scaleb(shift, _SCHOOL_ROUNDING)
    return exact.quantize(Decimal(1).scaleb(-places), context=_SCHOOL_ROUNDING)


class Language:
    """Call it to translate: ``t("You hold {held}.", held=3)``. Values are formatted to suit."""

    def __init__(self, code: str) -> None:
        self.code = code
        self._catalogue = gettext.translation(DOMAIN, LOCALE_DIR, [code], fallback=True)
        self.name = self.context("name of this language", "English")
        self.decimal = self.context("decimal separator", ".")
        self.group = self.context("thousands separator", ",")
        self.divide = self.context("division sign", "÷")
        self._percent = self.context("percentage", "{number}%")
        self._separators = str.maketrans({".": self.decimal, ",": self.group, "-": "−"})

    def __call__(self, message: str, /, **values: Any) -> str:
        return self._fill(self._catalogue.gettext(message), values)

    def plural(self, one: str, many: str, n: int, /, **values: Any) -> str:
        """The form that suits ``n``, which the message can name as ``{n}``."""
        return self._fill(self._catalogue.ngettext(one, many, n), {"n": n, **values})

    def context(self, context: str, message: str, /, **values: Any) -> str:
        """A message whose ``context`` tells translators which sense is meant."""
        return self._fill(self._catalogue.pgettext(context, message), values)

    def number(self, value: float | Fraction, places: int | None = None) -> str:
        """With ``places`` decimals; by default up to four, without trailing zeros."""
        exact = rounded(value, 4 if places is None else places)
        digits = f"{exact or abs(exact):,f}"
        return (digits.rstrip("0").rstrip(".") if places is None else digits).translate(
            self._separators
        )

    def signed(self, value: float | Fraction, places: int = 2) -> str:
        return ("+" if rounded(value, places) > 0 else "") + self.number(value, places)

    def chance(self, value: float | Fraction, places: int = 4, shift: int = 0) -> str:
        """A probability as a decimal. Only the impossible is 0, and only the certain is 1."""
        shown, always = rounded(value, places, shift), 10**shift
        if value in (0, 1) and not isinstance(value, Tiny):
            return str(int(shown))
        step = Decimal(1).scaleb(-places)
        digits = f"<{step:f}" if shown == 0 else f">{always - step}" if shown == always else None
        return (digits or f"{shown:f}").translate(self._separators)

    def percent(self, value: float | Fraction, places: int = 1) -> str:
        """A probability as a percentage: 33.9%, <0.1%, >99.9%, and 0% or 100% only if true."""
        return self.with_percent_sign(self.chance(value, places, shift=2))

    def with_percent_sign(self, digits: str) -> str:
        return self._percent.replace("{number}", digits)

    def fraction(self, value: Fraction) -> str:
        """A parameter as people write it: 1/3 and 1/6 as fractions, 0.85 as a decimal."""
        for places in range(13):
            if 10**places % value.denominator == 0:
                return self.number(value, places)
        return str(value).replace("-", "−")

    def bid(self, bid: Bid, rules: Rules = PERUDO) -> Phrase:
        """``eleven fours``."""
        return self.dice(bid.quantity, bid.face, rules)

    def dice(self, count: int, face: int, rules: Rules = PERUDO) -> Phrase:
        """Any number of a face: ``no fours``, ``one four``, ``13 fours``."""
        return Phrase(faces.counted(self, count, face, star=rules.joker == face == 6))

    def face(self, face: int, rules: Rules = PERUDO) -> Phrase:
        """A face in the plural: ``fours``."""
        return Phrase(faces.name(self, face, star=rules.joker == face == 6))

    def listing(self, items: Iterable[Any]) -> str:
        """``2, 3 and 5``."""
        *most, last = [self.value(item) for item in items] or [""]
        return self("{most} and {last}", most=", ".join(most), last=last) if most else last

    def value(self, value: Any) -> str:
        """Any value as it stands in a sentence."""
        if isinstance(value, Bid):
            return self.bid(value)
        if isinstance(value, Fraction):
            return self.fraction(value)
        if isinstance(value, int | float) and not isinstance(value, bool):
            return self.number(value)
        return value if isinstance(value, str) else str(value)

    def explain(self, error: BadValue) -> str:
        """Why a value or a move was refused."""
        return error.explain(self)

    def _fill(self, template: str, values: Mapping[str, Any]) -> str:
        if not values:
            return template
        words = {key: self.value(value) for key, value in values.items()}
        filled = template.format_map(words)
        opener = words.get(template[1:].partition("}")[0]) if template[0] == "{" else None
        return capital(filled) if isinstance(opener, Phrase) and filled[-1] in ".?!" else filled


@cache
def languages() -> tuple[str, ...]:
    """English, and every language with a compiled catalogue."""
    return ("en", *sorted(path.parts[-3] for path in LOCALE_DIR.glob(f"*/*/{DOMAIN}.mo")))


def match_language(tag: str) -> str | None:
    """Our language for a tag such as ``de-AT`` or ``nb_NO.UTF-8``, if there is one."""
    code = tag.strip().lower().replace("_", "-").replace(".", "-").partition("-")[0]
    code = {"no": "nb", "nn": "nb"}.get(code, code) if code not in languages() else code
    return code if code in languages() else None


_load = cache(Language)


def language(code: str = "en") -> Language:
    found = match_language(code) if isinstance(code, str) else None
    if found is None:
        raise BadValue("value.not-an-option", name="lang", value=code, options=languages())
    return _load(found)
