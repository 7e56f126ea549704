"""What notebooks call: a page of the course, the dashboard and a single exercise."""

from typing import TYPE_CHECKING, Any, ClassVar

from perudo_edu.course.slots import Seat, Slot, lesson_named, page_named
from perudo_edu.errors import BadValue
from perudo_edu.text import Language, language
from perudo_edu.views.html import Html
from perudo_edu.widgets.panel import Panel
from perudo_edu.widgets.session import Session
from perudo_edu.widgets.settings import start
from perudo_edu.widgets.traits import panel

if TYPE_CHECKING:
    from perudo_edu.exercises.exercise import Exercise


class Page:
    """The activities of the notebook ``slug``, such as ``"04-at-least"``, in one language."""

    #: Set in the kernel that runs a teacher's own notebook for a live class.
    _seat: ClassVar[Seat | None] = None

    def __init__(self, slug: str, lang: str = "en") -> None:
        self._slug, self._t = page_named(slug).slug, language(lang)

    def show(self, name: str, /, **settings: Any) -> Panel:
        """The activity ``name`` as a widget. Its ``settings`` can be given here, or set later."""
        return self._widget(name, **settings)

    def practice(self, **settings: Any) -> Panel:
        """The lesson's exercises."""
        return self._widget(None, **settings)

    def _widget(self, name: str | None, /, layout: Any = None, **settings: Any) -> Panel:
        return panel(Slot(self._slug, self._t.code, name, settings).open(Page._seat), layout)

    def check(self, answer: Any, task: str | None = None) -> Html:
        """Mark a task of the lesson's Python workshop. One in each lesson needs no name."""
        tasks = lesson_named(self._slug).workshop().TASKS
        if task not in (None, *tasks):
            raise BadValue("value.not-an-option", name="task", value=task, options=tasks)
        return tasks[task or next(iter(tasks))](self._t, answer)

    def display(self, value: Any) -> Html:
        """A bid, odds, a distribution, a game or a solution, drawn in the page's language."""
        try:
            return Html(value._repr_html_(self._t.code))
        except (AttributeError, TypeError):
            raise BadValue("value.wrong-type", name="display", value=value, kind="Odds") from None


def dashboard(lang: str = "en", **settings: Any) -> Panel:
    """The odds dashboard, as a widget for any notebook."""
    return Page("dashboard", lang).show("odds", **settings)


def exercise_widget(task: "Exercise", t: Language, settings: dict[str, Any]) -> Panel:
    """``task`` on its own, as ``Exercise.widget`` gives it."""
    from perudo_edu.widgets.checking import OneExercise

    layout = settings.pop("layout", None)
    activity = start(OneExercise, (t, task), settings)
    return panel(Session(activity, "exercise", f"{task.kind} {task.seed}", settings), layout)
