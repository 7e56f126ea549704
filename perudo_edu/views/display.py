"""How the library's values show themselves in a notebook. No stylesheet can be counted on."""

from perudo_edu.binomial import Binomial
from perudo_edu.discrete import Discrete
from perudo_edu.odds import Odds
from perudo_edu.rules import Bid
from perudo_edu.text import language, notation, working
from perudo_edu.text.catalogue import capital
from perudo_edu.text.errors.values import echo
from perudo_edu.views import theme
from perudo_edu.views.dice import bid_chip, counted_row
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.spread import shown_values


def _lines(*lines: Child) -> Html:
    return h("div", (h("div", line, style="margin:.3em 0") for line in lines))


def bid_html(bid: Bid, lang: str) -> Html:
    return bid_chip(language(lang), bid)


def odds_html(odds: Odds, lang: str) -> Html:
    t = language(lang)
    return _lines(
        h("strong", working.headline(t, odds), style="font-size:1.3em"),
        counted_row(t, odds.hand[:50], odds.bid.face, odds.rules, odds.palifico),
        working.in_one_line(t, odds),
        working.what_x_is(t, odds),
        working.the_sum(t, odds),
    )


def distribution_html(model: Discrete, lang: str) -> Html:
    t = language(lang)
    chances = [model.exactly(k) for k in shown_values(model)]
    tallest = max(chances) or 1
    bars = "".join(f"M{k + 0.5} 1v-{chance / tallest:.3f}" for k, chance in enumerate(chances))
    sketch = h(
        "svg",
        h("path", d=bars, stroke=theme.FELT, stroke_width=0.85),
        viewBox=f"0 0 {len(chances)} 1",
        preserveAspectRatio="none",
        width=240,
        height=60,
        aria_hidden=True,
    )
    spread = t("mean {mean}, standard deviation {sd}", mean=model.mean, sd=model.sd)
    name = notation.distribution(t, model) if isinstance(model, Binomial) else echo(model, 120)
    return _lines(h("strong", name), sketch, capital(spread))
