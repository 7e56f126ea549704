"""The strip that every page of a class carries, and the form with which a pupil joins."""

from perudo_edu.classroom.log import CODE_LENGTH, Pupil
from perudo_edu.classroom.stage import Stage
from perudo_edu.course.info import Lesson
from perudo_edu.course.navigation import lesson_name
from perudo_edu.course.pages import PAGES
from perudo_edu.text import Language
from perudo_edu.views.html import Child, Html, h, join, rich
from perudo_edu.views.parts import aside, note, row, say

#: Of the key in the link of a class that is served with ``--url``.
KEY_LENGTH = 10


def aliases(t: Language) -> list[str]:
    animals = t.context(
        "aliases, parted by commas",
        "Otter, Fox, Owl, Lynx, Panda, Tiger, Falcon, Dolphin, Koala, Zebra, Penguin, Beaver, "
        "Eagle, Lion, Wolf, Bear, Moose, Swan, Gecko, Llama, Puma, Raven, Seal, Hedgehog, "
        "Squirrel, Flamingo, Giraffe, Kangaroo, Leopard, Toucan, Bison, Cobra, Jaguar, Pelican, "
        "Reindeer, Badger, Hare, Condor, Orca, Alpaca",
    )
    return [animal.strip() for animal in animals.split(",")]


def _box(label: str, name: str, length: int, **attributes: object) -> Html:
    box = h(
        "input",
        type="text",
        name=name,
        maxlength=4 * length,
        size=length + 3,
        autocomplete="off",
        autocapitalize="characters",
        **attributes,
    )
    return h("label.pe-control", h("span.pe-label", label), box)


def _code_box(t: Language, **attributes: object) -> Html:
    return _box(t("Been here before? Type your old code"), "code", CODE_LENGTH, **attributes)


def joining(t: Language, key: str | None, code: str, trouble: str) -> Html:
    """For a browser that is no pupil yet. ``key`` is None where the class needs none.

    ``key`` and ``code`` are what was typed. With no ``trouble`` to tell, a script sends the form.
    """
    label = t("The class’s key, from the end of its link")
    form = h(
        "form.pe-stack",
        trouble and note(trouble, tone="bad"),
        key is not None and _box(label, "key", KEY_LENGTH, value=key, required=True),
        _code_box(t, value=code),
        row(h("button.pe-primary", t("Join"))),
        method="post",
        data_enter="join",
        data_at_once=not trouble,
    )
    return h("div.pe.pe-entrance", h("div.pe-prose", h("h1", t("Join the class"))), form)


def for_pupil(
    t: Language, name: str, pupil: Pupil, ask_code: bool, code: str, trouble: str
) -> Html:
    """``ask_code`` unfolds it, for one who may have been here before. ``code`` was typed."""
    box = _code_box(t, value=code, required=True)
    form = h("form", row(box, h("button", t("Continue"))), method="post")
    leave = h(
        "button.pe-quiet",
        t("This is not me"),
        name="leave",
        value="1",
        data_leave=t(
            "You get an alias of your own. {alias} loses nothing, and comes back with their code.",
            alias=pupil.alias,
        ),
        data_cancel=t("Cancel"),
    )
    seen = t(
        "Your teacher sees your answers, hints, marks, throws and moves under this alias, and "
        "keeps them on the class’s computer. Other pupils see only your games. Your name is not "
        "stored."
    )
    inside = (
        trouble and note(trouble, tone="bad"),
        say(
            t(
                "Your code is **{code}**. Note it down: with it, you are {alias} on any device.",
                code=pupil.code,
                alias=pupil.alias,
            )
        ),
        form,
    )
    who = rich(t("You are **{alias}**", alias=pupil.alias))
    summary = h("summary", h("span", who, f" · {name}"), h("u", t("Your code")))
    return join(
        h("details", summary, h("div.pe-stack", inside), open=ask_code or bool(trouble)),
        h("form.pe-small-print", aside(seen), leave, method="post"),
    )


def invitation(t: Language, now: Stage) -> Child:
    """Where the teacher is."""
    if not isinstance(lesson := PAGES.get(now.page), Lesson):
        return None
    if now.paced:
        return aside(t("Your teacher is leading. This page follows the projector."))
    words = t("Go to where the class is: {lesson}", lesson=lesson_name(t, lesson))
    return h("a.pe-jump", words, href=f"/voila/render/{t.code}/{now.page}.ipynb#at={now.activity}")


def back_to_table(t: Language, address: str) -> Html:
    return h("a.pe-jump", t("Back to your table"), href=address)


def to_type(address: str) -> Html:
    """An address on the projector. A class's key is a part of its own, which no line break cuts."""
    place, mark, key = address.removeprefix("http://").rstrip("/").partition("#")
    return join(h("span", place), key and h("span.pe-class-key", mark, key))


def for_teacher(t: Language, name: str, view: str, address: str) -> Html:
    """While she presents, this is part of the bar below the slide."""
    hold = h("input", type="checkbox", role="switch", data_pace=True)
    return row(
        h("a", "← ", t("Class {name}", name=name), href=view),
        h("label.pe-switch", hold, h("span", t("Hold pupils here"))),
        h("b.pe-address", to_type(address)),
        h("span.pe-led-elsewhere", t("Another tab is holding the pupils.")),
    )
