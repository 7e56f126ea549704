"""Lesson 7: hypothesis tests."""

from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.events import Event
from perudo_edu.exercises import Draws, Question, Wording, chance, choice, count, kind
from perudo_edu.exercises.rounding import binomial_chances, from_rounded
from perudo_edu.exercises.working import cumulative_table, from_table, table_chance
from perudo_edu.inference.significance import SIDES, BinomialTest, Side
from perudo_edu.text import N_, Language, notation
from perudo_edu.text import significance as words
from perudo_edu.text.calculation import Printer

#: For each setting: what is suspected, and the chances that may be claimed.
_CLAIMS: dict[str, tuple[Side, tuple[str, ...]]] = {
    "seeds": ("fewer", ("0.7", "0.75", "0.8", "0.9")),
    "parts": ("more", ("0.1", "0.15", "0.2")),
    "die": ("more", ("1/6",)),
    "wheel": ("either", ("0.25", "0.3", "0.4")),
}
_ONE_SIDED = ("seeds", "parts", "die")
_SETTINGS = {
    "seeds": N_("A packet claims that {p} of seeds sprout. You suspect fewer, and sow {n}."),
    "parts": N_("A factory claims that {p} of parts are faulty. You suspect more, and test {n}."),
    "die": N_("You suspect that a die favours sixes, and roll it {n} times."),
    "wheel": N_(
        "A prize wheel should win {p} of spins. You check for a fault either way, with {n} spins."
    ),
}
_RESULTS = {
    "seeds": N_("Of these, {k} sprout."),
    "parts": N_("Of these, {k} are faulty."),
    "die": N_("You get {k} sixes."),
    "wheel": N_("Of these, {k} win."),
}
_FINDINGS = {
    "seeds": (
        N_("There is evidence that fewer sprout."),
        N_("There is not enough evidence that fewer sprout."),
    ),
    "parts": (
        N_("There is evidence that more are faulty."),
        N_("There is not enough evidence that more are faulty."),
    ),
    "die": (
        N_("There is evidence that it favours sixes."),
        N_("There is not enough evidence that it favours sixes."),
    ),
}


def _claim(draws: Draws, stories: tuple[str, ...]) -> tuple[str, BinomialTest]:
    story = draws.pick(stories)
    side, chances = _CLAIMS[story]
    null = Binomial(5 * draws.between(5, 16), draws.pick(chances))
    return story, BinomialTest(null, side, draws.pick((0.05, 0.05, 0.1, 0.01)))


def _outward(test: BinomialTest) -> int:
    return -1 if test.side == "fewer" else 1


def _edge(test: BinomialTest) -> int:
    return test.lower if test.side == "fewer" else test.upper


def _near_the_edge(draws: Draws, test: BinomialTest) -> int:
    return _edge(test) + _outward(test) * draws.between(-2, 1)


def _told(t: Language, story: str, test: BinomialTest, hits: int | None, question: str) -> str:
    setting = t(_SETTINGS[story], n=test.null.n, p=t.percent(test.null.p, 0))
    result = () if hits is None else (t(_RESULTS[story], k=hits),)
    return " ".join((setting, *result, question))


@kind
def hypotheses(draws: Draws) -> Question | None:
    story, test = _claim(draws, tuple(_CLAIMS))
    hits = _near_the_edge(draws, test)
    if Fraction(hits, test.null.n) == test.null.p:
        return None
    options = draws.shuffled(("more", "fewer", "either", "sample"))
    return choice(test.side, options).worded(hypotheses_words, story, test, hits)


def hypotheses_words(
    t: Language, answer: float, story: str, test: BinomialTest, hits: int
) -> Wording:
    sign, p = words.SIGNS, t.fraction(test.null.p)
    if test.side == "either":
        too_few = t("Tested only for too few hits, where both sides matter")
        too_many = t("Tested only for too many hits, where both sides matter")
    else:
        too_few = t("Tested for too few hits, where too many are suspected")
        too_many = t("Tested for too many hits, where too few are suspected")
    return Wording(
        question=_told(t, story, test, hits, t("Which is the alternative hypothesis H₁?")),
        options={side: f"p {sign[side]} {p}" for side in SIDES}
        | {"sample": f"p = {hits}/{test.null.n}"},
        hints=[
            t("H₀ says that nothing is going on: p = {p}.", p=p),
            t("H₁ is what you suspected before you saw the result."),
        ],
        solution=[words.hypotheses(t, test)],
        mistakes={
            "more": t("That looks only for too many hits. What did you suspect beforehand?"),
            "fewer": t("That looks only for too few hits. What did you suspect beforehand?"),
            "either": t("That is two-sided, but your suspicion has a direction."),
            "sample": t("That is the sample’s result. Hypotheses are fixed before you see it."),
        },
        names={
            "fewer": too_few,
            "more": too_many,
            "either": t("Tested both sides, where the suspicion has a direction"),
            "sample": t("Took the sample’s result for the hypothesis"),
        },
    )


def _model(t: Language, test: BinomialTest) -> str:
    return t("If H₀ is true, then {model}.", model=notation.distribution(t, test.null))


