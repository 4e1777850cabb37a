"""Finds what decided the bid, the odd trick or the game."""

from whistfmt.analysis.review.findings import Decision, Review, ReviewedCard, both_sides
from whistfmt.analysis.review.prizes import Goal, Prize
from whistfmt.game.cards import BOOKS
from whistfmt.game.seats import Side


def decision_of(prize: Prize, review: Review) -> Decision:
    """Returns the last thing that changed who wins the prize, if the deal ended that way."""
    problem = review.problem
    assert review.best and problem.position
    decision = _before_the_play(prize, review)
    books, winner = review.best, prize.winner(review.best[Side.NS])
    for play in review.plays:
        books, before = play.books, winner
        winner = prize.winner(books[Side.NS], play.penalties)
        if winner is not before:
            decision = _by_card(prize, play, before)
    with_all_penalties = prize.winner(books[Side.NS], problem.reneges)
    in_the_end = {prize.winner(each, problem.reneges) for each in problem.result}
    if review.next and len(in_the_end) == 1 and with_all_penalties not in in_the_end:
        return Decision("later")
    return decision if with_all_penalties is winner else Decision("penalty")


def _before_the_play(prize: Prize, review: Review) -> Decision:
    declaring, position = review.declaring, review.problem.position
    if not (declaring and position and review.best) or position.declarer is None:
        return Decision("nothing")
    declarers = position.declarer.side
    in_any_contract, with_any_discard, as_discarded = (
        prize.winner(both_sides(declarers, each.books, BOOKS)[Side.NS])
        for each in (declaring.best_contract, declaring.best_discard, declaring.as_played)
    )
    if prize.winner(review.best[Side.NS]) is not as_discarded:
        return Decision("swap", as_discarded)
    if as_discarded is not with_any_discard:
        return Decision("discard", with_any_discard)
    # Another contract may score otherwise, so only the bid is held against it.
    if with_any_discard is not in_any_contract and isinstance(prize, Goal):
        return Decision("contract", in_any_contract)
    return Decision("nothing")


def _by_card(prize: Prize, play: ReviewedCard, winner_before: Side | None) -> Decision:
    def winner_after(books: int) -> Side | None:
        ns_books = both_sides(play.seat.side, books, sum(play.books))[Side.NS]
        return prize.winner(ns_books, play.penalties)

    saving = [card for card, books in play.values.items() if winner_after(books) is winner_before]
    return Decision("card", winner_before, play, tuple(saving))
