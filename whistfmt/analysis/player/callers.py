"""How the other seats are taken to call, and so what their calls say about their hands."""

from functools import lru_cache
from math import exp, log

from whistfmt.analysis.player.strength import Strength, choices_after
from whistfmt.game.auction import PASS, Auction, Bid, Call
from whistfmt.game.cards import BOOKS, NO_TRUMP, CardSet

# What a seat adds to the worth of its hand before it bids, in books. `tests/benchmarks/tuning.py
# play` holds these against the player's own calls.
_FOR_EACH_CARD_OF_THE_KITTY = 0.33
_FOR_SAFETY = -0.2
_AT_NO_TRUMP = -0.5
_OVER_PARTNER = -0.7
_OVER_AN_OPPONENT = 0.3  # being set may cost no more than letting them play
_VAGUENESS = 0.5  # a hand that is so much stronger is e times as likely to be bid on


@lru_cache(maxsize=4096)
def _bids_open(auction: Auction) -> dict[str | None, list[Bid]]:
    """Returns the legal bids of each kind, from the lowest up."""
    bids: dict[str | None, list[Bid]] = {}
    for call in auction.legal_calls():
        if call != PASS:
            bids.setdefault(call.kind, []).append(call)
    return bids


class Caller:
    """A seat that is about to call, and goes by a quick guess at its hand."""

    def __init__(self, auction: Auction) -> None:
        self._auction = auction
        self._kinds = [(bids, _valuers(bids[0], auction)) for bids in _bids_open(auction).values()]

    def call(self, hand: CardSet) -> Call:
        """Returns the highest bid that the hand is good for, of the kind that suits it best."""
        choices = []
        for bids, valuers in self._kinds:
            level = _level_for(hand, valuers)
            good = [bid for bid in bids if bid.level <= level]
            choices.append((bool(good), level, good[-1] if good else bids[0]))
        if not choices:
            return PASS
        is_good, _, bid = max(choices, key=lambda choice: choice[:2])
        return bid if is_good or self._auction.objection(PASS) else PASS

    def log_chance(self, call: Call, hand: CardSet) -> float:
        """Returns the logarithm of the chance that this hand makes that call, up to a constant."""
        if call != PASS:
            level = _level_for(hand, _valuers(call, self._auction))
            return _log_chance_of_bidding(level - call.level)
        spare = [_level_for(hand, valuers) - bids[0].level for bids, valuers in self._kinds]
        return _log_chance_of_bidding(-max(spare, default=-BOOKS))


def _log_chance_of_bidding(spare: float) -> float:
    return -log(1 + exp(-spare / _VAGUENESS))


def _level_for(hand: CardSet, valuers: list[tuple[Strength, float]]) -> float:
    return max([strength.of(hand) + more for strength, more in valuers])


@lru_cache(maxsize=4096)
def _valuers(bid: Bid, auction: Auction) -> list[tuple[Strength, float]]:
    """Returns for each contract a way to value a hand, and what to add to get the level to bid."""
    rules = auction.rules
    # The guess is of twelve tricks, so the kitty's book or a thirteenth trick is added.
    more = 1 + _FOR_EACH_CARD_OF_THE_KITTY * rules.kitty_size + _FOR_SAFETY - 6
    if auction.winning_turn == len(auction.calls) - 2:
        more += _OVER_PARTNER
    elif auction.bid:
        more += _OVER_AN_OPPONENT
    return [
        (strength, more + _AT_NO_TRUMP if contract.trump == NO_TRUMP else more)
        for contract, strength in choices_after(bid, rules)
    ]
