"""Lesson 9, simulations that run in slices: table advice on trial, and the tournament."""

from contextlib import redirect_stdout
from io import StringIO
from time import monotonic
from typing import Any

from perudo_edu.course.bluffing.pupil_bot import as_bot
from perudo_edu.course.bluffing.simulated_advice import OPPONENTS, TESTS, trial
from perudo_edu.errors import BadValue
from perudo_edu.inference.intervals import Gap, Tally
from perudo_edu.strategy.arena import MAX_GAMES, wins_game
from perudo_edu.strategy.bots import BOTS, Bot
from perudo_edu.text import N_, Language
from perudo_edu.text.bots import BOT_NAMES, BOT_SUMMARIES
from perudo_edu.views import charts
from perudo_edu.views.html import Child, h
from perudo_edu.views.intervals import interval_text, points_text, shares_chart
from perudo_edu.views.parts import Tone, aside, ask, note, progress, say, status, table
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, choices, menu, ticker
from perudo_edu.widgets.fields import Choice, Data, wholes

SLICE_SECONDS = 0.2
_TONES: dict[str, Tone] = {"above": "good", "below": "bad", "unclear": "warn"}
_SIDES = {
    "above": N_("{name} as the opponent: **the advice holds.** The whole interval is above zero."),
    "below": N_("{name} as the opponent: **the advice fails.** The whole interval is below zero."),
    "unclear": N_(
        "{name} as the opponent: **not shown either way.** The interval includes zero, so the "
        "difference may be luck. More trials will narrow it."
    ),
}


def _counts(stored: Any) -> dict[str, list[int]]:
    """By name of the series: how many trials there were, then the successes of each entrant."""
    checked = {str(key): wholes(0, MAX_GAMES, 5, 2)(counts) for key, counts in stored.items()}
    return {key: counts for key, counts in checked.items() if counts[0] == max(counts)}


