"""The commands of calculators and spreadsheets that an answer may use."""

import math
import re
from collections.abc import Callable, Sequence
from statistics import NormalDist

from perudo_edu.binomial import Binomial
from perudo_edu.chances import phi
from perudo_edu.errors import BadValue
from perudo_edu.exercises.vocabulary import any_of, vocabulary
from perudo_edu.neighbours import Hypergeometric

MAX_FACTORIAL = 170
MAX_N = 1_000
_TRUTH = ("true", "false")


def _whole(value: float, limit: int) -> int:
    if value > limit:
        raise OverflowError
    if value < 0 or value != round(value):
        raise ValueError
    return round(value)


def _hits(value: float) -> int:
    if value != round(value):
        raise ValueError
    return round(value)


def factorial(n: float) -> float:
    return float(math.factorial(_whole(n, MAX_FACTORIAL)))


def _choose(n: float, k: float) -> float:
    return float(math.comb(_whole(n, MAX_N), _whole(k, MAX_N)))


def _exactly(n: float, p: float, k: float) -> float:
    return Binomial(_whole(n, MAX_N), p).exactly(_hits(k))


def _between(n: float, p: float, k: float, low: float = 0) -> float:
    return Binomial(_whole(n, MAX_N), p).between(_hits(low), _hits(k))


def _either(n: float, p: float, k: float, summed: float) -> float:
    return _between(n, p, k) if summed else _exactly(n, p, k)


def _arrangements(n: float, k: float) -> float:
    return float(math.perm(_whole(n, MAX_N), _whole(k, MAX_N)))


def _first_hit_between(p: float, k: float, low: float = 1) -> float:
    if not 0 <= p <= 1 or not 1 <= _hits(low) <= _hits(k):
        raise ValueError
    return math.pow(1 - p, low - 1) - math.pow(1 - p, k)


def _first_hit_at(p: float, k: float) -> float:
    return _first_hit_between(p, k, k)


def _drawn(k: float, n: float, hits: float, size: float, summed: float = 0) -> float:
    """Without putting back."""
    urn = Hypergeometric(
        hits=_whole(hits, MAX_N), misses=_whole(size - hits, MAX_N), n=_whole(n, MAX_N)
    )
    last = _whole(k, MAX_N)
    return urn.at_most(last) if summed else urn.exactly(last)


def _normal(high: float, low: float = -math.inf, mean: float = 0, sd: float = 1) -> float:
    if sd <= 0:
        raise ValueError
    return phi((high - mean) / sd) - phi((low - mean) / sd)


def _normal_in_a_sheet(high: float, summed: float, mean: float = 0, sd: float = 1) -> float:
    return _normal(high, mean=mean, sd=sd) if summed else NormalDist(mean, sd).pdf(high)


Forms = dict[str, Callable[..., float]]
_COMMANDS: dict[str, Forms] = {
    "c ncr comb binom choose combin binomialcoefficient": {"n k": _choose},
    "npr permut": {"n k": _arrangements},
    "phi": {"high": _normal},
    # TI
    "binompdf": {"n p k": _exactly},
    "binomcdf": {"n p k": _between, "n p low k": _between},
    "geompdf geometpdf": {"p k": _first_hit_at},
    "geomcdf geometcdf": {"p k": _first_hit_between, "p low k": _first_hit_between},
    "normalcdf normcdf": {"low high": _normal, "low high mean sd": _normal},
    # Casio
    "binomialpd binomialpdf": {"k n p": _exactly},
    "binomialcd binomialcdf": {"k n p": _between, "low k n p": _between},
    "geopd": {"k p": _first_hit_at},
    "geocd": {"k p": _first_hit_between, "low k p": _first_hit_between},
    "hypergeopd": {"k n hits size": _drawn},
    "normcd": {"low high": _normal, "low high sd mean": _normal},
    # GeoGebra
    "normal": {"mean sd high": _normal},
    "binomialdist": {"n p k summed": _either, "n k": _choose},
    # Spreadsheets
    "binom.dist binomdist": {"k n p summed": _either},
    "binom.dist.range": {"n p k": _exactly, "n p low k": _between},
    "hypgeom.dist": {"k n hits size summed": _drawn},
    "norm.dist normdist": {"high mean sd summed": _normal_in_a_sheet},
    "norm.s.dist normsdist": {"high summed": _normal_in_a_sheet, "high": _normal},
    "fact": {"n": factorial},
    "power": {"x y": lambda x, y: math.pow(x, y)},
    "sqrt": {"x": lambda x: math.sqrt(x)},
    "ln": {"x": lambda x: math.log(x)},
    "log lg": {"x": lambda x: math.log10(x)},
}
#: By name, each order of arguments that a command takes, and what it then does.
FUNCTIONS = {name: forms for names, forms in _COMMANDS.items() for name in names.split()}
#: The start of a command. One whose argument is x needs no brackets, as in √20.
COMMAND = re.compile(
    rf"{any_of(FUNCTIONS)} ?\(|{any_of(name for name in FUNCTIONS if 'x' in FUNCTIONS[name])} ?\d"
)


