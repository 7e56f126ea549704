"""The keys under an answer box, for the signs that a phone's number keyboard lacks."""

from perudo_edu.text import Language
from perudo_edu.views.html import Html, h


def _keys(t: Language) -> list[tuple[str, str, str]]:
    """What each key shows, what it types, and what a screen reader calls it."""
    separator = ";" if t.decimal == "," else ","
    return [
        ("C(", "C(", t("Binomial coefficient")),
        (separator, separator, t("Separator between n and k")),
        ("(", "(", t("Opening bracket")),
        (")", ")", t("Closing bracket")),
        ("×", "*", t("Multiplied by")),
        ("^", "^", t("To the power of")),
        ("/", "/", t("Fraction bar")),
        ("+", "+", t("Plus")),
        ("−", "-", t("Minus")),
        (t.decimal, t.decimal, t("Decimal sign")),
        ("%", "%", t("Per cent")),
        ("√(", "√(", t("Square root")),
        ("!", "!", t("Factorial")),
    ]


def answer_keys(t: Language) -> Html:
    """For the box in the same ``.pe-entry``. See ``44-answer-keys.js``."""
    common = {"type": "button", "tabindex": -1, "data_repeat": True}
    keys = (
        h("button", shown, data_types=typed, aria_label=name, **common)
        for shown, typed, name in _keys(t)
    )
    letters = h(
        "button", "abc", data_letters=True, aria_label=t("Letters"), aria_pressed=False, **common
    )
    label = t("Keys for calculations")
    return h("div.pe-keys", keys, letters, role="group", aria_label=label)
