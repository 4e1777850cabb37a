"""Whatever could change a rank, as far as the results alone can show it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from heapq import nlargest
from itertools import permutations

from whistfmt.event.copies import by_sheet, copied_sheets, repeated_games
from whistfmt.event.near_names import near_names
from whistfmt.event.results import Competitor, Entrant, NameKey, Result, Where, sheet_in_words
from whistfmt.event.standings import Figure, Standings, figures_given
from whistfmt.event.wording import Doubt
from whistfmt.record.words import counted, folded, quoted, some_of

_ENOUGH_TO_COMPARE = 4  # scores
_MOST_LISTS_COMPARED = 50
_WHAT_GIVES: dict[Figure, str] = {
    "net": "Give each deal its Board, where boards are played at several tables.",
    "league": "Give --league, as in --league 3,1,0.",
    "bostons": "Add the columns NS Bostons and EW Bostons.",
    "hands": "Add the columns NS hands and EW hands.",
}


def doubts_about(event: Standings) -> Iterator[Doubt]:
    copies = copied_sheets(event)
    yield from copies.values()
    # A copy would set off the other checks too, for the same cause.
    results = [each for each in event.results if each.where.sheet not in copies]
    repeats = list(repeated_games(results))
    yield from repeats
    repeated = {doubt.places[1] for doubt in repeats}
    results = [each for each in results if not (each.where in repeated or each.is_carried_on)]
    yield from _in_two_places(event, results)
    yield from _unequal_numbers(event, results)
    yield from _names_nearly_the_same(event)
    yield from _names_missing(event)
    yield from _names_that_are_numbers(event)
    yield from _scores_missing(event)
    yield from _scores_out_of_all_proportion(event)
    yield from _figures_not_given(event)
    yield from _options_that_cannot_work(event)


def _present(entrant: Entrant, event: Standings) -> list[Competitor]:
    """Returns those of a side who cannot be at another table at the same time."""
    if any(entrant.players) or (event.by == "player" and entrant.people()):
        return entrant.people()
    is_duplicate = "net" in event.given  # where a team sits at two tables
    return [entrant.competitor] if entrant.team and not is_duplicate else []


def _in_two_places(event: Standings, results: Sequence[Result]) -> Iterator[Doubt]:
    first_seen: defaultdict[Hashable, dict[NameKey, Result]] = defaultdict(dict)
    for result in results:
        people = [each for entrant in result.entrants for each in _present(entrant, event)]
        for key, name in people:
            if [each.key for each in people].count(key) > 1:
                yield Doubt("A name is on both sides", name, [result.where], "Correct one.")
                break
        when = result.when
        if not (when.turn or result.kind == "score") or not result.entrants[0].figures:
            continue
        seen = first_seen[when.evening.key, folded(when.turn)]
        for key, name in people:
            first = seen.setdefault(key, result)
            case, places = (
                f"{name} in {when.turn}" if when.turn else name,
                (first.where, result.where),
            )
            if first is not result and result.kind == "score":
                cure = "Remove one, or tell them apart by name, or by a column Round or Date."
                yield Doubt("A competitor is entered twice", case, places, cure)
            elif first is not result and _clash(first, result):
                cure = "Correct the name, or the number of the round or hand."
                yield Doubt("Somebody is in two places at once", case, places, cure)


def _clash(one: Result, other: Result) -> bool:
    """Whether nobody could take part in both of these in one round or hand."""
    tables = {folded(each.when.table) for each in (one, other) if each.when.table}
    if one.when.hand or len(tables) > 1:
        return True
    if _everybody_in(one) == _everybody_in(other):
        return False
    # Players may cut for new partners, or stand in, at one table.
    return not (tables and any(any(entrant.players) for entrant in one.entrants))


def _everybody_in(result: Result) -> set[NameKey]:
    return {each.key for entrant in result.entrants for each in entrant.competitors("player")}


def _unequal_numbers(event: Standings, results: Sequence[Result]) -> Iterator[Doubt]:
    # Games are counted over the whole event, and a drive's hands within each evening.
    played: defaultdict[tuple[str, Hashable], Counter[NameKey]] = defaultdict(Counter)
    for result in results:
        evening = result.when.evening.key
        for entrant in (each for each in result.entrants if each.figures or result.kind != "score"):
            for key, _ in entrant.competitors(event.by):
                if "deals" in entrant.figures and (result.is_drive or result.kind == "score"):
                    played["hands", evening][key] += entrant.figures["deals"]
                elif result.kind == "score" and result.when.round:
                    played["rounds", evening][key] += 1
                elif result.kind == "score" and "lost" in entrant.figures:
                    games = (entrant.figures.get(each, 0) for each in ("won", "lost", "tied"))
                    played["games", None][key] += sum(games)
                elif result.kind != "score" and "net" not in event.ranked_by:
                    played["games", None][key] += 1
    if event.method.best or event.ranked_by[0] == "average":
        played.pop(("games", None), None)
    names = {row.key: row.name for row in event.rows}
    labels = {each.key: f"{each.label}: " for each in event.evenings if len(event.evenings) > 1}
    for (what, evening), numbers in played.items():
        counts = Counter(numbers.values())
        usual = max(counts, key=lambda count: (counts[count], count))
        others = [f"{names[key]} {count}" for key, count in numbers.items() if count != usual]
        if others:
            case = f"{labels.get(evening, '')}most played {usual}, but {some_of(others)}"
            cure = "Enter any that are missing" + (", and any byes." if what == "games" else ".")
            yield Doubt(f"The numbers of {what} are unequal", case, (), cure)


def _names_nearly_the_same(event: Standings) -> Iterator[Doubt]:
    names: dict[NameKey, str] = {}
    first_at: dict[str, Where] = {}
    occasions: defaultdict[str, set[Hashable]] = defaultdict(set)
    for result in event.results:
        # Two names that score at the same time are two people, however alike.
        occasion: Hashable = result.where.sheet if result.kind == "score" else result.where
        if result.when.turn:
            occasion = result.when.evening.key, folded(result.when.turn)
        for entrant in result.entrants:
            people = entrant.people() if event.by == "player" or not entrant.team else []
            if entrant.team and not people:
                people = [entrant.competitor]
            for key, name in people:
                name = names.setdefault(key, name)
                first_at.setdefault(name, result.where)
                occasions[name].add(occasion)
    for one, other in near_names(names.values()):
        if occasions[one].isdisjoint(occasions[other]):
            cause = "Names that are nearly the same are counted apart"
            case, places = f"{quoted(one)} and {quoted(other)}", (first_at[one], first_at[other])
            yield Doubt(cause, case, places, "If they are one name, spell it in one way.")


def _entrants(event: Standings) -> Iterator[tuple[Result, Entrant]]:
    return ((result, entrant) for result in event.results for entrant in result.entrants)


def _names_in(event: Standings) -> set[str]:
    return {name for _, each in _entrants(event) for name in (each.team, *each.players) if name}


def _names_missing(event: Standings) -> Iterator[Doubt]:
    if event.by == "team" and event.is_drive and not any(each.by for each in event.results):
        cure = "Name them in the columns North, East, South and West."
        yield Doubt("No players are named, so sides are ranked", "", (), cure)
    has_names = bool(_names_in(event))
    for result, entrant in _entrants(event):
        if event.by == "player" and not (all(entrant.players) or _names_partners(entrant)):
            cure = "Name each player. A side with none is ranked as one."
            yield Doubt("A player has no name", result.sides, [result.where], cure)
        elif has_names and not entrant.is_named:
            yield Doubt("A side is not fully named", result.sides, [result.where], "Name it.")


def _names_that_are_numbers(event: Standings) -> Iterator[Doubt]:
    names = _names_in(event)
    numbers = set(filter(str.isdigit, names))
    # Where most names are numbers, the competitors are numbered.
    if not 0 < 2 * len(numbers) < len(names):
        return
    cure = "Have the row's cells slid to the left?"
    for result, entrant in _entrants(event):
        for role, name in _roles(entrant):
            if name in numbers:
                yield Doubt("A name is a number", f"{role} is {name}", [result.where], cure)


def _scores_missing(event: Standings) -> Iterator[Doubt]:
    with_scores = {row.key for row in event.rows if row.by_evening}
    cure = "Enter the score, or remove the row. For several lists, give a column to --split by."
    for result in (each for each in event.results if each.kind == "score"):
        for key, name in result.entrants[0].competitors(event.by):
            if key not in with_scores:
                yield Doubt("A competitor has no score", name, [result.where], cure)


def _scores_out_of_all_proportion(event: Standings) -> Iterator[Doubt]:
    """Yields a doubt where a sheet's highest score seems to have a digit too many."""
    for results in by_sheet(event.results).values():
        scores = [
            (entrant.figures["points"], entrant.competitor.name, result.where)
            for result in results
            for entrant in result.entrants
            if result.kind != "deals" and "points" in entrant.figures
        ]
        if len(scores) < _ENOUGH_TO_COMPARE:
            continue
        (highest, name, where), (second, _, _) = nlargest(2, scores, key=lambda each: each[0])
        if highest >= 100 and highest > 3 * second:
            cause = "A score is over three times any other in its sheet"
            yield Doubt(cause, f"{name} has {highest}", [where], "Check it for a digit too many.")


