"""Lesson 5: the mean, the rule of thirds, the standard deviation and the normal curve."""

from collections.abc import Mapping
from math import ceil, floor, sqrt

from perudo_edu.binomial import Binomial
from perudo_edu.exercises import (
    Draws,
    Mistakes,
    Question,
    Wording,
    bids,
    choice,
    count,
    kind,
    real,
)
from perudo_edu.exercises.rounding import roots
from perudo_edu.exercises.working import faces
from perudo_edu.inference import normal
from perudo_edu.odds import Odds, highest_likely, odds
from perudo_edu.text import N_, Language, terms
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import Figure, binomial_variance, number, root

_CHANCES = {
    "flight": ("0.04", "0.05", "0.08", "0.1", "0.12"),
    "survey": ("0.15", "0.2", "0.25", "0.3", "0.35", "0.4"),
    "bulbs": ("0.7", "0.75", "0.8", "0.85", "0.9"),
}
_SETTINGS = {
    "flight": N_(
        "An airline sells {n} seats. Each passenger stays away with chance {p}, independently of"
        " the others. X is the number who stay away."
    ),
    "survey": N_(
        "In a large city, {p} of adults cycle to work. A survey asks {n} adults, picked at random."
        " X is the number who cycle."
    ),
    "bulbs": N_(
        "A park plants {n} tulip bulbs. Each flowers with chance {p}, independently of the others."
        " X is the number that flower."
    ),
}


def _story(draws: Draws) -> tuple[str, Binomial]:
    story = draws.pick(tuple(_CHANCES))
    return story, Binomial(10 * draws.between(6, 40), draws.pick(_CHANCES[story]))


def _question(t: Language, story: str, model: Binomial, asked: str) -> str:
    return f"{t(_SETTINGS[story], n=model.n, p=t.percent(model.p, 0))} {asked}"


def _first_hints(t: Language, model: Binomial) -> list[str]:
    return [
        t("What is one trial here, and what is a hit? Write down n and p."),
        t("Here n = {n} and p = {p}.", n=model.n, p=model.p),
    ]


def _mean(t: Language, model: Binomial) -> str:
    return line(t, terms.binomial_mean(model), "μ")


@kind
def binomial_mean(draws: Draws) -> Question:
    story, model = _story(draws)
    mistakes: Mistakes = {
        "misses": model.n - model.mean,
        "half": model.n / 2,
        "divided": model.n / model.p,
    }
    problem = real(model.mean, mistakes, places=1).worded(binomial_mean_words, story, model)
    return problem.also({"variance": model.variance})


def binomial_mean_words(t: Language, answer: float, story: str, model: Binomial) -> Wording:
    rule = t("The mean is μ = n · p.")
    return Wording(
        question=_question(t, story, model, t("What is the mean of X?")),
        hints=[*_first_hints(t, model), rule],
        solution=[rule, _mean(t, model)],
        mistakes={
            "misses": t("Hits and misses are swapped: a hit has the chance p = {p}.", p=model.p),
            "half": t("That is the middle of 0 to n. The mean lies there only if p is a half."),
            "divided": t("You divided by p. X cannot be more than n: multiply instead."),
            "variance": t("That is the variance. The mean has no factor 1 − p."),
        },
        names={
            "misses": t("Gave the expected number of misses in place of hits"),
            "half": t("Took half of n for the mean"),
            "divided": t("Divided n by p for the mean"),
            "variance": t("Gave the variance in place of the mean"),
        },
    )


@kind
def highest_likely_bid(draws: Draws) -> Question:
    """With jokers or in palifico, where the mean can end in a half."""
    palifico = draws.pick((False, False, True))
    hidden = (
        draws.pick((9, 15, 21, 27)) if palifico else 3 * draws.between(2, 8) + draws.pick((1, 2))
    )
    drawn = bids.draw_bid(draws, hidden, needed=1)
    found = odds(drawn.bid, drawn.hand, drawn.total_dice, palifico=palifico)
    likely, mean = found.highest_likely, found.mean
    rounding = {"rounded-down": floor(mean)} if likely > mean else {"rounded-up": ceil(mean)}
    wrong_p = drawn if palifico else odds(drawn.bid, drawn.hand, drawn.total_dice, palifico=True)
    lesser: Mistakes = {
        "hidden-only": likely - found.held,
        "jokers": wrong_p.highest_likely,
        "all-dice": found.held + highest_likely(Binomial(found.total_dice, found.hidden.p)),
    }
    problem = count(likely, rounding).written_as("≤", found.bid.face).also(lesser)
    return problem.worded(highest_likely_bid_words, found)


