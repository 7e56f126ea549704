# %% tools
import ipywidgets as widgets
import numpy as np
import plotly.graph_objects as go

import perudo_edu as pe

page = pe.Page("05-mean", lang="en")

# %% sample
rng = np.random.default_rng(seed=5)
throws = rng.integers(1, 7, size=(10_000, 20))
counts = ((throws == 4) | (throws == 1)).sum(axis=1)
print(counts[:15])
print(counts.mean())

# %% distances
distances = counts - counts.mean()
print(distances[:8].round(2))
print(abs(round(distances.mean(), 6)))

# %% variance
variance = (distances**2).mean()
print(round(variance, 3), round(np.sqrt(variance), 3))
print(round(counts.std(), 3))


# %% sigma
def sigma(n, p):
    return ...


page.check(sigma, "sigma")


# %% sigma-solution
def sigma(n, p):
    return np.sqrt(n * p * (1 - p))


page.check(sigma, "sigma")

# %% rules
for reach in [1, 2, 3]:
    inside = abs(distances) <= reach * counts.std()
    print(reach, inside.mean())

# %% how-far
how_far = ...

page.check(how_far, "how-far")

# %% how-far-solution
how_far = (125 - 600 / 6) / np.sqrt(600 * (1 / 6) * (5 / 6))

page.check(how_far, "how-far")


# %% bell
def bell(x, mean, sd):
    z = (x - mean) / sd
    return np.exp(-(z**2) / 2) / (sd * np.sqrt(2 * np.pi))


x = np.linspace(-2, 2, 5)
print(x)
print(bell(x, 0, 1).round(3))


# %% overlay
def with_curve(n, p):
    model = pe.Binomial(n, p)
    x = np.linspace(model.mean - 4 * model.sd, model.mean + 4 * model.sd, 100)
    figure = go.Figure()
    figure.add_bar(x=np.arange(n + 1), y=model.table(), name=t("Binomial"))
    figure.add_scatter(x=x, y=bell(x, model.mean, model.sd), name=t("Normal curve"))
    figure.update_layout(xaxis_title=t("Number of hits"), yaxis_title=t("Chance"))
    figure.update_layout(xaxis_range=[x.min(), x.max()])
    return figure


with_curve(20, 1 / 3).show()

# %% slider
slider = widgets.IntSlider(value=4, min=1, max=300, description=t("Dice"))
chart = pe.Chart(with_curve(slider.value, 1 / 6))


def redraw(change):
    chart.figure = with_curve(slider.value, 1 / 6)


slider.observe(redraw, "value")
widgets.VBox([slider, chart])

# %% library
model = pe.Binomial(20, 1 / 3)
print(round(counts.mean(), 3), round(model.mean, 3))
print(round(counts.std(), 3), round(model.sd, 3))
print(((counts >= 3) & (counts <= 10)).mean(), round(model.between(3, 10), 4))
print(round(model.normal(3, 10), 4))

# %% all-three
model.figure(lang="en", observed=counts, normal=True).show()

# %% task
big = pe.Binomial(450, 1 / 3)
answer = ...

page.check(answer)

# %% task-solution
big = pe.Binomial(450, 1 / 3)
print(big.mean, big.sd)
answer = big.between(130, 170)

page.check(answer)
