from perudo_edu import Binomial
from perudo_edu.course.exam import stories
from perudo_edu.course.exam.activities import CUP, EVENING, JOKERS, OFTEN, SIXES, STRONG, TARGET
from perudo_edu.course.exam.two_tails import Region, size_in_percent
from perudo_edu.inference.inverse import fewest_trials, smallest_p
from perudo_edu.inference.significance import LEVEL
from perudo_edu.text.calculation import line

cup, evening, often, sixes, target, level = CUP, EVENING, OFTEN, SIXES, TARGET, LEVEL
strong = cup.at_least(STRONG)
fewest = fewest_trials(sixes.p, JOKERS, target)
enough, short = (Binomial(n, sixes.p).at_least(JOKERS) for n in (fewest, fewest - 1))
least_p = smallest_p(10, JOKERS, target)
within, nearest = (Region(sixes, level, rule) for rule in (False, True))
low, high = within.tails
near_high = nearest.tail(upper=True)
assert nearest.tail(upper=False) == low and near_high != high  # the prose says so


def with_p(p):
    return Binomial(10, p).at_least(JOKERS)


def added(t, region):
    *_, size = size_in_percent(region)
    return line(t, size)


def story_rows(t):
    return "\n".join(
        f"| {t(story.title)} | {story.manner} | {sum(part.marks for part in story.draw(0).parts)} |"
        for story in stories()
    )
