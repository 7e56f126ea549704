# %% tools
import ipywidgets as widgets
import numpy as np
import plotly.graph_objects as go

import perudo_edu as pe

page = pe.Page("04-at-least", lang="en")

# %% squares
print([k * k for k in range(6)])

# %% chances
from math import comb


def bars(n, p):
    return np.array([comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)])


chances = bars(20, 1 / 3)
print(chances.round(3))

# %% tail
print(chances[8:].round(3))
print(round(chances[8:].sum(), 4))

# %% task
chance = ...

page.check(chance)

# %% task-solution
chance = bars(50, 0.9)[46:].sum()

page.check(chance)

# %% cumulative
at_most = np.cumsum(chances)
print(at_most.round(3))
print(round(1 - at_most[7], 4))


# %% between
def between(chances, low, high):
    return ...


page.check(between, "between")


# %% between-solution
def between(chances, low, high):
    return chances[low : high + 1].sum()


page.check(between, "between")

# %% colours
hits = np.arange(6)
print(np.where(hits >= 4, "teal", "tan"))


# %% shaded
def shaded(hidden, needed, p):
    hits, chances = np.arange(hidden + 1), bars(hidden, p)
    tail = chances[hits >= needed].sum()
    figure = go.Figure()
    figure.add_bar(x=hits, y=chances, marker_color=np.where(hits >= needed, "teal", "tan"))
    figure.update_layout(xaxis_title=t("Number of hits"), yaxis_title=t("Chance"))
    figure.update_layout(title=f"P(X ≥ {needed}) = {tail:.3f}")
    return figure


shaded(20, 8, 1 / 3).show()

# %% controls
hidden = widgets.IntSlider(value=20, min=1, max=40, description=t("Hidden"))
bid = widgets.IntSlider(value=11, min=1, max=25, description=t("Bid"))
jokers = widgets.Checkbox(value=True, description=t("Ones are jokers"))
print(hidden.value, bid.value, jokers.value)


# %% slider
def redraw(change):
    if jokers.value:
        chart.figure = shaded(hidden.value, bid.value - 3, 1 / 3)
    else:
        chart.figure = shaded(hidden.value, bid.value - 2, 1 / 6)


chart = pe.Chart()
redraw(None)
for control in [hidden, bid, jokers]:
    control.observe(redraw, "value")
widgets.VBox([hidden, bid, jokers, chart])

# %% nine-fives
nine_fives = ...

page.check(nine_fives, "nine-fives")

# %% nine-fives-solution
nine_fives = bars(15, 1 / 3)[7:].sum()

page.check(nine_fives, "nine-fives")

# %% library
odds = pe.odds(pe.Bid(11, 4), hand=[4, 4, 1, 3, 6], total_dice=25)
print(odds.needed, round(odds.at_least, 10))
print(8, round(chances[8:].sum(), 10))

# %% many
model = pe.Binomial(20, 1 / 3)
print(model.at_least([6, 7, 8, 9]).round(4))

# %% staircase
model.figure(lang="en", cumulative=True).show()
