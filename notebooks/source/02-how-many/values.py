import perudo_edu as pe
from perudo_edu.course.how_many.activities import FACE, HIDDEN
from perudo_edu.course.how_many.worked import Expected, Seeds

rules = pe.Rules.preset("perudo")
p, single = rules.chance(FACE), rules.chance(1)
hidden = pe.Binomial(HIDDEN, p)
held = rules.count(Expected.HAND, FACE)
two = pe.Binomial(2, p)
class_rolls = pe.Binomial(600, p)
sown = pe.Binomial(Seeds.NEXT, Seeds.SHARE)
