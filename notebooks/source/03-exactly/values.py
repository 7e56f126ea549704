from fractions import Fraction
from math import comb

import perudo_edu as pe
from perudo_edu.course.exactly.activities import Tree
from perudo_edu.course.exactly.model import path_chance, without_replacement
from perudo_edu.course.exactly.worked import HIDDEN, FaultyParts, FromTheCup

hidden, p = HIDDEN, HIDDEN.p
q = 1 - p
three = pe.Binomial(Tree.N, p)
one_path = path_chance(three.n, 2, p)
ways = comb(hidden.n, 7)
put_back = pe.Binomial(5, Fraction(10, 30)).exactly(2)
kept_out = without_replacement(10, 20, draws=5, k=2)
large_bag = without_replacement(1000, 2000, draws=5, k=2)
parts = FaultyParts.MODEL
cup = FromTheCup.TABLE
