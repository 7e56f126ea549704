"""Lesson 1: the rounds that teach the rules of Perudo, one rule at a time."""

from perudo_edu.course.rules.walkthrough import Script, Walkthrough
from perudo_edu.game import Calza, Dudo
from perudo_edu.rules import Bid
from perudo_edu.text import Language


def showing(script: Script, *faces: int) -> int:
    """How many dice of the last reveal show one of ``faces``: the counts that beginners get."""
    return sum(die in faces for hand in script.reveal.hands for die in hand)


def as_bid(script: Script) -> dict[int, str]:
    advice = script.t("That is what was bid. Count what really lies on the table.")
    return {script.reveal.bid.quantity: advice}


def own_cup_only(t: Language) -> str:
    return t("That is only your own cup. A bid is about the whole table.")


def forgot_jokers(t: Language) -> str:
    return t("Ones are jokers: add them too.")


class FirstRound(Walkthrough):
    def script(self) -> Script:
        t = self.t
        s = Script(t, [[4, 4, 2, 6, 3], [4, 1, 2, 3, 6], [5, 5, 1, 2, 6], [5, 2, 3, 3, 6]], you=3)
        s.say(
            t(
                "Everyone has rolled. You can see your own dice, but the other cups hide theirs."
                " The bright ring shows whose turn it is."
            )
        )
        s.play(
            Bid(4, 4),
            t(
                "A bid is a claim. This one says: “At least {quantity} of our {total} dice show a"
                " four.”",
                quantity=4,
                total=s.view.total_dice,
            ),
        )
        hidden = t(
            "The bid is about the whole table, and {n} dice are hidden from you.", n=s.view.hidden
        )
        s.ask(
            t("You have no four at all. Can the bid still be true?"),
            [(t("Yes"), hidden), (t("No"), hidden)],
            right=0,
        )
        s.play(
            Bid(5, 4), t("Each bid must be higher than the last. B does that by naming more dice.")
        )
        s.play(Bid(5, 5), t("That is higher too: just as many dice, but of a higher number."))
        s.say(
            t(
                "Your turn. You must bid higher or doubt C. With just one five in your cup, you"
                " doubt."
            )
        )
        s.call(Dudo(), t("Dudo is Spanish for “I doubt”. It ends the bidding."))
        s.lift(t("All cups come up."))
        s.ask_number(
            t("How many dice show a five?"),
            showing(s, 5),
            t("Right. It looks bad for C, but one rule is still missing."),
            {
                s.reveal.hands[s.you].count(5): own_cup_only(t),
                s.reveal.count: t("For now, count only the dice with five spots."),
            },
        )
        s.lift(
            t("**Ones are jokers.** Each one counts as the face of the last bid: here, as a five.")
        )
        s.ask(
            t("Whoever was wrong loses a die. Who is it?"),
            [
                (
                    t("C, who bid"),
                    t("Count the jokers too. A bid means “at least”, so just enough is enough."),
                ),
                (t("You, who doubted"), t("Right. The jokers save C.")),
            ],
            right=1,
        )
        s.settle()
        s.next_round(
            t(
                "You make its first bid, as the loser always does. Everyone has rolled again, and"
                " you have one die fewer."
            )
        )
        return s


class Jokers(Walkthrough):
    def script(self) -> Script:
        t = self.t
        s = Script(t, [[3, 1, 1, 6, 2], [3, 3, 5, 4, 2], [6, 6, 1, 5, 4]], you=0)

        def ask_held(face: int) -> None:
            hand = s.view.hand
            s.ask_number(
                t("How many of your own dice count as {faces}?", faces=t.face(face)),
                s.view.rules.count(hand, face),
                t(
                    "Right: {dice} and {jokers}.",
                    dice=t.dice(hand.count(face), face),
                    jokers=t.dice(hand.count(1), 1),
                ),
                {
                    hand.count(face): forgot_jokers(t),
                    hand.count(1): t(
                        "Those are the jokers. Add the real {faces}.", faces=t.face(face)
                    ),
                },
            )

        s.say(
            t("A new game, with three players. You open, and you are thinking of bidding threes.")
        )
        ask_held(3)
        s.play(Bid(4, 3), t("You need just one more from the other two cups."))
        s.play(Bid(5, 3), t("B stays on threes, and so may well have some."))
        s.play(Bid(7, 6), t("A raise may jump. And your jokers now count as sixes, not as threes."))
        ask_held(6)
        s.call(
            Dudo(), t("B and C would need {needed} more between them.", needed=s.view.odds().needed)
        )
        s.lift(t("All cups come up."))
        s.ask_count({showing(s, 6): forgot_jokers(t), **as_bid(s)})
        s.settle(t("Only the last bid is checked. The earlier ones no longer matter."))
        return s


