"""What a deal is played in and how it comes out, in words."""

from whistfmt.check import Checked, Replay, why_not_scored
from whistfmt.event.results import team_or_pair
from whistfmt.game.points import BYES, FORFEITS, WINNERS
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SIDES, Pair, Side
from whistfmt.record.sentences import capitalised
from whistfmt.record.spellings import spell_pair, spell_points
from whistfmt.record.words import counted, listed
from whistfmt.views.words.cards import trumps_in_words
from whistfmt.views.words.notes import outcome_notes

_VALUES = {1: "a single", 2: "a double", 3: "a treble"}


def played_in(replay: Replay) -> str | None:
    """Returns the trumps, or the contract and its declarer, as far as they are known."""
    contract = replay.named_contract
    if replay.rules.game == WHIST:
        return trumps_in_words(replay.trump) if replay.trump else None
    if contract and replay.declarer:
        return f"{contract} by {replay.declarer.name}"
    return str(contract) if contract else None


def result_in_full(deal: Checked, with_reasons: bool = True) -> str:
    """Returns the result in sentences. The reason for a ruling or a void may give a card away."""
    books, points, total = deal.outcome.books, deal.outcome.points or (0, 0), deal.tally.total
    parts = [_books_taken(deal, books)] if books else []
    parts += [
        capitalised(str(each) if with_reasons else each.words) for each in outcome_notes(deal)
    ]
    for side in SIDES:
        if points[side]:
            verb = "score" if points[side] > 0 else "lose"
            parts.append(f"{side} {verb} {counted(abs(points[side]), 'point')}")
    ending = end_of_game(deal)
    if total and not ending:
        parts.append(f"The total is NS {total[0]}, EW {total[1]}")
    return " ".join([*(f"{part}." for part in parts), ending]).strip()


def given_for_reneges(deal: Checked, side: Side) -> int:
    """Returns the books that penalties gave this side, or below 0 took from it."""
    at_table, after = deal.books_at_table, deal.outcome.books
    if len(at_table) != 1 or after is None:
        return 0
    to_ns = after[Side.NS] - at_table[0]
    return to_ns if side is Side.NS else -to_ns


def _books_taken(deal: Checked, books: Pair) -> str:
    for side in SIDES:
        if (given := given_for_reneges(deal, side)) > 0:
            cause = "reneges" if deal.replay and len(deal.replay.reneges) > 1 else "renege"
            took = f"{side} took {counted(books[side] - given, 'book')}"
            left = f"which leaves {side.other} {books[side.other]}"
            return f"{took}, and were given {given} for the {cause}, {left}"
    return f"NS took {counted(books[0], 'book')} and EW {books[1]}"


def end_of_game(deal: Checked) -> str:
    """Returns who won the game, and any rubber, if this deal ended one."""
    header, game, rubber = deal.header, deal.tally.game, deal.tally.rubber
    if not game:
        return ""
    side, total, end = game.winner, game.total, deal.outcome.end
    if game.both_lose:
        return "Both sides forfeit the game."
    if side is None:
        return f"The game is tied at {total[0]}." if total else "The game is tied."
    pair = [header.players[seat.letter] for seat in side.seats]
    winners = team_or_pair(side.name, header.teams[side.name], pair).name
    if end in BYES:
        return f"{winners} have a bye, which counts as a win."
    if end in FORFEITS or deal.outcome.forfeited_by is not None:
        return f"{winners} win the game by forfeit."
    text = f"{winners} win the game"
    if total and (end not in WINNERS or total[side] > total[side.other]):
        text += f", {total[side]} to {total[side.other]}"
    if (value := game.value) and header.house_rules:
        # Only Short Whist has singles, doubles or trebles.
        is_short = header.house_rules.target == 5
        text += f": {_VALUES[value]}" if is_short else f", worth {counted(value, 'point')}"
    if rubber:
        text += ". They win the rubber"
        text += f", worth {counted(rubber.points, 'point')}" if rubber.points else ""
    return f"{text}."


def score_in_brief(deal: Checked) -> str:
    """Returns the result in the few words that fit beside a line of a record."""
    outcome, tally = deal.outcome, deal.tally
    if outcome.points:
        parts = [
            word for word, holds in (("set", outcome.set), ("Boston", outcome.boston)) if holds
        ]
        parts.append(f"score {spell_points(outcome.points)}")
    else:
        parts = [f"not scored: {listed(why_not_scored(deal))}" if outcome.counts else "no score"]
    if tally.total:
        parts.append(f"total {spell_pair(tally.total)}")
    if game := tally.game:
        won = "the game and the rubber" if tally.rubber else "the game"
        if game.both_lose:
            parts.append("both lose the game")
        else:
            parts.append("the game is tied" if game.winner is None else f"{game.winner} win {won}")
    return ", ".join(parts)
