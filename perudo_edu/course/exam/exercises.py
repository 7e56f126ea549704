"""Lesson 12: the forms of question that exams add."""

from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.course.exam import forms, reading, two_tails
from perudo_edu.course.exam.two_tails import Region
from perudo_edu.events import Event
from perudo_edu.exercises import Draws, Question, Wording, choice, kind
from perudo_edu.exercises.common_mistakes import fair_to_ask
from perudo_edu.inference.significance import LEVEL
from perudo_edu.text import N_, Language, notation


@kind
def name_the_event(draws: Draws) -> Question:
    model = Binomial(draws.between(8, 20), draws.pick(("0.2", "0.3", "0.4", "0.6", "0.7", "0.8")))
    return reading.event_for(
        draws,
        model,
        lambda t, expression: t(
            "An archer shoots {n} arrows, and each hits with chance {p}. Which number of"
            " hits has the chance {expression}?",
            n=model.n,
            p=model.p,
            expression=expression,
        ),
    )


@kind
def cumulative_chart(draws: Draws) -> Question | None:
    model, k = (
        Binomial(draws.between(4, 6), Fraction(draws.between(7, 14), 20)),
        draws.between(1, 4),
    )
    if k >= model.n or not reading.readable(model, k):
        return None
    return reading.step_of(
        model,
        k,
        lambda t: t(
            "The chart shows the cumulative distribution of X. Use it to find P(X = {k}).", k=k
        ),
    )


@kind
def which_chart(draws: Draws) -> Question:
    model = Binomial(draws.between(5, 9), draws.pick(("0.2", "0.25", "0.3", "0.7", "0.75", "0.8")))
    return reading.chart_for(
        draws,
        model,
        lambda t: t("{model}. Which chart shows P(X = k)?", model=notation.distribution(t, model)),
    )


@kind
def two_stages(draws: Draws) -> Question | None:
    cup, needed = Binomial(draws.between(4, 6), "1/3"), draws.between(2, 3)
    rounds, p = draws.between(5, 10), cup.at_least(needed)
    event = Event(draws.pick(("exactly", "at-least", "at-most")), draws.between(2, 5))
    if not fair_to_ask(event.chance(Binomial(rounds, p))):
        return None
    question = forms.of_groups(
        cup,
        p,
        rounds,
        event,
        lambda t: t(
            "A cup of {n} dice is strong if at least {needed} of them are fours or jokers."
            " You roll {rounds} cups. What is the chance that {how_many} of them are strong?",
            n=cup.n,
            needed=needed,
            rounds=rounds,
            how_many=notation.in_words(t, event),
        ),
    )
    return forms.with_first_stage(question, cup, Event("at-least", needed))


@kind
def trials_for_several(draws: Draws) -> Question | None:
    p, k = Fraction(draws.between(3, 8), 20), draws.between(2, 5)
    target = draws.pick((0.8, 0.9, 0.95))
    if not forms.settled_by_a_table(p, k, target):
        return None
    return forms.trials_for(
        p,
        k,
        target,
        lambda t: t(
            "Each person you ask signs a petition with chance {p}. How many must you ask to"
            " get at least {k} signatures with a chance of {target} or more?",
            p=p,
            k=k,
            target=t.percent(target, 0),
        ),
    )


@kind
def chance_for_several(draws: Draws) -> Question | None:
    n, k, target = draws.between(8, 20), draws.between(2, 6), draws.pick((0.8, 0.9, 0.95))
    if not forms.rounds_up(n, k, target):
        return None
    return forms.chance_for(
        n,
        k,
        target,
        lambda t: t(
            "A player takes {n} shots, and each scores with chance p. What is the smallest p"
            " that gives at least {k} goals with a chance of {target} or more?",
            n=n,
            k=k,
            target=t.percent(target, 0),
        ),
    )


def _draw_region(draws: Draws, nearest: bool) -> Region:
    null = Binomial(5 * draws.between(4, 12), draws.pick(("0.25", "0.3", "0.35", "0.4", "0.45")))
    return Region(null, draws.pick((0.05, 0.1)), nearest)


def _test(t: Language, region: Region) -> str:
    return t(
        "You test H₀: p = {p} against H₁: p ≠ {p} with {n} trials, at the {level} level.",
        p=region.null.p,
        n=region.null.n,
        level=t.percent(region.level, 0),
    )


def _edge(draws: Draws, nearest: bool) -> Question | None:
    region, upper = _draw_region(draws, nearest), draws.pick((False, True))
    if not region.fair_to_ask:
        return None
    return two_tails.edge_of(
        region,
        upper,
        lambda t: (
            f"{_test(t, region)} {two_tails.rule(t, region)} {two_tails.which_edge(t, upper)}"
        ),
    )


@kind
def tails_at_most_half(draws: Draws) -> Question | None:
    return _edge(draws, nearest=False)


@kind
def tails_nearest_half(draws: Draws) -> Question | None:
    return _edge(draws, nearest=True)


@kind
def actual_size(draws: Draws) -> Question | None:
    region = _draw_region(draws, draws.pick((False, True)))
    if not region.fair_to_ask:
        return None
    return two_tails.size_of(
        region,
        lambda t: t(
            "{test} The critical region is {region}. What is the actual size of the test?",
            test=_test(t, region),
            region=two_tails.written(t, region),
        ),
    )


