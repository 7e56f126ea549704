"""A figure laid out: margins in pixels around a plot in which everything is placed by shares."""

from collections.abc import Iterator
from typing import Any

from perudo_edu.views.html import Html, h, join
from perudo_edu.views.still.axes import Axis
from perudo_edu.views.still.histogram import as_bars
from perudo_edu.views.still.marks import box, pen, pinned, segment, width_of, words
from perudo_edu.views.still.traces import Bars, Scatter, Series, arrange

KINDS: dict[str, type[Series]] = {
    "bar": Bars,
    "histogram": Bars,
    "scatter": Scatter,
    "scattergl": Scatter,
}
_DEFAULTS = {
    "font": {"family": "Arial, sans-serif", "size": 12, "color": "#444"},
    "paper_bgcolor": "#fff",
    "plot_bgcolor": "#fff",
    "colorway": ["#1f77b4", "#ff7f0e", "#2ca02c", "#d62728", "#9467bd", "#8c564b"],
    "separators": ".,",
    "barmode": "group",
    "margin": {"l": 64, "r": 20, "t": 24, "b": 48},
}
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
#: For each of plotly's anchors: the baseline's place in em, and how much of the text is above.
_BASELINES = {"top": (1.18, 0.0), "middle": (0.35, 0.5), "bottom": (-0.43, 1.0)}
_TITLE_HEIGHT, _KEY_WIDTH, _KEY_HEIGHT = 30, 40, 20


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    both = {
        name for name in over if isinstance(under.get(name), dict) and isinstance(over[name], dict)
    }
    return {**under, **over, **{name: _merged(under[name], over[name]) for name in both}}


def _title(settings: dict[str, Any]) -> str:
    title = settings.get("title") or ""
    return str(title.get("text") or "" if isinstance(title, dict) else title)


