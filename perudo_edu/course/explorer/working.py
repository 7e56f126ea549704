"""How the explorer sets out its working."""

from perudo_edu.text import Language
from perudo_edu.views.html import Child, Html, h, join


def steps(t: Language, *lines: Child) -> Html:
    numbered = h("ol.pe-working", (h("li", line) for line in lines if line))
    return join(h("h2", t("The working")), numbered)


def beside(t: Language, chance: float, limit: float) -> str:
    """A chance with enough decimals to tell it from ``limit``."""
    enough = (n for n in range(4, 13) if t.number(chance, n) != t.number(limit, n))
    return t.chance(chance, next(enough, 4))
