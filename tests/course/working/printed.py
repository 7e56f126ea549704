"""Everything that the product prints, as lines of plain text."""

import json
import re
from collections import Counter
from html.parser import HTMLParser

_INLINE = {"a", "b", "em", "i", "kbd", "strong", "tspan", "u"}
#: Commands for calculators and spreadsheets state no result, and the rest is not ours.
_NOT_READ = {"code", "script", "style", "textarea"}
#: A line states nothing until its blanks are filled.
_OPEN_BLANK = "\N{WHITE SQUARE}"
_CHANCES = ["0.5", "1/6", "0.05", "0.3", "0.125", "0.9", "0.001"]
_TYPED = {"n": ["5", "20", "37", "150", "2000"], "k": ["1", "1", "3", "8", "15", "40"]}


class View(HTMLParser):
    """The lines of a page, and its controls, in one pass."""

    def __init__(self, html):
        super().__init__()
        self.text, self.controls = [], []
        #: The tag whose content is passed over, and how many of its kind are open.
        self.unread, self.depth = None, 0
        self.feed(re.sub(r"<sup>(\d+)</sup>", r"^\1", html))
        lines = (line.strip() for line in "".join(self.text).split("\n"))
        self.lines = [line for line in lines if line and _OPEN_BLANK not in line]

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "option":
            self.controls.append({"data-set": self.menu, "data-value": has["value"]})
        elif tag == "select":
            self.menu = has.get("data-set")
        elif {"data-do", "data-set", "data-tick"} & set(has) and "disabled" not in has:
            self.controls.append(has)
        if self.unread:
            self.depth += tag == self.unread
            return
        if "data-figure" in has:
            labels = json.loads(has["data-figure"])["layout"].get("annotations", ())
            self.text += [f"\n{re.sub('</?[a-z][^>]*>', ' ', label['text'])}\n" for label in labels]
        if has.get("class") in ("pe-gap", "pe-gap pe-gap-asked"):
            self.text.append(_OPEN_BLANK)
        is_picture = has.get("role") == "img" and tag == "span"
        if is_picture or tag in _NOT_READ:
            self.text.append(f" {has.get('aria-label', '')} ")
            self.unread, self.depth = tag, 1
        else:
            self.text.append(self.gap(tag))

    def handle_endtag(self, tag):
        if not self.unread:
            self.text.append(self.gap(tag))
        elif tag == self.unread:
            self.depth -= 1
            self.unread = tag if self.depth else None

    def handle_data(self, data):
        if not self.unread:
            self.text.append(data)

    @staticmethod
    def gap(tag):
        return "" if tag in _INLINE else " " if tag == "span" else "\n"


def _event(control, rng):
    if "data-tick" in control:
        return {"do": control["data-tick"]}
    if "data-do" in control:
        return {"do": control["data-do"], "value": control.get("data-value", "")}
    name = control["data-set"]
    low, high = (control.get(end) or control.get(f"data-{end}") for end in ("min", "max"))
    if "data-value" in control:
        value = control["data-value"]
    elif control.get("type") == "checkbox":
        value = "checked" not in control
    elif low:
        value = rng.randint(int(low), int(high))
    else:
        value = rng.choice(_TYPED.get(name, _CHANCES))
    return {"set": name, "value": value}


def views_in_use(activity, rng):
    """The views of an activity without end, as its least used controls are used."""
    used = Counter()

    def kind(control):
        return control.get("data-do") or control.get("data-set")

    def wear(control):
        return used[kind(control)] * rng.random(), used[kind(control), control.get("data-value")]

    while True:
        view = View(activity.html())
        yield view.lines
        if not view.controls:
            return
        control = min(rng.sample(view.controls, len(view.controls)), key=wear)
        used.update([kind(control), (kind(control), control.get("data-value"))])
        activity.handle(_event(control, rng))


def question_lines(task, mistakes):
    """All that an exercise can say, with the feedback on the codes in ``mistakes``."""
    wording = task.wording
    feedback = [wording.mistakes[code] for code in mistakes]
    return [*re.split("[\n\t]", task.question), *task.hints, *task.solution, *feedback]


_COMMANDS = {
    "approx": "≈",
    "cdot": "·",
    "cdots": "· … ·",
    "times": "·",
    "dots": "…",
    "ldots": "…",
    "le": "≤",
    "ge": "≥",
    "lt": "<",
    "gt": ">",
    "ne": "≠",
    "mu": "μ",
    "sigma": "σ",
    "Phi": "Φ",
    "sim": "~",
    "mid": "|",
    "left": "",
    "right": "",
}
_ARGUMENT = r"\s*(\{[^{}]*\}|[^\s{}\\])"
_LAYOUTS = {
    rf"\\t?frac{_ARGUMENT}{_ARGUMENT}": "(({})/({}))",
    rf"\\t?binom{_ARGUMENT}{_ARGUMENT}": "(({0})!/(({1})! · ({0} − ({1}))!))",
    rf"\\sqrt\[(\d+)\]{_ARGUMENT}": "(({1})^(1/{0}))",
    rf"\\sqrt{_ARGUMENT}": "√({})",
    rf"\\(?:text|mathrm|operatorname){_ARGUMENT}": "{}",
    r"\^(\{[^{}]*\})": "^({})",
    rf"_{_ARGUMENT}": "_",
}


def _from_latex(maths):
    maths = maths.replace("{,}", ",").replace(r"\,", "\N{NO-BREAK SPACE}").replace(r"\%", "%")
    maths = re.sub(r"\\([A-Za-z]+)", lambda found: _COMMANDS.get(found[1], found[0]), maths)
    before = None
    while maths != before:  # from the inside out
        before = maths
        for pattern, layout in _LAYOUTS.items():
            maths = re.sub(
                pattern,
                lambda found, layout=layout: layout.format(
                    *(part.strip("{}") for part in found.groups())
                ),
                maths,
            )
    return re.sub(r"\\ln ?([\d.,]*\d)", r"ln(\1)", maths).replace(r"\ln", "ln")


def prose_lines(markdown):
    """A notebook's text, with its LaTeX written out and without its code and markup."""
    text = re.sub(r"```.*?```|`[^`]*`|</?[a-z][^>]*>|\]\([^)]*\)|\*", "", markdown, flags=re.DOTALL)
    text = re.sub(r"(?m)^\s*(>|-|\d+\.)\s", "", text).replace("&lt;", "<")
    return re.sub(r"\$\$?(.+?)\$\$?", lambda found: _from_latex(found[1]), text).split("\n")
