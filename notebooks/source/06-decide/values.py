from fractions import Fraction
from math import ceil, log

from perudo_edu import Binomial, fair_value
from perudo_edu.course.decide.activities import DILEMMAS, MOVES, OPENING
from perudo_edu.course.decide.model import best
from perudo_edu.inference.inverse import fewest_trials, largest_k, smallest_p
from perudo_edu.text import working

move_name = working.move_name
game = OPENING.odds
table = game.hidden
to_ones, to_eleven, dudo, calza = MOVES
calza_short = fair_value.calza_option(game, own_dice=4)
dilemmas = [best(position.options()) for position in DILEMMAS]

safe = largest_k(table, 0.8)
sure_six = fewest_trials("1/6", 1, 0.95)
by_logarithm = log(0.05) / log(5 / 6)
needed_p = smallest_p(10, 1, 0.95)
mere = Binomial(4, "1/6").at_least(1), Binomial(24, "1/36").at_least(1)
pepys = [Binomial(6 * k, "1/6").at_least(k) for k in (1, 2, 3)]

whole_percent = ceil(100 * needed_p) / 100

phone, repair, cover = Fraction(1, 10), 200, 30


def a_six(dice):
    return Binomial(dice, "1/6").at_least(1)
