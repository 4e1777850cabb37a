"""Checks one typed move against a position, with the same faults that a record would get."""

from whistfmt.game.auction import PASS, Bid, Call, Contract
from whistfmt.game.cards import BIT, NO_TRUMP, Card, cards_in
from whistfmt.game.position import Position
from whistfmt.game.seats import SEATS, Seat
from whistfmt.notation.entry_rules import Cell
from whistfmt.notation.parser import read_part, read_value
from whistfmt.record.faults import Fault, play
from whistfmt.record.faults.dealing import BadDiscard, IllegalBid, WrongContract
from whistfmt.record.faults.play import (
    CardNotHeld,
    CardPlayed,
    FalseRenege,
    UnmarkedRenege,
    WrongLeader,
)
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import START
from whistfmt.record.spellings import CALLS, CARDS
from whistfmt.record.tags import Tags
from whistfmt.record.values import Unreadable, WrittenCall
from whistfmt.record.words import quoted


def make_move(position: Position, text: str, renege: bool) -> Fault | None:
    """Makes the move if it is legal, and otherwise returns why not."""
    text = text.strip()
    if position.phase == "over":
        return BadValue.after_the_end(START)
    if position.phase == "exchange" and not renege:
        return _exchange(position, text)
    card = CARDS.get(text)
    if card is None and position.phase in ("play", "discard"):
        cell = read_part(Cell, text)
        if cell is None or cell.card is None or (cell.note and cell.note.mark):
            return BadValue.not_a_card(START, len(position.tricks) + 1, text)
        card, renege = cell.card, renege or bool(cell.note and cell.note.renege)
        if cell.note and cell.note.out_of_turn and not renege:
            return _lead_out_of_turn(position, card)
    if renege and position.phase != "play":
        return FalseRenege.outside_play(START)
    if position.phase == "auction":
        return _call(position, text)
    if position.phase == "contract" and position.auction.bid:
        return _name_contract(position, position.auction.bid, text)
    assert card
    return _play(position, card, renege) if position.phase == "play" else _discard(position, card)


def _call(position: Position, text: str) -> Fault | None:
    call: Call | Unreadable | None = CALLS.get(text)
    if call is None and (written := read_part(WrittenCall, text)) and not written.mark:
        call = written.under(position.rules)
    if call is None or isinstance(call, Unreadable):
        return BadValue.not_a_call(START, Unreadable(text))
    if not position.auction.objection(call):
        position.call(call)
        return None
    if call == PASS:
        return IllegalBid.dealer_passed(START)
    return IllegalBid.not_allowed(START, position.turn, call, position.auction)


def _discard(position: Position, card: Card) -> Fault | None:
    if card in position.discards:
        return BadDiscard.again(START, card)
    if not BIT[card] & position.hands[position.turn]:
        return BadDiscard.not_held(
            START, position.rules, position.turn, {card: _holder(position, card)}
        )
    if not BIT[card] & position.legal_discards():
        return BadDiscard.keeps_joker(START, position.turn, cards_in(position.legal_discards()))
    position.discard(card)
    return None


def _exchange(position: Position, text: str) -> Fault | None:
    swaps = read_value(Tags.exchanges.codec, f"{position.turn.letter} {text}")
    if not isinstance(swaps, tuple) or len(swaps) != 1:
        return BadDiscard.not_a_swap(START, text)
    seat, joker, card = swaps[0]
    if not BIT[joker] & position.hands[seat]:
        return BadDiscard.swap(START, swaps[0], "no joker")
    if not BIT[card] & position.discards_on_offer():
        return BadDiscard.swap(START, swaps[0], "no discard")
    position.exchange(joker, card)
    return None


def _lead_out_of_turn(position: Position, card: Card) -> Fault | None:
    holder = _holder(position, card)
    if position.phase != "play" or position.trick:
        return WrongLeader.not_between_tricks(START)
    if holder is position.turn:
        return WrongLeader.was_in_turn(START, len(position.tricks) + 1, position.turn)
    if holder is not None:
        position.give_lead(holder)
    return _play(position, card, renege=False)


def _name_contract(position: Position, bid: Bid, text: str) -> Fault | None:
    """The bid has said half of it, so the suit or the direction alone will do."""
    named = read_value(Tags.contract.codec, text)
    if isinstance(named, Unreadable):
        rest = read_value(Tags.contract.codec, f"{bid.level} {text}")
        named = rest if isinstance(rest, Contract) else named
    if named is None or isinstance(named, Unreadable):
        return WrongContract.not_a_choice(START, quoted(text), bid, position.rules)
    if named != PASS and bid.kind == NO_TRUMP:
        named = named._replace(trump=named.trump or NO_TRUMP)
    if named == PASS or not bid.allows(named):
        return WrongContract.not_bid(START, named, bid)
    contract = bid.completed_by(named)
    if not (contract.trump and contract.direction):
        return WrongContract.not_a_choice(START, str(contract), bid, position.rules)
    if contract.aces_bad and not position.rules.aces_bad:
        return WrongContract.aces_bad(START)
    position.name_contract(contract)
    return None


def _play(position: Position, card: Card, renege: bool) -> Fault | None:
    seat, number, led = position.turn, len(position.tricks) + 1, position.led
    hand, legal, ranking = position.hands[seat], position.legal_cards(), position.ranking
    if not BIT[card] & hand:
        return CardNotHeld.elsewhere(START, number, seat, card, _whereabouts(position, card), 0)
    if renege and BIT[card] & legal:
        return FalseRenege.legal_card(START, number, seat, CardPlayed(card, led, hand, ranking))
    if not renege and led and not BIT[card] & legal:
        return UnmarkedRenege.played(
            START, number, seat, CardPlayed(card, led, legal, ranking), False
        )
    position.play_card(card)
    if renege:
        position.call_renege(card)
    return None


def _holder(position: Position, card: Card) -> Seat | None:
    return next((seat for seat in SEATS if BIT[card] & position.hands[seat]), None)


def _whereabouts(position: Position, card: Card) -> play.Whereabouts:
    if not BIT[card] & position.rules.pack:
        return "not in the pack"
    tricks = [*((t.leader, t.cards) for t in position.tricks), (position.leader, position.trick)]
    for number, (leader, cards) in enumerate(tricks, start=1):
        if card in cards:
            return play.PlayedAt(leader.clockwise[cards.index(card)], number)
    holder = _holder(position, card)
    return "discarded" if holder is None else holder