def _tail_mistakes(t: Language) -> dict[str, str]:
    return {
        "one-bar": t("That is a single bar. Add up the whole tail."),
        "left-out": t("The tail includes the count that was seen."),
    }


@kind
def p_value(draws: Draws) -> Question | None:
    story, test = _claim(draws, _ONE_SIDED)
    hits = _near_the_edge(draws, test)
    answer = test.p_value(hits)
    if not 0.01 < answer < 0.3:
        return None
    beyond = test.p_value(hits + _outward(test))
    mistakes = {"one-bar": test.null.exactly(hits), "left-out": beyond, "other-tail": 1 - beyond}
    problem = chance(answer, mistakes).worded(p_value_words, story, test, hits)
    return problem.also({"complement": 1 - answer, "doubled": 2 * answer})


def p_value_words(t: Language, answer: float, story: str, test: BinomialTest, hits: int) -> Wording:
    tail = words.tail(test, hits)
    wanted = t("The p-value is {value}.", value=notation.symbol(tail))
    return Wording(
        question=_told(t, story, test, hits, t("What is the p-value?")),
        table=cumulative_table(t, test.null, hits - 2, hits + 2),
        hints=[t("Which counts would support your suspicion at least as strongly?"), wanted],
        solution=[
            words.hypotheses(t, test),
            _model(t, test),
            from_table(t, test.null, tail),
        ],
        mistakes=_tail_mistakes(t)
        | {
            "other-tail": t(
                "That is the wrong tail. Go from the count seen toward what you suspect."
            ),
            "complement": t("That is the complement of what is asked."),
            "doubled": t("Your suspicion has a direction, so do not double the tail."),
        },
        names={
            "one-bar": t("Took a single bar for the whole tail"),
            "left-out": t("Left the count that was seen out of the tail"),
            "other-tail": t("Added up the wrong tail for the p-value"),
            "complement": t("Gave the complement of the p-value"),
            "doubled": t("Doubled the tail in a one-sided test"),
        },
        asked=(test.null, tail),
    )


@kind
def critical_value(draws: Draws) -> Question:
    story, test = _claim(draws, _ONE_SIDED)
    edge, step = _edge(test), _outward(test)
    mistakes = {"too-wide": edge - step, "too-narrow": edge + step}
    problem = count(edge, mistakes).written_as("≥" if step > 0 else "≤", end=test.null.n)
    return problem.worded(critical_value_words, story, test, edge - draws.between(2, 4))


def critical_value_words(
    t: Language, answer: int, story: str, test: BinomialTest, first: int
) -> Wording:
    edge, level = int(answer), t.percent(test.level, 0)
    step = -1 if test.side == "fewer" else 1
    inside, outside = (words.tail(test, k) for k in (edge, edge - step))
    region = "X ≤ k" if test.side == "fewer" else "X ≥ k"
    question = t(
        "At the {level} level, the critical region is {region}. Find k.", level=level, region=region
    )
    return Wording(
        question=_told(t, story, test, None, question),
        table=cumulative_table(t, test.null, first, first + 5),
        hints=[
            t("Find the largest tail whose chance is at most {level}.", level=level),
            t("Try one: {working}.", working=from_table(t, test.null, outside, test.level)),
        ],
        solution=[
            _model(t, test),
            f"{from_table(t, test.null, outside, test.level)} > {t.number(test.level)}",
            f"{from_table(t, test.null, inside, test.level)} ≤ {t.number(test.level)}",
            t("The real size is {size}.", size=t.percent(test.size)),
        ],
        mistakes={
            "too-wide": t(
                "That region is too large: {tail}, which is over {level}.",
                tail=from_table(t, test.null, outside, test.level),
                level=level,
            ),
            "too-narrow": t(
                "That is under {level}, but a larger region would do too.", level=level
            ),
        },
        names={
            "too-wide": t("Made the critical region one count too large"),
            "too-narrow": t("Made the critical region one count too small"),
        },
        asked=(test.null, inside),
    )


@kind
def conclusion(draws: Draws) -> Question | None:
    story, test = _claim(draws, _ONE_SIDED)
    hits = _near_the_edge(draws, test)
    value = test.p_value(hits)
    if abs(value - test.level) < 0.002 or not 0.001 < value < 0.3:
        return None
    options = draws.shuffled(("evidence", "not-enough", "proved-true", "proved-false"))
    answer = "evidence" if test.rejects(hits) else "not-enough"
    return choice(answer, options).worded(conclusion_words, story, test, hits)


