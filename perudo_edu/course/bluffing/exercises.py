"""Lesson 9: mixed strategies, and what a simulation does and does not show."""

from fractions import Fraction

from perudo_edu.course.bluffing.claim_game import ClaimGame
from perudo_edu.exercises import (
    Draws,
    Question,
    Wording,
    chance,
    choice,
    count,
    kind,
    real,
)
from perudo_edu.exercises.rounding import from_rounded
from perudo_edu.inference.intervals import rough_margin, side_of, standard_error
from perudo_edu.text import N_, Language
from perudo_edu.text.calculation import last_line, line
from perudo_edu.text.terms import about, number, over, root

STORIES = ("bot", "seeds", "poll")
_STORIES = {
    "bot": N_("A bot wins {hits} of {trials} simulated games."),
    "seeds": N_("Of {trials} seeds in a test, {hits} sprout."),
    "poll": N_("In a poll of {trials} people chosen at random, {hits} say yes."),
}


def _claim_rules(t: Language, game: ClaimGame) -> str:
    return t(
        "In the claim game you have {good} good rolls, which you claim, and {bad} bad ones. "
        "Giving up costs you 1 point. A claim that is believed wins you 1. "
        "A claim that is doubted wins you {stake} if it is true, and costs you {stake} if not.",
        good=game.good,
        bad=game.bad,
        stake=game.stake,
    )


@kind
def bluff_points(draws: Draws) -> Question:
    game = ClaimGame(draws.between(4, 12), draws.between(10, 24), draws.between(2, 3))
    bluffs = draws.between(2, 8)
    points = game.if_doubted(bluffs)
    mistakes = {"believed": game.if_believed(bluffs), "no-giving-up": points + game.bad - bluffs}
    problem = real(points, mistakes, places=0).also({"twice": points - bluffs})
    return problem.worded(bluff_points_words, game, bluffs)


def bluff_points_words(t: Language, answer: float, game: ClaimGame, bluffs: int) -> Wording:
    given_up = (number(game.bad) - bluffs).about()
    steps = [
        t("There are three kinds of round: true claims, bluffs, and rounds that you give up."),
        t("You give up {sum} times.", sum=line(t, given_up)),
    ]
    asked = t(
        "You bluff {bluffs} times, and B doubts every claim. How many points do you score in all?",
        bluffs=bluffs,
    )
    total = number(game.good) * game.stake - number(bluffs) * game.stake - given_up
    return Wording(
        question=f"{_claim_rules(t, game)} {asked}",
        hints=steps,
        solution=[*steps, line(t, total)],
        mistakes={
            "believed": t("That is your score if B believes every claim."),
            "no-giving-up": t("Each round that you give up costs a point too."),
            "twice": t("A bad roll is bluffed or given up, never both."),
        },
        names={
            "believed": t("Scored the claims as believed, though they are doubted"),
            "no-giving-up": t("Left out the cost of giving up"),
            "twice": t("Counted a bluffed roll as given up too"),
        },
    )


@kind
def best_mix(draws: Draws) -> Question:
    stake = draws.between(2, 4)
    good = (stake + 1) * draws.between(2, 6)
    game = ClaimGame(good, draws.between(good + 1, 3 * good), stake)
    mistakes = {"never": 0, "always": game.bad, "half": game.bad / 2}
    return count(int(game.best_bluffs), mistakes).worded(best_mix_words, game)


def best_mix_words(t: Language, answer: int, game: ClaimGame) -> Wording:
    good, bad, stake = game.good, game.bad, game.stake
    believed, doubted = f"{good} + x − ({bad} − x)", f"{stake * good} − {stake}x − ({bad} − x)"
    steps = [
        t("Call the number of bluffs x. At the best x, believing and doubting give equal scores."),
        t("If B believes, you score {sum}.", sum=believed),
        t("If B doubts, you score {sum}.", sum=doubted),
    ]
    asked = t("B knows how often you bluff. With how many of the bad rolls should you bluff?")
    solved = f"{good} + x = {stake * good} − {stake}x ⇒ {stake + 1}x = {(stake - 1) * good}"
    return Wording(
        question=f"{_claim_rules(t, game)} {asked}",
        hints=steps,
        solution=[*steps, f"{solved} ⇒ x = {answer}"],
        mistakes={
            "never": t("Then B believes every claim, and a bluff would have won you a point."),
            "always": t("Then B doubts every claim, and each bluff costs more than giving up."),
            "half": t("A mix need not be half and half. Make B’s two answers equally good."),
        },
        names={
            "never": t("Thought it best never to bluff"),
            "always": t("Thought it best always to bluff"),
            "half": t("Thought it best to bluff with half of the bad rolls"),
        },
    )


