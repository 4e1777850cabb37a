"""The doubts that only the deals, and the rules of their game, can show."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

from whistfmt.check.file.matches import is_number
from whistfmt.event.results import Where
from whistfmt.event.sources.deals import (
    EventDeal,
    Sitting,
    games_in,
    is_carried_on,
    is_same_match,
    with_following,
)
from whistfmt.event.standings import Standings
from whistfmt.event.wording import Doubt
from whistfmt.game.match import is_past_the_end, is_short_of_the_end
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SIDES
from whistfmt.record.spellings import spell_pair
from whistfmt.record.words import folded, some_of

_CARRY_ON = "If the game went on, carry its score with Standing."


def doubts_about_deals(deals: Sequence[EventDeal], event: Standings) -> Iterator[Doubt]:
    yield from _looks_like_a_drive(deals, event)
    yield from _unscored_deals(deals)
    yield from _doubtful_winners(deals)
    yield from _totals_that_end_no_game(deals)
    yield from _out_of_sequence(deals)
    yield from _hands_missing_from_a_drive(deals)
    if event.ranked_by[0] != "net":  # otherwise games do not matter
        yield from _unfinished_games(deals, event)


def _about(deal: EventDeal, cause: str, cure: str, detail: str = "") -> Doubt:
    return Doubt(cause, ", ".join(filter(None, (deal.sitting.sides, detail))), [deal.where], cure)


def _looks_like_a_drive(deals: Sequence[EventDeal], event: Standings) -> Iterator[Doubt]:
    if event.by == "player" or "net" in event.given or event.is_drive:
        return
    sittings = {id(deal.sitting): deal.sitting for deal in deals}.values()
    whist = (each for each in sittings if not each.rules or each.rules.game == WHIST)
    players = {one.key for each in whist for side in SIDES for one in each.entrant(side).people()}
    if 4 < len(players) <= len(event.rows):
        cure = "If this is a whist drive, give --rules drive; --by player alone ranks them singly."
        yield Doubt("The players keep changing partners", "", (), cure)


def _unscored_deals(deals: Sequence[EventDeal]) -> Iterator[Doubt]:
    if names := list(dict.fromkeys(name for deal in deals for name in deal.unknown_tags)):
        cause = "Some deals lack a score or names, and these headings or tags are not understood"
        yield Doubt(cause, some_of(names), (), "Rename any that gives those, or give --column.")
    for deal in deals:
        if deal.is_blank:
            yield _about(deal, "No result is given yet", "Enter it, or remove the row.")
            continue
        for why in deal.why_unscored:
            yield _about(deal, f"A deal is not scored, since {why}", "Complete it, or remove it.")
        if deal.is_impossible and deal.outcome.points:
            cure = "Correct the figures, or give your house rules with --rules."
            if deal.where.noun == "row":
                cure += " If each row is a whole game, give --rows games."
            points = spell_pair(deal.outcome.points)
            yield _about(deal, "No deal can score these points", cure, points)


def _doubtful_winners(deals: Sequence[EventDeal]) -> Iterator[Doubt]:
    for deal in deals:
        game, rules, end = deal.tally.game, deal.sitting.rules, deal.outcome.end
        if not (game and game.total) or game.winner is None:
            continue
        own, other = game.total[game.winner], game.total[game.winner.other]
        winner = deal.sitting.entrant(game.winner).competitor.name
        verdict = f"which goes to {winner} by {own} to {other}"
        if end in ("NS win", "EW win") and own < other:
            cure = "Correct the winner or the points, or write a forfeit in End."
            yield _about(deal, "The winner of a game has fewer points", cure, verdict)
        elif rules and rules.target and rules.target <= own <= other and not end:
            cure = "Correct the figures, or name the Winner."
            yield _about(deal, f"Both sides reached {rules.target}", cure, verdict)
    for last, deal in pairwise(deals):
        total, rules = last.tally.total, last.sitting.rules
        is_awarded = last.outcome.end in ("NS win", "EW win") and not last.whole_game
        is_early = rules and total and is_short_of_the_end(total, rules)
        if is_awarded and is_early and is_same_match(last, deal):
            cause = "A winner is named in the middle of a game, and the same sides play on"
            yield _about(last, cause, "Name the winner only in the game's last row.")


def _totals_that_end_no_game(deals: Sequence[EventDeal]) -> Iterator[Doubt]:
    games = 0
    odd = []
    for deal in deals:
        rules, total, end = deal.sitting.rules, deal.outcome.points, deal.outcome.end
        if deal.whole_game and rules and total and end in ("played", "NS win", "EW win"):
            games += 1
            is_short = end == "played" and is_short_of_the_end(total, rules)
            if is_short or is_past_the_end(total, rules):
                odd.append((deal, rules.target, f"{total[0]} to {total[1]}"))
    cure = "Correct the figures, or if time was called, write time in a column End."
    if 2 * len(odd) > games:
        cure = 'If your games are to another score, give it as in --rules "target=21"; '
        cure += "if they are timed, give target=off."
    for deal, target, totals in odd:
        cause = "No game" + (f" to {target}" if target else "") + " ends on these totals"
        yield _about(deal, cause, cure, totals)


def _number(deal: EventDeal) -> int | None:
    return int(deal.hand) if deal.hand and is_number(deal.hand) else None


def _out_of_sequence(deals: Sequence[EventDeal]) -> Iterator[Doubt]:
    for last, deal in pairwise(deals):
        rules, places = deal.sitting.rules, (last.where, deal.where)
        if not is_same_match(last, deal) or deal.sitting.is_drive or deal.whole_game:
            continue
        dates = last.sitting.date, deal.sitting.date
        is_mid_game = not last.tally.ends_game and rules and rules.games_end
        if is_mid_game and dates[0] and dates[1] and folded(dates[0]) != folded(dates[1]):
            case = f"{deal.sitting.sides}, from {dates[0]} to {dates[1]}"
            cure = "If each date has its own game, end the first with time or abandoned in End."
            yield Doubt("A game runs across two dates", case, places, cure)
        before, number = _number(last), _number(deal)
        if before is None or number is None or (number == 1 and last.tally.ends_game):
            continue
        case = f"hand {number} follows hand {before}"
        if number == before and last.outcome.counts and deal.outcome.counts:
            cure = "Remove one, or correct its number."
            yield Doubt("A hand is entered twice", f"hand {number}", places, cure)
        elif number < before and rules and rules.games_end:
            cure = "Put the rows in the order of play, with the first hand at the top."
            yield Doubt("Hands are numbered backwards", case, places, cure)
        elif number > before + 1 and not deal.board:
            yield _missing_hands(before, number, places)


def _missing_hands(before: int, after: int, places: Sequence[Where]) -> Doubt:
    first, last = before + 1, after - 1
    case = f"hand {first}" if first == last else f"hands {first} to {last}"
    return Doubt("A hand is missing", case, places, "Enter it, or correct the numbers.")


def _hands_missing_from_a_drive(deals: Sequence[EventDeal]) -> Iterator[Doubt]:
    by_evening: defaultdict[Hashable, dict[int, EventDeal]] = defaultdict(dict)
    for deal in deals:
        if deal.sitting.is_drive and (number := _number(deal)) is not None:
            by_evening[deal.sitting.when.evening.key].setdefault(number, deal)
    for hands in by_evening.values():
        for before, number in pairwise(sorted(hands)):
            if number > before + 1:
                yield _missing_hands(before, number, (hands[before].where, hands[number].where))


def _unfinished_games(deals: Sequence[EventDeal], event: Standings) -> Iterator[Doubt]:
    broken_off: set[Sitting] = set()
    second_half = None  # of the latest game that was cut in two
    for game, following in with_following(games_in(deals)):
        first, last = game[0], game[-1]
        rules, places = last.sitting.rules, [first.where._replace(last=last.where.last)]
        if first.sitting in broken_off:
            broken_off.remove(first.sitting)
            cause = "A game's deals must stand together, so these start at 0-0 again"
            yield Doubt(cause, first.sitting.sides, places, "Move them up to the others.")
        if last.tally.ends_game and last.tally.game is None and last.outcome.end != "abandoned":
            cause = "A game has no known winner, so it counts for neither side"
            yield Doubt(cause, last.sitting.sides, places, "Give its totals, or its Winner.")
        elif last.outcome.end == "abandoned":
            cause = "A game was left unfinished, so it counts for neither side"
            yield Doubt(cause, last.sitting.sides, places, "If it was decided, name the Winner.")
        is_scored = any(deal.outcome.counts and not deal.why_unscored for deal in game)
        if last.tally.ends_game or not (is_scored and rules and rules.games_end):
            continue
        if is_carried_on(game, following):
            yield from _shared_by_two_teams(last, following[0], event)
            continue
        broken_off.add(last.sitting)
        if following and (change := _change_between(last, following[0])):
            second_half = following
            cause = f"A game was left unfinished because {change}"
            yield Doubt(cause, last.sitting.sides, [last.where, following[0].where], _CARRY_ON)
        elif game is not second_half:
            cause = "A game was left unfinished, so nobody has won it"
            cure = "If time was called, write time in a column End of its last row."
            yield Doubt(cause, last.sitting.sides, places, cure)


def _shared_by_two_teams(
    last: EventDeal, following: EventDeal, event: Standings
) -> Iterator[Doubt]:
    for side in SIDES:
        old, new = (each.sitting.entrant(side).competitor for each in (last, following))
        if event.by == "team" and old.key != new.key:
            cause = "A substitute makes a pair that is ranked apart"
            case, places = f"{new.name} finished a game of {old.name}", [following.where]
            yield Doubt(cause, case, places, "Give that side one team name, or rank by player.")


def _change_between(last: EventDeal, following: EventDeal) -> str | None:
    """Returns what cut a game in two, if the same table went straight on from 0-0."""
    old, new = last.sitting, following.sitting
    if old.when != new.when or following.tally.before != (0, 0):
        return None
    teams = [[each.entrant(side).competitor.key for side in SIDES] for each in (old, new)]
    if teams[0] == teams[1][::-1]:
        return "the sides changed seats"
    players = [{folded(name or "") for name in each.players} for each in (old, new)]
    return "one player changed" if len(players[1] - players[0]) == 1 else None
