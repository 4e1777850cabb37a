"""One verifier for each kind of move. A record and a program's own moves both go through them.

Each takes the place of the move and what is known just before it, and returns its faults.
"""

from collections.abc import Iterable, Sequence

from whistfmt.game.auction import PASS, Auction, Call, Contract, Pass
from whistfmt.game.cards import BIT, Card, CardSet, holder_of
from whistfmt.game.position import Exchange, Position
from whistfmt.game.ranking import legal_cards
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Seat
from whistfmt.record.faults import Fault
from whistfmt.record.faults.dealing import BadDiscard, IllegalBid, WrongContract
from whistfmt.record.faults.play import (
    CardPlayed,
    FalseRenege,
    PlayedAt,
    UnmarkedRenege,
    Whereabouts,
)
from whistfmt.record.places import Place


def verify_call(at: Place, call: Call, position: Position) -> list[Fault]:
    if not position.auction.objection(call):
        return []
    if call == PASS:
        return [IllegalBid.dealer_passed(at)]
    seat = None if position.dealer is None else position.turn
    return [IllegalBid.not_allowed(at, seat, call, position.auction)]


def verify_contract(
    at: Place, contract: Contract | Pass, rules: Rules, auction: Auction | None
) -> list[Fault]:
    """Returns the contract's faults. `auction` is the finished one, or None if that is unknown."""
    faults: list[Fault] = []
    if contract != PASS and contract.aces_bad and not rules.aces_bad:
        faults.append(WrongContract.aces_bad(at))
    if auction is not None:
        bid = auction.bid
        agrees = not bid if contract == PASS else bid and bid.allows(contract)
        if not agrees:
            faults.append(WrongContract.not_bid(at, contract, bid))
    return faults


def verify_discards(
    at: Place, cards: Iterable[Card], declarer: Seat, hands: Sequence[CardSet], rules: Rules
) -> list[Fault]:
    strays = {card: holder_of(card, hands) for card in cards if not BIT[card] & hands[declarer]}
    return [BadDiscard.not_held(at, rules, declarer, strays)] if strays else []


def verify_exchange(
    at: Place, swap: Exchange, declarer: Seat | None, hand: CardSet, on_offer: CardSet
) -> list[Fault]:
    if swap.seat is declarer:
        return [BadDiscard.swap(at, swap, "declares")]
    if not BIT[swap.joker] & hand:
        return [BadDiscard.swap(at, swap, "no joker")]
    if not BIT[swap.card] & on_offer:
        return [BadDiscard.swap(at, swap, "no discard")]
    return []


def verify_card(
    at: Place, trick: int, seat: Seat, play: CardPlayed, is_marked: bool, may_be_gone: CardSet = 0
) -> list[Fault]:
    """Returns a card's fault against following suit. `is_marked` says that it was called a renege.

    `may_be_gone` are the held cards of which some may have been played unseen.
    """
    card, led, held, ranking = play
    legal = legal_cards(held | BIT[card], led, ranking)
    is_legal = led is None or bool(BIT[card] & legal)
    if is_marked and is_legal:
        return [FalseRenege.legal_card(at, trick, seat, play)]
    if not is_marked and not is_legal:
        owing = play._replace(held=legal)
        return [UnmarkedRenege.played(at, trick, seat, owing, bool(legal & may_be_gone))]
    return []


def whereabouts(position: Position, card: Card) -> Whereabouts:
    """Returns where a card is that the seat to play does not hold."""
    if not BIT[card] & position.rules.pack:
        return "not in the pack"
    tricks = [(trick.leader, trick.cards) for trick in position.tricks]
    for number, (leader, cards) in enumerate([*tricks, (position.leader, position.trick)], start=1):
        if card in cards:
            return PlayedAt(leader.clockwise[cards.index(card)], number)
    holder = holder_of(card, position.hands)
    return "discarded" if holder is None and card in position.discards else holder