@kind
def claim_is_bluff(draws: Draws) -> Question:
    good = Fraction(draws.between(1, 3), 6)
    rate = Fraction(draws.pick((10, 20, 25, 30, 40, 60, 75)), 100)
    bluff = (1 - good) * rate
    mistakes = {"rate": rate, "all-rounds": bluff, "honest": good / (good + bluff)}
    return chance(bluff / (good + bluff), mistakes).worded(claim_is_bluff_words, good, rate)


def claim_is_bluff_words(t: Language, answer: float, good: Fraction, rate: Fraction) -> Wording:
    rounds = 600
    true, bluffs = int(rounds * good), int(rounds * (1 - good) * rate)
    steps = [
        t(
            "Imagine {rounds} rounds. How many have a true claim, and how many a bluff?",
            rounds=rounds,
        ),
        t(
            "Expect {true} true claims. And {rate} of {bad} bad rolls is {bluffs} bluffs.",
            true=true,
            bad=rounds - true,
            rate=t.percent(rate, 0),
            bluffs=bluffs,
        ),
    ]
    return Wording(
        question=t(
            "A roll is good with chance {good}. B claims every good roll, and bluffs with {rate} "
            "of the bad ones. B has just made a claim. What is the chance that it is a bluff?",
            good=f"{good}",
            rate=t.percent(rate, 0),
        ),
        hints=steps,
        solution=[*steps, last_line(t, over(bluffs, number(true) + bluffs), 3)],
        mistakes={
            "rate": t("That is the share of bad rolls that are bluffed, not the share of claims."),
            "all-rounds": t("That is the share of all rounds. Count only rounds with a claim."),
            "honest": t("That is the chance that the claim is true."),
        },
        names={
            "rate": t("Took the bluff rate for the share of bluffs among the bids"),
            "all-rounds": t("Took a share of all cases, not of those that meet the condition"),
            "honest": t("Gave the complement of the conditional chance"),
        },
    )


@kind
def margin_of_error(draws: Draws) -> Question:
    trials = draws.pick((100, 200, 400, 500, 1_000))
    hits = trials * draws.between(15, 85) // 100
    share = hits / trials
    margin = rough_margin(share, trials)
    mistakes = {"one-sd": standard_error(share, trials), "whole-width": 2 * margin}
    problem = real(margin, mistakes, places=3).written_as("±")
    problem = problem.also({"no-root": margin**2 / 2, "in-counts": margin * trials})
    problem = problem.also_reached(
        lambda: (
            from_rounded(lambda near: rough_margin(near, trials), share)
            | from_rounded(lambda sd: 2 * sd, margin / 2)
        )
    )
    return problem.worded(margin_of_error_words, hits, trials, draws.pick(STORIES))


def margin_of_error_words(
    t: Language, answer: float, hits: int, trials: int, story: str
) -> Wording:
    share = over(hits, trials).about()
    margin = 2 * root(share * over((1 - share).about(), trials))
    steps = [
        t("The margin is 2 · √(s · (1 − s)/n), where s is the share and n the number of trials."),
        line(t, share, t("Share")),
    ]
    asked = t("Find the margin of the 95% confidence interval for the share, as a decimal.")
    factor = t("Use the rough factor 2, not 1.96.")
    return Wording(
        question=f"{t(_STORIES[story], hits=hits, trials=trials)} {asked} {factor}",
        hints=steps,
        solution=[*steps, last_line(t, margin, 3)],
        mistakes={
            "one-sd": t("That is one standard deviation. For 95% you need two."),
            "whole-width": t("That is the width of the whole interval. The margin is half of it."),
            "no-root": t("The square root is missing."),
            "in-counts": t("That is the margin for the count. Divide by n to get a share."),
        },
        names={
            "one-sd": t("Took one standard deviation for the margin, not two"),
            "whole-width": t("Gave the interval’s whole width in place of its margin"),
            "no-root": t("Left the square root out of the margin"),
            "in-counts": t("Gave the margin of the count in place of the share"),
        },
    )


