"""The tables that show an event, with cells that text, a page and a workbook can all lay out."""

from collections import Counter
from typing import NamedTuple

from whistfmt.event.standings import FIGURES, Figure, Number, Standing, Standings


class GridCell(NamedTuple):
    text: str
    number: int | float | None = None


class Grid(NamedTuple):
    heading: str
    columns: list[str]
    rows: list[list[GridCell]]
    words: tuple[int, ...]  # the columns that hold names and the like, and not figures


def as_number(number: Number) -> int | float:
    return int(number) if number.denominator == 1 else float(number)


def standings_tables(standings: Standings) -> list[Grid]:
    """Returns the table, or one for each list where the standings are split."""
    figures = _figures_that_apply(standings)
    evenings = standings.evenings if len(standings.evenings) > 1 else []
    of_evening = figure_of_an_evening(standings)
    columns = ["Rank", standings.by.title(), *(figure.title() for figure in figures)]
    columns += [each.label for each in evenings]
    fractional = {f for row in standings.rows for f, each in row.figures.items() if each % 1} | {
        "average"
    }

    def figure_cell(number: Number, figure: Figure) -> GridCell:
        decimals = 2 if figure in fractional or number % 1 else 0
        sign = "+" if figure in ("net", "diff") and number else ""
        return GridCell(f"{float(number):{sign}.{decimals}f}", as_number(number))

    def evening_cell(row: Standing, evening: object) -> GridCell:
        if evening not in row.by_evening:
            return GridCell("")
        cell = figure_cell(row.by_evening[evening][of_evening], of_evening)
        return cell._replace(text=f"({cell.text})") if evening in row.left_out else cell

    grids = []
    for group, standing_rows in standings.lists.items():
        sharing = Counter(row.rank for row in standing_rows)
        rows = [
            [
                GridCell(f"{row.rank}=" if sharing[row.rank] > 1 else str(row.rank), row.rank),
                GridCell(row.name),
                *(figure_cell(row.figures[figure], figure) for figure in figures),
                *(evening_cell(row, each.key) for each in evenings),
            ]
            for row in standing_rows
        ]
        split = standings.method.split
        grids.append(Grid(f"{split}: {group or 'none'}" if split else "", columns, rows, (1,)))
    return grids


def figure_of_an_evening(standings: Standings) -> Figure:
    of_the_whole = ("evenings", "average", "head-to-head")
    return next((each for each in standings.ranked_by if each not in of_the_whole), "points")


def _figures_that_apply(standings: Standings) -> list[Figure]:
    rows, results = standings.rows, standings.results

    def anybody_has(*figures: Figure) -> bool:
        return any(row.figures[figure] for row in rows for figure in figures)

    is_duplicate = standings.ranked_by[0] == "net"
    has_games = not is_duplicate and anybody_has("won", "lost", "tied")
    has_only_deals = all(result.kind == "deals" for result in results)
    # Books are shown only where they are all there, and say more than the points do.
    has_books = not any(result.lacks_books for result in results)
    books_differ = any(row.figures["books"] != row.figures["points"] for row in rows)
    applies: dict[Figure, bool] = {
        "won": has_games,
        "lost": has_games,
        "tied": has_games and anybody_has("tied"),
        "deals": anybody_has("deals"),
        "points": not is_duplicate,
        "against": not is_duplicate and not standings.is_drive,
        "books": is_duplicate or (has_books and books_differ),
        "sets": True,
        "bostons": True,
        "net": True,
        "hands": not has_only_deals and not anybody_has("deals"),
        "league": True,
        "evenings": len(standings.evenings) > 1,
        "average": len(standings.evenings) > 1 and not has_games and not is_duplicate,
    }
    shown = [each for each in FIGURES if applies.get(each) or each in standings.ranked_by]
    return [each for each in shown if each in standings.given and each != "head-to-head"]