def conclusion_words(
    t: Language, answer: float, story: str, test: BinomialTest, hits: int
) -> Wording:
    values = {"p": t.percent(test.p_value(hits)), "level": t.percent(test.level, 0)}
    question = t("The p-value is {p}. What may you say at the {level} level?", **values)
    evidence, not_enough = map(t, _FINDINGS[story])
    compared = (
        t("{p} is below {level}, so H₀ is rejected.", **values)
        if test.rejects(hits)
        else t("{p} is above {level}, so H₀ is not rejected.", **values)
    )
    return Wording(
        question=_told(t, story, test, hits, question),
        options={
            "evidence": evidence,
            "not-enough": not_enough,
            "proved-true": t("H₀ is proved true."),
            "proved-false": t("H₀ is proved false."),
        },
        hints=[t("Compare the p-value with the level."), compared],
        solution=[compared],
        mistakes={
            "evidence": compared,
            "not-enough": compared,
            "proved-true": t("No test proves H₀. It may just have missed a real difference."),
            "proved-false": t("No test disproves H₀. Even a rejection may be a false alarm."),
        },
        names={
            "evidence": t("Rejected H₀, though the result is not significant"),
            "not-enough": t("Kept H₀, though the result is significant"),
            "proved-true": t("Said that a test proves H₀ true"),
            "proved-false": t("Said that a test proves H₀ false"),
        },
    )


@kind
def two_sided(draws: Draws) -> Question | None:
    story, test = _claim(draws, ("wheel",))
    step = draws.pick((-1, 1))
    hits = (test.upper if step > 0 else test.lower) - step * draws.between(0, 2)
    if hits < 2 or not 0.02 < (answer := test.p_value(hits)) < 0.4:
        return None
    mistakes = {"one-tail": answer / 2, "left-out": test.p_value(hits + step)}
    problem = chance(answer, mistakes).worded(two_sided_words, story, test, hits)
    tail = words.tail(test, hits)
    return problem.also({"one-bar": 2 * test.null.exactly(hits)}).also_reached(
        lambda: from_rounded(lambda one: 2 * one, binomial_chances(test.null, tail))
    )


def two_sided_words(
    t: Language, answer: float, story: str, test: BinomialTest, hits: int
) -> Wording:
    tail = words.tail(test, hits)
    one_tail = table_chance(test.null, tail)
    doubled = (2 * one_tail).about(4)
    show = Printer(t, doubled.rounded(3))
    question = t("Find the p-value by doubling the smaller tail.")
    return Wording(
        question=_told(t, story, test, hits, question),
        table=cumulative_table(t, test.null, hits - 2, hits + 2),
        hints=[
            t("Is {k} above or below the expected {mean}?", k=hits, mean=test.null.mean),
            t("The p-value is {value}.", value=f"2 · {notation.symbol(tail)}"),
        ],
        solution=[
            words.hypotheses(t, test),
            _model(t, test),
            show.line(one_tail, notation.symbol(tail), unfold=True),
            show.line(doubled),
        ],
        mistakes=_tail_mistakes(t)
        | {"one-tail": t("That is one tail. A two-sided test doubles it.")},
        names={
            "one-tail": t("Did not double the tail in a two-sided test"),
            "left-out": t("Left the count that was seen out of the tail"),
            "one-bar": t("Took a single bar for the whole tail"),
        },
    )


@kind
def type_two_error(draws: Draws) -> Question | None:
    _, test = _claim(draws, ("die",))
    truth = Binomial(test.null.n, draws.pick(("0.25", "0.3", "1/3", "0.4")))
    if not 0.03 < (answer := test.missed(truth.p)) < 0.8:
        return None
    mistakes = {
        "power": test.power(truth.p),
        "edge-included": truth.at_most(test.upper),
        "fair-die": 1 - test.size,
    }
    problem = chance(answer, mistakes).also({"type-one": test.size})
    return problem.worded(type_two_error_words, test, truth)


def type_two_error_words(
    t: Language, answer: float, test: BinomialTest, truth: Binomial
) -> Wording:
    passes = Event("at-most", test.upper - 1)
    first, last = test.upper - 2, test.upper + 1
    head, fair = cumulative_table(t, test.null, first, last)
    _, loaded = cumulative_table(t, truth, first, last)
    rows = ((fair, test.null), (loaded, truth))
    meaning = t("A type II error: the die is loaded, yet it shows at most {k} sixes.", k=passes.k)
    return Wording(
        question=t(
            "You roll a die {n} times, and reject “fair” from {k} sixes on. In truth a six has the"
            " chance {p}. What is the chance of a type II error?",
            n=truth.n,
            k=test.upper,
            p=truth.p,
        ),
        table=[head, *([f"{name}, p = {t.fraction(m.p)}", *rest] for (name, *rest), m in rows)],
        hints=[t("Which counts let the die pass, and which p is the true one?"), meaning],
        solution=[meaning, notation.distribution(t, truth), from_table(t, truth, passes)],
        mistakes={
            "power": t("That is the power, the chance of catching the die. Take it away from 1."),
            "edge-included": t("With {k} sixes you reject, so leave that count out.", k=test.upper),
            "fair-die": t("That is for a fair die. Use the true chance, p = {p}.", p=truth.p),
            "type-one": t("That is the chance of a type I error: accusing a fair die."),
        },
        names={
            "power": t("Gave the power in place of the type II error"),
            "edge-included": t("Counted the critical value among the results that keep H₀"),
            "fair-die": t("Worked out the type II error with the p of H₀"),
            "type-one": t("Gave the type I error in place of the type II error"),
        },
        asked=(truth, passes),
    )
