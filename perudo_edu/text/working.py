"""The odds of a bid, in plain words."""

from fractions import Fraction

from perudo_edu.events import Event
from perudo_edu.odds import Odds
from perudo_edu.text import notation
from perudo_edu.text.calculation import Printer, line, stated
from perudo_edu.text.catalogue import Language
from perudo_edu.text.terms import ln, named, side_of


def in_one_line(t: Language, odds: Odds) -> str:
    """What is held, what is needed, n and p."""
    held, needed, hidden = odds.held, odds.needed, odds.hidden
    if not needed:
        return t("You hold {held}, which is enough: the bid is certain.", held=held)
    if needed > hidden.n:
        return t(
            "Impossible: you hold {held} and need {needed} more, but the hidden dice number {n}.",
            held=held,
            needed=needed,
            n=hidden.n,
        )
    return t.plural(
        "You hold {held}, so the one hidden die must count, with a chance of {p}.",
        "You hold {held} and need {needed} more among {n} hidden dice, each with a chance of {p}.",
        hidden.n,
        held=held,
        needed=needed,
        p=hidden.p,
    )


def the_sum(t: Language, odds: Odds) -> str:
    """``P(X ≥ 8) = P(X = 8) + … + P(X = 20) ≈ 33.9%``."""
    event = Event("at-least", odds.needed)
    symbol = notation.symbol(event)
    if not 0 < odds.needed <= odds.hidden.n:
        return stated(t, symbol, odds.at_least, 1, "percent")
    terms = named(notation.as_sum(event, odds.hidden.n), odds.at_least)
    return line(t, terms.rounded(1, "percent"), symbol)


def by_logarithms(t: Language, p: Fraction, target: Fraction, n: int) -> str:
    """``n ≥ ln(0.05) ÷ ln(5/6) ≈ 16.43``, where at least one hit needs ``n`` trials."""
    bound = (ln(1 - target) / ln(1 - p)).about(2)
    return f"n ≥ {Printer(t, side_of(bound, n - 1)).line(bound)}"


def what_x_is(t: Language, odds: Odds) -> str:
    model = notation.distribution(t, odds.hidden)
    return t("X is the number of hidden dice that count: {model}.", model=model)


def likely_bid(t: Language, odds: Odds) -> str:
    """The highest bid on this face that is at least 50% true."""
    quantity = odds.highest_likely
    return t.dice(quantity, odds.bid.face, odds.rules) if quantity else t.context("bid", "none")


def headline(t: Language, odds: Odds) -> str:
    return t(
        "{bid}: true with a chance of {chance}, exact with {exact}.",
        bid=t.bid(odds.bid, odds.rules),
        chance=t.percent(odds.at_least),
        exact=t.percent(odds.exactly),
    )
