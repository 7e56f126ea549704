"""Errors in words, by their code, ``"area.reason"``."""

from perudo_edu.errors import BadValue, IllegalMove
from perudo_edu.text.catalogue import Language
from perudo_edu.text.errors import commands, game, tables, values

MESSAGES = values.MESSAGES | game.MESSAGES | commands.MESSAGES | tables.MESSAGES


class Refusal(IllegalMove):
    """What one page refuses. Its code is its message: ``Refusal(N_("No reroll is left."))``."""

    def explain(self, t: Language) -> str:
        return t(self.code, **self.details)


def explain(t: Language, error: BadValue) -> str:
    area, _, reason = error.code.partition(".")
    details = {
        name: commands.cause(t, value) if isinstance(value, OSError) else value
        for name, value in error.details.items()
    }
    if area == "bid":
        return game.bad_bid(t, error.code, details)
    if area == "rolls":
        from perudo_edu.text.errors import rolls  # it loads the whole reader

        return rolls.explain(t, reason, details)
    for given in details.keys() & {"value", "first", "second"}:
        details[given] = values.echo(details[given])
    if area == "value" and details.get("name") in values.NAMES:
        details["name"] = t(values.NAMES[details["name"]])
    if "options" in details:
        details["options"] = t.listing(map(str, details["options"]))
    return t(MESSAGES[error.code], **details)
