# %% tools
import ipywidgets as widgets

import perudo_edu as pe

seats, p = 50, 0.9

print(round(pe.Binomial(54, p).at_least(seats + 1), 3))


# %% chart
def trip_figure(tickets, trips=None):
    model = pe.Binomial(tickets, p)
    figure = model.figure(lang="en", shade=(seats + 1, tickets), observed=trips)
    figure.update_layout(xaxis_title=t("Passengers who come, X"))
    return figure


trip_figure(54).show()

# %% slider
tickets = widgets.IntSlider(value=54, min=seats + 1, max=seats + 12, description=t("Tickets"))
chart = pe.Chart(trip_figure(tickets.value))
result = widgets.HTML(style={"font_size": "17px"})


def redraw(change):
    chart.figure = trip_figure(tickets.value)
    result.value = ""


tickets.observe(redraw, "value")

widgets.VBox([tickets, chart])

# %% simulation
button = widgets.Button(description=t("Drive 200 times"), button_style="primary")


def simulate(button):
    trips = pe.Binomial(tickets.value, p).sample(200)
    chart.figure = trip_figure(tickets.value, trips)
    too_full = (trips > seats).sum()
    result.value = t("Trips with too few seats") + f": <b>{too_full} / {len(trips)}</b>"


button.on_click(simulate)

widgets.VBox([tickets, chart, button, result])

# %% question
guests = pe.Binomial(33, 0.85)
question = pe.Exercise.own(
    t("A hotel with 30 rooms takes 33 bookings. Each is used with chance 85%, independently.")
    + "\n"
    + t("What is the chance that there are too few rooms?"),
    answer=guests.at_least(31),
    mistakes={
        guests.at_least(30): t("If 30 bookings are used, everyone still gets a room."),
        guests.exactly(31): t("With 32 or 33 there are too few rooms as well."),
        guests.at_most(30): t("That is the chance that there are enough rooms."),
    },
    hints=[t("Let X be the number of bookings that are used. Which values are too many?")],
    solution=["P(X ≥ 31) = P(X = 31) + P(X = 32) + P(X = 33)"],
    lang="en",
)

print(question.check(f"{guests.at_least(30):.4f}").feedback)


# %% lesson
def text(*sentences):
    return widgets.HTML(" ".join(sentences), style={"font_size": "17px"})


parts = [
    text("<h1>", t("The overbooked coach"), "</h1>"),
    text(
        t("A coach has 50 seats. The company sells more tickets, since not everyone comes."),
        t("Each passenger comes with chance 90%, independently of the others."),
    ),
    text(
        t("The dark bars are the trips with too few seats."),
        t("How many tickets can be sold, if that may happen on at most 5% of trips?"),
    ),
    tickets,
    chart,
    text(t("Now try it. Do the dots land on the bars? Is it the same every time?")),
    button,
    result,
    text("<h2>", t("Your turn"), "</h2>"),
    question.widget(),
]

widgets.VBox(parts)
