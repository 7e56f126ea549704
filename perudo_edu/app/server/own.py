"""A teacher's folder of notebooks: her copies of the built ones, and new ones beside them."""

import re
import sys
from pathlib import Path
from typing import Any
from urllib.parse import quote

from perudo_edu.app import paths
from perudo_edu.text import N_, Language, language, languages
from perudo_edu.text.errors import Refusal
from perudo_edu.views.html import Child, h

MAX_MEGABYTES = 50
_DEPTHS = ("*.ipynb", "*/*.ipynb", "*/*/*.ipynb")
_HEADING = re.compile(r"^# +(.+)", re.MULTILINE)
#: A comment, or something in which ``<!--`` is shown and begins none.
_COMMENT_OR_CODE = re.compile(
    r"""
    (?P<comment> <!-- .*? (?: --> | \Z ) )
    | ^[ ]* (?P<fence> `{3,}(?=[^`\n]*$) | ~{3,} ) .*? ^[ ]* (?P=fence) [`~]*   # a block of code
    | (?<!`) (?P<ticks> `++ ) [^\n]*? (?<!`) (?P=ticks) (?!`)                  # code in a line
    | \\[\\`]                                                                  # an escaped sign
    """,
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
#: What reading JSON that is no notebook can raise.
_DAMAGED = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


def _without_comments(text: str) -> str:
    return _COMMENT_OR_CODE.sub(lambda found: "" if found["comment"] else found[0], text)


class OwnNotebooks:
    """``t`` is the teacher's language: the terminal's, and that of a notebook which names none."""

    def __init__(self, folder: Path, t: Language) -> None:
        self.folder, self.t = folder, t
        self._read: dict[str, tuple[tuple[int, int], Any]] = {}

    @classmethod
    def at(cls, name: str | None, t: Language) -> "OwnNotebooks | None":
        """The folder that ``--notebooks`` names, if it names any."""
        if name is None:
            return None
        try:
            folder = Path(name).expanduser().resolve()
            if name and folder.is_dir():
                return cls(folder, t)
        except (OSError, RuntimeError, ValueError):
            pass
        raise Refusal(
            N_("“{folder}” is not a folder. Make your copies first, with: perudo-edu lab"),
            folder=name,
        )

    def announcement(self) -> str:
        return self.t(
            "Every notebook in {folder} is served, and visitors can read what it shows.",
            folder=self.folder,
        )

    def _is_served(self, path: Path) -> bool:
        return (
            path.is_relative_to(self.folder)
            and path.suffix == ".ipynb"
            and not any(part.startswith(".") for part in path.relative_to(self.folder).parts)
        )

    def names(self) -> list[str]:
        """Such as ``en/quiz.ipynb``. A link counts only if it leads to a notebook of the folder."""
        found = (path for pattern in _DEPTHS for path in self.folder.glob(pattern))
        return sorted(
            path.relative_to(self.folder).as_posix()
            for path in found
            if self._is_served(path) and path.is_file() and self._is_served(path.resolve())
        )

    def read(self, name: str) -> Any | None:
        """One of ``names`` as it is on disk, or None if it is damaged. Do not change it."""
        import nbformat  # it loads slowly, and the command prints its address first

        path = self.folder / name
        stamp = (found := path.stat()).st_mtime_ns, found.st_size
        if name not in self._read or self._read[name][0] != stamp:
            self._read[name] = stamp, None
            try:
                if found.st_size > MAX_MEGABYTES * 2**20:
                    raise ValueError(name)
                saved = nbformat.reader.reads(path.read_text(encoding="utf-8-sig"))
                self._read[name] = stamp, self._as_page(name, nbformat.convert(saved, 4))
            except (*_DAMAGED, nbformat.ValidationError):
                print(self.complaint(self.t, name), file=sys.stderr, flush=True)
        return self._read[name][1]

    @staticmethod
    def complaint(t: Language, name: str) -> str:
        return t(
            "{name} cannot be opened. It is damaged, or larger than {limit} MB.",
            name=name,
            limit=MAX_MEGABYTES,
        )

    def _as_page(self, name: str, saved: Any) -> Any:
        """Without comments and what was saved of earlier runs. Both may hold answers."""
        import nbformat

        page = nbformat.v4.new_notebook()
        for number, cell in enumerate(saved.cells, start=1):
            if "lab-only" in cell.get("metadata", {}).get("tags", ()):
                continue
            source = "".join(cell.source)
            if cell.cell_type != "code":
                source = _without_comments(source)
            kept = {"cell_type": cell.cell_type, "source": source}
            kept |= {"metadata": {"number": number}, "attachments": cell.get("attachments", {})}
            page.cells.append(nbformat.from_dict(kept | {"outputs": [], "execution_count": None}))
        info = saved.metadata.get("perudo_edu", {})
        named = (info.get("lang"), name.partition("/")[0], self.t.code)
        lang = next(code for code in named if code in languages())
        prose = "\n".join(cell.source for cell in page.cells if cell.cell_type == "markdown")
        title = heading[1].strip() if (heading := _HEADING.search(prose)) else Path(name).stem
        page.metadata.update(
            title=title,
            perudo_edu={"lang": lang, "slug": str(info.get("slug", "")), "own": name},
            has_menu='class="pe-bar"' in prose,
        )
        return page

    @staticmethod
    def place(t: Language, notebook: Any, cell: Any | None = None) -> str:
        """Where something failed. Cells are counted as JupyterLab shows them."""
        name = notebook.metadata.perudo_edu.own
        if cell is None:
            return t("{name}, after a control was used", name=name)
        return t("{name}, cell {number}", name=name, number=cell.metadata.get("number", 0))

    def heading(self, notebook: Any, cell: Any | None = None) -> str:
        return self.t("Error in {place}:", place=self.place(self.t, notebook, cell))

    def cards(self, t: Language) -> Child:
        """For the home page: her new notebooks, those in the page's language first."""
        built = paths.notebooks()
        new = {name: self.read(name) for name in self.names() if name not in built}
        pages = [page.metadata for page in new.values() if page]
        pages.sort(key=lambda page: page.perudo_edu.lang != t.code)

        def card(page: Any) -> Child:
            name = page.perudo_edu.own
            about = f"{Path(name).stem} · {language(page.perudo_edu.lang).name}"
            words = h("span", h("strong", page.title), h("span", about))
            return h("li", h("a.pe-card", words, href=f"/voila/render/{quote(name)}"))

        listed = h("h2", t("From your teacher")), h("ul.pe-cards", map(card, pages))
        return bool(pages) and h("div.pe.pe-home", listed)
