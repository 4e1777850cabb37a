"""What one file brings to an event, and the event that several make."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from whistfmt.check import Checked
from whistfmt.event.doubts import doubts_about
from whistfmt.event.results import Result
from whistfmt.event.sources.board_doubts import doubts_about_boards
from whistfmt.event.sources.deal_doubts import doubts_about_deals
from whistfmt.event.sources.deals import EventDeal, event_deals, results_of
from whistfmt.event.sources.sheets import doubts_about_sheet, results_in
from whistfmt.event.standings import Standings
from whistfmt.event.wording import Doubt
from whistfmt.formats.spreadsheet.report import EndOfSheet, SheetRead


class EventFile(NamedTuple):
    name: str
    deals: list[EventDeal]
    sheets: list[SheetRead]
    results: list[Result]


def event_file(checked: Iterable[Checked], name: str) -> EventFile:
    sheets = []

    def noting_sheets() -> Iterator[Checked]:
        for each in checked:
            if isinstance(each.written, EndOfSheet):
                sheets.append(each.written.sheet)
            yield each

    deals = list(event_deals(noting_sheets(), name))
    scores = [result for sheet in sheets for result in results_in(sheet, name)]
    tabs = {sheet.tab: place for place, sheet in enumerate(sheets)}
    results = sorted([*results_of(deals), *scores], key=lambda each: tabs.get(each.where.tab, 0))
    return EventFile(name, deals, sheets, results)


def all_doubts(files: Sequence[EventFile], event: Standings) -> Iterator[Doubt]:
    for file in files:
        for sheet in file.sheets:
            yield from doubts_about_sheet(sheet, file.name, event)
    deals = [deal for file in files for deal in file.deals]
    yield from doubts_about_deals(deals, event)
    yield from doubts_about(event)
    yield from doubts_about_boards(deals)


def title_of(files: Sequence[EventFile]) -> str | None:
    """Returns the name of the event, or failing that the title row, if all the results agree."""
    events = {result.when.event for file in files for result in file.results}
    titles = {sheet.title for file in files for sheet in file.sheets if sheet.rows}
    for names in (events, titles):
        if len(names) == 1 and None not in names:
            return names.pop()
    return None
