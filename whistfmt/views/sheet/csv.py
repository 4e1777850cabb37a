"""The score sheet as CSV: one flat row a deal, with all that is needed to score it again."""

from collections.abc import Iterable
from typing import Any

from whistfmt.check import Checked
from whistfmt.formats.spreadsheet.own import HEADINGS
from whistfmt.formats.spreadsheet.writer import write_csv
from whistfmt.game.seats import SEATS, SIDES
from whistfmt.record.spellings import spell_pair
from whistfmt.record.tags import BOSTONS, HANDS_WON, Tags
from whistfmt.record.values import MADE, SET
from whistfmt.views.sheet.rows import DealRow, deal_row

Cells = dict[str, Any]  # by heading


def csv_rows(checked: Iterable[Checked], file: str) -> list[Cells]:
    return [_flat(deal_row(deal, file)) | _scoring_tags(deal) for deal in checked if deal.number]


def sheet_as_csv(rows_by_file: Iterable[list[Cells]], for_excel: bool) -> str:
    """Returns one table for all the files, with their matches numbered through."""
    rows: list[Cells] = []
    for file_rows in rows_by_file:
        earlier_matches = rows[-1]["match"] if rows else 0
        rows += [row | {"match": row["match"] + earlier_matches} for row in file_rows]
    return write_csv(HEADINGS, rows, for_excel)


def _flat(row: DealRow) -> Cells:
    fields: Cells = dict(row)
    fields |= {str(seat).lower(): row["players"][seat.letter] for seat in SEATS}
    for side in SIDES:
        fields[side.name.lower()] = row["teams"][side.name]
        for name in ("books", "points", "total", "honours"):
            fields[f"{name}_{side}".lower()] = (fields[name] or {}).get(side.name)
    return fields | {"notes": "; ".join(row["notes"])}


def _scoring_tags(checked: Checked) -> Cells:
    """Returns the cells that scoring the deal again needs, and that its row lacks."""
    header, replay = checked.header, checked.replay
    deal = replay.deal if replay else checked.block
    reneges = tuple(replay.reneges) if replay else ()
    cells: Cells = {"match_name": header.match, "date": header.date, "rules": header.rules_text}
    for kind in (Tags.ruling, Tags.void, Tags.end):
        tag = deal.tags.get(kind.key)
        cells[kind.field] = tag.text if tag and not tag.is_unknown else None
    for heading, kind in (("bostons", BOSTONS), ("hands_won", HANDS_WON)):
        cells[heading] = deal[kind].text if checked.whole_game and kind in deal else None
    if Tags.standing in deal:
        cells["standing"] = spell_pair(checked.tally.before) if checked.tally.before else "?"
    cells["renege"] = Tags.reneges.codec.spell(reneges) or None
    # The books in the row are those after penalties, and are there only if they are exact.
    books = checked.books_at_table
    if len(books) == 1 and reneges:
        cells["result"] = f"NS {books[0]}"
    elif len(books) != 1 and deal.result in (SET, MADE):
        cells["result"] = str(deal.result)
    elif len(books) != 1 and checked.outcome.set and not reneges:
        cells["result"] = SET
    return {"standing": None, "result": None} | cells
