"""Values each card of a deal, going backwards, since each value bounds the one before it."""

from collections.abc import Iterator

from whistfmt.analysis.review.contracts import best_contracts
from whistfmt.analysis.review.findings import NextCard, Report, Review, ReviewedCard, books_of
from whistfmt.analysis.review.problems import Goal, Problem
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.cards import BIT
from whistfmt.game.points import Renege
from whistfmt.game.position import Position
from whistfmt.game.seats import Side


def review(problem: Problem, progress: Report = lambda _: None, all_values: bool = True) -> Review:
    """Returns the review. Without `all_values`, other cards are valued only at a costly card."""
    share = 0.2 if problem.before_contract else 1.0  # of the work, which the play takes
    found = Review(problem)
    if problem.position:
        position = problem.position.copy()
        found = _review_play(problem, position, lambda done: progress(done * share), all_values)
    if problem.before_contract:
        contracts = best_contracts(
            problem.before_contract, lambda done: progress(share + done * (1 - share))
        )
        found = found._replace(contracts=contracts)
    return found


def _review_play(problem: Problem, position: Position, report: Report, all_values: bool) -> Review:
    ns_books = solver().books(position, Side.NS)
    next_card = None
    if position.phase == "play":
        best = books_of(position.turn.side, ns_books, position.rules.books)
        next_card = NextCard(position.turn, solver().card_values(position, best))
    plays: list[ReviewedCard] = []
    count = len(position.cards_played())
    for done in range(count):
        report((done / count) ** 3)  # the first tricks take nearly all the time
        plays.append(_take_back(position, ns_books, all_values))
        ns_books += plays[-1].cost * (1 if plays[-1].seat.side is Side.NS else -1)
    plays.reverse()
    found = Review(problem, ns_books, tuple(plays), next_card)
    return _with_decisive(found, problem.goal) if problem.goal else found


def _take_back(position: Position, ns_books: int, all_values: bool) -> ReviewedCard:
    """Takes back the last card, after which NS would take `ns_books`. Returns it with its cost."""
    seat, card = position.take_back_card()
    assert card
    after = books_of(seat.side, ns_books, position.rules.books)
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
    trick = len(position.tricks) + 1
    return ReviewedCard(trick, seat, card, values, best - after, ns_books, not is_regular)


def _with_penalties(found: Review, goal: Goal) -> Iterator[ReviewedCard]:
    """Yields each card with the penalties so far. A side incurs one at each called renege."""
    assert found.problem.position
    waiting = list(goal.reneges)
    so_far: tuple[Renege, ...] = ()
    for play in found.plays:
        own = next((each for each in waiting if each.side is play.seat.side), None)
        if own and play.card in found.problem.position.reneges:
            waiting.remove(own)
            so_far += (own,)
        yield play._replace(penalties=so_far)


def _with_decisive(found: Review, goal: Goal) -> Review:
    """Adds the last card that changed whether the goal is reached, if the deal ended that way."""
    found = found._replace(plays=tuple(_with_penalties(found, goal)))
    ns_books = found.ns_books
    assert ns_books is not None
    is_reached = goal.is_reached(ns_books)
    decisive = None
    for play in found.plays:
        ns_books = play.ns_books
        if goal.is_reached(ns_books, play.penalties) != is_reached:
            is_reached = not is_reached
            decisive = play
    with_all_penalties = goal.is_reached(ns_books, goal.reneges)
    endings = {goal.is_reached(books, goal.reneges) for books in found.problem.result}
    if found.next and endings == {not with_all_penalties}:
        return found._replace(is_decided_later=True)
    if with_all_penalties != is_reached:
        return found._replace(is_decided_by_penalty=True)
    return found._replace(decisive=decisive)
