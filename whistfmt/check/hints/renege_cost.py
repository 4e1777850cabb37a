"""Says what a renege that is not marked would have cost."""

from whistfmt.check.deal.replay import Replay
from whistfmt.check.score.facts import Possibilities, possible_points
from whistfmt.game.points import Renege
from whistfmt.game.seats import Pair
from whistfmt.record.faults import Fault, advice
from whistfmt.record.faults.play import UnmarkedRenege


def price_reneges(
    faults: list[Fault], replay: Replay, way: Possibilities, before: Pair | None
) -> None:
    listed = [each for each in replay.reneges_in_doubt if each.penalty]
    for fault in faults:
        if isinstance(fault, UnmarkedRenege):
            side, card = fault.seat.side, replay.rows[fault.trick - 1].cards[fault.seat]
            renege = next((each for each in listed if each.side is side), Renege(side))
            listed = [each for each in listed if each is not renege]
            called = way._replace(reneges=(*way.reneges, renege))
            points = possible_points([called], replay.rules, before)
            known = min(points) if len(points) == 1 else None
            cost = advice.RenegeCost(renege, card, replay.rules.renege, known, fault.advice)
            fault.advice = cost.hint