def highest_likely_bid_words(t: Language, answer: float, found: Odds) -> Wording:
    hidden, face = found.hidden, t.face(found.bid.face)
    values = {"total": found.total_dice, "hand": faces(found.hand)}
    if found.palifico:
        setting = t(
            "There are {total} dice in play, yours included. The round is palifico, so ones are"
            " not jokers. You hold {hand}.",
            **values,
        )
        jokers = t("In palifico ones are not jokers, so divide by 6.")
    else:
        setting = t(
            "There are {total} dice in play, yours included, and ones are jokers. You hold {hand}.",
            **values,
        )
        jokers = t("Ones are jokers, so two faces count: p is {p}.", p=hidden.p)
    asked = t("Up to how many {face} can you bid with at least a 50% chance?", face=face)
    mean = t(
        "The {n} hidden dice have a mean of {sum} hits.",
        n=hidden.n,
        sum=line(t, (number(hidden.n) / hidden.p.denominator).about(2)),
    )
    rule = t("Round to the nearest whole number, halves down. Then add your own hits.")
    likely = found.highest_likely - found.held
    if found.palifico:
        wrong_jokers = t("Counted ones as jokers in a palifico round")
    else:
        wrong_jokers = t("Did not count the ones as jokers")
    return Wording(
        question=f"{setting} {asked}",
        cups=[found.hand],
        hints=[t("How many dice are hidden, and what share of them counts?"), mean, rule],
        solution=[mean, rule, line(t, number(likely) + found.held)],
        mistakes={
            "rounded-down": t("That is safe, but one more still reaches 50%. Round to nearest."),
            "rounded-up": t(
                "That is true with a chance of only {chance}. Round to nearest, and halves down.",
                chance=t.percent(hidden.at_least(likely + 1)),
            ),
            "hidden-only": t("That is for the hidden dice alone. Add your own hits."),
            "jokers": jokers,
            "all-dice": bids.misjudged_feedback(t, found)["all-dice"],
        },
        names={
            "rounded-down": t("Rounded the mean down, and missed a bid that is still likely"),
            "rounded-up": t("Rounded the mean up, to a bid that is more often false"),
            "hidden-only": t("Did not add their own hits to those of the hidden dice"),
            "jokers": wrong_jokers,
            "all-dice": t("Counted their own dice among the hidden ones"),
        },
    )


def _sigma(model: Binomial) -> Figure:
    return root(binomial_variance(model).about()).rounded(2)


def _sd(t: Language, model: Binomial) -> str:
    return line(t, _sigma(model), "σ", unfold=True)


@kind
def standard_deviation(draws: Draws) -> Question:
    story, model = _story(draws)
    mistakes = {"variance": model.variance, "no-misses": sqrt(model.mean), "mean": model.mean}
    problem = real(model.sd, mistakes).worded(standard_deviation_words, story, model)
    problem = problem.also_reached(lambda: roots(model.variance))
    return problem.also({"root-of-n": sqrt(model.n) * model.variance / model.n})


def standard_deviation_words(t: Language, answer: float, story: str, model: Binomial) -> Wording:
    rule = t("The standard deviation is σ = √(n · p · (1 − p)).")
    return Wording(
        question=_question(t, story, model, t("What is the standard deviation of X?")),
        hints=[*_first_hints(t, model), rule],
        solution=[rule, _sd(t, model)],
        mistakes={
            "variance": t("That is the variance. Take its square root."),
            "no-misses": t("The factor 1 − p is missing under the root."),
            "mean": t("That is the mean. The question is about the spread around it."),
            "root-of-n": t("The root covers the whole product, not only n."),
        },
        names={
            "variance": t("Gave the variance in place of the standard deviation"),
            "no-misses": t("Left the factor 1 − p out of the standard deviation"),
            "mean": t("Gave the mean in place of the standard deviation"),
            "root-of-n": t("Took the root of n alone for the standard deviation"),
        },
    )


