from math import ceil

from perudo_edu import Binomial, advise
from perudo_edu.course.decide import model, worked
from perudo_edu.course.decide.tables import DILEMMAS, MOVES, OPENING, OPENING_VIEW
from perudo_edu.game import Dudo
from perudo_edu.inference.inverse import fewest_trials, largest_k, smallest_p
from perudo_edu.strategy import advice
from perudo_edu.text.advice import move_name, read_chance

option_name = model.option_name
game = OPENING.odds
table = game.hidden
to_ones, to_eleven, dudo, calza = MOVES
dilemmas = [model.best(model.Position(view.odds()).options()) for view in DILEMMAS]

players = OPENING_VIEW.players
read = read_chance(OPENING_VIEW, history=False)
choices = advise(OPENING_VIEW, history=False)
advised = choices[0]
read_dudo = next(choice for choice in choices if choice.move == Dudo())
advised_at_tables = [advise(view, history=False)[0] for view in DILEMMAS]
DOUBTS_BELOW = advice.DOUBTS_BELOW

safe = largest_k(table, 0.8)
sure_six = fewest_trials("1/6", 1, 0.95)
by_logarithm = worked.BY_LOGARITHM
needed_p = smallest_p(10, 1, 0.95)
mere = Binomial(4, "1/6").at_least(1), Binomial(24, "1/36").at_least(1)
pepys = [Binomial(6 * k, "1/6").at_least(k) for k in (1, 2, 3)]

whole_percent = ceil(100 * needed_p) / 100

phone, repair, cover = worked.BREAKS, worked.REPAIR, worked.COVER


def name(t, choice):
    return move_name(t, choice.move, game.rules)


def a_six(dice):
    return Binomial(dice, "1/6").at_least(1)
