"""The exchange of jokers at no trump: as the Exchange tag gives it, or as the play shows it."""

from whistfmt.check.deal.rows import Row
from whistfmt.check.hands.holdings import Holdings, Swap
from whistfmt.game.auction import Contract
from whistfmt.game.cards import BIT, Card, CardSet, card_set, cards_in
from whistfmt.game.position import Exchange
from whistfmt.game.ranking import JOKER_SET
from whistfmt.game.rules import Rules
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.faults import Fault
from whistfmt.record.faults.dealing import BadDiscard, SwapProblem
from whistfmt.record.tags import Tags


def check_exchange(
    deal: Tags,
    rules: Rules,
    contract: Contract | None,
    declarer: Seat | None,
    held: Holdings,
    rows: list[Row],
) -> list[Fault]:
    is_in_rules, stated = rules.nt_jokers == "exchange", deal.exchanges or ()
    is_no_trump = contract.is_no_trump(rules) if contract else None
    if not is_in_rules or is_no_trump is False:
        return [BadDiscard.no_exchange(deal[Tags.exchanges].at, is_in_rules)] if stated else []
    if declarer is None or not rules.jokers:
        on_offer = deal.discard if rules.jokers else ()
        why: SwapProblem = "no discard" if rules.jokers else "no joker"
        strays = [each for each in stated if on_offer is not None and each.card not in on_offer]
        return [BadDiscard.swap(deal[Tags.exchanges].at, each, why) for each in strays[:1]]
    faults: list[Fault] = []
    kept = held.known[declarer] & JOKER_SET & ~held.discards if held.named_discards else 0
    if kept and is_no_trump:
        faults.append(BadDiscard.keeps_joker(deal[Tags.discard].at, declarer, cards_in(kept)))
    swapper = _Swapper(declarer, held, card_set(row.cards[declarer] for row in rows))
    wrong = [(each, problem) for each in stated if (problem := swapper.take_stated(each))]
    faults += [BadDiscard.swap(deal[Tags.exchanges].at, *each) for each in wrong[:1]]
    swapper.follow_play(rows)
    if is_no_trump:
        swapper.swap_the_rest()
        held.discards |= JOKER_SET & rules.pack & ~kept
    return faults


class _Swapper:
    def __init__(self, declarer: Seat, held: Holdings, declarers_plays: CardSet) -> None:
        self.declarer, self.held, self.declarers_plays = declarer, held, declarers_plays

    def take_stated(self, swap: Exchange) -> SwapProblem | None:
        if swap.seat is self.declarer:
            return "declares"
        if not self.held.place(swap.joker, swap.seat):
            return "no joker"
        if not self.is_discard(swap.card):
            return "no discard"
        self.swap(*swap)
        return None

    def follow_play(self, rows: list[Row]) -> None:
        """A seat that plays a card which it was not dealt may have had it for a joker."""
        held = self.held
        for row in rows:
            for seat in row.first.clockwise:
                card = row.cards[seat]
                if card and not BIT[card] & JOKER_SET and not held.place(card, seat):
                    self.take_for_joker(seat, card)
        held.place_the_rest()

    def swap_the_rest(self) -> None:
        """Any other joker was swapped too, for a card that the record does not show."""
        held, others = self.held, self.declarer.left.clockwise[:3]
        offered = held.discards
        if not held.named_discards:
            offered = held.known[self.declarer] & ~self.declarers_plays | held.unplaced
        unplaced = held.unplaced & JOKER_SET
        may_have = [
            held.known[s] & JOKER_SET or (unplaced and held.unknown_count[s]) for s in SEATS
        ]
        held.maybe_taken = tuple(
            offered & ~JOKER_SET if seat in others and may_have[seat] else 0 for seat in SEATS
        )
        for seat in others:
            for joker in cards_in(held.known[seat] & JOKER_SET):
                self.swap(seat, joker, None)

    def take_for_joker(self, seat: Seat, card: Card) -> None:
        held = self.held
        own, unplaced = held.known[seat] & JOKER_SET, held.unplaced & JOKER_SET
        jokers = own or (unplaced if held.unknown_count[seat] else 0)
        if seat is not self.declarer and jokers and self.is_discard(card):
            joker = cards_in(jokers)[0]
            if not own and (jokers == JOKER_SET or held.guessed_jokers):
                held.guessed_jokers = JOKER_SET
            held.place(joker, seat)
            self.swap(seat, joker, card)

    def is_discard(self, card: Card) -> bool:
        held = self.held
        if held.named_discards:
            return bool(BIT[card] & held.discards)
        return not BIT[card] & self.declarers_plays and held.place(card, self.declarer)

    def swap(self, seat: Seat, joker: Card, card: Card | None) -> None:
        held, both = self.held, BIT[joker] | BIT[card]
        held.known[seat] ^= both
        held.known[self.declarer] ^= both
        held.discards &= ~BIT[card]
        held.swaps += (Swap(seat, joker, card),)
