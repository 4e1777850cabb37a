"""Reduces a sheet of competitors to results, and gives the doubts about how any sheet was read."""

from collections.abc import Iterator

from whistfmt.event.results import By, Entrant, Evening, Result, When, Where, sheet_in_words
from whistfmt.event.standings import Standings
from whistfmt.event.wording import Doubt
from whistfmt.formats.spreadsheet.report import NAMES_A_TEAM, SheetRead
from whistfmt.record.words import folded, is_bye, partners_in


def results_in(sheet: SheetRead, file: str) -> Iterator[Result]:
    are_pairs = all(partners_in(score.player or "") for score in sheet.scores)
    for score in sheet.scores:
        if is_bye(score.player or score.team):
            continue
        by: By = "player" if score.player and not are_pairs else "team"
        entrant = Entrant("", score.team or score.player, (), score.figures, group=score.group)
        if by == "player":
            entrant = entrant._replace(team=score.team, players=(score.player,))
        evening = Evening.of(score.event, score.evening, file, sheet.tab)
        when = When(evening, score.event, score.round, hand=score.hand)
        where = Where(file, sheet.tab, "row", score.row, score.row)
        yield Result("score", where, when, (entrant,), by, sheet.is_drive)


def doubts_about_sheet(sheet: SheetRead, file: str, event: Standings) -> Iterator[Doubt]:
    for heading, row, reason in sheet.suspects:
        means = f', as in --column "{heading}=Winner"' if reason == NAMES_A_TEAM else ""
        cure = f"Say what it means{means}, or that it is only text, "
        cure += f'as in --column "{heading}=text".'
        where = Where(file, sheet.tab, "row", row, row)
        yield Doubt(f"The column {heading} is not used, but {reason}", "", [where], cure)
    name = ", ".join(sheet_in_words((file, sheet.tab)))
    if sheet.is_hidden and sheet.rows:
        cure = "If it should count, unhide it; if not, name the others with --sheet."
        yield Doubt("A hidden tab is counted", name, (), cure)
    names = {folded(cell) for cell in sheet.names_by_figures}
    if sheet.rows is None and any(folded(row.name) in names for row in event.rows):
        cause = "A sheet that was passed over has competitors' names beside figures"
        cure = "If those are results, give --column; if not, name the other files or tabs to read."
        yield Doubt(cause, name, (), cure)
