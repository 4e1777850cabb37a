"""The standings of an event: as a table to pin up, and as data."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from whistfmt.event.results import EventDeal, is_drive
from whistfmt.event.standings import FIGURES, Figure, Standing, Standings
from whistfmt.game.rules import BID_WHIST
from whistfmt.views.terminal.style import Style, columns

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
    for row in rows:
        net = Fraction(row["net"])
        exact = int(net) if net.denominator == 1 else float(net)
        row["net"] = exact if standings.replayed else None
    return rows


def draw_standings(
    standings: Standings, deals: Sequence[EventDeal], notes: list[str], style: Style
) -> str:
    figures = _figures_that_apply(standings, deals)
    events = list(dict.fromkeys(deal.sitting.event for deal in deals))
    title = f"{events[0]} - standings" if len(events) == 1 and events[0] else "Standings"
    shared = Counter(row.rank for row in standings.rows)
    decimals = 2 if any(Fraction(row.net).denominator > 1 for row in standings.rows) else 0
    rows = [["Rank ", standings.by.title(), *(figure.title() for figure in figures)]]
    for row in standings.rows:
        rank = f"{row.rank}{'=' if shared[row.rank] > 1 else ' '}"
        rows.append([rank, style.safe(row.name), *(_cell(row, f, decimals) for f in figures)])
    head, *body = columns(rows, "><" + ">" * len(figures))
    order = ", then ".join(_IN_WORDS.get(figure, figure) for figure in standings.ranked_by)
    lines = [style.paint(style.safe(title), "bold"), "", style.paint(head, "bold"), *body, ""]
    lines += textwrap.wrap(f"Ranked by {order}.", _WIDTH)
    table = "".join(f"{line}\n" for line in lines)
    return f"{table}\n{draw_notes(notes, style)}" if notes else table


def draw_notes(notes: list[str], style: Style) -> str:
    lines = [style.paint("Before giving the prize:", "warning")]
    for note in notes:
        lines += textwrap.wrap(
            style.safe(note), _WIDTH, initial_indent="- ", subsequent_indent="  "
        )
    return "".join(f"{line}\n" for line in lines)


def _cell(row: Standing, figure: Figure, decimals: int) -> str:
    if figure != "net":
        return str(getattr(row, figure))
    return f"{float(row.net):{'+' if row.net else ''}.{decimals}f}"


def _figures_that_apply(standings: Standings, deals: Sequence[EventDeal]) -> list[Figure]:
    rows, is_duplicate = standings.rows, standings.ranked_by[0] == "net"
    has_games = not is_duplicate and any(deal.game for deal in deals)
    has_bids = any(d.sitting.rules and d.sitting.rules.game == BID_WHIST for d in deals)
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
        "against": not is_duplicate and not is_drive(deals),
        "books": is_duplicate or (has_books and any(row.books != row.points for row in rows)),
        "sets": has_bids,
        "bostons": has_bids,
        "net": bool(standings.replayed),
    }
    return [figure for figure in FIGURES if applies[figure] or figure in standings.ranked_by]
