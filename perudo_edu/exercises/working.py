"""The working of a binomial question, a step a line."""

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event
from perudo_edu.odds import Odds
from perudo_edu.text import notation
from perudo_edu.text.calculation import Printer, last_line, line
from perudo_edu.text.catalogue import Language
from perudo_edu.text.terms import Figure, Value, binomial_formula, named, number, side_of, total

_SHORT_SUM = 3


def faces(hand: tuple[int, ...]) -> str:
    """``4 4 1 1 6``, kept on one line."""
    return "\N{NO-BREAK SPACE}".join(map(str, hand))


def from_the_hand(t: Language, found: Odds) -> list[str]:
    """From a hand and a bid to n and p."""
    return [
        t(
            "Dice of yours that count: {held}. Still needed: {sum}.",
            held=found.held,
            sum=line(t, number(found.bid.quantity) - found.held),
        ),
        t(
            "Hidden dice: {sum}. Each counts with chance p = {p}.",
            sum=line(t, number(found.total_dice) - len(found.hand), "n"),
            p=found.hidden.p,
        ),
    ]


def table_chance(model: Binomial, event: Event) -> Figure:
    """The chance of an event, from the cumulative chances that a table or calculator gives."""

    def at_most(k: int) -> Figure:
        return named(notation.symbol(Event("at-most", k)), model.at_most(k)).about(4, "chance")

    low, high = event.bounds(model.n)
    if low == 0:
        return at_most(high)
    up_to_high = 1 if high == model.n else at_most(high)
    return (up_to_high - at_most(low - 1)).about(4, "chance")


def from_table(t: Language, model: Binomial, event: Event, limit: Value | None = None) -> str:
    """``P(X ≥ 8) = 1 − P(X ≤ 7) ≈ 1 − 0.6615 = 0.3385``.

    It has the decimals to round to a tenth of a percent, and to be compared with ``limit``.
    """
    chance = table_chance(model, event)
    sides = [] if limit is None else [side_of(chance, limit)]
    show = Printer(t, chance.rounded(3), *sides)
    return show.line(chance, notation.symbol(event), unfold=True)


def _term_by_term(t: Language, model: Binomial, event: Event, complement: bool) -> list[str]:
    """The formula for each count of the event, or for each count below it, and then the sum."""
    low, high = event.bounds(model.n)
    counts = range(low) if complement else range(low, high + 1)
    terms = {k: binomial_formula(model, k).about(4, "chance") for k in counts}
    added = total(terms.values())
    chance = (1 - added if complement else added).about(4, "chance")
    # A calculator's value, or a later part's, may stand beside it with four decimals.
    show = Printer(t, chance.rounded(3), chance.rounded(4))
    return [
        *(show.line(term, notation.symbol(Event("exactly", k))) for k, term in terms.items()),
        show.line(chance, notation.symbol(event)),
    ]


def working(t: Language, model: Binomial, event: Event, by_table: bool = False) -> list[str]:
    """The model, the sum and the result: term by term if that is short, else cumulatively."""
    symbol = notation.symbol(event)
    steps = [
        t(
            "The number of hits, X, is binomial with n = {n} and p = {p}. In short: {model}.",
            n=model.n,
            p=model.p,
            model=notation.distribution(t, model),
        )
    ]
    low, high = event.bounds(model.n)
    if low == high:
        return [*steps, last_line(t, binomial_formula(model, low), 3, symbol)]
    steps.append(f"{symbol} = {notation.as_sum(event, model.n)}")
    if high - low < _SHORT_SUM and not by_table:
        return [*steps, *_term_by_term(t, model, event, complement=False)]
    if high == model.n and 0 < low <= _SHORT_SUM and not by_table:
        steps.append(f"{symbol} = {notation.as_cumulative(event, model.n)}")
        return [*steps, *_term_by_term(t, model, event, complement=True)]
    return [*steps, from_table(t, model, event)]


def cumulative_table(t: Language, model: Binomial, first: int, last: int) -> list[list[str]]:
    """The rows k and P(X ≤ k), as in a book of tables."""
    counts = range(max(first, 0), min(last, model.n) + 1)
    return [
        ["k", *(t.number(k) for k in counts)],
        ["P(X ≤ k)", *(t.chance(model.at_most(k)) for k in counts)],
    ]
