"""The tables that follow the standings on a wall: each round's results, and a cross-table."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, permutations

from whistfmt.event.results import Figures, NameKey, Result
from whistfmt.event.standings import Standings
from whistfmt.record.sentences import capitalised
from whistfmt.views.standings.tables import Grid, GridCell

_ENDINGS = {"time": "on time", "NS forfeit": "by forfeit", "EW forfeit": "by forfeit"}
_MARKS = {"won": "W", "lost": "L", "tied": "T"}
_OF_WORDS = ("North-South", "East-West", "Winner")  # the columns that hold no numbers
_MOST_IN_CROSS_TABLE = 24


def round_tables(standings: Standings) -> Iterator[Grid]:
    """Yields each round's games, and for score cards each evening's rounds."""
    names_evening = len(standings.evenings) > 1
    games: defaultdict[str, list[Result]] = defaultdict(list)
    scores: defaultdict[str, list[Result]] = defaultdict(list)
    for result in standings.results:
        evening = result.when.evening.label if names_evening else ""
        if result.is_carried_on:
            continue
        if result.kind != "score":
            games[", ".join(filter(None, (evening, result.when.turn)))].append(result)
        elif result.when.round:
            scores[evening].append(result)
    for heading, results in games.items():
        yield _games_table(capitalised(heading) or "Games", results)
    for heading, results in scores.items():
        yield _scores_table(heading or "Rounds", results, standings)


def _games_table(heading: str, results: list[Result]) -> Grid:
    rows = []
    for result in results:
        sides = {each.side: GridCell(each.competitor.name) for each in result.entrants}
        ns = ew = GridCell("")
        if result.total and (any(result.total) or not result.ending):
            ns, ew = (GridCell(str(points), points) for points in result.total)
        table, outcome = GridCell(result.when.table or ""), GridCell(_outcome(result))
        rows.append(
            [table, sides.get("NS", GridCell("")), ns, ew, sides.get("EW", GridCell("")), outcome]
        )
    columns = ["Table", "North-South", "NS", "EW", "East-West", "Winner"]
    kept = [index for index in range(len(columns)) if any(row[index].text for row in rows)]
    words = tuple(place for place, index in enumerate(kept) if columns[index] in _OF_WORDS)
    return Grid(
        heading, [columns[i] for i in kept], [[row[i] for i in kept] for row in rows], words
    )


def _outcome(result: Result) -> str:
    figures = [each.figures for each in result.entrants]
    winners = [each.competitor.name for each in result.entrants if each.figures.get("won")]
    if winners:
        how = "by a bye" if len(figures) == 1 else _ENDINGS.get(result.ending or "")
        return f"{winners[0]}, {how}" if how else winners[0]
    if any(each.get("tied") for each in figures):
        return "a tie"
    if any(each.get("lost") for each in figures):
        return "neither: both forfeit"
    return "" if result.is_drive or result.entrants[0].holdings else "unfinished"


def _scores_table(heading: str, results: list[Result], standings: Standings) -> Grid:
    rounds = list(dict.fromkeys(result.when.round or "" for result in results))
    figures: defaultdict[NameKey, defaultdict[str | None, Counter[str]]]
    figures = defaultdict(lambda: defaultdict(Counter))
    for result in results:
        for key, _ in result.entrants[0].competitors(standings.by):
            figures[key][result.when.round].update(result.entrants[0].figures)
    rows = [
        [GridCell(row.name), *(_score_cell(figures[row.key][each]) for each in rounds)]
        for row in standings.rows
        if row.key in figures
    ]
    return Grid(heading, [standings.by.title(), *rounds], rows, (0,))


def _marks(figures: Figures) -> list[str]:
    return [mark for figure, mark in _MARKS.items() if figures.get(figure)]


def _score_cell(figures: Figures) -> GridCell:
    points = figures.get("points")
    words = _marks(figures) if points is None else [str(points), *_marks(figures)]
    return GridCell(" ".join(words), points)


def cross_table(standings: Standings) -> Grid | None:
    """Returns each competitor's games against each other, or None unless all have met."""
    keys = [row.key for row in standings.rows]
    if standings.is_drive or not 3 <= len(keys) <= _MOST_IN_CROSS_TABLE:
        return None
    games = defaultdict(list)
    for result in (each for each in standings.results if not each.is_carried_on):
        for own, other in permutations(result.entrants, 2):
            points = own.figures.get("points", 0), other.figures.get("points", 0)
            if result.kind == "deals" and result.total:  # which has any score that was carried in
                points = result.total if own.side == "NS" else (result.total[1], result.total[0])
            score = [f"{points[0]}:{points[1]}"] if any(points) else []
            cell = "\xa0".join([*_marks(own.figures), *score])
            games[own.competitor.key, other.competitor.key].append(cell)
    if not all(pair in games for pair in combinations(keys, 2)):
        return None
    rows = [
        [GridCell(str(number), number), GridCell(row.name)]
        + [GridCell(", ".join(games.get((row.key, key), ["–"]))) for key in keys]
        for number, row in enumerate(standings.rows, start=1)
    ]
    columns = ["No.", standings.by.title(), *(str(n) for n in range(1, len(keys) + 1))]
    return Grid("Cross-table", columns, rows, (1,))
