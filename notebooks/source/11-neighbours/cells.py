# %% tools
from math import comb

import ipywidgets as widgets
import numpy as np
import plotly.graph_objects as go

import perudo_edu as pe

page = pe.Page("11-neighbours", lang="en")

# %% one-wait
rng = np.random.default_rng(seed=11)
rolls = rng.integers(1, 7, size=20)
print(rolls)
print((rolls == 1).argmax() + 1)

# %% many-waits
rolls = rng.integers(1, 7, size=(10_000, 100))
waits = (rolls == 1).argmax(axis=1) + 1
print(waits[:15])
print(waits.mean(), waits.max())

# %% wait-bars
ks = np.arange(1, 21)
figure = go.Figure()
figure.add_bar(x=ks, y=[(waits == k).mean() for k in ks])
figure.update_layout(xaxis_title=t("Roll of the first joker"), yaxis_title=t("Chance"))
figure.show()


# %% first-hit
def first_hit(k, p):
    return ...


page.check(first_hit, "first-hit")


# %% first-hit-solution
def first_hit(k, p):
    return (1 - p) ** (k - 1) * p


page.check(first_hit, "first-hit")

# %% handful
bag = np.array([1] * 10 + [0] * 20)
print(bag)
print(rng.choice(bag, 5, replace=False))

# %% handfuls
reds = np.array([rng.choice(bag, 5, replace=False).sum() for _ in range(10_000)])
print((reds == 2).mean())
print(round(pe.Binomial(5, 1 / 3).exactly(2), 4))
print(comb(30, 5))

# %% bag
two_red = ...

page.check(two_red, "bag")

# %% bag-solution
two_red = comb(10, 2) * comb(20, 3) / comb(30, 5)

page.check(two_red, "bag")

# %% gains
hits = pe.Binomial(5, 1 / 3).sample(10_000, seed=11)
gains = -4 + 3 * hits
print(round(hits.mean(), 2), round(hits.std(), 2))
print(round(gains.mean(), 2), round(gains.std(), 2))


# %% gain-bars
def gain_bars(prize):
    figure = go.Figure()
    figure.add_bar(x=-4 + prize * np.arange(6), y=pe.Binomial(5, 1 / 3).table(), width=0.8)
    figure.update_layout(xaxis_title=t("Gain in tokens, Y"), yaxis_title=t("Chance"))
    figure.update_layout(xaxis_range=[-5, 22])
    return figure


gain_bars(3).show()

# %% slider
slider = widgets.IntSlider(value=3, min=1, max=5, description=t("Per hit"))
chart = pe.Chart(gain_bars(slider.value))


def redraw(change):
    chart.figure = gain_bars(slider.value)


slider.observe(redraw, "value")
widgets.VBox([slider, chart])

# %% task
cup = pe.Binomial(5, 1 / 3)
answer = ...

page.check(answer)

# %% task-solution
cup = pe.Binomial(5, 1 / 3)
answer = 3 * cup.sd

page.check(answer)

# %% library
print(round(pe.Geometric(1 / 6).exactly(3), 4), (waits == 3).mean())
print(round(pe.Hypergeometric(hits=10, misses=20, n=5).exactly(1), 4), (reds == 1).mean())
gain = pe.Distribution({-4 + 3 * k: pe.Binomial(5, 1 / 3).exactly(k) for k in range(6)})
print(round(gain.mean, 2), round(gains.mean(), 2))

# %% curve
club = pe.Binomial(72, 1 / 3)
print(round(club.normal(28, 72, correction=False), 4))
print(round(club.normal(28, 72), 4))
print(round(club.at_least(28), 4))
