# %% tools
from random import Random

import ipywidgets as widgets
import numpy as np
import plotly.graph_objects as go

import perudo_edu as pe
from perudo_edu.strategy.bots import reader_bot

page = pe.Page("08-bayes", lang="en")

# %% deal
rng = np.random.default_rng(seed=8)
cups = rng.integers(1, 7, size=(1_000_000, 2))
hits = ((cups == 4) | (cups == 1)).sum(axis=1)
good = hits >= 1
print(cups[:4])
print(hits[:4])
print(round(good.mean(), 3))

# %% habits
mood = rng.random(1_000_000)
raised = good | (mood < 0.5)
print(good[:10])
print(raised[:10])
print(round(raised.mean(), 3))

# %% filter
print(len(good[raised]))
print(round(good[raised].mean(), 3))
print(round(raised[good].mean(), 3))

# %% two-hits
two_hits = ...

page.check(two_hits, "two-hits")

# %% two-hits-solution
two_hits = (hits[raised] == 2).mean()

page.check(two_hits, "two-hits")

# %% library
strong = pe.Binomial(2, 1 / 3).at_least(1)
honest = strong * 1
bluffs = (1 - strong) * 0.5
print(round(good[raised].mean(), 4), round(honest / (honest + bluffs), 4))


# %% bayes
def bayes(before, if_true, if_false):
    return ...


page.check(bayes, "bayes")


# %% bayes-solution
def bayes(before, if_true, if_false):
    wanted = before * if_true
    other = (1 - before) * if_false
    return wanted / (wanted + other)


page.check(bayes, "bayes")

# %% task
answer = ...

page.check(answer)

# %% task-solution
strong = pe.Binomial(5, 1 / 3).at_least(2)
answer = strong / (strong + (1 - strong) * 0.3)

page.check(answer)


# %% rounds
def play_round(seed):
    game, luck = pe.Game.start(players=2, seed=seed), Random(seed)
    while game.reveal is None:
        game = game.play(reader_bot(game.view(), luck))
    return game.reveal.hands[0], game.reveal.bids[0].bid.face


rounds = [play_round(seed) for seed in range(100)]
for cup, face in rounds[:6]:
    print(cup, face)

# %% bluffed
bluffed = np.array([face not in cup for cup, face in rounds if 1 not in cup])
print(bluffed.sum(), len(bluffed))

# %% posterior
rates = np.arange(101) / 100
prior = np.ones(101) / 101


def posterior(seen):
    likelihood = np.array([pe.Binomial(len(seen), rate).exactly(seen.sum()) for rate in rates])
    paths = prior * likelihood
    return paths / paths.sum()


print(round(posterior(bluffed)[rates < 0.4].sum(), 3))


# %% belief
def belief(seen):
    figure = go.Figure()
    figure.add_bar(x=rates, y=posterior(seen), name=t("Posterior"))
    figure.add_scatter(x=rates, y=prior, name=t("Prior"))
    figure.update_layout(xaxis_title=t("Bluff rate"), yaxis_title=t("Chance"))
    return figure


belief(bluffed).show()

# %% slider
slider = widgets.IntSlider(value=0, min=0, max=len(bluffed), description=t("Rounds"))
chart = pe.Chart(belief(bluffed[: slider.value]))


def redraw(change):
    chart.figure = belief(bluffed[: slider.value])


slider.observe(redraw, "value")
widgets.VBox([slider, chart])

# %% bold
kinds = np.array([0.1, 0.3, 0.6])
shares = np.array([0.5, 0.3, 0.2])
bold = ...

page.check(bold, "bold")

# %% bold-solution
kinds = np.array([0.1, 0.3, 0.6])
shares = np.array([0.5, 0.3, 0.2])
fits = np.array([pe.Binomial(9, rate).exactly(5) for rate in kinds])
paths = shares * fits
bold = paths[2] / paths.sum()

page.check(bold, "bold")