class Series(Activity):
    """Numbered trials, run a batch at a time. The numbers fix the dice, so results repeat."""

    counts = Data[dict[str, list[int]]]({}, _counts)
    batch = 1_000
    #: The number of trials at which the batch that is running ends.
    _goal = 0

    def series(self) -> tuple[str, int]:
        """The name of the series on show, and how many results each of its trials has."""
        raise NotImplementedError

    def trial(self, number: int) -> tuple[bool, ...]:
        raise NotImplementedError

    def tallies(self, key: str, size: int) -> list[Tally]:
        games, *wins = self.counts.get(key, [0])
        return [Tally(won, games) for won in wins] if len(wins) == size else [Tally()] * size

    @property
    def played(self) -> int:
        return self.tallies(*self.series())[0].games

    @property
    def running(self) -> bool:
        return self.played < self._goal

    def complete(self, games: int) -> bool:
        """Only a whole batch gets a verdict: who stops at a good moment can show anything."""
        return games > 0 and games % self.batch == 0

    def caution(self) -> Child:
        """What stopping early, or playing on after a verdict, does to the test."""
        t, played = self.t, self.played
        if played % self.batch:
            stopped = t(
                "Stopped at {played} of the {planned} planned, so there is no verdict. The number "
                "is fixed first: stop when the result looks good, and you can show anything.",
                played=played,
                planned=(played // self.batch + 1) * self.batch,
            )
            return note(stopped, tone="warn")
        again = N_("Each further look is another chance of a false alarm. Trust the longest run.")
        return played > self.batch and aside(t(again))

    def changed(self, name: str) -> None:
        self.stop()

    @action
    def start(self) -> None:
        self._goal = min((self.played // self.batch + 1) * self.batch, MAX_GAMES)

    @action
    def stop(self) -> None:
        self._goal = 0

    @action
    def work(self) -> None:
        (key, size), until = self.series(), monotonic() + SLICE_SECONDS
        while self.running and monotonic() < until:
            try:
                results = zip(self.tallies(key, size), self.trial(self.played), strict=True)
            except BadValue:
                self.stop()
                raise
            self.counts[key] = [self.played + 1, *(tally.wins + won for tally, won in results)]

    def done(self) -> bool:
        return any(games >= self.batch for games, *_ in self.counts.values())

    def on_next(self) -> Click:
        return None if self.running or self.played >= self.batch else self.start

    def controls(self, first: str, picker: Child) -> Child:
        t, full = self.t, self.played >= MAX_GAMES
        if not self.running:
            label = t("Play more") if self.played else first
            return h(
                "div.pe-row.pe-run", picker, button(label, "start", primary=True, disabled=full)
            )
        bar = progress(t("Games played"), self.played % self.batch, self.batch)
        return h("div.pe-row.pe-run", picker, button(t("Stop"), "stop")), bar, ticker("work")


class Experiment(Series):
    test = Choice("strongest", TESTS, N_("Advice"))
    opponent = Choice("binomial", OPPONENTS, N_("Opponent"))

    def series(self) -> tuple[str, int]:
        return f"{self.test} {self.opponent}", 2

    def trial(self, number: int) -> tuple[bool, ...]:
        return trial(self.test, BOTS[self.opponent], number)

    def _findings(self) -> Child:
        t, rows = self.t, []
        words = {"above": t("holds"), "below": t("fails"), "unclear": t("not shown")}
        for test, wording in TESTS.items():
            gaps = [Gap(*self.tallies(f"{test} {name}", 2)) for name in OPPONENTS]
            if any(self.complete(gap.first.games) for gap in gaps):
                cells = (words[gap.side] if self.complete(gap.first.games) else "–" for gap in gaps)
                rows.append([t(wording.advice), *cells])
        head = [t("Advice"), *(t(BOT_NAMES[name]) for name in OPPONENTS)]
        findings = table(t("Your findings"), head, rows)
        return bool(rows) and h("div.pe-findings.pe-all-findings", findings)

    def advice(self) -> Child:
        return menu(self, "test", {test: self.t(words.advice) for test, words in TESTS.items()})

    def render(self) -> Child:
        t, wording, gap = self.t, TESTS[self.test], Gap(*self.tallies(*self.series()))
        arms = {t(wording.first_label): gap.first, t(wording.second_label): gap.second}
        labelled = {
            f"{label}: {t.percent(arm.share)}" if arm.games else label: arm
            for label, arm in arms.items()
        }
        settled = self.played > 0 and not self.running
        result = (
            say(
                t(
                    "The difference in percentage points, with its 95% interval: **{gap}**.",
                    gap=points_text(t, gap, worked=True),
                )
            ),
            note(t(_SIDES[gap.side], name=t(BOT_NAMES[self.opponent])), tone=_TONES[gap.side]),
        )
        caption = t.plural("After {n} trial each", "After {n} trials each", self.played)
        return (
            self.advice(),
            h("div.pe-method", say(t(wording.method))),
            self.controls(
                t("Test it"),
                choices(self, "opponent", {name: t(BOT_NAMES[name]) for name in OPPONENTS}),
            ),
            aside(t(BOT_SUMMARIES[self.opponent])),
            charts.chart(t, shares_chart(t, labelled, t(wording.measure)), caption, height=170),
            status(settled and (self.complete(self.played) and result, self.caution())),
            not self.running and self._findings(),
        )


class DoubtLate(Experiment):
    """The one piece of advice on which calculation and simulation disagree."""

    test = Choice("doubt-late", ("doubt-late",), N_("Advice"))

    def advice(self) -> Child:
        return None

    def _untested(self) -> list[str]:
        played = {name: self.tallies(f"{self.test} {name}", 2)[0].games for name in OPPONENTS}
        return [name for name in ("binomial", "reader") if played[name] < self.batch]

    def done(self) -> bool:
        return not self._untested()

    def on_next(self) -> Click:
        return None if self.running or self.done() else self._test_next

    def _test_next(self) -> None:
        self.opponent = self._untested()[0]
        self.start()


class Tournament(Series):
    """One bot against each of the others. ``bot`` is a pupil's function; else one is picked."""

    contender = Choice("binomial", BOTS, N_("The challenger"))
    batch = 200

    def __init__(self, t: Language, bot: Any = None, **state: Any) -> None:
        super().__init__(t, **state)
        self.function = bot

    def snapshot(self) -> dict[str, Any]:
        """A pupil's results are not kept: the function may be another one next time."""
        return super().snapshot() | ({} if self.function is None else {"state": {}})

    def restorable(self) -> bool:
        return self.function is None or not self.played

    def _rivals(self) -> list[str]:
        return [name for name in BOTS if self.function is not None or name != self.contender]

    def series(self) -> tuple[str, int]:
        return self.contender if self.function is None else "own", len(self._rivals())

    def trial(self, number: int) -> tuple[bool, ...]:
        if self.function is None:
            return self._games(BOTS[self.contender], number)
        # A print in the bot would run thousands of times. This silences every thread, but a
        # pupil's function runs only in a kernel of her own.
        with redirect_stdout(StringIO()):
            return self._games(as_bot(self.function), number)

    def _games(self, bot: Bot, number: int) -> tuple[bool, ...]:
        return tuple(wins_game(bot, BOTS[name], number) for name in self._rivals())

    def render(self) -> Child:
        t, own = self.t, self.function is not None
        names = (t(BOT_NAMES[name]) for name in self._rivals())
        results = dict(zip(names, self.tallies(*self.series()), strict=True))
        sides = {"above": t("stronger"), "below": t("weaker"), "unclear": t("too close to call")}
        rows = (
            [name, t.percent(tally.share), interval_text(t, tally), sides[tally.side()]]
            for name, tally in results.items()
        )
        head = [t("Opponent"), t("Games won"), t("95% interval"), t("The challenger is")]
        caption = t.plural(
            "After {n} game against each", "After {n} games against each", self.played
        )
        against = {t("against {name}", name=name): tally for name, tally in results.items()}
        drawing = shares_chart(t, against, t("Games won"), even=True)
        picker = choices(self, "contender", {name: t(words) for name, words in BOT_NAMES.items()})
        settled = self.played > 0 and not self.running
        findings = self.played > 0 and h("div.pe-findings", table(t("Results"), head, rows))
        return (
            own and ask(t("Your bot challenges the four others.")),
            self.controls(t("Start the tournament"), not own and picker),
            not own and aside(t(BOT_SUMMARIES[self.contender])),
            charts.chart(t, drawing, caption, height=90 + 50 * len(results)),
            status(settled and (self.complete(self.played) and findings, self.caution())),
        )
