from perudo_edu.course.bluffing import endgame
from perudo_edu.course.bluffing.activities import RUNS, TASK_GAMES
from perudo_edu.course.bluffing.calculated_advice import VERDICTS, all_evidence
from perudo_edu.course.bluffing.claim_game import ClaimGame
from perudo_edu.course.bluffing.solved import DUEL_ROUNDS
from perudo_edu.course.bluffing.worked import POLL, SAMPLE
from perudo_edu.inference.intervals import rough_margin

runs, task_games, duel_rounds = RUNS, TASK_GAMES, DUEL_ROUNDS

claims = ClaimGame()
rounds = claims.good + claims.bad
best = int(claims.best_bluffs)

perfect = endgame.solved().opener_wins
honest = endgame.solved(0).opener_wins

sample = SAMPLE
margin = rough_margin(sample.share, sample.games)

poll = POLL
poll_margin = rough_margin(poll.share, poll.games)


def verdicts(t):
    """A Markdown list of each saying with the verdict that its calculation gives."""
    return "\n".join(f"- {one.advice} **{t(VERDICTS[one.verdict])}.**" for one in all_evidence(t))
