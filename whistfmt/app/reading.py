"""Reads an upload as the user says to: its game and rules, and what a sheet's headings mean.

A message may name the command's option, so each field gives that name as its hint.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast, get_args

from whistfmt.app.forms import Answers, ChoiceRow, Field, menu, row_of
from whistfmt.app.scoring.house_rules import PLAIN_PRESETS
from whistfmt.app.uploads import Upload, source_of
from whistfmt.entry.edits.draft import RefusedError
from whistfmt.formats.defaults import read_defaults
from whistfmt.formats.spreadsheet.options import TEXT_COLUMN, RowKind, SheetOptions
from whistfmt.game.rules import GAMES
from whistfmt.views.diagnostics.reading import Reading

_COLUMN = "column "
_OF_THE_GAME = "The game and its rules"
_OF_THE_SHEETS = "What the rows and headings mean"
_ROWS = {
    "": "As it seems",
    "games": "A game",
    "competitors": "A player or a team",
    "deals": "A hand",
}
_OF_A_SIDE = ("points", "running total", "tricks", "hands", "Bostons")
_MEANINGS = {
    "Who": ("Name", "Team", "NS", "EW", "North", "East", "South", "West", "Winner", "Loser"),
    "When": ("Event", "Date", "Round", "Table", "Hand", "Board", "Match"),
    "One side's figure": tuple(f"{side} {word}" for word in _OF_A_SIDE for side in ("NS", "EW")),
    "One player's or team's figure": (
        *("Points", "Total", "Tricks", "Against", "W/L", "Won", "Lost", "Tied"),
        *("Hands", "Bostons", "Sets"),
    ),
    "A hand's bid and result": (
        *("Dealer", "Bidder", "Bid", "Direction", "Trumps", "Made", "Renege"),
        *("Books in all", "Books over six", "Books over the bid"),
    ),
    "The points of one round": tuple(f"Round {number}" for number in range(1, 13)),
    "The points of one evening": tuple(f"Week {number}" for number in range(1, 13)),
}


def reading_of(upload: Upload, answers: Answers, for_standings: bool = False) -> Reading:
    """Raises RefusedError if the rules that the answers give mean nothing."""
    game, _, preset = answers.get("game", "").partition(":")
    try:
        defaults = read_defaults(game, f"{preset} {answers.get('rules', '')}".strip())
    except ValueError as error:
        raise RefusedError(str(error)) from None
    source = source_of(upload)
    picked = answers.get(f"tabs {upload.name}", "").split()
    tabs = tuple(tab for index, tab in enumerate(source.tabs) if str(index) in picked)
    rows = answers.get("rows")
    sheets = SheetOptions(
        columns=tuple(_explained_headings(answers).items()),
        rows=cast(RowKind, rows) if rows in get_args(RowKind) else None,
        tabs=tuple(tab.name or "" for tab in tabs),
        takes_competitors=for_standings,
        split=answers.get("split") or None,
    )
    source = replace(source, tabs=tabs or source.tabs)
    return Reading(upload.name, source, defaults._replace(sheets=sheets))


def _explained_headings(answers: Answers) -> dict[str, str]:
    """Returns each heading that the user has given a meaning, with that meaning."""
    return {
        name.removeprefix(_COLUMN): meaning
        for name, meaning in answers.items()
        if name.startswith(_COLUMN) and meaning
    }


def game_fields() -> list[Field]:
    presets = [
        row_of(
            {f"{game}:{name}": f"{game}. {words}" for name, words in PLAIN_PRESETS[game].items()}
        )
        for game in reversed(GAMES)
    ]
    rows = [row_of({"": "As the file says"}), *presets]
    hint = "--rules, such as target=21"
    return [
        Field(
            "game",
            "The game, where the file does not say",
            "menu",
            rows,
            hint="--game",
            section=_OF_THE_GAME,
        ),
        Field("rules", "Other house rules", "text", hint=hint, section=_OF_THE_GAME),
    ]


def headings_in(readings: Sequence[Reading]) -> list[str]:
    return list(
        dict.fromkeys(h for each in readings for sheet in each.sheets for h in sheet.headings)
    )


def sheet_fields(
    uploads: Sequence[Upload], readings: Sequence[Reading], answers: Answers
) -> list[Field]:
    """Returns the fields for the spreadsheets among these, once they have been checked."""
    if not any(each.sheets for each in readings):
        return []
    fields = [menu("rows", "Each row is", _ROWS, section=_OF_THE_SHEETS, hint="--rows")]
    for upload in uploads:
        if len(tabs := source_of(upload).tabs) > 1:
            rows = [row_of({str(index): tab.name or ""}) for index, tab in enumerate(tabs)]
            label = f"Read only these tabs of {upload.name}"
            fields.append(
                Field(
                    f"tabs {upload.name}",
                    label,
                    "several",
                    rows,
                    hint="--sheet",
                    section=_OF_THE_SHEETS,
                )
            )
    meanings: list[ChoiceRow] = [
        row_of({"": "As it is headed", TEXT_COLUMN: "Only text, to pass over"})
    ]
    meanings += [row_of(words, label) for label, words in _MEANINGS.items()]
    # A heading that has been explained keeps its field, even if that made another row the headings.
    for heading in dict.fromkeys([*headings_in(readings), *_explained_headings(answers)]):
        label = f"The column “{heading[:60]}” is"
        fields.append(
            Field(
                _COLUMN + heading, label, "menu", meanings, hint="--column", section=_OF_THE_SHEETS
            )
        )
    return fields
