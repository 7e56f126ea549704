from perudo_edu.course.info import NoActivities, PageInfo
from perudo_edu.text import N_

WORKSHOPS = PageInfo(
    "workshops",
    N_("Python workshops"),
    N_("Rebuild each lesson’s picture in a few lines of code"),
    NoActivities,
)
OWN_DASHBOARD = PageInfo(
    "own-dashboard",
    N_("Build your own odds dashboard"),
    N_("Sliders, live charts and a web app in about 60 lines"),
    NoActivities,
)
OWN_LESSON = PageInfo(
    "own-lesson",
    N_("Write your own lesson"),
    N_("For teachers: a chart, a slider, a simulation and a question on any subject"),
    NoActivities,
)
