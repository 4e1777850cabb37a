"""The standings as text, with any doubts above the table."""

import textwrap
from collections.abc import Sequence

from whistfmt.views.standings.report import Report
from whistfmt.views.standings.tables import Grid, standings_tables
from whistfmt.views.terminal.style import Style, as_text

_WIDTH = 78


def draw_standings(report: Report, style: Style) -> str:
    lines = [style.paint(style.safe(report.heading), "bold"), ""]
    if report.doubts:
        lines.append(draw_doubts(report.doubts, style))
    for grid in standings_tables(report.standings):
        if grid.heading:
            lines.append(style.paint(style.safe(grid.heading), "bold"))
        lines += [*_table(grid, style), ""]
    return as_text([*lines, *textwrap.wrap(report.explanation, _WIDTH, break_on_hyphens=False)])


def draw_doubts(doubts: Sequence[str], style: Style) -> str:
    bullet = textwrap.TextWrapper(_WIDTH, "- ", "  ", break_on_hyphens=False)
    heading = style.paint("Provisional", "warning")
    return as_text([heading, *(bullet.fill(style.safe(doubt)) for doubt in doubts)])


def _table(grid: Grid, style: Style) -> list[str]:
    rows = [list(grid.columns), *([cell.text for cell in row] for row in grid.rows)]
    for row in rows:  # the = of a shared rank hangs to the right of the digits
        row[0] = row[0] if row[0].endswith("=") else f"{row[0]} "
    return style.table(rows, "><" + ">" * (len(grid.columns) - 2))
