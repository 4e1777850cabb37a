"""Draws layouts in proportion to how well they explain the calls and the contract.

A declarer has chosen its trumps and kept its best cards, so a layout drawn evenly makes it far too
weak. Such a layout is mended by the Metropolis method: two unseen cards change places, and stay so
if that makes the calls likelier, and otherwise only sometimes.
"""

from collections.abc import Callable
from functools import partial
from math import log
from random import Random
from typing import NamedTuple

from whistfmt.analysis.player.callers import Caller
from whistfmt.analysis.player.layouts import Layouts
from whistfmt.analysis.player.strength import strength_in
from whistfmt.analysis.player.unseen import FIRST_SWAP, OUT_OF_PLAY, Unseen
from whistfmt.game.auction import PASS, Auction, Contract
from whistfmt.game.cards import BIT, NO_TRUMP, SUITS, CardSet, card_set, cards_in
from whistfmt.game.position import Position

Judge = Callable[[CardSet], float]  # the logarithm of how well a pile's cards fit the calls
# How many changes are tried for each card. A contract is much stronger evidence than a call.
_TRIES_BEFORE_CONTRACT, _TRIES_AFTER_CONTRACT = 2, 5
# The tricks that a declarer's hand is expected to be worth. A high bid is often only a sacrifice.
_EXPECTED = 7.2
_MORE_FOR_EACH_DISCARD = 0.25
_MORE_FOR_EACH_LEVEL = 0.3
# In logarithms of odds: for each trick that the hand is short of that, and for each trump or best
# card of a suit among the discards.
_EACH_TRICK_SHORT = -4.5
_EACH_GOOD_DISCARD = -4.0


class Deal(NamedTuple):
    hands: tuple[CardSet, ...]  # with the cards that have been played
    out_of_play: CardSet


class LikelyDeals:
    def __init__(self, unseen: Unseen, random: Random) -> None:
        self._unseen, self._random = unseen, random
        self._evidence = _evidence_in(unseen.seen)
        self._evidence.pop(unseen.seat, None)

    def draw(self) -> Deal:
        case, layout = self._unseen.draw(self._random)
        if self._evidence:
            self._mend(layout, case.layouts)
        return Deal(tuple(case.hands(layout)), layout[OUT_OF_PLAY])

    def _mend(self, layout: list[CardSet], layouts: Layouts) -> None:
        chance, allowed = self._random.random, layouts.allowed
        judges = [self._evidence.get(pile, _no_evidence) for pile in range(FIRST_SWAP)]
        odds = [judge(cards) for judge, cards in zip(judges, layout, strict=False)]
        piles, cards = [], []
        for pile in range(FIRST_SWAP):
            for card in cards_in(layout[pile] & layouts.movable):
                piles.append(pile)
                cards.append(BIT[card])
        count = len(cards)
        tries = _TRIES_AFTER_CONTRACT if self._unseen.seen.contract else _TRIES_BEFORE_CONTRACT
        for _ in range(tries * count):
            first, second = int(chance() * count), int(chance() * count)
            one, other = piles[first], piles[second]
            if one == other or not (cards[first] & allowed[other] and cards[second] & allowed[one]):
                continue
            both = cards[first] | cards[second]
            layout[one] ^= both
            layout[other] ^= both
            new_one, new_other = judges[one](layout[one]), judges[other](layout[other])
            gain = new_one + new_other - odds[one] - odds[other]
            if gain >= log(1 - chance()) and all(need.is_met(layout) for need in layouts.needs):
                odds[one], odds[other] = new_one, new_other
                piles[first], piles[second] = other, one
            else:
                layout[one] ^= both
                layout[other] ^= both


def _no_evidence(_: CardSet) -> float:
    return 0


def _evidence_in(seen: Position) -> dict[int, Judge]:
    """Returns a judge for each pile that the calls or the contract say something about."""
    evidence: dict[int, Judge] = {}
    if seen.dealer is not None:
        auction = Auction(seen.rules)
        for seat, call in zip(seen.dealer.left.clockwise, seen.auction.calls, strict=False):
            # A pass says little, and in the play it would take longer to weigh than to solve.
            if call != PASS or seen.phase == "auction":
                evidence[seat] = partial(Caller(auction).log_chance, call)
            auction = auction.after(call)
    has_declared = seen.phase in ("exchange", "play") and not seen.rules.end_position
    if has_declared and seen.contract and seen.declarer is not None:
        evidence[seen.declarer] = _declarers_odds(seen, seen.contract)
        if seen.rules.kitty_size:
            evidence[OUT_OF_PLAY] = _discards_odds(seen)
    return evidence


def _declarers_odds(seen: Position, contract: Contract) -> Judge:
    strength = strength_in(contract, seen.rules)
    enough = _EXPECTED + _MORE_FOR_EACH_DISCARD * seen.rules.kitty_size
    enough += _MORE_FOR_EACH_LEVEL * contract.level
    return lambda hand: _EACH_TRICK_SHORT * max(enough - strength.of(hand), 0)


def _discards_odds(seen: Position) -> Judge:
    ranking = seen.ranking
    good = card_set(ranking.sorted(ranking.members[suit])[0] for suit in SUITS)
    if ranking.trump != NO_TRUMP:
        good |= ranking.members[ranking.trump]
    return lambda discards: _EACH_GOOD_DISCARD * (discards & good).bit_count()