@kind
def read_an_interval(draws: Draws) -> Question | None:
    games = draws.pick((50, 100, 400, 1_000))
    wins = round(games * (0.5 + draws.between(-40, 40) / 20 / games**0.5))
    share = wins / games
    margin = rough_margin(share, games)
    if abs(abs(share - 0.5) - margin) < 0.006:  # too close for a rounded margin to tell
        return None
    side = side_of((share - margin, share + margin), 0.5)
    options = draws.shuffled(("above", "below", "unclear", "equal"))
    return choice(side, options).worded(read_an_interval_words, wins, games, margin)


def read_an_interval_words(
    t: Language, answer: int, wins: int, games: int, margin: float
) -> Wording:
    share = wins / games
    centre, reach = (about(value, 1, "percent") for value in (share, margin))
    interval = t(
        "The interval runs from {low} to {high}.",
        low=line(t, (centre - reach).about(1, "percent")),
        high=line(t, (centre + reach).about(1, "percent")),
    )
    steps = [t("Subtract the margin from the share, and add it. Is 50% in between?"), interval]
    return Wording(
        question=t(
            "Your bot wins {wins} of {games} games against another. That is {share}, with a margin "
            "of {margin} percentage points. What has the simulation shown, with 95% confidence?",
            wins=wins,
            games=games,
            share=t.percent(share),
            margin=t.number(100 * margin, 1),
        ),
        options={
            "above": t("Your bot is stronger"),
            "below": t("Your bot is weaker"),
            "unclear": t("It is too close to call"),
            "equal": t("They are exactly as strong"),
        },
        hints=steps,
        solution=steps,
        mistakes={
            "above": t("For that, the whole interval must lie above 50%, not just the share."),
            "below": t("For that, the whole interval must lie below 50%, not just the share."),
            "unclear": t("50% lies outside the interval, so luck is a poor explanation."),
            "equal": t("No simulation can show that. A small difference could always be hiding."),
        },
        names={
            "above": t("Called the bot stronger, which the interval does not show"),
            "below": t("Called the bot weaker, which the interval does not show"),
            "unclear": t("Saw no difference, though a half lies outside the interval"),
            "equal": t("Said that a simulation shows two bots to be exactly as strong"),
        },
    )


@kind
def trials_needed(draws: Draws) -> Question:
    trials, factor = 100 * draws.between(1, 9), draws.pick((2, 3, 4, 5, 10))
    mistakes = {"in-proportion": trials * factor, "fewer": trials / factor}
    problem = count(trials * factor**2, mistakes).written_as("≥")
    return problem.worded(trials_needed_words, trials, factor)


def trials_needed_words(t: Language, answer: int, trials: int, factor: int) -> Wording:
    steps = [
        t("In the formula for the margin, n stands under a square root."),
        t("To divide the margin by {factor}, multiply n by {factor}².", factor=factor),
    ]
    return Wording(
        question=t(
            "A simulation of {trials} games gives too wide an interval. About how many games in "
            "all would divide its margin by {factor}?",
            trials=trials,
            factor=factor,
        ),
        hints=steps,
        solution=[*steps, line(t, trials * number(factor) ** 2)],
        mistakes={
            "in-proportion": t("The margin shrinks more slowly than that: with the root of n."),
            "fewer": t("Fewer games make the interval wider, not narrower."),
        },
        names={
            "in-proportion": t("Let the margin shrink with n, not with its root"),
            "fewer": t("Expected fewer games to give a narrower interval"),
        },
    )
