"""The standings as a page to pin up, and as a section of the replay page."""

from whistfmt.event.sources.files import EventFile
from whistfmt.event.standings import Method
from whistfmt.views.diagnostics.report import FileReport
from whistfmt.views.page.markup import Html, asset, element, isolated, joined
from whistfmt.views.standings.report import Report, report_on
from whistfmt.views.standings.rounds import cross_table, round_tables
from whistfmt.views.standings.tables import Grid, standings_tables

_HEAD = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="whistfmt standings">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""
_MOST_LEVEL_HEADINGS = 14  # in a wider table they are turned on their side, on paper
_LONGEST_NAME = 24  # letters, after which a name may take two lines


def wall_page(report: Report) -> str:
    body = element("main", element("h1", report.title or "Standings"), wall_tables(report))
    style = Html(asset("standings.css") + asset("wall.css"))
    head = joined(element("title", report.heading), element("style", style))
    return f"{_HEAD}{head}\n</head>\n<body>\n{body}\n</body>\n</html>\n"


def wall_tables(report: Report) -> Html:
    """Returns all of the page to pin up but its title."""
    cross = cross_table(report.standings)
    return joined(
        _verdict(report),
        _standings(report, "h2"),
        _section(cross, "h2") if cross else None,
        element("div.rounds", (_section(grid, "h2") for grid in round_tables(report.standings))),
    )


def standings_section(event: EventFile, file: FileReport, hides_cards: bool) -> Html | None:
    """Returns the table and its doubts for the foot of a score sheet; None for just two sides."""
    report = report_on([event], [file], Method())
    if len(report.standings.rows) <= 2:
        return None
    if hides_cards and report.doubts:  # a doubt may name any card
        report = report._replace(doubts=["whistfmt standings lists the doubts."])
    doubts = _verdict(report) if report.doubts else None
    return joined(element("h3", "Standings"), doubts, _standings(report, None))


def _verdict(report: Report) -> Html:
    if not report.doubts:
        return joined(element("p.winner", each) for each in report.winners)
    doubts = element("ul", (element("li", each) for each in report.doubts))
    return element("div.provisional", element("p", element("strong", "Provisional")), doubts)


def _standings(report: Report, level: str | None) -> Html:
    *others, last = standings_tables(report.standings)
    note = element("p.explanation", report.explanation)
    return joined((_section(grid, level) for grid in others), _section(last, level, note))


def _section(grid: Grid, level: str | None, note: Html | None = None) -> Html:
    def kind(tag: str, index: int) -> str:
        return f"{tag}.who" if index in grid.words else tag

    heading = grid.heading or "Standings"
    columns = [
        element(kind("th", index), element("span", name), scope="col")
        for index, name in enumerate(grid.columns)
    ]
    rows = [
        element("tr", (element(kind("td", i), isolated(cell.text)) for i, cell in enumerate(row)))
        for row in grid.rows
    ]
    is_wide = len(grid.columns) > _MOST_LEVEL_HEADINGS and max(map(len, grid.columns[2:])) > 2
    table = element(
        "table.wide" if is_wide else "table",
        element("thead", element("tr", columns)),
        element("tbody", rows),
        style=f"--letters: {_letters_across(grid, is_wide)}",
    )
    # A table that is too wide for a phone scrolls, by touch or by the keys.
    frame = element("div.frame", table, tabindex=0, role="group", aria_label=heading)
    return element("div.grid", element(level, heading) if level else None, frame, note)


def _letters_across(grid: Grid, is_wide: bool) -> int:
    """Returns about how wide the table is, so that on paper its type can be made to fit."""
    rows = [[cell.text for cell in row] for row in grid.rows]
    columns = zip(*rows if is_wide else (grid.columns, *rows), strict=True)
    return sum(min(max(map(len, cells)), _LONGEST_NAME) + 2 for cells in columns)
