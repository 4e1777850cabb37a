"""The score sheet, for people."""

from collections.abc import Iterator
from itertools import groupby

from whistfmt.game.cards import SUIT_NAMES
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SIDES
from whistfmt.record.words import labels
from whistfmt.views.sheet.rows import DealRow, MatchRow, SheetRows, partnership
from whistfmt.views.terminal.style import Style, as_text, columns


def draw_sheet(sheet: SheetRows, style: Style) -> str:
    by_match = [list(rows) for _, rows in groupby(sheet.deals, key=lambda row: row["match"])]
    matches = zip(sheet.matches, by_match, strict=True)
    endings = iter(sheet.endings)
    lines = []
    # Matches with one heading, such as a book's separate hands, share a table.
    for (title, sides), run in groupby(matches, key=lambda each: _heading(each[0])):
        lines.append(style.paint(style.safe(title), "bold"))
        if sides:
            lines.append(style.safe(sides))
        lines += ["", *_table(list(run), endings, style), ""]
    if standings := sheet.as_data()["standings"]:
        rows = [["Standings", "Games", "Points", "Sets", "Bostons"]]
        rows += [list(map(str, each.values())) for each in standings]
        if all(match["game"] == WHIST for match in sheet.matches):
            rows = [[*row[:3], "", ""] for row in rows]  # Whist has no sets or Bostons
        lines += style.table(rows, "<>>>>")
    if any(row["round"] or row["table"] or row["board"] for row in sheet.deals):
        lines += ["", "To rank the players or teams of the event, use whistfmt standings."]
    return as_text(lines)


def game_and_rules(match: MatchRow) -> str:
    return (match["game"] or "Unknown game") + (f" ({match['rules']})" if match["rules"] else "")


def _heading(match: MatchRow) -> tuple[str, str]:
    """Returns the title, and the line that names the sides."""
    names = labels(match=match["name"], round=match["round"], table=match["table"])
    title = (match["event"] or match["file"], *names, game_and_rules(match))
    return " - ".join(filter(None, title)), "    ".join(named_sides(match))


def named_sides(match: MatchRow) -> list[str]:
    if not any((*match["players"].values(), *match["teams"].values())):
        return []
    sides = []
    for side in SIDES:
        team, pair = match["teams"][side.name], partnership(match, side).name
        sides.append(f"{side}: {pair}" if team in (None, pair) else f"{side}: {team} ({pair})")
    return sides


def _table(
    matches: list[tuple[MatchRow, list[DealRow]]], endings: Iterator[str], style: Style
) -> Iterator[str]:
    is_whist = matches[0][0]["game"] == WHIST
    cells = [_cells(row, is_whist) for _, rows in matches for row in rows]
    heads = ["Hand", "Board", "Dealer", "Trumps" if is_whist else "Contract"]
    heads += ["Books", "Points", "Total", ""]
    # A column that no deal fills is left out.
    heads = [head if any(row[n] for row in cells) else "" for n, head in enumerate(heads)]
    sides = ["", "", "", "", *(" NS  EW" if head else "" for head in heads[4:7]), ""]
    table = [[style.safe(cell) for cell in row] for row in (heads, sides, *cells)]
    head, subhead, *body = columns(table, "<<<<>>><")
    yield from (style.paint(head, "bold"), style.paint(subhead, "bold"))
    rule = "-" * len(head)
    lines = iter(body)
    for match, rows in matches:
        yield rule
        if (start := match["start"]) and any(start.values()):
            yield f"From NS {start['NS']} EW {start['EW']}"
        for row in rows:
            yield next(lines)
            if row["game_winner"]:
                yield style.paint(style.safe(next(endings)), "good")
                if row is not rows[-1]:
                    yield rule


def _cells(row: DealRow, is_whist: bool) -> list[str]:
    if is_whist:
        played = SUIT_NAMES[row["trump"]].capitalize() if row["trump"] else ""
    else:
        played = f"{row['declarer'] or '':<2} {row['contract'] or ''}".rstrip()
    return [
        row["hand"] or str(row["deal"]),
        row["board"] or "",
        row["dealer"] or "",
        played,
        _pair_text(row["books"], "0"),
        _pair_text(row["points"], "."),
        _pair_text(row["total"], "0") or "  ?   ?",
        "; ".join(row["notes"]),
    ]


def _pair_text(numbers: dict[str, int] | None, zero: str) -> str:
    return " ".join(f"{numbers[side.name] or zero:>3}" for side in SIDES) if numbers else ""
