"""What a notebook's code cells ask for, found without running them.

A built page's cells only import the library, name their page and show its activities. So do those
of a teacher's copy with other settings.
"""

import ast
import re
from typing import Any, NamedTuple

from perudo_edu.course.slots import Slot

#: Jupyter does not show a value that a semicolon follows.
_SILENCED = re.compile(r";(?:\s|#[^\n]*+)*+\Z")
#: Python's parser raises the last two for code that is nested too deeply.
_UNREADABLE = (SyntaxError, ValueError, TypeError, ArithmeticError, RecursionError, MemoryError)


class OwnCode(Exception):
    """A cell does something else, and so needs a kernel."""

    def __init__(self, cell: int) -> None:
        super().__init__(cell)
        self.cell = cell


class _Library:
    """Takes the calls that ``import perudo_edu`` offers."""

    def Page(self, slug: str, lang: str = "en") -> "_Page":
        return _Page(slug, lang)

    def dashboard(self, lang: str = "en", **settings: Any) -> Slot:
        return Slot("dashboard", lang, "odds", settings)

    def explorer(self, lang: str = "en", **settings: Any) -> Slot:
        return Slot("explorer", lang, "explorer", settings)


class _Page(NamedTuple):
    slug: str
    lang: str

    def show(self, name: str, /, **settings: Any) -> Slot:
        return Slot(self.slug, self.lang, name, settings)

    def practice(self, **settings: Any) -> Slot:
        return Slot(self.slug, self.lang, None, settings)


_METHODS: dict[type, tuple[str, ...]] = {
    _Library: ("Page", "dashboard", "explorer"),
    _Page: ("show", "practice"),
}


def _literal(node: ast.expr) -> Any:
    """Also a chance that is written as 1/6."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
        return ast.literal_eval(node.left) / ast.literal_eval(node.right)
    return ast.literal_eval(node)


class Calls:
    """Reads one notebook's cells, in order."""

    def __init__(self) -> None:
        self._names: dict[str, _Library | _Page] = {}

    def read(self, source: str, cell: int) -> Slot | None:
        """The activity that the cell numbered ``cell`` shows, if any. Raises OwnCode."""
        shown = None
        try:
            for statement in ast.parse(source).body:
                if shown:
                    raise ValueError("an activity that is not the last line, and so not shown")
                shown = self._follow(statement)
        except _UNREADABLE as error:
            raise OwnCode(cell) from error
        if shown and _SILENCED.search(source):
            raise OwnCode(cell)
        return shown

    def _follow(self, statement: ast.stmt) -> Slot | None:
        match statement:
            case ast.Import([ast.alias("perudo_edu", alias)]):
                self._names[alias or "perudo_edu"] = _Library()
                return None
            case ast.Assign([ast.Name(name)], value):
                if isinstance(page := self._value(value), _Page):
                    self._names[name] = page
                    return None
            case ast.Expr(value):
                if isinstance(slot := self._value(value), Slot) and "layout" not in slot.settings:
                    return slot
        raise ValueError("another statement")

    def _value(self, node: ast.expr) -> _Library | _Page | Slot:
        match node:
            case ast.Name(name) if name in self._names:
                return self._names[name]
            case ast.Call(ast.Attribute(owner, method), arguments, keywords):
                taker = self._value(owner)
                if method in _METHODS.get(type(taker), ()):
                    named: Any = {each.arg: _literal(each.value) for each in keywords}
                    made: _Page | Slot = getattr(taker, method)(*map(_literal, arguments), **named)
                    return made
        raise ValueError("another expression")
