"""The numbers that lesson 12's activities and prose share."""

from fractions import Fraction
from math import ceil

from perudo_edu.binomial import Binomial

CUP, STRONG = Binomial(5, "1/3"), 3
EVENING, OFTEN = Binomial(8, CUP.at_least(STRONG)), 3
JOKERS, TARGET = 2, 0.9
#: The trials in the search for p, and the two values that it starts from.
SHOTS, GAP = 10, (Fraction(3, 10), Fraction(4, 10))
SPINNER = Binomial(25, "0.2")
#: Exactly so many hits in so many trials are to have this chance.
REDS, SPINS, WANTED = 3, 10, Fraction(15, 100)
#: A hit wins points and a miss loses some. So many are needed.
QUIZ, WON, LOST, PASS = Binomial(10, "0.6"), 4, 1, 22
PASSING = ceil(Fraction(PASS + LOST * QUIZ.n, WON + LOST))
IN_A_ROW = 2
SIXES = Binomial(50, "1/6")
