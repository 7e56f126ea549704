# %% tools
import ipywidgets as widgets
import numpy as np
import plotly.graph_objects as go

import perudo_edu as pe

page = pe.Page("06-decide", lang="en")


# %% expected
def expected(results, chances):
    return (np.array(results) * np.array(chances)).sum()


true = pe.Binomial(20, 1 / 3).at_least(7)
print(round(expected([-1, 0], [true, 1 - true]), 3))

# %% fair
gain = ...

page.check(gain, "gain")

# %% fair-solution
gain = expected([-1, 1, 2, 3], pe.Binomial(3, 1 / 6).table())

page.check(gain, "gain")


# %% moves
def moves(hidden, needed):
    model = pe.Binomial(hidden, 1 / 3)
    true, higher, exact = model.at_least(needed), model.at_least(needed + 1), model.exactly(needed)
    raising = expected([0, -1], [higher, 1 - higher])
    dudo = expected([-1, 0], [true, 1 - true])
    calza = expected([1, -1], [exact, 1 - exact])
    return [raising, dudo, calza]


print(np.round(moves(20, 7), 3))

# %% table
values = np.array([moves(6, needed) for needed in range(7)])
print(values.round(3))
print(values.argmax(axis=1))


# %% lines
def ladder(hidden):
    bids = np.arange(hidden + 1)
    values = np.array([moves(hidden, needed) for needed in bids])
    figure = go.Figure()
    figure.add_scatter(x=bids, y=values[:, 0], name=t("Raise"))
    figure.add_scatter(x=bids, y=values[:, 1], name=t("Dudo"))
    figure.add_scatter(x=bids, y=values[:, 2], name=t("Calza"))
    figure.update_layout(xaxis_title=t("Hits needed"), yaxis_title=t("Expected gain in dice"))
    return figure


ladder(20).show()

# %% slider
slider = widgets.IntSlider(value=20, min=1, max=30, description=t("Hidden"))
chart = pe.Chart(ladder(slider.value))


def redraw(change):
    chart.figure = ladder(slider.value)


slider.observe(redraw, "value")
widgets.VBox([slider, chart])

# %% search
n = 1
while pe.Binomial(n, 1 / 6).at_least(1) < 0.95:
    n = n + 1
print(n)

# %% both-sides
for dice in [n - 1, n]:
    print(dice, round(pe.Binomial(dice, 1 / 6).at_least(1), 4))

# %% task
answer = ...

page.check(answer)

# %% task-solution
answer = 1
while pe.Binomial(answer, 1 / 3).at_least(8) < 0.5:
    answer = answer + 1

page.check(answer)


# %% largest-k-task
def largest_k(n, p, target):
    return ...


page.check(largest_k, "largest-k")


# %% largest-k-task-solution
def largest_k(n, p, target):
    k = 0
    while pe.Binomial(n, p).at_least(k + 1) >= target:
        k = k + 1
    return k


page.check(largest_k, "largest-k")

# %% library
print(n, pe.fewest_trials(1 / 6, 1, 0.95))
odds = pe.odds(pe.Bid(10, 4), hand=[4, 4, 1, 3, 6], total_dice=25)
print(round(moves(20, 7)[1], 4), round(-odds.at_least, 4))

# %% advice
other = [2, 3, 5, 5, 6]
game = pe.Game.start(hands=[other, [4, 4, 1, 3, 6], other, other, other])
view = game.bid(pe.Bid(10, 4)).view()
for choice in pe.advise(view)[:6]:
    print(choice.move, round(choice.worth, 2))