def _names_partners(entrant: Entrant) -> bool:
    return not any(entrant.players) and bool(entrant.people())


def _roles(entrant: Entrant) -> list[tuple[str, str | None]]:
    seats = {"NS": ("North", "South"), "EW": ("East", "West")}.get(entrant.side, ("the name",))
    return [(entrant.side or "the name", entrant.team), *zip(seats, entrant.players, strict=False)]


def _figures_not_given(event: Standings) -> Iterator[Doubt]:
    if not event.results:
        return
    sheets = {sheet: figures_given(results) for sheet, results in by_sheet(event.results).items()}
    for figure in event.ranked_by:
        cure = _WHAT_GIVES.get(figure, "Add it, or choose other figures with --rank.")
        cause = f"The ranking goes by {figure}, which"
        if figure not in event.given:
            yield Doubt(f"{cause} no file gives", "", (), cure)
            continue
        for sheet, given in sheets.items():
            if figure not in {*given, "net"} and given != {"evenings"}:
                yield Doubt(
                    f"{cause} not every sheet gives", ", ".join(sheet_in_words(sheet)), (), cure
                )
    if event.by == "player" and {"bids", "made"} & {*event.ranked_by}:
        for result in event.results:
            if any(each.figures.get("bids") and not each.declared for each in result.entrants):
                cause = "Both partners are given bids for which only the side is known"
                cure = "Name the players in North, East, South and West, and the bidder as one."
                yield Doubt(cause, "", [result.where], cure)