def _forms(name: str) -> dict[int, list[str]]:
    return {len(names := order.split()): names for order in FUNCTIONS[name]}


def call(name: str, arguments: Sequence[float]) -> float:
    if (names := _forms(name).get(len(arguments))) is None:
        raise BadValue("answer.arguments")
    return FUNCTIONS[name][" ".join(names)](**dict(zip(names, arguments, strict=True)))


def in_english(text: str) -> str:
    """With every command under the name that ``FUNCTIONS`` has, and truth as 1 or 0."""
    names = vocabulary().commands
    text = re.sub(rf"{any_of(names)}(?= ?\()", lambda name: names[name[0]], text)
    truth = {name: str(int(same == "true")) for name, same in names.items() if same in _TRUTH}
    last_argument = rf"([,;] ?)({any_of(truth)})(?: ?\(\))?(?= ?\))"
    text = re.sub(last_argument, lambda found: found[1] + truth[found[2]], text)
    listed = r"\(([^()]*?)([,;] ?)\( ?(\d+(?: ?[,;] ?\d+)*) ?\) ?\)"
    text = re.sub(rf"binomialdist ?{listed}", _sum_over_counts, text)
    text = re.sub(rf"sum ?\( ?binompdf ?{listed} ?\)", _sum_over_counts, text)
    # GeoGebra's range of counts, 3..7
    return re.sub(r"binomialdist( ?\([^()]*([,;] ?)\d+) ?\.\.+ ?(?=\d+ ?\))", r"binomcdf\1\2", text)


def _sum_over_counts(command: re.Match[str]) -> str:
    """``BinomialDist(10, 0.2, {1, 2, 3})`` as a sum with a term for each count."""
    n_and_p, separator, listed = command.groups()
    counts = sorted(set(map(int, re.findall(r"\d+", listed))))
    return "(" + "+".join(f"binompdf({n_and_p}{separator}{k})" for k in counts) + ")"


def with_semicolons(text: str) -> str:
    """With ``;`` between the arguments of each command, so that other commas are decimal."""
    letters = list(text)
    opened: list[tuple[int, list[int]]] = []
    for place, letter in enumerate(text):
        if letter == "(":
            opened.append((place, []))
        elif letter in ",;" and opened:
            opened[-1][1].append(place)
        elif letter == ")" and opened:
            start, commas = opened.pop()
            name = re.search(r"([a-z][a-z.]*) ?$", text[max(start - 30, 0) : start])
            if name and name[1] in FUNCTIONS and all(text[comma] == "," for comma in commas):
                for comma in _separators(text, commas, _forms(name[1])):
                    letters[comma] = ";"
    return "".join(letters)


def _separators(text: str, commas: list[int], forms: dict[int, list[str]]) -> list[int]:
    """The commas before a space, or all but the one in a p of ``0,3``, or all: whichever fits."""
    spaced = [comma for comma in commas if text[comma + 1] == " "]
    if spaced and len(spaced) + 1 in forms:
        return spaced
    if "p" in (names := forms.get(len(commas), [])):
        decimal = commas[names.index("p")]
        if re.search(r"(?<![\d.])0$", text[:decimal]):
            return [comma for comma in commas if comma != decimal]
    return commas if len(commas) + 1 in forms else spaced
