"""Forms of question that work out a tail by the normal curve: its z, and then its area."""

from perudo_edu.chances import phi
from perudo_edu.exercises import Question, Wording, chance, real
from perudo_edu.exercises.rounding import TABLE_PLACES, from_rounded, roots, roundings
from perudo_edu.exercises.story import Said
from perudo_edu.inference.normal import Tail, sigmas_away
from perudo_edu.text import Language
from perudo_edu.text.catalogue import rounded
from perudo_edu.text.normal import Z_PLACES, NormalWorking

#: A tail under this has at most two figures in a table of Φ, so none may be rounded away.
FAR = 0.01


def settled_by_a_table(tail: Tail, places: int) -> bool:
    """Whether z to two decimals, as a table takes it, gives the same answer as z in full."""
    by_table = tail.area_from(round(tail.z, 2))
    alike = {rounded(area, places) for area in (by_table, round(by_table, 4), tail.area)}
    return len(alike) == 1 and abs(abs(tail.z) * 100 % 1 - 0.5) > 0.1


def suits_a_table(tail: Tail) -> bool:
    """Neither near the middle nor far out, and settled to a tenth of a per cent."""
    return 0.4 < abs(tail.z) < 2 and settled_by_a_table(tail, 3)


def areas_from(tail: Tail, z: float) -> set[float]:
    """The area for a z, by a calculator or from a table, which lists Φ only for z from 0 up."""
    left = phi(abs(z))
    listed = {left, round(left, TABLE_PLACES)} if 1 - left < FAR else roundings(left)
    by_table = listed if (z < 0) == tail.upward else {1 - area for area in listed}
    return by_table | {tail.area_from(z)}


def _areas(tail: Tail) -> set[float]:
    shown = {each for z in _zs(tail) for each in roundings(z, Z_PLACES)}
    return {area for z in shown for area in areas_from(tail, z)}


def _zs(tail: Tail) -> set[float]:
    """z from a rounded σ."""
    return from_rounded(lambda sd: (tail.edge - tail.model.mean) / sd, roots(tail.model.variance))


def _other_edges(tail: Tail) -> dict[str, float]:
    """The z of the edges that are taken in place of the right one."""
    step = -0.5 if tail.upward else 0.5
    if tail.corrected:
        edges = {"uncorrected": tail.k, "wrong-half": tail.k - step}
    else:
        edges = {"corrected": tail.k + step}
    return {code: sigmas_away(tail.model, edge) for code, edge in edges.items()}


def _feedback(t: Language, tail: Tail) -> dict[str, str]:
    return {
        "uncorrected": t(
            "The continuity correction is missing: the edge is at {edge}.", edge=tail.edge
        ),
        "wrong-half": t(
            "The half went the wrong way. The whole bar of {k} belongs to the area.", k=tail.k
        ),
        "corrected": t(
            "That uses the continuity correction. This question asks you to leave it out."
        ),
        "variance": t("You divided by the variance. Take its square root first."),
        "sign": t("Take the mean from the count, not the count from the mean."),
        "other-side": t("That is the area on the other side. Φ gives the area to the left of z."),
        "exact": t("That is the exact binomial chance. The question asks for the curve’s."),
    }


def _names(t: Language) -> dict[str, str]:
    return {
        "uncorrected": t("Left out the continuity correction"),
        "wrong-half": t("Made the continuity correction the wrong way"),
        "corrected": t("Made a continuity correction where none was asked"),
        "variance": t("Worked with the variance in place of σ"),
        "sign": t("Gave z the wrong sign"),
        "other-side": t("Gave the area on the wrong side of z"),
        "exact": t("Gave the exact chance in place of the normal curve’s"),
    }


def correction(t: Language, tail: Tail) -> str:
    if tail.corrected:
        return t("with the continuity correction")
    return t("without the continuity correction")


def _hints(t: Language, tail: Tail) -> list[str]:
    return [
        t("Find μ and σ. Then z = (edge − μ) / σ."),
        t("The edge of the area is at {edge}.", edge=tail.edge),
    ]


def z_of(tail: Tail, ask: Said) -> Question:
    def words(t: Language, answer: float) -> Wording:
        working = NormalWorking(t, tail)
        steps = [*working.centre_and_spread, working.z_step]
        return Wording(
            question=ask(t),
            hints=_hints(t, tail),
            solution=steps,
            mistakes=_feedback(t, tail),
            names=_names(t),
        )

    lesser = {"variance": tail.z / tail.model.sd, "sign": -tail.z}
    problem = real(tail.z, _other_edges(tail)).also(lesser)
    return problem.also_reached(lambda: _zs(tail)).worded(words)


def area_of(tail: Tail, ask: Said, with_table: bool = True, places: int = 3) -> Question:
    def words(t: Language, answer: float) -> Wording:
        first = tail.k - 0.5 * (1 + tail.k % 3)  # so that the right column is not always the same
        edges = (first + half / 2 for half in range(5))
        listed = sorted({abs(round(sigmas_away(tail.model, edge), 2)) for edge in edges})
        rows = [
            ["z", *(t.number(z, 2) for z in listed)],
            ["Φ(z)", *(t.chance(phi(z)) for z in listed)],
        ]
        working = NormalWorking(t, tail)
        sides = t(
            "Φ(z) is the area to the left of z. The area to the right is 1 − Φ(z), and Φ(−z)"
            " = 1 − Φ(z)."
        )
        return Wording(
            question=ask(t),
            table=rows if with_table else (),
            hints=[*_hints(t, tail), sides],
            solution=[*working.centre_and_spread, working.z_step, working.area_step],
            mistakes=_feedback(t, tail)
            | {
                "corrected": t(
                    "That is the corrected or the exact value. Here the edge is {k} itself.",
                    k=tail.k,
                )
            },
            names=_names(t)
            | {"corrected": t("Gave the corrected or exact chance, where no correction was asked")},
        )

    mistakes = {code: tail.area_from(z) for code, z in _other_edges(tail).items()}
    lesser = {"variance": tail.area_from(tail.z / tail.model.sd), "exact": tail.exact}
    problem = chance(tail.area, mistakes | {"other-side": 1 - tail.area}, places).also(lesser)
    return problem.also_reached(lambda: _areas(tail)).worded(words)
