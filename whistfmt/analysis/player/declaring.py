"""Values the moves between the auction and the play: discards, contracts and swaps."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from whistfmt.analysis.player.likely import Deal
from whistfmt.analysis.player.stakes import Figures, Stakes
from whistfmt.analysis.player.strength import Plan, declarers_plan, plan_in, strength_in
from whistfmt.analysis.solver.packing import OpenHands
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.auction import Contract
from whistfmt.game.cards import BIT, BOOKS, NO_TRUMP, Card, CardSet, card_set, cards_in
from whistfmt.game.position import Exchange, Position, first_leader
from whistfmt.game.ranking import JOKER_SET, ranking_of
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Seat


class Prospect(NamedTuple):
    """The declarers' books in one sample."""

    best: int  # at best play
    sure: int  # that the declarer's own cards take, against any play


def prospect_of(
    seen: Position, declarer: Seat, hands: Sequence[CardSet], contract: Contract, discards: CardSet
) -> Prospect:
    """Solves a contract. The declarer's hand may still hold the cards that are discarded."""
    rules, held = seen.rules, list(hands)
    held[declarer] &= ~discards
    if rules.nt_jokers == "exchange" and contract.trump == NO_TRUMP:
        on_offer = discards & ~JOKER_SET
        for seat in declarer.clockwise[1:]:
            for joker in cards_in(held[seat] & JOKER_SET):
                choices = [held[seat] ^ BIT[joker] | BIT[card] for card in cards_in(on_offer)]
                held[seat] = max(choices, key=strength_in(contract, rules).of)
                on_offer &= ~held[seat]
    leader = _leader(seen, declarer)
    tricks = _leaders_books(rules, contract, leader.in_turn(held))
    best = tricks + rules.kitty_is_declarers if leader.side is declarer.side else BOOKS - tricks
    return Prospect(best, _sure_books(seen, declarer, held[declarer], contract))


def _leader(seen: Position, declarer: Seat) -> Seat:
    leader = first_leader(seen.rules, seen.dealer, declarer)
    return declarer if leader is None else leader


def _sure_books(seen: Position, declarer: Seat, hand: CardSet, contract: Contract) -> int:
    rules = seen.rules
    tricks = strength_in(contract, rules).sure_tricks(hand, _leader(seen, declarer) is declarer)
    wins_every_trick = tricks == rules.hand_size
    return BOOKS if wins_every_trick else tricks + rules.kitty_is_declarers


# A declarer's discards are valued one after another on the same samples, and mostly on one plan.
@lru_cache(maxsize=2048)
def _leaders_books(rules: Rules, contract: Contract, hands: tuple[CardSet, ...]) -> int:
    wins_kitty = bool(rules.kitty_size) and not rules.kitty_is_declarers
    return solver().tricks(OpenHands(ranking_of(contract, rules), hands, wins_kitty=wins_kitty))


class ContractChoice:
    def __init__(self, seen: Position, stakes: Stakes) -> None:
        assert seen.auction.bid
        self._seen, self._stakes = seen, stakes
        hand, rules = seen.hands[seen.turn], seen.rules
        self.moves = sorted(
            seen.auction.bid.contracts(rules), key=lambda each: -strength_in(each, rules).of(hand)
        )

    def figures_in(self, deal: Deal) -> list[Figures]:
        seen, seat = self._seen, self._seen.turn
        hands = list(deal.hands)
        hands[seat] |= deal.out_of_play  # the kitty, or else the discards
        figures = []
        for contract in self.moves:
            discards = deal.out_of_play
            if not seen.kitty_is_taken:
                discards = plan_in(contract, hands[seat], seen.rules).discards
            best, sure = prospect_of(seen, seat, hands, contract, discards)
            figures.append(self._stakes.before_play(seat.side, contract, best, sure))
        return figures


class DiscardChoice:
    """Solves the best set of discards, and marks other cards down by the guess at a hand.

    Solving each card's own set would take ten times as long, and the differences between them are
    mostly smaller than the luck of the samples.
    """

    def __init__(self, seen: Position, stakes: Stakes) -> None:
        self._seen, self._stakes = seen, stakes
        hand = seen.hands[seen.turn]
        self._plan = plan = declarers_plan(seen, hand)
        self._costs: dict[Card, float] = {}
        self._sure: dict[Card, int] = {}
        for card in cards_in(seen.legal_discards()):
            rest = hand & ~BIT[card]
            after = plan if BIT[card] & plan.discards else declarers_plan(seen, rest)
            self._costs[card] = max(plan.tricks - after.tricks, 0)
            self._sure[card] = _sure_books(seen, seen.turn, rest & ~after.discards, after.contract)
        worth = ranking_of(plan.contract, seen.rules).worth
        self.moves = sorted(self._costs, key=lambda card: (self._costs[card], worth(card)))
        self.moves.sort(key=lambda card: not BIT[card] & plan.discards)

    def figures_in(self, deal: Deal) -> list[Figures]:
        seen, seat, contract = self._seen, self._seen.turn, self._plan.contract
        discards = card_set(seen.discards) | self._plan.discards
        best, sure = prospect_of(seen, seat, deal.hands, contract, discards)
        return [
            self._stakes.before_play(
                seat.side, contract, best - self._costs[card], min(self._sure[card], sure)
            )
            for card in self.moves
        ]


class PlanChoice:
    """Solves some whole plans of a declarer who has taken the kitty, and has yet to discard."""

    def __init__(self, seen: Position, stakes: Stakes, plans: Sequence[Plan]) -> None:
        self._seen, self._stakes, self._plans = seen, stakes, plans
        self.moves = [plan.contract for plan in plans]

    def figures_in(self, deal: Deal) -> list[Figures]:
        seen, seat = self._seen, self._seen.turn
        figures = []
        for _, contract, discards in self._plans:
            best, sure = prospect_of(seen, seat, deal.hands, contract, discards)
            figures.append(self._stakes.before_play(seat.side, contract, best, sure))
        return figures


class SwapChoice:
    def __init__(self, seen: Position, stakes: Stakes) -> None:
        self._seen, self._stakes = seen, stakes
        jokers = cards_in(seen.hands[seen.turn] & JOKER_SET)
        offered = sorted(cards_in(seen.discards_on_offer()), key=seen.ranking.worth, reverse=True)
        self.moves = [Exchange(seen.turn, joker, card) for card in offered for joker in jokers]

    def figures_in(self, deal: Deal) -> list[Figures]:
        return [self._figures_after(swap, deal.hands, deal.out_of_play) for swap in self.moves]

    def _figures_after(
        self, swap: Exchange, hands: Sequence[CardSet], discards: CardSet
    ) -> Figures:
        seen, declarer, contract = self._seen, self._seen.declarer, self._seen.contract
        assert declarer is not None and contract
        swapped = BIT[swap.joker] | BIT[swap.card]
        after = list(hands)
        after[swap.seat] ^= swapped
        best, sure = prospect_of(seen, declarer, after, contract, discards ^ swapped)
        return self._stakes.before_play(declarer.side, contract, best, sure)
