"""What an organiser would want to know before giving the prize."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, islice

from whistfmt.check.file.boards import Boards
from whistfmt.event.near_names import near_names
from whistfmt.event.results import Competitor, EventDeal, Sitting, is_drive
from whistfmt.event.standings import Standings
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SIDES, Side
from whistfmt.record.words import counted, folded, labelled, listed

Deals = Sequence[EventDeal]
_MOST_OF_A_KIND = 10
_MOST_NAMED = 8


def notes_on(deals: Deals, standings: Standings) -> list[str]:
    checks: list[Callable[[Deals, Standings], Iterator[str]]] = [
        _looks_like_a_drive,
        _unknown_tags,
        _unscored_deals,
        _both_reached_the_target,
        _unfinished_games,
        _in_two_places,
        _unequal_deals,
        _names_nearly_the_same,
        _seats_with_no_name,
        _boards_that_differ,
        _boards_played_oddly,
        _boards_with_no_rivals,
    ]
    notes: list[str] = []
    for check in checks:
        found = iter(dict.fromkeys(check(deals, standings)))
        notes += islice(found, _MOST_OF_A_KIND)
        if more := sum(1 for _ in found):
            notes.append(f"There {'is' if more == 1 else 'are'} {more} more of that kind.")
    return notes


def _sittings(deals: Deals) -> list[Sitting]:
    return [sitting for sitting, _ in groupby(deal.sitting for deal in deals)]


def _some_of(items: Sequence[str]) -> str:
    more = len(items) - _MOST_NAMED
    return listed([*items[:_MOST_NAMED], f"{more} more"] if more > 1 else items)


def _sides(sitting: Sitting) -> str:
    return " against ".join(sitting.team(side).name for side in SIDES)


def _where(deal: EventDeal) -> str:
    hand = labelled("hand", deal.hand) if deal.hand else f"deal {deal.number}"
    return f"{deal.sitting.place}, {hand}"


def _who_and_where(deal: EventDeal) -> str:
    return f"{_sides(deal.sitting)} ({_where(deal)})"


def _looks_like_a_drive(deals: Deals, standings: Standings) -> Iterator[str]:
    if standings.by == "player" or standings.replayed or is_drive(deals):
        return
    whist = [s for s in _sittings(deals) if s.rules and s.rules.game == WHIST and not any(s.teams)]
    players = {each.key for s in whist for side in SIDES for each in s.named_players(side)}
    if len(players) > 4 and len(standings.rows) >= len(players):
        advice = (
            "If this is a whist drive, give --rules drive; --by player alone ranks them singly."
        )
        yield f"The players keep changing partners. {advice}"


def _unknown_tags(deals: Deals, _: Standings) -> Iterator[str]:
    if names := list(dict.fromkeys(name for deal in deals for name in deal.unknown_tags)):
        lack = "Some deals lack a score or names, and these headings or tags are not understood"
        yield f"{lack}: {_some_of(names)}."


def _unscored_deals(deals: Deals, _: Standings) -> Iterator[str]:
    for deal in deals:
        for why in deal.why_unscored:
            yield f"A deal is not scored, since {why}: {_who_and_where(deal)}."


def _both_reached_the_target(deals: Deals, _: Standings) -> Iterator[str]:
    for deal in deals:
        game, rules = deal.game, deal.sitting.rules
        if game and game.total and game.winner is not None and rules and rules.target:
            own, other = game.total[game.winner], game.total[game.winner.other]
            if rules.target <= own <= other and not deal.outcome.end:
                result = f"the game goes to {game.winner}, by {own} to {other}"
                yield f"Both sides reached {rules.target}, and {result}: {_who_and_where(deal)}."


def _unfinished_games(deals: Deals, standings: Standings) -> Iterator[str]:
    if standings.ranked_by[0] == "net":
        return  # games do not matter then
    stopped: set[Sitting] = set()
    for _, run in groupby(deals, key=lambda deal: (deal.sitting.file, deal.match)):
        last = None
        for deal in run:
            if deal.sitting in stopped:
                stopped.remove(deal.sitting)
                rule = "A game's deals must stand together, so these start at 0-0 again"
                yield f"{rule}: {_who_and_where(deal)}."
            if deal.ends_game and deal.game is None:
                how = (
                    "was left unfinished"
                    if deal.outcome.end == "abandoned"
                    else "has no known winner"
                )
                yield f"A game {how}, so it counts for neither: {_who_and_where(deal)}."
            last = None if deal.ends_game else deal if deal.outcome.counts else last
        if last and last.sitting.rules and last.sitting.rules.games_end:
            stopped.add(last.sitting)
            yield f"A game was left unfinished, so nobody has won it: {_who_and_where(last)}."


def _moment(deal: EventDeal) -> tuple[object, str] | None:
    """What tables that play at the same time have in common, and its name."""
    sitting = deal.sitting
    hand = deal.hand if sitting.rules and sitting.rules.is_drive else None
    if not (sitting.round or hand):
        return None
    labels = (("round", sitting.round), ("hand", hand))
    name = ", ".join(labelled(noun, label) for noun, label in labels if label)
    return (sitting.event, sitting.date, name.casefold()), name


def _people(sitting: Sitting, standings: Standings) -> list[Competitor]:
    """Those who can be in only one place. At duplicate a team sits at two tables."""
    players = [each for side in SIDES for each in sitting.named_players(side)]
    if players or standings.replayed:
        return players
    return [sitting.team(side) for side in SIDES if sitting.teams[side]]


def _in_two_places(deals: Deals, standings: Standings) -> Iterator[str]:
    seen: defaultdict[object, dict[tuple[str, ...], EventDeal]] = defaultdict(dict)
    sitting, people = None, list[Competitor]()
    for deal in deals:
        is_new = deal.sitting is not sitting
        if is_new:
            sitting, people = deal.sitting, _people(deal.sitting, standings)
            if len({each.key for each in people}) < len(people):
                twice = Counter(each.key for each in people).most_common(1)[0][0]
                name = next(each.name for each in people if each.key == twice)
                yield f"{name} has two seats at one table ({_where(deal)})."
        by_hand = bool(deal.sitting.rules and deal.sitting.rules.is_drive and deal.hand)
        if deal.outcome.counts and (is_new or by_hand) and (moment := _moment(deal)):
            present = seen[moment[0]]
            for key, name in people:
                first = present.setdefault(key, deal)
                if first is not deal and (note := _clash(first, deal, by_hand)):
                    yield f"{name} {note} in {moment[1]}."


def _clash(first: EventDeal, second: EventDeal, by_hand: bool) -> str | None:
    one, other = first.sitting, second.sitting
    if one.table and other.table and folded(one.table) != folded(other.table):
        tables = (labelled("table", one.table), labelled("table", other.table))
        return f"is at two tables at once, {listed(tables)},"
    if by_hand:
        return "is entered twice" if one.table else "is at two tables at once"
    company = [{folded(name) for name in (*s.players, *s.teams) if name} for s in (one, other)]
    if company[0] == company[1]:
        return None
    if not any(one.players):
        return "plays two opponents"
    return None if one.table or other.table else "is at two tables at once"


def _unequal_deals(deals: Deals, standings: Standings) -> Iterator[str]:
    counts = Counter(row.deals for row in standings.rows)
    if len(counts) > 1 and is_drive(deals):
        usual = max(counts, key=lambda count: (counts[count], count))
        others = [f"{row.name} {row.deals}" for row in standings.rows if row.deals != usual]
        yield f"The numbers of deals are unequal: most played {usual}, but {_some_of(others)}."


def _names_nearly_the_same(deals: Deals, standings: Standings) -> Iterator[str]:
    """Two names at one table are two people, however alike."""
    names: dict[tuple[str, ...], str] = {}
    tables: defaultdict[str, set[int]] = defaultdict(set)
    for number, sitting in enumerate(_sittings(deals)):
        for side in SIDES:
            players = sitting.named_players(side)
            is_team = sitting.teams[side] and not (players and standings.by == "player")
            for key, name in [sitting.team(side)] if is_team else players:
                tables[names.setdefault(key, name)].add(number)
    for one, other in near_names(names.values()):
        if tables[one].isdisjoint(tables[other]):
            yield f'"{one}" and "{other}" are nearly the same name, but are counted apart.'


def _seats_with_no_name(deals: Deals, standings: Standings) -> Iterator[str]:
    sittings = _sittings(deals)
    if standings.by == "team" and is_drive(deals) and not any(any(s.players) for s in sittings):
        yield "No players are named in North, East, South and West, so sides are ranked."
    has_names = any(any(s.players) or any(s.teams) for s in sittings)
    for sitting in sittings:
        if standings.by == "player" and not all(sitting.players):
            yield f"A player has no name ({sitting.place}); a side with none is ranked as one."
        elif has_names and not all(sitting.teams[s] or all(sitting.players[s::2]) for s in SIDES):
            yield f"A side is not fully named: {_sides(sitting)} ({sitting.place})."


def _boards_that_differ(deals: Deals, _: Standings) -> Iterator[str]:
    boards = Boards()
    for deal in deals:
        if board := deal.board:
            here = f"({deal.sitting.place})"
            if found := boards.add(board.key, board.layout, here):
                yield f"The tables disagree: {found[0].sentence(board.label, here, found[1])}."


def _boards_played_oddly(deals: Deals, standings: Standings) -> Iterator[str]:
    if not standings.replayed:
        unnamed = [deal for deal in deals if not deal.board and deal.outcome.counts]
        if unnamed and any(deal.board for deal in deals):
            lack = f"No board was played twice, and {counted(len(unnamed), 'deal')} named none"
            yield f"{lack} (first {_where(unnamed[0])}). At duplicate, give Board in every row."
        return
    held = set()
    for deal in deals:
        sitting, board = deal.sitting, deal.board
        if not deal.outcome.counts:
            continue
        if not (board and board.key in standings.replayed and deal.outcome.books):
            why = (
                "no other table played its board" if deal.outcome.books else "its books are unknown"
            )
            why = why if board else "it has no board"
            yield f"A deal adds nothing to net, since {why} ({_where(deal)})."
            continue
        for side in SIDES:
            # Unnamed pairs, or those of a large team, are told apart only by their tables.
            pair = [folded(name) for name in sitting.players[side::2] if name]
            who = frozenset(pair) or (sitting.teams[side], sitting.table, sitting.file)
            if (board.key, side, who) in held:
                note = (
                    f"{sitting.team(side).name} held the same cards twice on board {board.label}."
                )
                yield f"{note} If these are two boards, give them two names, or each its Event."
            held.add((board.key, side, who))


def _boards_with_no_rivals(deals: Deals, standings: Standings) -> Iterator[str]:
    holders: defaultdict[object, dict[object, str]] = defaultdict(dict)
    labels = {}
    for deal in deals:
        if deal.board and deal.board.key in standings.replayed:
            labels[deal.board.key] = deal.board.label
            key, name = deal.sitting.team(Side.NS)
            holders[deal.board.key][key] = name
    for board, label in labels.items():
        if len(holders[board]) == 1 and (name := holders[board].popitem()[1]) != Side.NS.name:
            yield f"{name} sat North-South at every table on board {label}, so it decides nothing."