def _options_that_cannot_work(event: Standings) -> Iterator[Doubt]:
    best, split = event.method.best, event.method.split
    if best and len(event.evenings) == 1:
        cause = f"--best asks for {counted(best, 'evening')}, but all the results are of one"
        yield Doubt(cause, "", (), "Give each row its Date, or head the columns Week 1 and so on.")
    if event.method.league and "won" not in event.given:
        yield Doubt("--league is given, but no games are", "", (), "Give each game's result.")
    if split:
        yield from _lists_in_doubt(event, split)


def _lists_in_doubt(event: Standings, heading: str) -> Iterator[Doubt]:
    for row in event.rows:
        if len(row.groups) != 1:
            case = f"{row.name} has {some_of(row.groups) or 'none'}"
            yield Doubt(f"Each competitor needs one value under {heading}", case, (), "Correct it.")
    by_initial = defaultdict(list)
    for name in filter(None, event.lists):
        by_initial[folded(name)[:1]].append(name)
    for names in by_initial.values():
        for short, long in permutations(names[:_MOST_LISTS_COMPARED], 2):
            if folded(long).startswith(folded(short)) and long.isalpha():
                cause = f"Two values under {heading} are nearly the same, but have a list each"
                case = f"{quoted(short)} and {quoted(long)}"
                yield Doubt(cause, case, (), "If they are one list, spell it in one way.")
