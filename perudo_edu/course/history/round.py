"""Lesson 10: a round of the common hand against B, who opens."""

import secrets

from perudo_edu.course.history import opponent as bot
from perudo_edu.course.history.common_hand import CommonHand
from perudo_edu.course.history.figures import poker_row
from perudo_edu.course.history.poker import dice_to_pick, toggled
from perudo_edu.course.history.poker_dice import (
    DICE,
    MAX_REROLLS,
    RANKS,
    PokerRules,
    by_rarity,
    hand_of,
)
from perudo_edu.course.history.words import hand_name
from perudo_edu.errors import BadValue
from perudo_edu.game.dice import roll
from perudo_edu.text import N_
from perudo_edu.text.catalogue import capital
from perudo_edu.views.dice import cup
from perudo_edu.views.html import Child, h
from perudo_edu.views.parts import aside, ask, more, note, row, say, status
from perudo_edu.widgets.activity import Activity, Click, action
from perudo_edu.widgets.controls import button, choices, menu
from perudo_edu.widgets.fields import Choice, Data, Whole, count, wholes

BOT, YOU = 0, 1
SEEDS = 2**48
HANDS = len(PokerRules().claims())
#: A stored move is a code: a claim's place on the ladder, one of these, or REROLL plus a bit for
#: each die that is rerolled.
ACCEPT, LIFT, REROLL = 100, 101, 200


def _answered(game: CommonHand, passed_on: tuple[int, ...]) -> CommonHand:
    """B's whole turn, after the reader has claimed."""
    rules, standing = game.rules, game.claims[-1]
    if bot.lifts(rules, passed_on, standing):
        return game.lift()
    game = game.accept()
    while game.rerolls_left and (
        again := bot.to_reroll(rules, game.dice, standing, game.rerolls_left)
    ):
        game = game.reroll(again)
    return game.claim(bot.claim(rules, game.dice, standing))


def replay(rules: PokerRules, seed: int, moves: list[int]) -> CommonHand:
    """The round after the reader's ``moves`` and B's answers. One opening in 3 is a bluff."""
    game = CommonHand.start(rules=rules, seed=seed)
    game = game.claim(bot.claim(rules, game.dice, None, bluff=roll(seed, "bluff", 1)[0] <= 2))
    passed_on = game.dice
    for move in moves:
        if move >= REROLL:
            game = game.reroll(at for at in range(DICE) if (move - REROLL) >> at & 1)
        elif move == LIFT:
            game = game.lift()
        elif move == ACCEPT:
            game, passed_on = game.accept(), game.dice
        else:
            game = _answered(game.claim(rules.claims()[min(move, HANDS - 1)]), passed_on)
    return game


