import perudo_edu as pe
from perudo_edu.course.at_least.activities import TABLE, AnySeeds
from perudo_edu.course.at_least.worked import GuessedTest, OneSix
from perudo_edu.text import notation  # noqa: F401

table = TABLE
hidden = table.hidden
likely = table.of(pe.Bid(table.highest_likely, 4))
four_rolls = OneSix.MODEL
guessed = GuessedTest.MODEL
seeds = AnySeeds.SEEDS
