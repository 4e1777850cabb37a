"""What holds in every one of the layouts that fit a record."""

from collections.abc import Iterable, Sequence

from whistfmt.analysis.review.findings import (
    Cards,
    CheckedClaim,
    Decision,
    NextCard,
    Review,
    ReviewedCard,
    Values,
)
from whistfmt.game.seats import Pair, Seat

Plays = dict[tuple[int, Seat], ReviewedCard]  # by trick and seat


def common_to(reviews: Sequence[Review]) -> Review:
    """Returns one review with the least of each figure, and only the findings that all share."""
    first = reviews[0]
    if len(reviews) == 1:
        return first
    by_layout = [{(play.trick, play.seat): play for play in each.plays} for each in reviews]
    plays: Plays = {}
    for turn, play in by_layout[0].items():
        same = [each[turn] for each in by_layout if turn in each and each[turn].card == play.card]
        if len(same) == len(reviews):
            plays[turn] = _common_play(same)
    return Review(
        first.problem,
        _least_books(each.best for each in reviews),
        tuple(plays.values()),
        _common_next([each.next for each in reviews]),
        goal_decision=_common_decision([each.goal_decision for each in reviews], plays),
        game_decision=_common_decision([each.game_decision for each in reviews], plays),
        claims={at: _common_claim([each.claims[at] for each in reviews]) for at in first.claims},
    )


def _least_books(pairs: Iterable[Pair | None]) -> Pair:
    ns, ew = zip(*filter(None, pairs), strict=True)
    return min(ns), min(ew)


def _least_values(values: Sequence[Values]) -> Values:
    cards = _in_all([tuple(each) for each in values])
    return {card: min(each[card] for each in values) for card in cards}


def _in_all(lists: Sequence[Cards]) -> Cards:
    return tuple(card for card in lists[0] if all(card in each for each in lists))


def _common_play(plays: Sequence[ReviewedCard]) -> ReviewedCard:
    costs = [play.cost for play in plays]
    return plays[0]._replace(
        values=_least_values([play.values for play in plays]),
        better=_in_all([play.better for play in plays]),
        cost=min(costs),
        books=_least_books(play.books for play in plays),
        may_cost_more=max(costs) > min(costs),
    )


def _common_next(choices: Sequence[NextCard | None]) -> NextCard | None:
    first = choices[0]
    same = [each for each in choices if each and first and each.seat is first.seat]
    if first is None or len(same) < len(choices):
        return None
    values = _least_values([each.values for each in same])
    return NextCard(first.seat, values, _in_all([each.best for each in same]))


def _common_decision(decisions: Sequence[Decision | None], plays: Plays) -> Decision | None:
    found = list(filter(None, decisions))
    if not found:
        return None
    first = found[0]
    causes = {(each.by, each.winner_before) for each in found}
    cards = {(each.play.trick, each.play.seat, each.play.card) for each in found if each.play}
    if len(causes) > 1 or len(cards) > 1:
        return Decision("unseen")
    if first.play is None:
        return first
    play = plays[first.play.trick, first.play.seat]
    return first._replace(play=play, saving=_in_all([each.saving for each in found]))


def _common_claim(claims: Sequence[CheckedClaim]) -> CheckedClaim:
    first = claims[0]
    if any((each.holds, each.why_not) != (first.holds, first.why_not) for each in claims):
        return CheckedClaim(None, why_not="unseen")
    books = _least_books(each.books for each in claims) if first.books else None
    return first._replace(books=books, cards=())