@kind
def two_sigma(draws: Draws) -> Question | None:
    story, model = _story(draws)
    end = model.mean + 2 * model.sd
    if not normal.trusted(model) or not 0.15 < end % 1 < 0.85:
        return None
    band = normal.band(model, 2)
    mistakes = {
        "one-sigma": normal.band(model, 1).high,
        "rounded-up": band.high + 1,
        "lower-end": band.low,
        "variance": floor(model.mean + 2 * model.variance),
    }
    return count(band.high, mistakes).written_as("≤").worded(two_sigma_words, story, model)


def two_sigma_words(t: Language, answer: float, story: str, model: Binomial) -> Wording:
    asked = t("What is the largest count that lies within two standard deviations of the mean?")
    end = line(t, (model.mean + 2 * _sigma(model)).about(2), "μ + 2σ")
    inside = t("A count is a whole number, and it must not go past μ + 2σ.")
    return Wording(
        question=_question(t, story, model, asked),
        hints=[t("Work out μ and σ first."), _mean(t, model), _sd(t, model), inside],
        solution=[_mean(t, model), _sd(t, model), end, inside],
        mistakes={
            "one-sigma": t("That is one standard deviation each way, not two."),
            "rounded-up": t("That count lies just outside the range. Round the upper end down."),
            "lower-end": t("That is the smallest count in the range, not the largest."),
            "variance": t("You used the variance. Take its square root to get σ."),
        },
        names={
            "one-sigma": t("Went one standard deviation from the mean, not two"),
            "rounded-up": t("Rounded the upper end up, to a count outside the range"),
            "lower-end": t("Gave the lower end of the range in place of the upper"),
            "variance": t("Worked with the variance in place of σ"),
        },
    )


@kind
def curve_fits(draws: Draws) -> Question | None:
    """The largest n, the evenest p and the largest mean each belong to a model that fails."""
    models = {
        "fits": Binomial(10 * draws.between(5, 9), draws.pick(("0.25", "0.3", "0.4", "0.7"))),
        "rare": Binomial(100 * draws.between(3, 5), draws.pick(("0.005", "0.01"))),
        "short": Binomial(draws.between(8, 16), "0.5"),
        "near-certain": Binomial(10 * draws.between(10, 20), draws.pick(("0.98", "0.99"))),
    }
    if not normal.trusted(models["fits"]):
        return None
    return choice("fits", draws.shuffled(models)).worded(curve_fits_words, models)


def curve_fits_words(t: Language, answer: float, models: Mapping[str, Binomial]) -> Wording:
    names = {code: t("n = {n} and p = {p}", n=m.n, p=m.p) for code, m in models.items()}
    sd = {code: t.number(model.sd, 2) for code, model in models.items()}
    rule = t("The curve is trusted when σ is above {limit}.", limit=normal.TRUSTED_SD)
    return Wording(
        question=t("For which binomial distribution is the normal curve a good stand-in?"),
        options=names,
        hints=[t("Neither n nor p decides this alone. Work out σ for each."), rule],
        solution=[*(_sd(t, model) for model in models.values()), rule],
        mistakes={
            "rare": t(
                "A large n is not enough. Hits are so rare that σ is only {sd}.", sd=sd["rare"]
            ),
            "short": t(
                "The bars are symmetric, but there are too few: σ is only {sd}.", sd=sd["short"]
            ),
            "near-certain": t(
                "A large mean is not enough. Misses are so rare that σ is only {sd}.",
                sd=sd["near-certain"],
            ),
        },
        names={
            "rare": t("Trusted the normal curve where hits are too rare"),
            "near-certain": t("Trusted the normal curve where misses are too rare"),
            "short": t("Trusted the normal curve where the trials are too few"),
        },
    )
