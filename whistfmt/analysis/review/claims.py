"""Checks the claim of an alternative at best play."""

from typing import NamedTuple

from whistfmt.analysis.review.findings import Cards, CheckedClaim, best_cards, both_sides
from whistfmt.analysis.review.layouts import TooOpenError
from whistfmt.analysis.review.prizes import penalties_so_far
from whistfmt.analysis.review.problems import Claim, Problem
from whistfmt.analysis.solver.solver import solver
from whistfmt.check.alternatives.lines import Plays, after, cards_for
from whistfmt.game.position import Position
from whistfmt.game.seats import Side

_MOST_TRIES = 5000  # cards, for the open choices of one alternative


class _Line(NamedTuple):
    ns_books: int
    cards: Cards


def check_claim(claim: Claim, layout: Position, problem: Problem) -> CheckedClaim:
    """Returns whether the claim holds in this layout, with the figure and the play that show it."""
    start = _start_of(claim, layout)
    if start is None:
        return CheckedClaim(None, why_not="no position")
    plays = list(claim.alternative.plays)
    while plays and not (plays[-1].card or plays[-1].suit or plays[-1].seat is not None):
        plays.pop()  # the solver makes a free choice much sooner
    try:
        line = _Search().best(start, plays, -1, start.rules.books + 1)
    except TooOpenError:
        return CheckedClaim(None, why_not="too open")
    if line is None:
        return CheckedClaim(None, why_not="illegal")
    books = both_sides(Side.NS, line.ns_books, start.rules.books)
    cards = line.cards + _best_play(after(start, line.cards))
    if isinstance(claim.about, range):
        return CheckedClaim(line.ns_books in claim.about, books, cards)
    if problem.game is None:
        return CheckedClaim(None, books, cards, why_not="no score")
    winner = problem.game.winner(line.ns_books, penalties_so_far(start, problem.reneges))
    side = after(start, cards[: len(claim.alternative.before)]).turn.side  # of its first play
    truths = {
        "wins the game": winner is side,
        "loses the game": winner is side.other,
        "saves the game": winner is not side.other,
    }
    return CheckedClaim(truths[claim.about], books, cards)


def _start_of(claim: Claim, layout: Position) -> Position | None:
    """Returns the layout at the point where the alternative leaves the real play."""
    as_recorded, position = claim.alternative.start, layout.copy()
    assert as_recorded
    to_take_back = len(position.cards_played()) - len(as_recorded.cards_played())
    if to_take_back < 0:  # it comes after cards that nobody recorded
        return None
    for _ in range(to_take_back):
        position.take_back_card()
    position.give_lead(as_recorded.turn)
    return position


def _best_play(position: Position) -> Cards:
    """Returns the rest of the deal at best play, with the least valuable of any equal cards."""
    cards = []
    while position.phase == "play":
        cards.append(min(best_cards(solver().card_values(position)), key=position.ranking.worth))
        position.play_card(cards[-1])
    return tuple(cards)


class _Search:
    """Alpha-beta search over the open choices. The solver takes over where the line ends."""

    def __init__(self) -> None:
        self.tries = 0

    def best(self, position: Position, plays: Plays, least: int, most: int) -> _Line | None:
        """Returns the best way to play the line, or None if there is no legal one.

        Books outside the two bounds are known only to be so.
        """
        self.tries += 1
        if self.tries > _MOST_TRIES:
            raise TooOpenError
        if not plays:
            return _Line(solver().books(position, Side.NS, least, most), ())
        sign = 1 if position.turn.side is Side.NS else -1
        best = None
        for card in cards_for(plays[0], position, position.hands[position.turn], plays[1:]):
            line = self.best(after(position, [card]), plays[1:], least, most)
            if line and (best is None or sign * line.ns_books > sign * best.ns_books):
                best = _Line(line.ns_books, (card, *line.cards))
                if sign > 0:
                    least = max(least, line.ns_books)
                else:
                    most = min(most, line.ns_books)
                if least >= most:
                    break
        return best
