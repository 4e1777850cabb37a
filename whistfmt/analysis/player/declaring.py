"""Values the moves between the auction and the play: discards, contracts and swaps."""

from collections.abc import Sequence
from functools import lru_cache

from whistfmt.analysis.player.likely import Deal
from whistfmt.analysis.player.stakes import Figures, Stakes
from whistfmt.analysis.player.strength import Plan, plan_in, strength_in
from whistfmt.analysis.solver.packing import OpenHands
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.auction import Contract
from whistfmt.game.cards import BIT, BOOKS, NO_TRUMP, Card, CardSet, card_set, cards_in
from whistfmt.game.position import Exchange, Position, first_leader
from whistfmt.game.ranking import JOKER_SET, ranking_of
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Seat


def books_at_best_play(
    seen: Position, declarer: Seat, hands: Sequence[CardSet], contract: Contract, discards: CardSet
) -> int:
    """Returns the declarers' books. Their hand may still hold the cards that are discarded."""
    rules, held = seen.rules, list(hands)
    held[declarer] &= ~discards
    if rules.nt_jokers == "exchange" and contract.trump == NO_TRUMP:
        on_offer = discards & ~JOKER_SET
        for seat in declarer.clockwise[1:]:
            for joker in cards_in(held[seat] & JOKER_SET):
                choices = [held[seat] ^ BIT[joker] | BIT[card] for card in cards_in(on_offer)]
                held[seat] = max(choices, key=strength_in(contract, rules).of)
                on_offer &= ~held[seat]
    leader = first_leader(rules, seen.dealer, declarer)
    leader = declarer if leader is None else leader
    tricks = _leaders_books(rules, contract, leader.in_turn(held))
    return tricks + rules.kitty_is_declarers if leader.side is declarer.side else BOOKS - tricks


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
            books = books_at_best_play(seen, seat, hands, contract, discards)
            figures.append(self._stakes.before_play(seat.side, contract, books))
        return figures


class DiscardChoice:
    """Solves the best discards for a contract, and marks other cards down by the guess at a hand.

    Solving each card's own discards would take ten times as long, and the differences between
    them are mostly smaller than the luck of the samples.
    """

    def __init__(self, seen: Position, stakes: Stakes) -> None:
        assert seen.auction.bid
        self._seen, self._stakes = seen, stakes
        self._contracts = (
            [seen.contract] if seen.contract else seen.auction.bid.contracts(seen.rules)
        )
        self._plans = {card: self._plan_after(card) for card in cards_in(seen.legal_discards())}
        self.moves = sorted(self._plans, key=self._habit)
        # The moves are sorted, so going backwards leaves each contract with its best plan.
        self._best = {self._plans[card].contract: self._plans[card] for card in self.moves[::-1]}

    def figures_in(self, deal: Deal) -> list[Figures]:
        seen, seat, figures = self._seen, self._seen.turn, []
        for card in self.moves:
            plan = self._plans[card]
            best = self._best[plan.contract]
            books = books_at_best_play(seen, seat, deal.hands, best.contract, best.discards)
            marked_down = books - (best.tricks - plan.tricks)
            figures.append(self._stakes.before_play(seat.side, plan.contract, marked_down))
        return figures

    def _plan_after(self, card: Card) -> Plan:
        seen = self._seen
        hand = seen.hands[seen.turn] & ~BIT[card]
        plans = [plan_in(contract, hand, seen.rules) for contract in self._contracts]
        tricks, contract, others = max(plans, key=lambda plan: plan.tricks)
        return Plan(round(tricks, 6), contract, card_set(seen.discards) | BIT[card] | others)

    def _habit(self, card: Card) -> tuple[float, int]:
        plan = self._plans[card]
        return -plan.tricks, strength_in(plan.contract, self._seen.rules).ranking.worth(card)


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
        books = books_at_best_play(seen, declarer, after, contract, discards ^ swapped)
        return self._stakes.before_play(declarer.side, contract, books)
