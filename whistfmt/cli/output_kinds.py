"""The kinds of output that the commands write, and how to recognise each in a file."""

import re
from enum import StrEnum


class Kind(StrEnum):
    """Each value names the kind in a sentence."""

    NOTATION = "a record in the whist notation"
    JSON = "a record converted to JSON"
    YAML = "a record converted to YAML"
    PBN = "a record converted to PBN"
    SCORE_SHEET = "a score sheet"
    STANDINGS = "a table of standings"
    PAGE = "a replay page"
    DIAGRAM = "a diagram"
    REVIEW = "a review"
    ADVICE = "advice on a move"
    QUIZ = "a quiz"


RECORD_KINDS = {"whist": Kind.NOTATION, "json": Kind.JSON, "yaml": Kind.YAML, "pbn": Kind.PBN}
# The kinds that have more than one format.
FORMATS_OF = {
    Kind.SCORE_SHEET: ("text", "json", "csv"),
    Kind.STANDINGS: ("text", "json", "csv", "html", "xlsx"),
    Kind.DIAGRAM: ("text", "svg"),
    Kind.REVIEW: ("text", "json"),
    Kind.ADVICE: ("text", "json"),
}

# How each output begins. The notation has no entry: people write it too, so it is never known
# to be only an output.
_BEGINNINGS = [
    (Kind.JSON, r'\{\n  "version": 1,\n(?s:.*?)\n +"computed": '),
    (Kind.YAML, r"version: 1\n(?s:.*?)\n  computed:\n"),
    (Kind.PBN, r"% PBN 2\.1\n%Content-type: text/x-pbn; charset=UTF-8\n\[Event "),
    (Kind.SCORE_SHEET, r".*\n(NS: .*\n)?\nHand\b.*\n[ NSEW]*\n-+\n"),
    (Kind.SCORE_SHEET, r'\{\n  "deals": \[(\],\n  "matches": |\n    \{\n      "file": )'),
    (
        Kind.STANDINGS,
        r"(Standings|.* - standings)\n\n(Provisional\n- |(.*\n)?Rank +(Team|Player) )",
    ),
    (Kind.STANDINGS, r"rank,name,won,lost,tied,.*,bostons,net(,diff,.*,made(,group)?)?\n"),
    (Kind.STANDINGS, r'<!doctype html>\n(.*\n){3}<meta name="generator" content="whistfmt stand'),
    (Kind.STANDINGS, r'\{\n  "standings": \[(?s:.*?)\n  "ranked_by": '),
    (Kind.QUIZ, r'<!doctype html>\n(.*\n){3}<meta name="generator" content="whistfmt quiz">'),
    (Kind.PAGE, r'<!doctype html>\n<html lang="en">\n(?s:.*?)<svg id="shapes"'),
    (Kind.DIAGRAM, r"(Bid )?Whist\..*\n(.+\n)*\n +North\b(.*\n){1,9}.*\+-{12}\+"),
    (Kind.DIAGRAM, r'<svg xmlns=.* font-family="Georgia, serif".*\n<title>(Bid )?Whist\.'),
    (Kind.REVIEW, r"Deal \d+( \(hand .*\))?( - .*)?\n(.*\n){,9}(At best play|The play is not rev)"),
    (Kind.REVIEW, r'\{\n  "deals": \[\n    \{\n      "deal": \d+,\n      "best": '),
    (Kind.ADVICE, r"Deal \d+\b.*\n(.+\n)+\nMove +Books +Points +Margin "),
    (Kind.ADVICE, r'\{\n  "deal": \d+,\n  "seat": "[NESW]",\n  "phase": '),
]


def kind_of(text: str) -> Kind | None:
    """Returns the kind of output that this text is, or None if whistfmt did not write it so."""
    from whistfmt.formats.spreadsheet.own import HEADINGS

    # An earlier release wrote fewer columns. One that a person has added makes it theirs.
    first_line = text[:1000].partition("\n")[0]
    if ",game_winner," in first_line and f"{','.join(HEADINGS)},".startswith(f"{first_line},"):
        return Kind.SCORE_SHEET
    for kind, pattern in _BEGINNINGS:
        if re.match(pattern, text):
            return None if added_by_hand(text, kind) else kind
    return None


def is_generated(record: str) -> bool:
    """Whether a converted record is one of `generate`'s, whose event is named at its head."""
    from whistfmt.analysis.generate import EVENT

    return EVENT in record[:500]


def added_by_hand(text: str, kind: Kind) -> str | None:
    """Returns what a person has added to a JSON or YAML record, which a rewrite would lose."""
    if kind in (Kind.JSON, Kind.YAML) and re.search(r"""\$schema["']?\s*:""", text):
        return "its $schema"
    if kind is Kind.YAML:
        from whistfmt.formats.data.yaml import has_comments

        if has_comments(text):
            return "its # comments"
    return None