#: For each setting: what is counted, and the sentence that judges the model rightly.
_MODELS = {
    "flu": (
        N_("X counts who catches flu this week among {n} pupils who share a classroom."),
        N_("It fails: one pupil can infect another, so the pupils do not fall ill independently."),
    ),
    "darts": (
        N_("X counts the hits in {n} throws by a beginner at darts, who improves as she goes."),
        N_("It fails: she improves, so the chance of a hit is not the same for every throw."),
    ),
    "sixes": (
        N_("X counts the rolls of a die that you need to get {n} sixes."),
        N_("It fails: you roll until you have the sixes, so the number of rolls is not fixed."),
    ),
    "poll": (
        N_("X counts the left-handed among {n} people, picked at random from a whole country."),
        N_(
            "It fits: the country is so large that each person picked is left-handed with"
            " nearly the same chance, whoever came before."
        ),
    ),
}


@kind
def judge_the_model(draws: Draws) -> Question:
    options = draws.shuffled(("right", "no-context", "two-outcomes", "not-half"))
    return choice("right", options).worded(
        judge_the_model_words, draws.pick(tuple(_MODELS)), draws.between(12, 30)
    )


def judge_the_model_words(t: Language, answer: float, setting: str, n: int) -> Wording:
    counted, reason = _MODELS[setting]
    conditions = t(
        "The model needs a fixed n, two outcomes, the same p each time, and independent trials."
    )
    bare = (
        t("It fits: all the conditions hold.")
        if setting == "poll"
        else t("It fails: not all the conditions hold.")
    )
    return Wording(
        question=t(
            "{counted} Does the binomial model fit? Choose the answer that earns full marks.",
            counted=t(counted, n=n),
        ),
        options={
            "right": t(reason),
            "no-context": bare,
            "two-outcomes": t(
                "It fits: each trial either counts or does not, and two outcomes are all that"
                " the model needs."
            ),
            "not-half": t(
                "It fails: a hit and a miss are not equally likely here, so the trials are not"
                " fair ones."
            ),
        },
        hints=[conditions],
        solution=[conditions],
        mistakes={
            "no-context": t(
                "True, but it could be said of any story. Name the condition, in this story’s"
                " words."
            ),
            "two-outcomes": t("Two outcomes are only one of the four conditions."),
            "not-half": t("p need not be a half. It only has to stay the same."),
        },
        names={
            "no-context": t("Judged the model without naming a condition in context"),
            "two-outcomes": t("Took two outcomes to be all that the binomial needs"),
            "not-half": t("Thought that the binomial needs p to be a half"),
        },
    )


@kind
def conclude_in_context(draws: Draws) -> Question | None:
    null = Binomial(10 * draws.between(3, 8), draws.pick(("0.2", "0.25", "0.3")))
    hits = round(null.mean + null.sd) + draws.between(0, 5)
    value = null.at_least(hits)
    if not 0.002 < value < 0.2 or abs(value - LEVEL) < 0.005:
        return None
    options = draws.shuffled(("right", "other-way", "too-sure", "no-context"))
    return choice("right", options).worded(conclude_in_context_words, null, hits)


def conclude_in_context_words(t: Language, answer: float, null: Binomial, hits: int) -> Wording:
    values = {"p": t.percent(null.at_least(hits)), "level": t.percent(LEVEL, 0)}
    found = t("There is evidence that the share of pupils who cycle has risen.")
    lacking = t("There is not enough evidence that the share of pupils who cycle has risen.")
    if null.at_least(hits) < LEVEL:
        compared = t("{p} is below {level}, so H₀ is rejected.", **values)
        right, other = found, lacking
        sure = t("The test proves that the share of pupils who cycle has risen.")
    else:
        compared = t("{p} is above {level}, so H₀ is not rejected.", **values)
        right, other = lacking, found
        sure = t("The test shows that the share of pupils who cycle has stayed the same.")
    if null.at_least(hits) < LEVEL:
        wrong_way = t("Kept H₀, though the result is significant")
    else:
        wrong_way = t("Rejected H₀, though the result is not significant")
    return Wording(
        question=t(
            "Last year {share} of a town’s pupils cycled to school. You test at the {level}"
            " level whether the share has risen. Of {n} pupils picked at random, {k} cycle,"
            " and the p-value is {p}. Which last sentence earns the mark?",
            share=t.percent(null.p, 0),
            n=null.n,
            k=hits,
            **values,
        ),
        options={"right": right, "other-way": other, "too-sure": sure, "no-context": compared},
        hints=[t("Compare the p-value with the level."), compared],
        solution=[compared],
        mistakes={
            "other-way": compared,
            "too-sure": t("A test gives evidence, never certainty."),
            "no-context": t(
                "True, but a conclusion must say what that means for the pupils who cycle."
            ),
        },
        names={
            "other-way": wrong_way,
            "too-sure": t("Stated a test’s conclusion as a certainty"),
            "no-context": t("Gave a test’s conclusion without its context"),
        },
    )
