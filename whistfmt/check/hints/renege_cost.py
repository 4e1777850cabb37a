"""Says what a renege that is not marked would have cost."""

from whistfmt.check.deal.replay import Replay
from whistfmt.check.score.facts import ScoringFacts, possible_points
from whistfmt.game.points import Renege
from whistfmt.game.seats import Pair
from whistfmt.record.faults import Fault, advice
from whistfmt.record.faults.play import UnmarkedRenege


def price_reneges(
    faults: list[Fault], replay: Replay, facts: ScoringFacts, before: Pair | None
) -> list[Fault]:
    """Returns the faults, with advice on the cost of each unmarked renege."""
    listed = [each for each in replay.reneges_in_doubt if each.penalty]

    def priced(fault: UnmarkedRenege) -> Fault:
        side, card = fault.seat.side, replay.rows[fault.trick - 1].cards[fault.seat]
        renege = next((each for each in listed if each.side is side), Renege(side))
        if renege.penalty:
            listed.remove(renege)
        called = facts._replace(reneges=(*facts.reneges, renege))
        points = possible_points([called], replay.rules, before)
        known = min(points) if len(points) == 1 else None
        return fault.with_advice(advice.RenegeCost(renege, card, replay.rules.renege, known))

    return [priced(fault) if isinstance(fault, UnmarkedRenege) else fault for fault in faults]
