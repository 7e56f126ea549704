from dataclasses import replace
from math import comb

from perudo_edu.course.neighbours import examples
from perudo_edu.inference.normal import TRUSTED_SD
from perudo_edu.text.catalogue import rounded

wait, bag, red = examples.FIRST_JOKER, examples.BAG, examples.RED
cup, bet = examples.CUP, examples.BET
reds, blues = comb(bag.hits, red), comb(bag.misses, bag.n - red)
tail, plain, far = examples.TOURNAMENT, examples.PLAIN, examples.SMOKERS
farther = replace(far, k=50)
half_z = float(rounded(tail.z, 2))
trusted_sd = TRUSTED_SD
