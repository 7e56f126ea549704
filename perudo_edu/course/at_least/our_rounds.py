"""Real rounds beside the binomial chance: do the bids come true as often, and has play changed?"""

from collections.abc import Sized

from perudo_edu.played.sample import HASTY, LONG_SHOT, Sample
from perudo_edu.views.charts import chart
from perudo_edu.views.forecasts import forecasts_figure
from perudo_edu.views.html import Child
from perudo_edu.views.intervals import shares_chart
from perudo_edu.widgets.from_rounds import FromRounds
from perudo_edu.widgets.quiz import Question, Quiz


class CameTrue(FromRounds, Quiz):
    def _picture(self) -> Child:
        t, sample = self.t, self.sample()
        series = {t("Opening bids"): sample.openings, t("Raises"): sample.raises}
        drawing = forecasts_figure(t, series, t("Binomial chance"), t("Came true"))
        caution = t(
            "The bars are 95% intervals. A round’s bids share their dice, so each dot takes at"
            " most one from a round."
        )
        return (
            chart(t, drawing, t("Bids, by their chance from the bidder’s seat"), height=260),
            self.small_print(sample, caution),
        )

    def questions(self) -> list[Question]:
        t = self.t
        options = [
            (
                t("All bids"),
                t("Before a raise, somebody else has bid. That says something about their dice."),
            ),
            (
                t("Only opening bids"),
                t(
                    "Right. Nobody has given anything away yet, so the hidden dice are just as the"
                    " model says. With so few rounds, a dot can still miss by chance."
                ),
            ),
            (
                t("No bids, as players bluff"),
                t("A bluff has a low chance, but it does not change the hidden dice."),
            ),
        ]
        text = t("After very many rounds, which bids must lie on the model’s line?")
        return [Question(text, options, 1, self._picture())]


class BeforeAndAfter(FromRounds, Quiz):
    def usable(self, sample: Sample) -> Sized:
        return sample.rounds

    def _picture(self) -> Child:
        t, sample = self.t, self.sample()
        names = t("Before lesson 4"), t("Since then")
        if sample.by_bots:
            names = t("Rash bidders"), t("Careful bidders")
        groups = list(zip(names, sample.habits, strict=True))
        rows = [
            *((t("Long shots"), name, habits.long_shots) for name, habits in groups),
            *((t("Hasty dudos"), name, habits.hasty_dudos) for name, habits in groups),
        ]
        tallies = {
            f"{habit} · {name}: {t('{some} of {all}', some=one.wins, all=one.games)}": one
            for habit, name, one in rows
        }
        cautions = [t("The bars are 95% intervals, from one bid and one dudo of each round.")]
        if not any(tally.games for tally in sample.habits[1]):
            cautions.append(t("Play again to fill the empty rows."))
        caption = t(
            "A long shot is a bid with a chance under {long_shot}, and a hasty dudo has one under"
            " {hasty}",
            long_shot=t.percent(LONG_SHOT, 0),
            hasty=t.percent(HASTY, 0),
        )
        return (
            chart(t, shares_chart(t, tallies, ""), caption, height=230),
            self.small_print(sample, *cautions),
        )

    def questions(self) -> list[Question]:
        t = self.t
        options = [
            (
                t("That the lessons work"),
                t("They may. But the class has also played more. Could that alone do it?"),
            ),
            (
                t("That the dice were kinder"),
                t("These moves are judged by their chance, and not by how they turned out."),
            ),
            (
                t("Not what caused it"),
                t(
                    "Right. Practice changes play too, so it proves nothing about the lessons."
                    " And a small gap may be mere chance."
                ),
            ),
        ]
        text = t("Suppose a class makes fewer such moves after the lessons. What does that prove?")
        return [Question(text, options, 2, self._picture())]
