import perudo_edu as pe
from perudo_edu.course.loaded_die import activities as loaded_die
from perudo_edu.course.loaded_die import unknown_die, weldon, worked  # noqa: F401
from perudo_edu.inference.significance import BinomialTest, no_likelier
from perudo_edu.text.significance import p_value  # noqa: F401

fair, seen = loaded_die.FAIR, loaded_die.SEEN
test = BinomialTest(fair, "more")
level = test.level
strict = BinomialTest(fair, "more", 0.01)
patient = BinomialTest(pe.Binomial(240, fair.p), "more")

long_run, sixes = loaded_die.LONG_RUN, loaded_die.LONG_RUN_SIXES
one_sided = BinomialTest(long_run, "more")
two_sided = BinomialTest(long_run, "either")
by_software = no_likelier(long_run, sixes)

seeds, sprouted = worked.SEEDS, worked.SPROUTED
dice_to_test = unknown_die.DICE_TO_TEST
class_size = 30
any_alarm = pe.Binomial(class_size, test.size).at_least(1)
