from perudo_edu import Bid, Binomial, odds
from perudo_edu.course.mean import activities, worked
from perudo_edu.course.mean.activities import AT_THE_MEAN, FACE, HAND, HIDDEN, THIRD
from perudo_edu.inference import normal
from perudo_edu.odds import highest_likely

third = THIRD
game = odds(Bid(10, FACE), HAND, total_dice=len(HAND) + HIDDEN)
table = game.hidden
later, nineteen = AT_THE_MEAN, Binomial(19, third)
halfway = activities.HALFWAY
doubling = [Binomial(n, third).sd for n in (20, 80, 320)]
double_sixes, far, far_out = activities.LOPSIDED, activities.FAR, activities.FAR_OUT
seeds, sprouted = worked.SEEDS, worked.SPROUTED
task = Binomial(450, third)
trusted = next(n for n in range(1, 1000) if Binomial(n, "1/6").sd > normal.TRUSTED_SD)

band, sigma_rule, likely = normal.band, normal.sigma_rule, highest_likely
