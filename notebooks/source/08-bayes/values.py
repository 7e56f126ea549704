from fractions import Fraction

from perudo_edu.course.bayes.activities import AT_RISK, PEOPLE, large_bidder
from perudo_edu.course.bayes.model import Bidder, Clue
from perudo_edu.course.bayes.reading import TABLE, VIEW, true_with
from perudo_edu.course.bayes.small_table import DUEL, small_bidder
from perudo_edu.course.bayes.workshop import BLUFFS, ROUNDS, SHARE_BY_RATE
from perudo_edu.game import Dudo
from perudo_edu.strategy.advice import Judge, read_bids

duel, game, people = DUEL, TABLE, PEOPLE
half = small_bidder(Fraction(1, 2)).clue
quarter = small_bidder(Fraction(1, 4)).clue
honest, _, bluffs, quiet = half.out_of(36)
strong = large_bidder(Fraction(0)).clue.before

weights = read_bids(VIEW).weights[VIEW.bidder]
four, joker = weights[game.bid.face], weights[game.rules.joker]
read = 1 - Judge(VIEW, history=False).choice(Dudo()).chance
even_factor = next(n / 10 for n in range(10, 100) if true_with(Fraction(n, 10)) > 0.5)

test = Clue(Fraction(1, 100), Fraction(9, 10), Fraction(1, 20))
found, missed, alarms, cleared = test.out_of(people)
at_risk = Clue(Fraction(AT_RISK, 100), test.if_true, test.if_false)
task = Bidder(5, 2, Fraction(3, 10))
rates, shares = list(SHARE_BY_RATE), list(SHARE_BY_RATE.values())
stranger_bluffs, stranger_rounds = BLUFFS, ROUNDS


def true_if(bluff_percent):
    return large_bidder(Fraction(bluff_percent, 100)).true_after_raise(game.hidden.n, game.needed)
