"""The numbers that lesson 11's activities and prose share."""

from fractions import Fraction

from perudo_edu.binomial import Binomial
from perudo_edu.inference.normal import Tail
from perudo_edu.inference.scaling import Scale
from perudo_edu.neighbours import Distribution, Geometric, Hypergeometric
from perudo_edu.rules import PERUDO

JOKER = 1
FIRST_JOKER, ROLL = Geometric(PERUDO.chance(JOKER)), 3
BAG, RED = Hypergeometric(hits=10, misses=20, n=5), 2
CUP, BET = Binomial(5, "1/3"), Scale(-4, 3)
PRIZES = Distribution({0: Fraction(1, 2), 2: Fraction(1, 3), 8: Fraction(1, 6)})
TOURNAMENT = Tail(Binomial(72, "1/3"), 28, upward=True, corrected=True)
PLAIN = Tail(TOURNAMENT.model, TOURNAMENT.k, upward=True, corrected=False)
SMOKERS = Tail(Binomial(400, "0.2"), 60, upward=False, corrected=False)
