"""What an organiser would want to know before giving the prize. Each check yields sentences."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from whistfmt.check.file.boards import BoardKey, Boards
from whistfmt.event.near_names import near_names
from whistfmt.event.results import Competitor, EventDeal, NameKey, Sitting
from whistfmt.event.standings import Standings
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SIDES, Side
from whistfmt.record.words import counted, folded, labelled, labels, listed

_MOST_OF_A_KIND = 10
_MOST_NAMED = 8


def notes_on(event: Standings) -> list[str]:
    notes = []
    for check in (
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
        _boards_played_oddly if event.replayed else _deals_with_no_board,
        _boards_with_no_rivals,
    ):
        found = list(dict.fromkeys(check(event)))
        notes += found[:_MOST_OF_A_KIND]
        if more := len(found[_MOST_OF_A_KIND:]):
            notes.append(f"There {'is' if more == 1 else 'are'} {more} more of that kind.")
    return notes


def _some_of(items: Sequence[str]) -> str:
    more = len(items) - _MOST_NAMED
    return listed([*items[:_MOST_NAMED], f"{more} more"] if more > 1 else items)


def _who_and_where(deal: EventDeal) -> str:
    return f"{deal.sitting.sides} ({deal.place})"


def _looks_like_a_drive(event: Standings) -> Iterator[str]:
    if event.by == "player" or event.replayed or event.is_drive:
        return
    whist = [each for each in event.sittings if each.game == WHIST and not any(each.teams)]
    players = {player.key for sitting in whist for player in sitting.named_players(*SIDES)}
    if 4 < len(players) <= len(event.rows):
        yield (
            "The players keep changing partners. If this is a whist drive, give --rules drive; "
            "--by player alone ranks them singly."
        )


def _unknown_tags(event: Standings) -> Iterator[str]:
    if names := list(dict.fromkeys(name for deal in event.deals for name in deal.unknown_tags)):
        lack = "Some deals lack a score or names, and these headings or tags are not understood"
        yield f"{lack}: {_some_of(names)}."


def _unscored_deals(event: Standings) -> Iterator[str]:
    for deal in event.deals:
        for why in deal.why_unscored:
            yield f"A deal is not scored, since {why}: {_who_and_where(deal)}."


def _both_reached_the_target(event: Standings) -> Iterator[str]:
    for deal in event.deals:
        game, rules = deal.game, deal.sitting.rules
        if game and game.total and game.winner is not None and rules and rules.target:
            own, other = game.total[game.winner], game.total[game.winner.other]
            if rules.target <= own <= other and not deal.outcome.end:
                result = f"the game goes to {game.winner}, by {own} to {other}"
                yield f"Both sides reached {rules.target}, and {result}: {_who_and_where(deal)}."


def _unfinished_games(event: Standings) -> Iterator[str]:
    if event.ranked_by[0] == "net":
        return  # games do not matter then
    broken_off: set[Sitting] = set()
    for _, match in groupby(event.deals, key=lambda deal: (deal.sitting.file, deal.match)):
        last = None  # the latest deal of a game that is still going on
        for deal in match:
            if deal.sitting in broken_off:
                broken_off.remove(deal.sitting)
                rule = "A game's deals must stand together, so these start at 0-0 again"
                yield f"{rule}: {_who_and_where(deal)}."
            if deal.ends_game and deal.game is None:
                is_abandoned = deal.outcome.end == "abandoned"
                how = "was left unfinished" if is_abandoned else "has no known winner"
                yield f"A game {how}, so it counts for neither: {_who_and_where(deal)}."
            if deal.ends_game:
                last = None
            elif deal.outcome.counts:
                last = deal
        if last and last.sitting.rules and last.sitting.rules.games_end:
            broken_off.add(last.sitting)
            yield f"A game was left unfinished, so nobody has won it: {_who_and_where(last)}."


def _in_two_places(event: Standings) -> Iterator[str]:
    # For each time of play, the first deal in which each person is seen.
    first_seen: defaultdict[object, dict[NameKey, EventDeal]] = defaultdict(dict)
    for _, run in groupby(event.deals, key=lambda deal: id(deal.sitting)):
        deals = list(run)
        sitting = deals[0].sitting
        people = sitting.named_players(*SIDES)
        if not people and not event.replayed:  # at duplicate a team sits at two tables
            people = [sitting.team(side) for side in SIDES if sitting.teams[side]]
        if name := _named_twice(people):
            yield f"{name} has two seats at one table ({deals[0].place})."
        for deal in deals:
            # At a drive all the tables play each hand at the same time.
            hand = deal.hand if sitting.is_drive else None
            if not (deal.outcome.counts and (hand or (sitting.round and deal is deals[0]))):
                continue
            when = ", ".join(labels(round=sitting.round, hand=hand))
            seen = first_seen[sitting.event, sitting.date, when.casefold()]
            for key, name in people:
                first = seen.setdefault(key, deal)
                if first is not deal and (clash := _clash(first.sitting, sitting, bool(hand))):
                    yield f"{name} {clash} in {when}."


def _named_twice(people: list[Competitor]) -> str | None:
    keys = [each.key for each in people]
    return next((name for key, name in people if keys.count(key) > 1), None)


def _clash(one: Sitting, other: Sitting, is_same_hand: bool) -> str | None:
    """Returns what is wrong, if anything, with one person being in both sittings at one time."""
    if one.table and other.table and folded(one.table) != folded(other.table):
        tables = (labelled("table", one.table), labelled("table", other.table))
        return f"is at two tables at once, {listed(tables)},"
    if is_same_hand:
        return "is entered twice" if one.table else "is at two tables at once"
    if set(map(folded, one.names)) == set(map(folded, other.names)):
        return None
    if not any(one.players):
        return "plays two opponents"
    return None if one.table or other.table else "is at two tables at once"


def _unequal_deals(event: Standings) -> Iterator[str]:
    counts = Counter(row.deals for row in event.rows)
    if len(counts) > 1 and event.is_drive:
        usual = max(counts, key=lambda count: (counts[count], count))
        others = [f"{row.name} {row.deals}" for row in event.rows if row.deals != usual]
        yield f"The numbers of deals are unequal: most played {usual}, but {_some_of(others)}."


def _names_nearly_the_same(event: Standings) -> Iterator[str]:
    names: dict[NameKey, str] = {}
    sittings_of: defaultdict[str, set[int]] = defaultdict(set)
    for number, sitting in enumerate(event.sittings):
        for side in SIDES:
            players = sitting.named_players(side)
            is_team = sitting.teams[side] and not (players and event.by == "player")
            for key, name in [sitting.team(side)] if is_team else players:
                sittings_of[names.setdefault(key, name)].add(number)
    for one, other in near_names(names.values()):
        # Two names at one table are two people, however alike.
        if sittings_of[one].isdisjoint(sittings_of[other]):
            yield f'"{one}" and "{other}" are nearly the same name, but are counted apart.'


def _seats_with_no_name(event: Standings) -> Iterator[str]:
    has_players = any(any(sitting.players) for sitting in event.sittings)
    if event.by == "team" and event.is_drive and not has_players:
        yield "No players are named in North, East, South and West, so sides are ranked."
    has_names = any(sitting.names for sitting in event.sittings)
    for sitting in event.sittings:
        if event.by == "player" and not all(sitting.players):
            yield f"A player has no name ({sitting.place}); a side with none is ranked as one."
        elif has_names and not all(sitting.teams[s] or all(sitting.pair(s)) for s in SIDES):
            yield f"A side is not fully named: {sitting.sides} ({sitting.place})."


def _boards_that_differ(event: Standings) -> Iterator[str]:
    boards = Boards()
    for deal in event.deals:
        if board := deal.board:
            here = f"({deal.sitting.place})"
            if found := boards.add(board.key, board.layout, here):
                difference, there = found
                yield f"The tables disagree: {difference.sentence(board.label, here, there)}."


def _deals_with_no_board(event: Standings) -> Iterator[str]:
    unnamed = [deal for deal in event.deals if not deal.board and deal.outcome.counts]
    if unnamed and any(deal.board for deal in event.deals):
        lack = f"No board was played twice, and {counted(len(unnamed), 'deal')} named none"
        yield f"{lack} (first {unnamed[0].place}). At duplicate, give Board in every row."


def _boards_played_oddly(event: Standings) -> Iterator[str]:
    held = set()
    for deal in event.deals:
        sitting, board = deal.sitting, deal.board
        if not deal.outcome.counts:
            continue
        if not board:
            yield f"A deal adds nothing to net, since it has no board ({deal.place})."
        elif not deal.outcome.books:
            yield f"A deal adds nothing to net, since its books are unknown ({deal.place})."
        elif board.key not in event.replayed:
            why = "no other table played its board"
            yield f"A deal adds nothing to net, since {why} ({deal.place})."
        else:
            for side in SIDES:
                # Unnamed pairs, or those of a large team, are told apart only by their tables.
                pair = frozenset(player.key for player in sitting.named_players(side))
                who = pair or (sitting.teams[side], sitting.table, sitting.file)
                if (board.key, side, who) in held:
                    name = sitting.team(side).name
                    advice = "If these are two boards, give them two names, or each its Event."
                    yield f"{name} held the same cards twice on board {board.label}. {advice}"
                held.add((board.key, side, who))


def _boards_with_no_rivals(event: Standings) -> Iterator[str]:
    north_souths: defaultdict[BoardKey, dict[NameKey, str]] = defaultdict(dict)
    label_of = {}
    for deal in event.deals:
        if deal.board and deal.board.key in event.replayed:
            label_of[deal.board.key] = deal.board.label
            key, name = deal.sitting.team(Side.NS)
            north_souths[deal.board.key][key] = name
    for board, label in label_of.items():
        name, *rivals = north_souths[board].values()
        if not rivals and name != Side.NS.name:
            yield f"{name} sat North-South at every table on board {label}, so it decides nothing."
