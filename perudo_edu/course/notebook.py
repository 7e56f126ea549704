"""What notebooks call: a page of the course, the dashboard and a single exercise."""

from typing import TYPE_CHECKING, Any

from perudo_edu.course.info import Lesson
from perudo_edu.course.pages import LESSONS, PAGES
from perudo_edu.errors import BadValue
from perudo_edu.text import Language, language
from perudo_edu.views.html import Html
from perudo_edu.widgets.panel import Panel
from perudo_edu.widgets.traits import panel

if TYPE_CHECKING:
    from perudo_edu.exercises.exercise import Exercise


class Page:
    """The activities of the notebook ``slug``, such as ``"04-at-least"``, in one language."""

    def __init__(self, slug: str, lang: str = "en") -> None:
        if slug not in PAGES:
            raise BadValue("value.not-an-option", name="page", value=slug, options=PAGES)
        self._info, self._t = PAGES[slug], language(lang)

    def show(self, name: str, /, **settings: Any) -> Panel:
        """The activity ``name`` as a widget. Its ``settings`` can be given here, or set later."""
        return self._widget(name, settings, strict=False)

    def _widget(self, name: str, settings: dict[str, Any], strict: bool) -> Panel:
        activities = self._info.activities().ACTIVITIES
        if name not in activities:
            raise BadValue("value.not-an-option", name="show", value=name, options=activities)
        plain = {key: v for key, v in settings.items() if not callable(v) and key != "layout"}
        key = name + "".join(f" {setting}={value}" for setting, value in plain.items())
        return panel(activities[name], (self._t,), self._info.slug, key, settings, strict)

    def practice(self, **settings: Any) -> Panel:
        """The lesson's exercises."""
        from perudo_edu.widgets.practice import Practice

        return panel(
            Practice, (self._t, self._lesson().kinds()), self._info.slug, "practice", settings
        )

    def check(self, answer: Any, task: str | None = None) -> Html:
        """Mark a task of the lesson's Python workshop. One in each lesson needs no name."""
        tasks = self._lesson().workshop().TASKS
        if task not in (None, *tasks):
            raise BadValue("value.not-an-option", name="task", value=task, options=tasks)
        return tasks[task or next(iter(tasks))](self._t, answer)

    def display(self, value: Any) -> Html:
        """A bid, odds, a distribution, a game or a solution, drawn in the page's language."""
        try:
            return Html(value._repr_html_(self._t.code))
        except (AttributeError, TypeError):
            raise BadValue("value.wrong-type", name="display", value=value, kind="Odds") from None

    def _lesson(self) -> Lesson:
        if not isinstance(self._info, Lesson):
            slugs = [lesson.slug for lesson in LESSONS]
            raise BadValue("value.not-an-option", name="page", value=self._info.slug, options=slugs)
        return self._info


def dashboard(lang: str = "en", **settings: Any) -> Panel:
    """The odds dashboard, as a widget for any notebook."""
    return Page("dashboard", lang)._widget("odds", settings, strict=True)


def exercise_widget(task: "Exercise", t: Language, settings: dict[str, Any]) -> Panel:
    """``task`` on its own, as ``Exercise.widget`` gives it."""
    from perudo_edu.widgets.checking import OneExercise

    return panel(OneExercise, (t, task), "exercise", f"{task.kind} {task.seed}", settings)
