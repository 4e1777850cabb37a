"""The exchange of jokers at no trump: as the Exchange tag gives it, or as the play shows it."""

from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import Row
from whistfmt.check.hands.holdings import Holdings, Swap
from whistfmt.check.legality.verifiers import verify_exchange
from whistfmt.game.cards import BIT, PACK, Card, CardSet, card_set, cards_in
from whistfmt.game.position import Exchange
from whistfmt.game.ranking import JOKER_SET
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.faults import Fault
from whistfmt.record.faults.dealing import BadDiscard
from whistfmt.record.places import Place
from whistfmt.record.tags import Tags


def check_exchange(replay: Replay) -> list[Fault]:
    """Returns the faults of the swaps, and makes the swaps in the replay's holdings."""
    deal, rules, held = replay.deal, replay.rules, replay.holdings
    contract, declarer = replay.named_contract, replay.declarer_seat
    stated = deal.exchanges or ()
    at = deal[Tags.exchanges].at if stated else deal.at
    is_in_rules = rules.nt_jokers == "exchange"
    is_no_trump = contract.is_no_trump(rules) if contract else None
    if not is_in_rules or is_no_trump is False:
        return [BadDiscard.no_exchange(at, is_in_rules)] if stated else []
    if declarer is None or not rules.jokers:  # so the swaps cannot be followed
        any_hand = JOKER_SET if rules.jokers else 0
        on_offer = card_set(deal.discard or PACK)
        faults_by_swap = [verify_exchange(at, each, None, any_hand, on_offer) for each in stated]
        return next(filter(None, faults_by_swap), [])  # only the first faulty swap is reported
    faults: list[Fault] = []
    kept = held.known[declarer] & JOKER_SET & ~held.discards if held.named_discards else 0
    if kept and is_no_trump:
        faults.append(BadDiscard.keeps_joker(deal[Tags.discard].at, declarer, cards_in(kept)))
    swapper = _Swapper(declarer, held, card_set(row.cards[declarer] for row in replay.rows))
    faults_by_swap = [swapper.take_stated(at, each) for each in stated]
    faults += next(filter(None, faults_by_swap), [])
    swapper.follow_play(replay.rows)
    if is_no_trump:
        swapper.swap_the_rest()
        held.discards |= JOKER_SET & rules.pack & ~kept
    return faults


class _Swapper:
    """Works out which seat gave which joker for which discard."""

    def __init__(self, declarer: Seat, held: Holdings, declarers_plays: CardSet) -> None:
        self.declarer, self.held, self.declarers_plays = declarer, held, declarers_plays

    def take_stated(self, at: Place, swap: Exchange) -> list[Fault]:
        """Makes a swap that the Exchange tag gives, or returns why it cannot be made."""
        has_joker = swap.seat is not self.declarer and self.held.place(swap.joker, swap.seat)
        on_offer = BIT[swap.card] if has_joker and self.is_discard(swap.card) else 0
        faults = verify_exchange(at, swap, self.declarer, self.held.known[swap.seat], on_offer)
        if not faults:
            self.swap(*swap)
        return faults

    def follow_play(self, rows: list[Row]) -> None:
        """Swaps a joker, where it can, for each card that a seat plays but was not dealt."""
        for row in rows:
            for seat in row.first.clockwise:
                card = row.cards[seat]
                if card and not BIT[card] & JOKER_SET and not self.held.place(card, seat):
                    self.take_for_joker(seat, card)
        self.held.place_the_rest()

    def swap_the_rest(self) -> None:
        """Swaps each other joker too, for a card that the record does not show."""
        held, others = self.held, self.declarer.left.clockwise[:3]
        offered = held.discards
        if not held.named_discards:
            offered = held.known[self.declarer] & ~self.declarers_plays | held.unplaced
        swappers = [seat for seat in others if held.possibly_dealt(seat) & JOKER_SET]
        held.maybe_taken = tuple(offered & ~JOKER_SET if seat in swappers else 0 for seat in SEATS)
        for seat in others:
            for joker in cards_in(held.known[seat] & JOKER_SET):
                self.swap(seat, joker, None)

    def take_for_joker(self, seat: Seat, card: Card) -> None:
        own = self.held.known[seat] & JOKER_SET
        jokers = own or self.held.possibly_dealt(seat) & JOKER_SET
        if seat is not self.declarer and jokers and self.is_discard(card):
            joker = cards_in(jokers)[0]
            if not own and (jokers == JOKER_SET or self.held.guessed_jokers):
                self.held.guessed_jokers = JOKER_SET
            self.held.place(joker, seat)
            self.swap(seat, joker, card)

    def is_discard(self, card: Card) -> bool:
        if self.held.named_discards:
            return bool(BIT[card] & self.held.discards)
        return not BIT[card] & self.declarers_plays and self.held.place(card, self.declarer)

    def swap(self, seat: Seat, joker: Card, card: Card | None) -> None:
        both = BIT[joker] | BIT[card]
        self.held.known[seat] ^= both
        self.held.known[self.declarer] ^= both
        self.held.discards &= ~BIT[card]
        self.held.swaps += (Swap(seat, joker, card),)
