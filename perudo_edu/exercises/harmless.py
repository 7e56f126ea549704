"""Words that say nothing about a number, and so may be passed over. No other word may."""

from perudo_edu.text.catalogue import Language


def harmless_words(t: Language) -> str:
    """Words and phrases, parted by commas. A translation may have any number of them."""
    lists = (
        t.context(
            "typed harmless words: the small words of a sentence",
            "an, the, it, its, this, that, these, those, there, here, they, them, their, he, "
            "she, his, her, him, we, us, our, you, your, my, me, am, is, are, was, were, be, "
            "been, being, has, have, had, do, does, did, will, ll, re, ve, would, should, can, "
            "could, must, shall, might, may, and, so, then, thus, hence, therefore, because, "
            "since, as, if, when, which, who, what, how, where, of, in, on, at, to, for, from, "
            "by, with, per, out, into, among, after, until, each, every, all, any, both, such, "
            "same, one, many, much, very, quite, just, only, still, again, also, now, yes, "
            "ok, okay, well, please, thanks, about, around, roughly, approx, approximately, "
            "approximate, appr, aprox, circa, ca, nearly, almost, close, near, some, like, ish, "
            "exact, exactly, precisely, total, altogether, overall, together, probably, likely, "
            "unlikely, usually, typically, think, believe, guess, reckon, say, get, got, gets, "
            "getting, give, given, make, come, take, need, use, used, using, find, found, show, "
            "see, happen, occur, go, goes, put, means, most likely, most often, more or less, or "
            "so, long run, give or take, pretty, fairly, really, actually, basically, simply, "
            "sure, certain, definitely, including, include, incl, inclusive, rounded off, equal, "
            "rounded up, rounded down, round up, according, obtain, work, turn, came, seem, "
            "suppose, follow, lead, yield, end, reach, shown, known, know, tell, said, made",
        ),
        t.context(
            "typed harmless words: those of the subject",
            "answer, ans, result, solution, final, value, number, amount, quantity, count, sum, "
            "chance, probability, probabilities, prob, likelihood, odds, risk, share, "
            "proportion, percentage, rate, ratio, fraction, decimal, whole, frequency, relative, "
            "mean, average, avg, expect, expectation, ev, standard, deviation, sd, std, stdev, "
            "dev, sigma, mu, variance, var, spread, margin, error, interval, confidence, level, "
            "size, critical, region, rejection, reject, tail, upper, bound, limit, significant, "
            "significance, test, type, alpha, beta, hypothesis, score, distribution, binomial, "
            "normal, curve, area, approximation, continuity, correction, corrected, estimate, "
            "estimated, round, nearest, calculate, calculator, formula, table, chart, tree, "
            "working, worked, question, part, task, smallest, largest, lowest, highest, fewest, "
            "possible, different, distinct, combination, permutation, arrangement, outcome, "
            "event, case, way, ways, path, order, trial, try, tries, attempt, success, hit, "
            "hits, time, unit, required, necessary, enough, right, correct, true, positive, "
            "gain, profit, net, win, wins, winning, won, change, cost, pay, paid, bill, favour, "
            "favor, favourable, route, branch, option, sequence, possibility, possibilities, "
            "choice, method, binompdf, binomcdf, geogebra, excel, "
            "sample, batch, experiment, simulation, recurring, wait, theory, theoretical, model",
        ),
        t.context(
            "typed harmless words: what the questions count",
            "die, dice, cup, cups, face, roll, throw, toss, joker, wild, bid, bids, raise, call, "
            "legal, dudo, calza, bluff, claim, hand, hidden, hold, player, game, play, point, "
            "pts, token, chip, coin, euro, eur, dollar, pound, cent, spin, wheel, prize, box, "
            "boxes, cereal, buy, pack, packet, sticker, golden, open, lamp, light, bulb, faulty, "
            "defective, broken, item, piece, pcs, seed, sprout, plant, tulip, flower, people, "
            "person, adult, pupil, student, guest, passenger, customer, cyclist, cycle, ask, "
            "asked, signature, shot, goal, series, tile, cracked, sent, back, door, sale, sell, "
            "sold, calendar, seat, ticket, canoe, hour, hrs, day, days, week, season, cast, fish, "
            "letter, word, good, bad, six, first, ppl, sign, sensor, tree, arrow, survive, "
            "vote, bought",
        ),
    )
    return ", ".join(lists)


def endings(t: Language) -> str:
    return t.context("typed endings that a harmless word may take", "s, es, d, ed, ing, ly")