class Round(Activity):
    in_any_scene = ("ranking", "rerolls")
    ranking = Choice("usual", ("usual", "rarity"), N_("Which ranks higher?"))
    rerolls = Choice(1, range(MAX_REROLLS + 1), N_("Rerolls in a turn"))
    claim = Whole(0, 0, HANDS - 1, N_("Your claim"))
    #: 0 until the first round is dealt.
    seed = Data(0, count(SEEDS))
    moves = Data[list[int]]([], wholes(0, REROLL + 2**DICE - 1, HANDS * (MAX_REROLLS + 2)))
    picked = Data[list[int]]([], wholes(0, DICE - 1, DICE))

    @property
    def rules(self) -> PokerRules:
        return PokerRules(by_rarity() if self.ranking == "rarity" else RANKS, self.rerolls)

    @property
    def game(self) -> CommonHand:
        return replay(self.rules, self.seed, self.moves)

    def scene(self) -> str:
        return f"{self.seed}/{len(self.moves)}"

    def changed(self, name: str) -> None:
        try:
            self.game  # noqa: B018 (stored moves may not fit the round)
        except BadValue:
            self.moves = []
        if name in ("ranking", "rerolls") and self.seed:
            self.deal()

    def _move(self, move: int) -> None:
        game = replay(self.rules, self.seed, [*self.moves, move])
        self.moves, self.picked = [*self.moves, move], []
        if game.looking:
            self.claim = game.rules.claims().index(bot.claim(game.rules, game.dice, game.standing))

    @action
    def deal(self) -> None:
        self.seed, self.moves, self.picked = 1 + secrets.randbelow(SEEDS), [], []

    @action
    def accept(self) -> None:
        self._move(ACCEPT)

    @action
    def lift(self) -> None:
        self._move(LIFT)

    @action
    def pick(self, value: str) -> None:
        self.picked = toggled(self.picked, value)

    @action
    def reroll(self) -> None:
        self._move(REROLL + sum(1 << at for at in set(self.picked)))

    @action
    def pass_on(self) -> None:
        self._move(self.claim)

    def done(self) -> bool:
        return self.seed > 0 and self.game.loser is not None

    def on_next(self) -> Click:
        """Deals, and lifts the cup. Whoever has taken it must choose a claim by hand."""
        if not self.seed:
            return self.deal
        return None if self.done() or self.game.looking else self.lift

    def _table(self, game: CommonHand, middle: Child) -> Child:
        t = self.t
        said = [
            h(
                "div.pe-speaker",
                h(
                    "span.pe-name",
                    "B" if at % 2 == BOT else t.context("label of the reader’s own seat", "You"),
                ),
                h(
                    "span.pe-bubble",
                    capital(hand_name(t, claim)),
                    cls=at + 1 < len(game.claims) and "pe-past",
                ),
            )
            for at, claim in enumerate(game.claims)
        ]
        return h("div.pe-felt.pe-common", said[-2:], h("div.pe-one-cup", middle))

    def _offered(self, game: CommonHand) -> tuple[Child, Child, Child]:
        t, claim = self.t, hand_name(self.t, game.claims[-1])
        if len(game.claims) == 1:
            told = t("B rolls, looks, and claims {hand}.", hand=claim)
        else:
            told = t("B accepts your cup, takes a turn in secret, and claims {hand}.", hand=claim)
        return (
            cup(),
            (say(told), ask(t("Do you believe it?"))),
            h(
                "div.pe-options",
                button(t("Yes: take the cup"), "accept", disabled=not game.higher_claims),
                button(t("No: lift the cup"), "lift"),
            ),
        )

    def _holding(self, game: CommonHand) -> tuple[Child, Child, Child]:
        t, hand, ladder = self.t, hand_of(game.dice), game.rules.claims()
        higher = {ladder.index(claim): capital(hand_name(t, claim)) for claim in game.higher_claims}
        if hand in game.higher_claims:
            advice = t("That beats B’s claim, so you can tell the truth.")
        elif game.rerolls_left:
            advice = t("You must claim more than B did. Tap dice to reroll them, or bluff.")
        else:
            advice = t("You must claim more than B did, so you will have to bluff.")
        reroll = button(t("Reroll"), "reroll", primary=bool(self.picked))
        return (
            dice_to_pick(t, game.dice, self.picked)
            if game.rerolls_left
            else poker_row(t, game.dice),
            say(f"**{t('You have {hand}.', hand=hand_name(t, hand))}** {advice}"),
            (
                game.rerolls_left > 0 and row(reroll),
                row(
                    menu(self, "claim", higher),
                    button(t("Pass the cup"), "pass_on", primary=not self.picked),
                ),
            ),
        )

    def _lifted(self, game: CommonHand) -> tuple[Child, Child, Child]:
        t, won = self.t, game.loser == BOT
        sentences = (
            t("You lift the cup.") if game.turn == YOU else t("B lifts the cup."),
            t("The dice show {hand}.", hand=hand_name(t, hand_of(game.dice))),
            t("That is as good as the claim, or better.")
            if game.loser == game.turn
            else t("That is less than the claim."),
            f"**{t('You win the round.') if won else t('B wins the round.')}**",
        )
        result = note(" ".join(sentences), tone="good" if won else "warn")
        return poker_row(t, game.dice), result, row(button(t("New round"), "deal", primary=True))

    def render(self) -> Child:
        t = self.t
        settings = more(
            t("House rules"),
            choices(self, "ranking", {"usual": t("Full house"), "rarity": t("Straight")}),
            choices(self, "rerolls", {n: t.number(n) for n in range(MAX_REROLLS + 1)}),
            aside(t("A change starts a new round.")),
        )
        if not self.seed:
            start = row(button(t("Let B roll"), "deal", primary=True))
            return h("div.pe-felt.pe-common", h("div.pe-one-cup", cup())), status(), start, settings
        game = self.game
        phase = (
            self._lifted
            if game.loser is not None
            else self._holding
            if game.looking
            else self._offered
        )
        middle, told, controls = phase(game)
        return self._table(game, middle), status(told), h("div.pe-stack", controls), settings
