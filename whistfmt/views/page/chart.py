"""The running score as a chart, with a pair of lines for each game."""

from collections.abc import Sequence

from whistfmt.game.seats import SIDES, Pair
from whistfmt.views.page.contents import PageDeal
from whistfmt.views.page.markup import Html, element

_LEFT, _WIDTH, _TOP, _HEIGHT = 34, 290, 14, 96
_LABEL = 13  # high
_MOST_DOTS = 60
_Point = tuple[int, Pair]  # the total after so many deals


def _games(deals: Sequence[PageDeal]) -> list[list[_Point]]:
    games: list[list[_Point]] = [[]]
    for number, deal in enumerate(deals):
        tally = deal.checked.tally
        if games[-1] and deal.checked.match != deals[number - 1].checked.match:
            games.append([])
        if tally.total:
            if tally.before and not games[-1]:
                games[-1].append((number, tally.before))
            games[-1].append((number + 1, tally.total))
        if tally.ends_game or not tally.total:
            games.append([])
    return list(filter(None, games))


def running_score(deals: Sequence[PageDeal]) -> Html | None:
    """Returns the chart, or None where there is no line to follow."""
    games = _games(deals)
    figures = [figure for game in games for _, total in game for figure in total]
    if not any(figures) or max(map(len, games)) < 3:
        return None
    low, high = min(0, *figures), max(1, *figures)

    def x(count: int) -> float:
        return round(_LEFT + count * _WIDTH / len(deals), 1)

    def y(points: float) -> float:
        return round(_TOP + (high - points) * _HEIGHT / (high - low), 1)

    parts = []
    for mark in sorted({low, 0, high}):
        parts.append(element("line.axis", x1=x(0), x2=x(len(deals)), y1=y(mark), y2=y(mark)))
        if not mark or abs(y(mark) - y(0)) >= _LABEL:
            parts.append(element("text", str(mark), x=_LEFT - 8, y=y(mark) + 4, text_anchor="end"))
    count, final = games[-1][-1]
    is_final = count == len(deals)  # or else the later totals are unknown
    # Where the two lines end close together, their labels move apart.
    middle, apart = y(sum(final) / 2), max(abs(y(final[0]) - y(final[1])), _LABEL) / 2
    for side in SIDES:
        is_ahead = (final[side], -side) > (final[side.other], -side.other)
        label_y = round(middle + (-apart if is_ahead else apart) + 4, 1)
        name = f"{side} {final[side]}" if is_final else str(side)
        lines = [element("text", name, x=x(count) + 8, y=label_y)]
        for game in games:
            spots = [(x(played), y(total[side])) for played, total in game]
            lines.append(element("polyline", points=" ".join(f"{a},{b}" for a, b in spots)))
            dots = spots[1:] if len(deals) <= _MOST_DOTS else ()
            lines += [element("circle", cx=across, cy=down, r=3) for across, down in dots]
        parts.append(element(f"g.{side}", lines))
    label = f"The running total, which ends at NS {final[0]}, EW {final[1]}"
    if not is_final:
        label = "The running total, as far as it is known"
    return element("svg.chart", parts, viewBox="0 0 390 126", role="img", aria_label=label)
