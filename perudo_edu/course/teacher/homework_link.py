"""Setting homework: a link for the pupils, and a marking code that stays with the teacher.

``56-shared-link.js`` completes the link from the page's address.
"""

import os
from typing import Any, TypedDict

from perudo_edu.exercises.homework_code import Assignment, assign, lock_of
from perudo_edu.exercises.question_set import QuestionSet
from perudo_edu.text import N_, Language
from perudo_edu.text.errors import Refusal
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import aside, more, row
from perudo_edu.widgets.activity import Activity, action
from perudo_edu.widgets.controls import button
from perudo_edu.widgets.fields import Data

MAX_SET = 300
#: In this variable ``perudo-edu serve`` tells its kernels where other devices reach it.
NETWORK_ADDRESS = "PERUDO_EDU_NETWORK_ADDRESS"


def _host() -> dict[str, str | None]:
    """On a hub, on Binder and on her laptop the teacher's own address is of no use to a pupil."""
    known = os.environ.get
    hub = known("JUPYTERHUB_HOST", "") + known("JUPYTERHUB_BASE_URL", "/")
    binder = known("BINDER_LAUNCH_HOST", "").rstrip("/")
    return {
        "data_own": known("JUPYTERHUB_SERVICE_PREFIX"),
        "data_hub": f"{hub}hub/user-redirect/",
        "data_binder": f"{binder}/{known('BINDER_REQUEST')}" if binder else None,
        "data_network": known(NETWORK_ADDRESS),
    }


def shared_link(t: Language, code: str) -> Child:
    target = f"homework.ipynb?questions={code}"
    local = t(
        "This address works only on this computer or in its network. For homework, open this page"
        " on your school’s site or hub, or give pupils the code below."
    )
    link = h(
        "pe-shared-link",
        row(
            h("button.pe-primary", t("Copy the link"), type="button", data_copy=True),
            h("a", t("Try it as a pupil"), href=target, target="_blank"),
        ),
        data_code=code,
        data_label=t("The link for your pupils"),
        data_copied=t("Copied."),
        data_local=local,
        **_host(),
    )
    return (
        link,
        aside(
            t(
                "Each pupil gets their own numbers and saves a small file to hand in. To set the"
                " same questions a second time, change the title."
            )
        ),
        more(
            t("A code in place of the link"),
            aside(t("Pupils paste it on the page “Homework” of any copy of perudo-edu.")),
            h("p", h("code.pe-code", code)),
        ),
    )


class SetHomework(TypedDict):
    code: str
    title: str
    marking_code: str


def _checked(stored: Any) -> list[SetHomework]:
    return [
        SetHomework(
            code=str(one["code"]), title=str(one["title"]), marking_code=str(one["marking_code"])
        )
        for one in stored
    ]


class SetsHomework(Activity):
    """Subclasses say which questions are ``chosen``. The page for marking reads ``homework`` from
    the browser's storage, so that the teacher need not type her code there.
    """

    #: All that she has set, oldest first. Only ``forget_homework`` removes any.
    homework = Data[list[SetHomework]]([], _checked, limit=1_000_000)

    @property
    def chosen(self) -> QuestionSet:
        raise NotImplementedError

    def _set_already(self) -> SetHomework | None:
        chosen = self.chosen
        for one in self.homework:
            if Assignment(chosen, lock_of(one["marking_code"])).code == one["code"]:
                return one
        return None

    @action
    def set_homework(self) -> None:
        if self._set_already():
            return
        if len(self.homework) >= MAX_SET:
            raise Refusal(
                N_("This browser keeps {limit} homeworks. Remove an old one first."), limit=MAX_SET
            )
        homework, marking_code = assign(self.chosen)
        new = SetHomework(code=homework.code, title=homework.title, marking_code=marking_code)
        self.homework = [*self.homework, new]
        self.focus("pe-shared-link [data-copy]")

    @action
    def forget_homework(self, code: str) -> None:
        self.homework = [one for one in self.homework if one["code"] != code]

    def homework_offer(self) -> Child:
        """The link for the chosen questions, or the button that makes one."""
        if one := self._set_already():
            return self._handout(one)
        return row(button(self.t("Make the link"), "set_homework", primary=True))

    def homework_list(self) -> Child:
        """Every homework that she has set, latest first."""
        if not self.homework:
            return None
        t = self.t
        entries = []
        for one in reversed(self.homework):
            name = f"{one['title'] or t('Homework')} · {one['code'][-5:]}"
            question = t("Remove {name} and its marking code from this browser?", name=name)
            remove = button(t("Remove"), "forget_homework", one["code"], data_confirm=question)
            entry = more(name, self._handout(one), row(remove))
            entries.append(h("div", entry, data_key=one["code"]))
        return (
            h("h3", t("Homework that you have set")),
            aside(t("If pupils use this browser too, note the marking code and remove the entry.")),
            h("div.pe-stack", entries),
        )

    def _handout(self, one: SetHomework) -> Child:
        t = self.t
        advice = t(
            "It shows the right answers, so keep it from your pupils. This browser remembers it."
            " Note it down to mark in another one."
        )
        secret = h("p", h("code.pe-code.pe-marking-code", one["marking_code"]))
        return (
            shared_link(t, one["code"]),
            h("div", more(t("Your marking code"), secret), data_key=one["code"]),
            aside(advice),
        )
