"""The standings of an event: as a table to pin up, and as data."""

import textwrap
from collections import Counter
from typing import Any

from whistfmt.event.standings import FIGURES, Figure, Standing, Standings
from whistfmt.game.rules import BID_WHIST
from whistfmt.views.terminal.style import Style, as_text

FIELDS = ("rank", "name", *FIGURES)
_IN_WORDS = {
    "won": "games won",
    "lost": "fewest games lost",
    "tied": "games tied",
    "against": "fewest points against",
    "sets": "fewest sets",
    "bostons": "Bostons",
    "net": "net, the books taken above the average of all who held the same cards",
}
_WIDTH = 78


def standings_as_data(standings: Standings) -> list[dict[str, Any]]:
    rows = [{field: getattr(row, field) for field in FIELDS} for row in standings.rows]
    return rows if standings.replayed else [row | {"net": None} for row in rows]


def draw_standings(standings: Standings, notes: list[str], style: Style) -> str:
    figures = _figures_that_apply(standings)
    event, *other_events = {sitting.event for sitting in standings.sittings}
    title = f"{event} - standings" if event and not other_events else "Standings"
    sharing_rank = Counter(row.rank for row in standings.rows)
    decimals = 2 if any(row.net % 1 for row in standings.rows) else 0
    rows = [["Rank ", standings.by.title(), *(figure.title() for figure in figures)]]
    for row in standings.rows:
        rank = f"{row.rank}{'=' if sharing_rank[row.rank] > 1 else ' '}"
        rows.append([rank, row.name, *(_cell(row, f, decimals) for f in figures)])
    table = style.table(rows, "><" + ">" * len(figures))
    order = ", then ".join(_IN_WORDS.get(figure, figure) for figure in standings.ranked_by)
    lines = [style.paint(style.safe(title), "bold"), "", *table, ""]
    lines += textwrap.wrap(f"Ranked by {order}.", _WIDTH)
    return as_text(lines) + (f"\n{draw_notes(notes, style)}" if notes else "")


def draw_notes(notes: list[str], style: Style) -> str:
    bullet = textwrap.TextWrapper(_WIDTH, initial_indent="- ", subsequent_indent="  ")
    heading = style.paint("Before giving the prize:", "warning")
    return as_text([heading, *(bullet.fill(style.safe(note)) for note in notes)])


def _cell(row: Standing, figure: Figure, decimals: int) -> str:
    if figure != "net":
        return str(getattr(row, figure))
    return f"{row.net:+.{decimals}f}" if row.net else f"{0:.{decimals}f}"


def _figures_that_apply(standings: Standings) -> list[Figure]:
    rows, deals = standings.rows, standings.deals
    is_duplicate = standings.ranked_by[0] == "net"
    has_games = not is_duplicate and any(deal.game for deal in deals)
    has_bids = any(sitting.game == BID_WHIST for sitting in standings.sittings)
    # Books are shown only where they are all there, and say more than the points do.
    has_books = all(
        deal.outcome.books for deal in deals if deal.outcome.points and deal.outcome.counts
    )
    applies: dict[Figure, bool] = {
        "won": has_games,
        "lost": has_games,
        "tied": has_games and any(row.tied for row in rows),
        "deals": True,
        "points": not is_duplicate,
        "against": not is_duplicate and not standings.is_drive,
        "books": is_duplicate or (has_books and any(row.books != row.points for row in rows)),
        "sets": has_bids,
        "bostons": has_bids,
        "net": bool(standings.replayed),
    }
    return [figure for figure in FIGURES if applies[figure] or figure in standings.ranked_by]
