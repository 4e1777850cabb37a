"""Values each card of a deal, going backwards, since each value bounds the one before it."""

from whistfmt.analysis.review.findings import (
    NextCard,
    Progress,
    Review,
    ReviewedCard,
    best_cards,
    both_sides,
)
from whistfmt.analysis.review.prizes import penalties_so_far
from whistfmt.analysis.review.problems import Problem
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.cards import BIT
from whistfmt.game.position import Position
from whistfmt.game.seats import Pair, Side


def review_play(problem: Problem, layout: Position, progress: Progress, all_values: bool) -> Review:
    """Returns the cards, valued. Without `all_values`, others are valued only at a costly card."""
    position, total = layout.copy(), layout.rules.books
    books = both_sides(Side.NS, solver().books(position, Side.NS), total)
    next_card = None
    if position.phase == "play":
        values = solver().card_values(position, books[position.turn.side])
        next_card = NextCard(position.turn, values, best_cards(values))
    plays: list[ReviewedCard] = []
    count = len(position.cards_played())
    for done in range(count):
        progress((done / count) ** 3)  # the first tricks take nearly all the time
        plays.append(play := _take_back(problem, position, books, all_values))
        books = both_sides(play.seat.side, books[play.seat.side] + play.cost, total)
    return Review(problem, books, tuple(reversed(plays)), next_card)


def _take_back(problem: Problem, position: Position, books: Pair, all_values: bool) -> ReviewedCard:
    """Takes back the last card, after which the sides take `books`. Returns it with its cost."""
    penalties = penalties_so_far(position, problem.reneges)
    seat, card = position.take_back_card()
    assert card
    after = books[seat.side]
    is_regular = position.turn is seat and bool(BIT[card] & position.legal_cards())
    if is_regular and position.legal_cards() == BIT[card]:
        best = after
    else:
        best = solver().books(position, seat.side, least=after if is_regular else 0, guess=after)
    values = {}
    if all_values or best != after or not is_regular:
        to_play = position.copy()
        to_play.give_lead(seat)  # which changes nothing, unless it led out of turn
        values = solver().card_values(to_play, best if position.turn is seat else None)
    trick, cost = len(position.tricks) + 1, best - after
    return ReviewedCard(
        trick, seat, card, values, best_cards(values), cost, books, not is_regular, penalties
    )
