"""What notebooks call: a page of the course, the dashboard, the explorer and a single exercise."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import wraps
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar, cast

from perudo_edu.course.slots import Seat, Slot, lesson_named, page_named
from perudo_edu.errors import BadValue
from perudo_edu.exercises.tasks.solved import remembered
from perudo_edu.text import Language, language
from perudo_edu.views.html import Html
from perudo_edu.widgets.panel import Panel
from perudo_edu.widgets.session import Session
from perudo_edu.widgets.settings import start
from perudo_edu.widgets.traits import panel

if TYPE_CHECKING:
    from perudo_edu.exercises.exercise import Exercise

Declared = TypeVar("Declared", bound=Callable[..., Panel])


class Page:
    """One page of the course in one language: its activities, exercises and workshop checks.

    Args:
        slug: The name of the page's notebook, such as ``"04-at-least"``.
        lang: ``"en"``, ``"de"`` or ``"nb"``.

    Raises:
        ValueError: If there is no such page or language. The message lists those that there are.

    Example:
        >>> import perudo_edu as pe
        >>> page = pe.Page("04-at-least", lang="de")
        >>> tail = page.show("tail")  # end a cell with `tail` to show it
    """

    #: Set in the kernel that runs a teacher's own notebook for a live class.
    _seat: ClassVar[Seat | None] = None

    def __init__(self, slug: str, lang: str = "en") -> None:
        self._slug, self._t = page_named(slug).slug, language(lang)

    def show(self, name: str, /, **settings: Any) -> Panel:
        """One of the page's activities, as a widget.

        Args:
            name: The activity's name, as it stands in the cell of the page's notebook.
            **settings: Values to start with, and ipywidgets' ``layout``. They win over what the
                browser remembers.

        Returns:
            An ipywidget with an attribute for each setting, to set, observe or link.

        Raises:
            ValueError: If there is no such activity or setting, and then it lists those that
                there are. Also if a value is out of range or does not go with the others.

        Example:
            >>> import perudo_edu as pe
            >>> tail = pe.Page("04-at-least").show("tail", k=9)
            >>> tail.k += 1
            >>> tail.k
            10
        """
        return self._widget(name, **settings)

    def practice(self, **settings: Any) -> Panel:
        """The lesson's exercises, with fresh numbers, hints and feedback.

        Args:
            **settings: As for ``show``, such as ipywidgets' ``layout``.

        Returns:
            An ipywidget. The browser remembers which exercises are solved.

        Raises:
            ValueError: If the page is no lesson, or there is no such setting.

        Example:
            >>> import perudo_edu as pe
            >>> exercises = pe.Page("04-at-least").practice()  # end a cell with `exercises`
        """
        return self._widget(None, **settings)

    def _widget(self, name: str | None, /, layout: Any = None, **settings: Any) -> Panel:
        return panel(Slot(self._slug, self._t.code, name, settings).open(Page._seat), layout)

    def check(self, answer: Any, task: str | None = None) -> Html:
        """Mark a task of the lesson's Python workshop.

        Args:
            answer: What the task asks for: a value, or your function itself, without brackets.
                A function is tried on several cases, and stopped if it does not end.
            task: The task's name, as it stands in the workshop's cell. One task in each lesson
                needs none.

        Returns:
            The verdict, which shows when it ends a cell. A wrong answer raises nothing, and
            neither does a function that crashes: the verdict says what went wrong.

        Raises:
            ValueError: If the page is no lesson, or has no such task.

        Example:
            >>> import perudo_edu as pe
            >>> chance = pe.Binomial(50, 0.9).at_least(46)
            >>> verdict = pe.Page("04-at-least").check(chance)  # end a cell with `verdict`
        """
        tasks = lesson_named(self._slug).workshop().TASKS
        if task not in (None, *tasks):
            raise BadValue("value.not-an-option", name="task", value=task, options=tasks)
        name = task or next(iter(tasks))
        return remembered(tasks[name](self._t, answer), self._slug, name, len(tasks))

    def display(self, value: Any) -> Html:
        """Draw a value in the page's language. On its own it draws itself in English.

        Args:
            value: A bid, odds, a distribution, a game or a solution.

        Returns:
            HTML, which shows when it ends a cell.

        Raises:
            ValueError: If the value is none of those.

        Example:
            >>> import perudo_edu as pe
            >>> drawn = pe.Page("04-at-least", lang="de").display(pe.Binomial(20, 1/3))
            >>> "Standardabweichung" in drawn
            True
        """
        try:
            return Html(value._repr_html_(self._t.code))
        except (AttributeError, TypeError):
            raise BadValue("value.wrong-type", name="display", value=value, kind="Odds") from None


def _shows(slug: str, name: str) -> Callable[[Declared], Declared]:
    """Make a signature and a docstring into a function that shows an activity.

    A body could not tell a default from a value that the caller gave. Only those that were given
    are passed on, in their order, because they win over what the browser remembers and name the
    place where it does so.
    """

    def implement(declared: Declared) -> Declared:
        @wraps(declared)
        def show(lang: str = "en", **given: Any) -> Panel:
            return Page(slug, lang).show(name, **given)

        return cast(Declared, show)

    return implement


@_shows("dashboard", "odds")
def dashboard(  # type: ignore[empty-body]
    lang: str = "en",
    *,
    quantity: int = 11,
    face: int = 4,
    hand: Sequence[int] = (4, 4, 1, 3, 6),
    hidden: int = 20,
    total: int = 25,
    players: int = 5,
    rules: str = "perudo",
    jokers: bool = True,
    palifico: bool = False,
    covered: bool = False,
    own: int = 5,
    cups: Sequence[int] = (5, 5, 5, 5),
    had: Sequence[int] = (),
    seen: Sequence[int] = (),
    obligar: str = "no",
    finished: bool = False,
    layout: Any = None,
) -> Panel:
    """The odds dashboard, as a widget for any notebook.

    A setting that you give wins over what the browser remembers. One that you leave out follows
    from the others, or is as the reader left it.

    Args:
        lang: ``"en"``, ``"de"`` or ``"nb"``.
        quantity: How many dice the bid claims.
        face: The face that the bid names, 1 to 6.
        hand: Your dice: up to five faces.
        hidden: The dice that you cannot see, 0 to 100.
        total: All dice on the table, with your own.
        players: How many have dice, 2 to 10.
        rules: The name of a preset, such as ``"perudo"`` or ``"bluff"``.
        jokers: Whether the joker counts for every face.
        palifico: Whether this is a palifico round.
        covered: Hide your dice, and count them as unknown.
        own: How many dice you have, 0 to 5.
        cups: How many dice each of the others has, with 0 for one who is out.
        had: The seats that have had their palifico. Yours is 0.
        seen: The faces of the others' dice that lie open, where the rules have that.
        obligar: ``"no"``, ``"ask"``, ``"open"`` or ``"closed"``, where the rules have that round.
        finished: Whether the game is over.
        layout: ipywidgets' layout, such as ``{"width": "600px"}``.

    Returns:
        An ipywidget with an attribute for each setting, to set, observe or link. Its ``value``
        is the ``Odds`` on show, which can be observed but not set.

    Raises:
        ValueError: If a setting is unknown, is out of range or does not go with the others.

    Example:
        >>> import perudo_edu as pe
        >>> dash = pe.dashboard(hidden=10, quantity=6, face=3, hand=[3, 3, 1])
        >>> dash.hidden = 12  # end a cell with `dash` to show it
        >>> round(dash.value.at_least, 3)
        0.819
    """


@_shows("explorer", "explorer")
def explorer(  # type: ignore[empty-body]
    lang: str = "en",
    *,
    n: int = 20,
    p: float | Fraction | str = "1/3",
    relation: str = "at-least",
    k: int = 8,
    upper: int = 10,
    cumulative: bool = False,
    normal: bool = False,
    mode: str = "chance",
    side: str = "more",
    level: float | Fraction | str = 0.05,
    truth: float | Fraction | str | None = None,
    unknown: str = "n",
    tail: str = "at-least",
    target: float | Fraction | str = 0.9,
    runs: int = 100,
    seed: int = 1,
    layout: Any = None,
) -> Panel:
    """The explorer, as a widget: any question about any binomial distribution.

    A setting that you give wins over what the browser remembers. One that you leave out is as
    the reader left it. A chance may be a number, a ``Fraction``, or text such as ``"1/6"``.

    Args:
        lang: ``"en"``, ``"de"`` or ``"nb"``.
        n: The number of trials, 0 to 1,000,000.
        p: The chance of a hit. In a test, that of the null hypothesis.
        relation: The question: ``"exactly"``, ``"at-least"``, ``"at-most"``, ``"more-than"``,
            ``"fewer-than"`` or ``"between"``.
        k: The number of hits that the question is about. In a test, the hits seen.
        upper: Where ``"between"`` ends. Both ends count.
        cumulative: Draw P(X ≤ k) in place of P(X = k).
        normal: Add the normal curve, and its estimate with the continuity correction.
        mode: ``"chance"``, ``"test"``, ``"solve"`` or ``"simulate"``.
        side: What a test suspects: ``"more"``, ``"fewer"`` or ``"either"``.
        level: A test's significance level.
        truth: The real p for which a test's power is worked out. None takes one on the suspected
            side.
        unknown: What to solve for: ``"n"``, ``"k"`` or ``"p"``.
        tail: The chance to solve with: ``"at-least"`` or ``"at-most"`` k hits.
        target: What that chance has to reach.
        runs: How often to simulate the n trials, 0 to 100,000.
        seed: The same seed gives the same runs, 0 to 1,000,000.
        layout: ipywidgets' layout, such as ``{"width": "600px"}``.

    Returns:
        An ipywidget with an attribute for each setting, to set, observe or link. Its ``value``
        is the ``Binomial`` on show, which can be observed but not set. When it has solved for n
        or p, that is the distribution that it found.

    Raises:
        ValueError: If a setting is unknown, is out of range or does not go with the others.

    Example:
        >>> import perudo_edu as pe
        >>> sixes = pe.explorer(n=60, p="1/6", k=16)  # end a cell with `sixes` to show it
        >>> sixes.value.mean
        10.0
        >>> sixes.n = 120
        >>> sixes.value.mean
        20.0
    """


def exercise_widget(task: "Exercise", t: Language, settings: dict[str, Any]) -> Panel:
    """``task`` on its own, as ``Exercise.widget`` gives it."""
    from perudo_edu.widgets.checking import OneExercise

    layout = settings.pop("layout", None)
    activity = start(OneExercise, (t, task), settings)
    return panel(Session(activity, "exercise", f"{task.kind} {task.seed}", settings), layout)
