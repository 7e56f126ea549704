from fractions import Fraction
from math import comb

from perudo_edu import Binomial
from perudo_edu.course.neighbours.activities import BAG, BET, CUP, FIRST_JOKER, RED, TOURNAMENT
from perudo_edu.inference import normal
from perudo_edu.inference.normal import Tail
from perudo_edu.neighbours import Distribution, Geometric, Hypergeometric
from perudo_edu.text.catalogue import rounded

wait, bag, red, cup, bet, tail = FIRST_JOKER, BAG, RED, CUP, BET, TOURNAMENT
reds, blues = comb(bag.hits, red), comb(bag.misses, bag.n - red)
prizes = Distribution({0: Fraction(1, 2), 2: Fraction(1, 3), 8: Fraction(1, 6)})
plain = Tail(tail.model, tail.k, upward=True, corrected=False)
half_z = float(rounded(tail.z, 2))
phi = normal.phi

calls = Geometric(Fraction(1, 5))
batch = Hypergeometric(hits=3, misses=9, n=4)
survey = Tail(Binomial(150, "0.4"), 52, upward=False, corrected=True)