class Ones(Walkthrough):
    def script(self) -> Script:
        t = self.t
        s = Script(t, [[3, 3, 3, 2, 6], [1, 1, 2, 5, 6], [5, 5, 5, 1, 4], [1, 4, 4, 2, 6]], you=1)
        s.play(
            Bid(7, 3),
            t("You hold two ones, and would like to switch to them."),
            t("A switch to jokers needs at least half the quantity, rounded up."),
        )
        s.ask_raise(
            t("What is the lowest bid on ones that you may make?"),
            [Bid(q, 1) for q in (3, 4, 7, 8)],
        )
        s.play(
            Bid(4, 1),
            t("Half of {old} is {half}, which rounds up to {new}.", old=7, half=7 / 2, new=4),
        )
        s.say(
            t("C could stay on ones by naming more of them. But C wants to go back to fives."),
            t("A switch back from jokers needs double the quantity, plus one."),
        )
        s.ask_raise(
            t("What is the lowest bid on fives that C may make?"), [Bid(q, 5) for q in (4, 5, 8, 9)]
        )
        s.play(
            Bid(9, 5),
            t("Double {old} is {double}, and one more makes {new}.", old=4, double=2 * 4, new=9),
        )
        s.play(
            Bid(5, 1),
            t("Half of {old} is {half}, which rounds up to {new}.", old=9, half=9 / 2, new=5),
        )
        s.call(Dudo())
        s.lift(t("All cups come up."))
        s.ask_count(
            {
                s.reveal.hands[s.you].count(1): own_cup_only(t),
                2 * s.reveal.count: t("In a bid on ones, each one counts only once."),
                **as_bid(s),
            }
        )
        s.settle(t("In a bid on jokers only the jokers count."))
        return s


class CalzaRound(Walkthrough):
    def script(self) -> Script:
        t = self.t
        s = Script(t, [[2, 2, 5, 6, 3], [2, 1, 4, 4, 6], [3, 5, 5, 6, 4], [2, 1, 3, 6]], you=3)
        s.play(Bid(5, 2), t("You lost a die earlier, and would like it back."))
        s.play(
            Bid(6, 2), t("That sounds just right to you. It is C’s turn, but you need not wait.")
        )
        s.call(
            Calza(s.you), t("You claim that the count is the bid exactly: no more and no fewer.")
        )
        s.lift(t("All cups come up."))
        s.ask(
            t("Count the dice. What happens?"),
            [
                (t("You lose a die"), forgot_jokers(t)),
                (t("You win a die back"), t("Right.")),
                (t("B loses a die"), t("Calza changes only the dice of the player who calls it.")),
            ],
            right=1,
        )
        s.settle()
        s.ask(
            t("What if there had been one more two?"),
            [
                (t("You lose a die"), t("Right. The bid would be true, but not exact.")),
                (
                    t("You win a die back"),
                    t("The bid would be true, but calza needs it to be exact."),
                ),
            ],
            right=0,
        )
        return s


class Palifico(Walkthrough):
    def script(self) -> Script:
        t = self.t
        s = Script(t, [[2, 3], [2, 3, 4, 5], [2, 3, 4]], you=0)
        s.skip_round(Bid(5, 6), [[4], [1, 1, 3, 6], [4, 2, 5]])
        s.next_round(t("You have just dropped to one die, so this round is palifico."))
        s.play(Bid(1, 4), t("You know that this is true, and now everyone must stay on your face."))
        s.play(Bid(2, 4))
        s.ask_raise(t("Which raise may C make?"), [Bid(2, 5), Bid(3, 4), Bid(3, 6)])
        s.play(Bid(3, 4))
        s.call(Dudo(), t("Your last die is at stake."))
        s.lift(t("All cups come up."))
        s.ask_count({showing(s, 4, 1): t("In a palifico round ones are not jokers."), **as_bid(s)})
        s.settle(t("In an ordinary round B’s ones would have counted, and you would be out."))
        return s
