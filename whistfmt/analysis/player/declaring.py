"""Values the moves between the auction and the play: discards, contracts and swaps."""

from collections.abc import Sequence
from functools import lru_cache

from whistfmt.analysis.player.likely import Deal
from whistfmt.analysis.player.stakes import Figures, Stakes
from whistfmt.analysis.player.strength import Plan, plan_in, strength_in
from whistfmt.analysis.solver.packing import OpenHands
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.cards import BIT, BOOKS, NO_TRUMP, Card, CardSet, card_set, cards_in
from whistfmt.game.position import Exchange, Position, first_leader
from whistfmt.game.ranking import JOKER_SET
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Seat


# A declarer's discards are valued on the same samples one after another, and share most of them.
@lru_cache(maxsize=2048)
def books_at_best_play(
    rules: Rules, dealer: Seat | None, declarer: Seat, hands: tuple[CardSet, ...], plan: Plan
) -> int:
    """Returns the declarers' books. Their hand may still hold the cards that the plan discards."""
    strength = strength_in(plan.contract, rules)
    held = list(hands)
    held[declarer] &= ~plan.discards
    if rules.nt_jokers == "exchange" and plan.contract.trump == NO_TRUMP:
        on_offer = plan.discards & ~JOKER_SET
        for seat in declarer.clockwise[1:]:
            for joker in cards_in(held[seat] & JOKER_SET):
                choices = [held[seat] ^ BIT[joker] | BIT[card] for card in cards_in(on_offer)]
                held[seat] = max(choices, key=strength.of)
                on_offer &= ~held[seat]
    leader = first_leader(rules, dealer, declarer)
    leader = declarer if leader is None else leader
    wins_kitty = bool(rules.kitty_size) and not rules.kitty_is_declarers
    table = OpenHands(strength.ranking, leader.in_turn(held), wins_kitty=wins_kitty)
    if leader.side is declarer.side:
        return rules.kitty_is_declarers + solver().tricks(table, hands, round(plan.tricks))
    return BOOKS - solver().tricks(table, hands, table.books_left - round(plan.tricks))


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
            plan = plan_in(contract, hands[seat], seen.rules)
            if seen.kitty_is_taken:
                plan = plan._replace(discards=deal.out_of_play)
            books = books_at_best_play(seen.rules, seen.dealer, seat, tuple(hands), plan)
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
            books = books_at_best_play(seen.rules, seen.dealer, seat, deal.hands, best)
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
        tricks = strength_in(contract, seen.rules).of(after[declarer])
        plan = Plan(tricks, contract, discards ^ swapped)
        books = books_at_best_play(seen.rules, seen.dealer, declarer, tuple(after), plan)
        return self._stakes.before_play(declarer.side, contract, books)
