"""Why a class's rolls could not be read, and the questions that an ambiguous layout raises."""

from collections.abc import Mapping
from typing import Any

from perudo_edu.rolls.cells import letter
from perudo_edu.rolls.result import MAX_DICE, MAX_MEGABYTES
from perudo_edu.text.catalogue import N_, Language
from perudo_edu.text.errors.values import echo

MESSAGES = {
    "not-a-die": N_("“{value}” is not a roll. Dice show 1 to 6."),
    "not-a-count": N_("“{value}” is not a count such as 0 or 12."),
    "among-words": N_(
        "“{value}” looks like dice, but stands among words. If it is dice, move it to the others."
    ),
    "no-face": N_("“{value}” stands in the tally, but belongs to no face."),
    "wrong-total": N_(
        "“{value}” seems to be a total, but the counts add up to {total}. Check the counts."
    ),
    "formula": N_(
        "The formula “{value}” has no result yet. Open the file in a spreadsheet and save it again."
    ),
    "open-quote": N_("A quotation mark is opened and not closed."),
    "no-dice": N_("No dice were found. Put one throw on each row, such as 4 4 1 3 6."),
    "no-tally": N_("That is not a tally. A tally lists the faces 1 to 6, each with its count."),
    "sums": N_(
        "These look like sums of several dice. A sum does not say which faces came up, so enter "
        "each die by itself, such as 4 3. In a tally, put each face beside its count."
    ),
    "nothing-there": N_("There is nothing to count there."),
    "too-large": N_("That is too large. The limit is {megabytes} MB."),
    "too-large-unpacked": N_(
        "Once unpacked, the workbook is over the limit of {megabytes} MB. Save it as CSV."
    ),
    "too-many": N_("That is too many dice. The limit is {dice}."),
    "too-many-cells": N_(
        "A page takes {cells} filled cells. For a larger table, run: perudo-edu rolls FILE"
    ),
    "other-format": N_(
        "This kind of file cannot be read. Save it as CSV, .xlsx or .ods without a password, or "
        "copy and paste the cells."
    ),
    "damaged": N_("The workbook is damaged. Save it again, or copy and paste the cells."),
    "no-file": N_("There is no file “{path}”."),
    "unreadable": N_("“{path}” cannot be opened: {reason}."),
    "tally-or-throws": N_("Does “{value}” say how often a face came up, or is it dice?"),
    "faces-or-not": N_(
        "Is “{value}” a face of a die? A tally of anything else cannot be tested here."
    ),
    "hits-or-throws": N_("Does “{value}” count the throws with so many hits, or is it a die?"),
    "header-or-dice": N_("This row counts up or down from “{value}”. Is it a header, or a throw?"),
    "column-of-dice": N_("Does the column with “{value}” hold dice, or other numbers?"),
    "column-of-counts": N_("Does the column with “{value}” hold counts, or other numbers?"),
    "row": N_("Does the row with “{value}” belong to the rolls?"),
    "counted-twice": N_(
        "“{value}” may be a subtotal or a running total, which would count the same dice twice."
    ),
    "row-of-other-size": N_(
        "The row with “{value}” has more or fewer dice than most. Does it belong to the rolls?"
    ),
    "second-table": N_(
        "“{value}” is in a second table. To count it too, give it the header of the first, or a "
        "sheet of its own."
    ),
    "pair-or-sum": N_(
        "Is “{value}” two dice? If it is their sum, it does not say which faces came up, so enter "
        "each die by itself."
    ),
    "missing-face": N_(
        "The tally ends at “{value}” and has no count for face {face}. Add it, unless that face "
        "never came up."
    ),
    "throw-size": N_("This table counts the hits in each throw. How many dice were in a throw?"),
    "hit-faces": N_("This table counts the hits in each throw. How many faces count as a hit?"),
    "which-sheet": N_("Several sheets hold numbers. Which has the rolls?"),
}


def explain(t: Language, reason: str, details: Mapping[str, Any]) -> str:
    values = {"megabytes": MAX_MEGABYTES, "dice": MAX_DICE, **details}
    if "value" in details:
        values["value"] = echo(details["value"])
    values.pop("options", None)
    message = t(MESSAGES[reason], **values)
    if "row" in details:
        row, column = str(details["row"]), f"{details['column']} ({letter(details['column'])})"
        message = t(
            "Row {row}, column {column}: {message}", row=row, column=column, message=message
        )
    if "sheet" in details:
        return t("Sheet “{title}”. {message}", title=echo(details["sheet"]), message=message)
    return message
