"""An entry's letters and signs, brought into one spelling for each meaning."""

import re
import unicodedata

#: How often a recurring decimal is written out.
_REPEATS = 12

_RAISED, _LOWERED, _FRACTION = "[⁰¹²³⁴⁵⁶⁷⁸⁹]+", "[₀-₉]+", "[¼-¾⅐-⅞]"
_SIGNS = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑", "-"),
        **dict.fromkeys("×∗✕✖⨯", "*"),
        **dict.fromkeys("⋅∙•・", "·"),
        **dict.fromkeys("ˆ\u0302∧↑", "^"),
        **dict.fromkeys("≈~≃≅≙⇒→∈", "="),
        **dict.fromkeys("≧⩾", "≥"),
        **dict.fromkeys("≦⩽", "≤"),
        **dict.fromkeys("÷⁄∕∶⌟┘", "/"),
        **dict.fromkeys("[{", "("),
        **dict.fromkeys("]}", ")"),
        **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff€$£", ""),
        "√": "sqrt ",
        "φ": "phi",
        "∞": "1e99",
        "ᴇ": "e",
        "’": "'",
    }
)
_DIGRAPHS = {
    "**": "^",
    "=>": "=",
    "->": "=",
    "+/-": "±",
    ">=": "≥",
    "> =": "≥",
    "<=": "≤",
    "< =": "≤",
    "=<": "≤",
}


def plain(entry: str) -> str:
    """The entry in lower case, on one line, with one sign for each meaning."""
    text = re.sub(r"(?<=[^\W\d])√", " √", _on_the_line(entry))
    text = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS)
    text = re.sub(r"(?<![\d)])\+ ?-", "±", re.sub(r"(?<![\d)])!=", "≠", text))
    for typed, sign in _DIGRAPHS.items():
        text = text.replace(typed, sign)
    text = " ".join(text.rstrip("= \n").split())
    text = re.sub(r"\bp\^", "p", text)  # p̂
    text = re.sub(r"\bo(?=[.,]\d)", "0", text)
    text = re.sub(r"(?<=[\d)!%]) ?x ?(?=[\d(.,]|c ?\()", "*", text)
    text = re.sub(r"(?<=\d) ?e ?([-+]?) ?(?=\d)", r"e\1", text)
    text = re.sub(r"(?<=[^\d\s)!])!+$", "", text)  # an exclamation, and no factorial
    return _whole_decimals(text).removesuffix(".")


def _on_the_line(text: str) -> str:
    """Without raised, lowered and stacked digits, which the normal form would run together."""
    text = re.sub(rf"({_RAISED}|{_LOWERED}|\d+) ?[Cc] ?({_LOWERED})", r" C(\1;\2)", text)
    text = re.sub(rf"({_RAISED})[Cc](\d+)(?![.,]\d)", r" C(\1;\2)", text)
    text = re.sub(rf"(?<=[\d)])({_RAISED})[⁄ᐟ]({_RAISED})", r"^(\1/\2)", text)
    text = re.sub(rf"({_RAISED})[/⁄]({_LOWERED})", lambda m: f" ({_digits(m[0])})", text)
    text = re.sub(rf"(?<=[\d)])({_RAISED})/({_RAISED})", r"^(\1/\2)", text)
    # What is now between brackets is no exponent.
    text = re.sub(rf"(?<=\(){_RAISED}[;/](?:{_RAISED})?", lambda m: _digits(m[0]), text)
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺]+", lambda m: f"^({_digits(m[0])})", text)
    text = re.sub(rf"(?<![\d.,^])(\d+) ?({_FRACTION})", r"(\1+\2)", text)
    # A fraction in one sign is one number: ⅔³ is (2/3)³. Alone it needs no brackets.
    alone = len(re.findall(rf"{_FRACTION}|[\d√]", text)) == 1
    text = re.sub(_FRACTION, r" \g<0>" if alone else r"(\g<0>)", text)
    return re.sub(r"(?:\d[\u0304\u0305])+", lambda m: m[0][::2] * _REPEATS, text)


def _digits(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def _whole_decimals(text: str) -> str:
    """With decimals that were spaced in threes joined up, and recurring ones written out."""
    spaced = r"(?<=[.,]\d{3})(?: \d{3})*(?: \d{3}| \d\d?(?= ?(?:$|[-+*)])))(?![\d^/]|[.,]\d)"
    text = re.sub(spaced, lambda m: m[0].replace(" ", ""), text)
    text = re.sub(r"([.,]\d*)(\d)\2\.{2,}(?!\.| ?\d)", lambda m: m[1] + m[2] * _REPEATS, text)
    return re.sub(r"([.,]\d+)\.{2,}(?!\.| ?\d|[,;] ?\d)", r"\1", text)
