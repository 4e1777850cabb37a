"""Who was set in a Bid Whist deal that does not give its declarer, its contract or its books."""

from functools import lru_cache
from itertools import product

from whistfmt.check.deal.claims import claimed_books, overlap
from whistfmt.check.score.facts import ScoringFacts
from whistfmt.game.auction import every_contract
from whistfmt.game.points import Outcome
from whistfmt.game.rules import Rules
from whistfmt.game.seats import SIDES
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import WrongResult
from whistfmt.record.tags import Tags
from whistfmt.record.values import Result


def outcomes_of_any_bid(
    deal: Tags, facts: ScoringFacts, rules: Rules, faults: list[Fault]
) -> tuple[Outcome, ...]:
    """All the points that the deal can have scored, with who bid and whether they were set."""
    is_disproved = any(isinstance(fault, WrongResult) for fault in faults)
    may_be_overruled = deal.is_unreadable(Tags.reneges, Tags.ruling, Tags.void)
    result = None if rules.end_position or is_disproved or may_be_overruled else deal.result
    return _outcomes(facts, result, rules)


@lru_cache(maxsize=256)
def _outcomes(facts: ScoringFacts, result: Result | None, rules: Rules) -> tuple[Outcome, ...]:
    sides = SIDES if facts.declarers is None else [facts.declarers]
    found: dict[Outcome, None] = {}
    for side, contract in product(
        sides, [facts.contract] if facts.contract else every_contract(rules)
    ):
        bid = facts._replace(declarers=side, contract=contract).with_any_books(rules)
        if result and not facts.books and (claimed := claimed_books(result, rules, side, contract)):
            bid = bid._replace(books=overlap(bid.books, claimed))
        for each in bid.outcomes(rules, None):
            found[Outcome(points=each.points, set=each.set, declarers=side)] = None
    return tuple(found)


def set_or_made(outcome: Outcome, fitting: list[Outcome]) -> list[Outcome]:
    """The outcome with nobody set, with NS set and with EW set, as far as any `fitting` has it so.

    Where none fits, the deal's figures are at fault, and its own word stands."""
    if not fitting:
        sides = SIDES if outcome.declarers is None else [outcome.declarers]
        fitting = [outcome._replace(declarers=side) for side in sides]
    made = [outcome._replace(set=False)] if any(not each.set for each in fitting) else []
    were_set = sorted({each.declarers for each in fitting if each.set}, key=SIDES.index)
    return made + [outcome._replace(set=True, declarers=side) for side in were_set]
