"""How the explorer sets out its working."""

from perudo_edu.text import Language
from perudo_edu.views.html import Child, Html, h, join


def steps(t: Language, *lines: Child) -> Html:
    numbered = h("ol.pe-working", (h("li", line) for line in lines if line))
    return join(h("h2", t("The working")), numbered)


def places_beside(t: Language, chance: float, limit: float) -> int:
    """Enough decimals to tell a chance from ``limit``."""
    return next((n for n in range(4, 13) if t.number(chance, n) != t.number(limit, n)), 4)


def beside(t: Language, chance: float, limit: float) -> str:
    return t.chance(chance, places_beside(t, chance, limit))
