"""Lesson 9's worked examples, which the reader completes blank by blank."""

from collections.abc import Sequence

from perudo_edu.course.bluffing.claim_game import ClaimGame
from perudo_edu.inference.intervals import Tally, rough_margin
from perudo_edu.text.calculation import line
from perudo_edu.text.terms import number, over, root
from perudo_edu.views.html import Child, Html, h
from perudo_edu.views.parts import say
from perudo_edu.widgets.blanks import Blanks, with_gaps
from perudo_edu.widgets.quiz import Question

GAME = ClaimGame()
SAMPLE, POLL = Tally(56, 100), Tally(212, 400)


class Points(Blanks):
    """The claim game's score for one number of bluffs."""

    bluffs = 4

    def blanks(self) -> list[Question]:
        t, bluffs, stake = self.t, self.bluffs, GAME.stake
        good, given_up = number(GAME.good), GAME.bad - bluffs
        forgotten = t("Each time you give up, you lose a point too.")
        return [
            Question(
                t("What do you score if B always believes you?"),
                [
                    (line(t, good + bluffs), forgotten),
                    (line(t, good + bluffs - given_up), t("Right. Every claim wins a point.")),
                    (
                        line(t, good - bluffs - given_up),
                        t("A bluff that B believes wins a point."),
                    ),
                ],
                1,
            ),
            Question(
                t("And if B always doubts?"),
                [
                    (
                        line(t, stake * good - number(stake) * bluffs - given_up),
                        t("Right. With this many bluffs, B does better to doubt."),
                    ),
                    (line(t, stake * good - number(stake) * bluffs), forgotten),
                    (
                        line(t, good - bluffs - given_up),
                        t("A doubted claim wins or loses {stake} points.", stake=stake),
                    ),
                ],
                0,
            ),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t = self.t
        played = t(
            "You have {good} good rolls, bluff {bluffs} times, and give up {rest} times.",
            good=GAME.good,
            bluffs=self.bluffs,
            rest=GAME.bad - self.bluffs,
        )
        return (
            say(played),
            h("p", t("B believes"), ": ", gaps[0]),
            h("p", t("B doubts"), ": ", gaps[1]),
        )


class Crossing(Blanks):
    """The best mix, from an equation."""

    def blanks(self) -> list[Question]:
        t, good, stake, best = self.t, GAME.good, GAME.stake, int(GAME.best_bluffs)

        def solution(x: int) -> tuple[str, str]:
            sides = t(
                "Then your claims win {believed} if B believes, and {doubted} if B doubts.",
                believed=good + x,
                doubted=stake * (good - x),
            )
            return t.number(x), sides

        return [
            Question(
                t("What do your claims win if B doubts them all?"),
                [
                    (f"{stake * good} + {stake}x", t("A bluff that B doubts loses points.")),
                    (
                        f"{good} − x",
                        t("A doubted claim wins or loses {stake} points.", stake=stake),
                    ),
                    (f"{stake * good} − {stake}x", t("Right.")),
                ],
                2,
            ),
            Question(
                t("Set the two scores equal. The brackets cancel. What is x?"),
                [solution(x) for x in (best, best + 1, good)],
                0,
            ),
            Question(
                t("With what chance should you bluff after a bad roll?"),
                [
                    (f"{best}/{good + GAME.bad}", t("That is the bluffs’ share of all rounds.")),
                    (f"{best}/{GAME.bad}", t("Right. That is their share of the bad rolls.")),
                    (f"{best}/{good + best}", t("That is the bluffs’ share of your claims.")),
                ],
                1,
            ),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t, given_up = self.t, f" − ({GAME.bad} − x)"
        return (
            h("p", t("B believes"), f": {GAME.good} + x", given_up),
            h("p", t("B doubts"), ": ", gaps[0], given_up),
            h("p", with_gaps(t("They are equal at x = [2], so bluff with the chance [3]."), gaps)),
        )


class Margin(Blanks):
    """From a count to its share, its margin and its interval."""

    tally = SAMPLE

    def given(self) -> str:
        wins, games = self.tally.wins, self.tally.games
        return self.t("A bot wins {wins} of {games} games.", wins=wins, games=games)

    def blanks(self) -> list[Question]:
        t, share, trials = self.t, self.tally.share, self.tally.games
        margin, s = rough_margin(share, trials), over(self.tally.wins, trials).about(2)
        working = (2 * root(s * over((1 - s).about(2), trials))).rounded(2)

        def interval(reach: float) -> str:
            low, high = (t.percent(end, 0) for end in (share - reach, share + reach))
            return t("{low} to {high}", low=low, high=high)

        return [
            Question(
                t("What is the margin?"),
                [
                    (t.chance(margin**2 / 2, 3), t("The square root is missing.")),
                    (
                        t.chance(margin / 2, 3),
                        t("That is one standard deviation. For 95% you need two."),
                    ),
                    (t.chance(margin, 2), t("Right: {sum}.", sum=line(t, working))),
                ],
                2,
            ),
            Question(
                t("Which true chances fit the result?"),
                [
                    (interval(margin), t("Right. Subtract the margin from the share, and add it.")),
                    (interval(margin / 2), t("The whole margin goes on each side of the share.")),
                ],
                0,
            ),
        ]

    def reasoning(self, gaps: Sequence[Html]) -> Child:
        t, wins, trials = self.t, self.tally.wins, self.tally.games
        return (
            h("p", self.given(), " ", line(t, over(wins, trials).about(2), t("Share"))),
            h("p", with_gaps(t("The margin is about [1], so the interval is [2]."), gaps)),
        )


class Bridge(Margin):
    """The same for an opinion poll, and then what it shows."""

    tally = POLL

    def given(self) -> str:
        wins, asked = self.tally.wins, self.tally.games
        return self.t("{wins} of {asked} say yes.", wins=wins, asked=asked)

    def blanks(self) -> list[Question]:
        t = self.t
        verdict = Question(
            t("What does the poll show about the town?"),
            [
                (t("Most want the bridge"), t("Shares below one half fit the result too.")),
                (t("Most do not"), t("Shares above one half fit the result too.")),
                (
                    t("It is too close to call"),
                    t("Right. The interval includes one half, so the headline says too much."),
                ),
            ],
            2,
        )
        return [*super().blanks(), verdict]
