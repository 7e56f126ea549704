"""The parts of a review: luck against judgement, the estimates, and every round."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean

from perudo_edu.course.navigation import lesson_name
from perudo_edu.course.pages import LESSONS
from perudo_edu.course.play.review import Decision, Estimate
from perudo_edu.course.play.words import (
    VERDICTS,
    WEAKNESSES,
    better_text,
    how_it_judges,
    judgement_text,
)
from perudo_edu.game import Calza, Dudo, Reveal
from perudo_edu.text import Language
from perudo_edu.text.narration import Names, move_text, reveal_text, round_notice
from perudo_edu.views import charts, theme
from perudo_edu.views.charts import Figure
from perudo_edu.views.dice import bid_chip, dice_row
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import aside, more, row, say


def _tag(t: Language, verdict: str) -> Html:
    return h("span.pe-verdict", t(VERDICTS[verdict]), data_verdict=verdict)


def move_and_verdict(t: Language, decision: Decision) -> Html:
    weighed = decision.weighed
    move = move_text(t, weighed.chosen.move, None, weighed.view.rules)
    return h("p", h("b", move), " ", _tag(t, decision.verdict))


def tally(t: Language, made: Sequence[Decision]) -> Child:
    """How many moves got each verdict."""
    counts = Counter[str](decision.verdict for decision in made)
    verdicts = (
        h("span.pe-count", h("b", t.number(counts[verdict])), " ", _tag(t, verdict))
        for verdict in VERDICTS
        if counts[verdict]
    )
    return (
        h("h3", t("Bad luck or a bad decision?")),
        row(verdicts),
        more(t("How moves are judged"), map(say, how_it_judges(t))),
    )


def next_steps(t: Language, found: Sequence[tuple[str, int]]) -> Child:
    def link(slug: str) -> Html:
        lesson = next(lesson for lesson in LESSONS if lesson.slug == slug)
        return h("a", lesson_name(t, lesson), href=f"{slug}.ipynb")

    def step(name: str, times: int) -> Html:
        words, slug = WEAKNESSES[name]
        often = t.plural("{n} time", "{n} times", times)
        return h("li", h("p", t(words), " ", h("span.pe-aside", often)), link(slug))

    praise = h(
        "li", h("p", t("No weakness stood out. Next, learn when to bluff.")), link("09-bluffing")
    )
    steps = [step(*weakness) for weakness in found]
    return h("h3", t("What to work on")), h("ul.pe-lessons", steps or praise)


def estimates_figure(t: Language, guesses: Sequence[Estimate]) -> Figure:
    """Each estimate over the binomial chance."""
    diagonal = {
        "type": "scatter",
        "mode": "lines",
        "x": [0, 100],
        "y": [0, 100],
        "line": {"color": theme.SOFT, "dash": "dash", "width": 1.5},
        "hoverinfo": "skip",
    }
    dots = {
        "type": "scatter",
        "mode": "markers",
        "x": charts.percents([guess.odds.at_least for guess in guesses]),
        "y": charts.percents([guess.said for guess in guesses]),
        "marker": {"color": theme.AMBER, "size": 12, "line": {"color": theme.INK, "width": 1.5}},
        "hovertext": [f"{t.bid(g.odds.bid, g.odds.rules)}: {_said(t, g)}" for g in guesses],
        "hoverinfo": "text",
    }
    x, y = (
        charts.percent_axis(t, title=title) | {"range": [-5, 105], "dtick": 25}
        for title in (t("Chance with fair dice"), t("Your estimate"))
    )
    return charts.figure(t, [diagonal, dots], x, y, hovermode="closest")


def _said(t: Language, guess: Estimate) -> str:
    return estimate_text(t, guess.said, guess.odds.at_least)


def estimate_text(t: Language, said: float, chance: float) -> str:
    return t(
        "You said {said}; the chance is {chance}.",
        said=t.percent(said, 0),
        chance=t.percent(chance),
    )


def estimates_part(t: Language, guesses: Sequence[Estimate]) -> Child:
    miss = t.number(100 * fmean(abs(guess.said - guess.odds.at_least) for guess in guesses), 0)
    return (
        charts.chart(t, estimates_figure(t, guesses), t("Your estimates"), height=300),
        say(
            t(
                "The dashed line is the chance with fair dice. Your mean distance from it, in "
                "percentage points: {miss}.",
                miss=miss,
            )
        ),
    )


def _decision(t: Language, decision: Decision, guess: Estimate | None, extra: Child) -> Html:
    weighed, view = decision.weighed, decision.weighed.view
    seen = dice_row(t, sorted(view.visible), None if view.palifico else view.rules)
    facts: list[tuple[str, Child]] = [
        (t("You saw"), seen if view.visible else "–"),
        (t("Hidden dice"), t.number(view.hidden)),
    ]
    if view.bid:
        true = t("{chance} true", chance=t.percent(view.odds().at_least))
        facts.append((t("Standing bid"), (bid_chip(t, view.bid, view.rules), " ", true)))
    if guess:
        facts.append((t("Your estimate"), t.percent(guess.said, 0)))
    return h(
        "li",
        move_and_verdict(t, decision),
        h("dl", (h("div", h("dt", name), h("dd", value)) for name, value in facts)),
        h("p", judgement_text(t, weighed), not weighed.good and (" ", better_text(t, weighed))),
        extra,
    )


def rounds(
    t: Language,
    reveals: Sequence[Reveal],
    names: Names,
    made: Sequence[Decision],
    guesses: Sequence[Estimate],
    extra: Callable[[Decision], Child],
) -> Child:
    """Each round in which the player decided or lost something. ``extra`` adds controls."""
    seat, said = names.index(None), {guess.number: guess for guess in guesses}
    parts = []
    for number, reveal in enumerate(reveals):
        own, change = [d for d in made if d.round == number], reveal.changes[seat]
        if not own and not change:
            continue
        verdicts = dict.fromkeys(d.verdict for d in own if d.verdict != "sound")
        summary = (
            h("span", t("Round {number}", number=number + 1)),
            (_tag(t, verdict) for verdict in verdicts or (["sound"] if own else [])),
            change != 0 and h("b", t.signed(change, 0)),
        )
        call = move_text(t, _call_of(reveal), names[reveal.caller])
        body = (
            (notice := round_notice(t, reveal)) and aside(notice),
            h("ol", (_decision(t, d, said.get(d.number), extra(d)) for d in own)),
            h("p.pe-ending", " ".join([call, *reveal_text(t, reveal, names)])),
        )
        parts.append(h("details.pe-round", h("summary", summary), h("div.pe-stack", body)))
    return more(t("Round by round"), h("div", parts))


def _call_of(reveal: Reveal) -> Dudo | Calza:
    return Dudo() if reveal.call == "dudo" else Calza(reveal.caller)
