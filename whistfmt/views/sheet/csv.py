"""The score sheet as CSV: one flat row a deal, with all that is needed to score it again."""

from collections.abc import Iterable, Iterator
from typing import Any

from whistfmt.check import Checked
from whistfmt.formats.spreadsheet.own import HEADINGS
from whistfmt.formats.spreadsheet.writer import write_csv
from whistfmt.game.seats import SEATS, SIDES
from whistfmt.record.spellings import spell_pair
from whistfmt.record.tags import Tags
from whistfmt.record.values import MADE, SET
from whistfmt.views.sheet.rows import DealRow

Cells = dict[str, str | None]


def sheet_as_csv(rows: Iterable[DealRow], tags: Iterable[Cells], for_excel: bool) -> str:
    flat = (_flat(row) | cells for row, cells in zip(rows, tags, strict=True))
    return write_csv(HEADINGS, flat, for_excel)


def _flat(row: DealRow) -> dict[str, Any]:
    fields: dict[str, Any] = dict(row)
    fields |= {str(seat).lower(): row["players"][seat.letter] for seat in SEATS}
    for side in SIDES:
        fields[side.name.lower()] = row["teams"][side.name]
        for name in ("books", "points", "total", "honours"):
            fields[f"{name}_{side}".lower()] = (fields[name] or {}).get(side.name)
    return fields | {"notes": "; ".join(row["notes"])}


def noting_tags(checked: Iterable[Checked], noted: list[Cells]) -> Iterator[Checked]:
    """Passes the blocks on, and adds to `noted` what each deal's row does not say."""
    for each in checked:
        if each.number:
            noted.append(_tags_that_score(each))
        yield each


def _tags_that_score(checked: Checked) -> Cells:
    header, replay, before = checked.header, checked.replay, checked.tally.before
    deal, reneges = (replay.deal, tuple(replay.reneges)) if replay else (checked.block, ())
    cells: Cells = {"match_name": header.match, "date": header.date, "rules": header.rules_text}
    for kind in (Tags.ruling, Tags.void, Tags.end):
        tag = deal.tags.get(kind.key)
        cells[kind.field] = tag.text if tag and not tag.is_unknown else None
    cells["standing"] = (spell_pair(before) if before else "?") if Tags.standing in deal else None
    cells["renege"] = Tags.reneges.codec.spell(reneges) or None
    # The books in the row are those after penalties, and are there only if they are exact.
    books, cells["result"] = checked.books_at_table, None
    if len(books) == 1 and reneges:
        cells["result"] = f"NS {books[0]}"
    elif len(books) != 1 and deal.result in (SET, MADE):
        cells["result"] = str(deal.result)
    elif len(books) != 1 and checked.outcome.set and not reneges:
        cells["result"] = SET
    return cells