class Plot:
    def __init__(self, figure: dict[str, Any], width: int, height: int) -> None:
        asked = figure.get("layout", {})
        template = asked.get("template", {}).get("layout", {})
        self.layout = layout = _merged(_merged(_DEFAULTS, template), asked)
        self.font, self.margin = layout["font"], dict(layout["margin"])
        self._axes: dict[str, Axis] = {}
        self._series = [self._read(*pair) for pair in enumerate(figure.get("data", ()))]
        groups: dict[tuple[Axis, Axis], list[Bars]] = {}
        for bars in self._series:
            if isinstance(bars, Bars):
                groups.setdefault((bars.along, bars.up), []).append(bars)
        for group in groups.values():
            gap = layout.get("bargap", 0 if "slot" in group[0].trace else 0.2)
            arrange(group, layout["barmode"], gap)
        for axis in {self._axis("x"), self._axis("y"), *self._axes.values()}:
            axis.fit()
        self.width = width - self.margin["l"] - self.margin["r"]
        self._keys = self._key_rows()
        legend, legend_height = layout.get("legend", {}), _KEY_HEIGHT * len(self._keys)
        self._keys_below = legend.get("yref") == "container" and legend.get("y") == 0
        above = _TITLE_HEIGHT * bool(_title(layout))
        if self._keys_below:
            self.margin["b"] += legend_height
        else:
            above += legend_height
        self.margin["t"] = max(self.margin["t"], above + 10 if above else 0)
        self.height = height - self.margin["t"] - self.margin["b"]

    def _axis(self, name: str) -> Axis:
        if name not in self._axes:
            settings = self.layout.get(f"{name[0]}axis{name[1:]}", {})
            self._axes[name] = Axis(settings, upright=name[0] == "y")
        return self._axes[name]

    def _read(self, index: int, trace: dict[str, Any]) -> Series:
        if (kind := trace.get("type", "scatter")) not in KINDS:
            raise ValueError(f"a still cannot show a trace of type {kind!r}")
        if any(isinstance(trace.get(name), dict) for name in "xy"):
            raise ValueError("a still needs its numbers as lists, not as packed arrays")
        trace = {"name": f"trace {index}", **(as_bars(trace) if kind == "histogram" else trace)}
        x, y = (self._axis(trace.get(f"{name}axis", name)) for name in "xy")
        colours = self.layout["colorway"]
        return KINDS[kind](trace, x, y, colours[index % len(colours)])

    def _key_rows(self) -> list[list[tuple[float, Series]]]:
        """The legend's rows: each entry with its distance from the left."""
        listed = [series for series in self._series if series.trace.get("showlegend", True)]
        rows: list[list[tuple[float, Series]]] = []
        left = 0.0
        for series in listed if self.layout.get("showlegend", len(listed) > 1) else ():
            needs = _KEY_WIDTH + self.font["size"] * width_of(series.trace["name"])
            if not rows or left + needs > self.width:
                rows.append([])
                left = 0
            rows[-1].append((left, series))
            left += needs
        return rows

    def is_fixed(self) -> bool:
        """Whether the figure leaves plotly no range, margin or legend to work out by measuring."""
        ranges = all("range" in axis.settings for axis in self._axes.values())
        return ranges and not self._keys and "template" not in self.layout

    def svg(self) -> Html:
        """For an ``svg`` element that has the size of the plot, and lets things overflow."""
        shapes = self.layout.get("shapes", ())
        in_order = sorted(self._series, key=lambda series: isinstance(series, Scatter))
        return join(
            box(0, 0, 1, 1, fill=self.layout["plot_bgcolor"]),
            (self._scale(axis) for axis in self._axes.values()),
            (self._shape(shape) for shape in shapes if shape.get("layer") == "below"),
            (h("g", series.svg(), opacity=series.trace.get("opacity")) for series in in_order),
            (self._shape(shape) for shape in shapes if shape.get("layer") != "below"),
            map(self._annotation, self.layout.get("annotations", ())),
            self._heading(),
        )

    def _scale(self, axis: Axis) -> Iterator[Html]:
        """The grid, the labels and the title of an axis."""
        given, upright = axis.settings, axis.upright
        if not given.get("visible", True):
            return
        ticks = axis.ticks(self.height if upright else self.width, self.layout["separators"])
        has_bars = any(isinstance(bars, Bars) and bars.along is axis for bars in self._series)
        grid = {"stroke": given.get("gridcolor", "#eee"), "shape_rendering": "crispEdges"}
        for number, label in ticks:
            at = axis.share(number)
            if given.get("showgrid", not has_bars):
                yield segment(0, at, 1, at, **grid) if upright else segment(at, 0, at, 1, **grid)
            if given.get("showticklabels", True):
                yield (
                    pinned(0, at, words(label, 0.35, 0.5, dx=-1, text_anchor="end"))
                    if upright
                    else pinned(at, 1, words(label, 1, dy=1, text_anchor="middle"))
                )
        middle = axis.share((axis.low + axis.high) / 2)
        if (title := _title(given)) and upright:
            out = max((width_of(label) for _, label in ticks), default=0) + 1.1
            out = min(out, self.margin["l"] / self.font["size"] - 1)
            yield pinned(
                0, middle, words(title, -out, transform="rotate(-90)", text_anchor="middle")
            )
        elif title:
            yield pinned(middle, 1, words(title, 1.92, dy=9, text_anchor="middle"))

    def _share(self, item: dict[str, Any], side: str, key: str) -> float:
        """Where a shape or an annotation lies: on an axis, or as a share of the plot."""
        reference, value = item.get(f"{side}ref", side), item.get(key, 0.5)
        if reference == "paper" or reference.endswith("domain"):
            return float(1 - value if side == "y" else value)
        axis = self._axis(reference)
        return axis.share(axis.number(value) or 0)

    def _shape(self, shape: dict[str, Any]) -> Html:
        shape = _merged(self.layout.get("shapedefaults", {}), shape)
        corners = (self._share(shape, key[0], key) for key in ("x0", "y0", "x1", "y1"))
        look = {"opacity": shape.get("opacity"), **pen(shape.get("line", {}), "#444")}
        if shape.get("type") == "line":
            return h("svg", segment(*corners, **look), overflow=self._overflow(shape))
        rounded = "100%" if shape.get("type") == "circle" else None
        filled = box(*corners, fill=shape.get("fillcolor", "none"), rx=rounded, **look)
        return h("svg", filled, overflow=self._overflow(shape))

    @staticmethod
    def _overflow(shape: dict[str, Any]) -> str | None:
        return "visible" if shape.get("xref") == shape.get("yref") == "paper" else None

    def _annotation(self, note: dict[str, Any]) -> Html:
        x, y = self._share(note, "x", "x"), self._share(note, "y", "y")
        for side, at in ("x", x), ("y", y):
            if note.get(f"{side}ref") != "paper" and not -1e-6 <= at <= 1 + 1e-6:
                return join()
        arrow, font = note.get("showarrow", True), note.get("font", {})

        def anchor(side: str, at: float, *names: str) -> str:
            if (asked := note.get(f"{side}anchor", "auto")) != "auto":
                return str(asked)
            on_paper = note.get(f"{side}ref") == "paper" and not arrow
            return names[(at > 1 / 3) + (at >= 2 / 3) if on_paper else 1]

        across, up = anchor("x", x, *_ANCHORS), anchor("y", y, *_BASELINES)
        dx, dy = (note.get("ax", -10), note.get("ay", -30)) if arrow else (0, 0)
        inset = {"left": 2, "right": -2}.get(across, 0)
        label = words(
            note.get("text", ""),
            *_BASELINES[up],
            dx=dx + inset + note.get("xshift", 0),
            dy=dy - note.get("yshift", 0),
            text_anchor=_ANCHORS[across],
            font_size=font.get("size"),
            fill=font.get("color"),
        )
        pointer = h("line", x2=0.7 * dx, y2=0.7 * dy, stroke=self.font["color"])
        return pinned(x, y, join(bool(arrow) and pointer, label))

    def _heading(self) -> Iterator[Html]:
        if title := _title(self.layout):
            yield words(title, 1.3, dy=-self.margin["t"], font_size="1.3em")
        legend_end = self.height + self.margin["b"] if self._keys_below else 0
        for index, row in enumerate(self._keys):
            top = legend_end + _KEY_HEIGHT * (index - len(self._keys)) + 6
            for left, series in row:
                name = words(series.trace["name"], 0.35, dx=16)
                yield h("g", series.key(), name, transform=f"translate({left + 12:.0f} {top})")
