"""The words that head a class's table of rolls. A file may be in any language that we have.

Each message is a list in lower case, as long as the language needs. A star stands for any ending.
"""

from perudo_edu.text.catalogue import Language


def vocabulary(t: Language) -> dict[str, list[str]]:
    lists = {
        "filler": t.context(
            "headings: words to ignore",
            "your, my, our, the, which, what, and, or, of, on, in, for, per, is, was, did, you, "
            "get, enter, all, st, nd, rd, th",
        ),
        "throw": t.context(
            "headings: dice or throws",
            "die, dice, throw, throws, roll, rolls, cup, cups, hand, hands",
        ),
        "turn": t.context("headings: turns", "round, trial, attempt"),
        "which": t.context(
            "headings: what tells dice apart",
            "first, second, third, fourth, fifth, sixth, red, blue, green, yellow, white, black",
        ),
        "number": t.context("headings: any number", "number"),
        "face": t.context("headings: faces", "face, faces, side, sides, pips, spots"),
        "result": t.context(
            "headings: results",
            "result, results, outcome, score, value, actual, rolled, thrown, shown",
        ),
        "count": t.context(
            "headings: counts",
            "count, counts, freq, frequency, tally, times, how many, how often, observed, "
            "number of, abs, absolute, rolled a",
        ),
        "hits": t.context("headings: hits", "hits, successes"),
        "joker": t.context("headings: jokers", "joker, jokers"),
        "total": t.context(
            "headings: totals", "total, totals, grand total, class total, subtotal*, sum, σ, ∑"
        ),
        "derived": t.context(
            "headings: figures that are worked out",
            "mean, average, avg, median, mode, share, proportion, percent*, rel, relati*, "
            "cumulative, running total, cf, fx, probability, minimum, maximum, highest, "
            "lowest, difference, points, feedback",
        ),
        "expected": t.context(
            "headings: what was expected", "expected, ideal, theor*, guess*, predict*, estimate*"
        ),
        "example": t.context("headings: an example row", "example, e g, eg"),
        "index": t.context("headings: running numbers", "no, nr, #, id, index"),
        "label": t.context(
            "headings: who, where and when",
            "name, names, first name, last name, surname, pupil, student, player, group, team, "
            "pair, table, class, year, age, date, time, timestamp, comment*, note, notes, period, "
            "seat, room, lesson, week, day, teacher, email, username, experiment, task, row, "
            "question, gr, grp",
        ),
        "one": t.context("headings: each face, 1 to 6", "one ace, two, three, four, five, six"),
        "many": t.context(
            "headings: several of each face, 1 to 6", "ones aces, twos, threes, fours, fives, sixes"
        ),
        "plural": t.context("headings: endings as in 6s", "s"),
    }
    return {kind: [word.strip() for word in words.split(",")] for kind, words in lists.items()}
