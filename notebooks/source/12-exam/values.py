from perudo_edu import Binomial
from perudo_edu.course.exam import examples, stories
from perudo_edu.course.exam.examples import CUP, EVENING, JOKERS, OFTEN, SIXES, STRONG, TARGET
from perudo_edu.course.exam.finding_p import solution_for
from perudo_edu.course.exam.places import in_a_row as row_question
from perudo_edu.course.exam.two_tails import Region, size_in_percent
from perudo_edu.inference.inverse import fewest_trials, smallest_p
from perudo_edu.inference.significance import LEVEL
from perudo_edu.text.calculation import line

cup, evening, often, sixes, target, level = CUP, EVENING, OFTEN, SIXES, TARGET, LEVEL
strong = cup.at_least(STRONG)
fewest = fewest_trials(sixes.p, JOKERS, target)
enough, short = (Binomial(n, sixes.p).at_least(JOKERS) for n in (fewest, fewest - 1))
shots, gap, spinner = examples.SHOTS, examples.GAP, examples.SPINNER
least_p = smallest_p(shots, JOKERS, target)
reds, spins, wanted = examples.REDS, examples.SPINS, examples.WANTED
smaller_p, larger_p = (solution_for(spins, reds, wanted, larger) for larger in (False, True))
quiz, won, lost, needed = examples.QUIZ, examples.WON, examples.LOST, examples.PASS
passing = examples.PASSING
in_a_row = row_question(cup, examples.IN_A_ROW).answer
within, nearest = (Region(sixes, level, rule) for rule in (False, True))
low, high = within.tails
near_high = nearest.tail(upper=True)
assert nearest.tail(upper=False) == low and nearest.size > level  # the prose says so


def with_p(p):
    return Binomial(shots, p).at_least(JOKERS)


def added(t, region):
    *_, size = size_in_percent(region)
    return line(t, size)


def story_rows(t):
    return "\n".join(
        f"| {t(story.title)} | {story.manner} | {sum(part.marks for part in story.draw(0).parts)} |"
        for story in stories()
    )
