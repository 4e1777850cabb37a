"""Reads a move that a program gives as text, and makes it if it is legal."""

from whistfmt.check.legality.verifiers import (
    verify_call,
    verify_card,
    verify_contract,
    verify_discards,
    verify_exchange,
    whereabouts,
)
from whistfmt.game.auction import PASS, Call, Contract
from whistfmt.game.cards import BIT, NO_TRUMP, Card, cards_in, holder_of
from whistfmt.game.position import Position
from whistfmt.game.seats import SEATS
from whistfmt.notation.entry_rules import Cell
from whistfmt.notation.parser import read_part, read_value
from whistfmt.record.faults import Fault
from whistfmt.record.faults.dealing import BadDiscard, WrongContract
from whistfmt.record.faults.play import (
    CardNotHeld,
    CardPlayed,
    FalseRenege,
    WrongLeader,
)
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import START
from whistfmt.record.spellings import CALLS, CARDS
from whistfmt.record.tags import Tags
from whistfmt.record.values import CardNote, Unreadable, WrittenCall
from whistfmt.record.words import quoted


def make_move(position: Position, text: str, renege: bool) -> list[Fault]:
    """Returns the faults that a record would get for this move. If there are none, it is made."""
    text = text.strip()
    if position.phase == "over":
        return [BadValue.after_the_end(START)]
    if position.phase in ("play", "discard"):
        return _move_card(position, text, renege)
    if renege:
        return [FalseRenege.outside_play(START)]
    if position.phase == "auction":
        return _call(position, text)
    if position.phase == "exchange":
        return _exchange(position, text)
    return _name_contract(position, text)


def _call(position: Position, text: str) -> list[Fault]:
    call: Call | Unreadable | None = CALLS.get(text)
    if call is None and (written := read_part(WrittenCall, text)) and not written.mark:
        call = written.under(position.rules)
    if call is None or isinstance(call, Unreadable):
        return [BadValue.not_a_call(START, Unreadable(text))]
    faults = verify_call(START, call, position)
    if not faults:
        position.call(call)
    return faults


def _name_contract(position: Position, text: str) -> list[Fault]:
    """Names the contract, or returns its faults. The half that the bid has said may be left out."""
    bid, rules = position.auction.bid, position.rules
    assert bid
    named = read_value(Tags.contract.codec, text)
    if isinstance(named, Unreadable):
        rest = read_value(Tags.contract.codec, f"{bid.level} {text}")
        named = rest if isinstance(rest, Contract) else named
    if named is None or isinstance(named, Unreadable):
        return [WrongContract.not_a_choice(START, quoted(text), bid, rules)]
    if named != PASS and bid.kind == NO_TRUMP:
        named = named._replace(trump=named.trump or NO_TRUMP)
    if faults := verify_contract(START, named, rules, position.auction):
        return faults
    assert named != PASS
    contract = bid.completed_by(named)
    if not (contract.trump and contract.direction):
        return [WrongContract.not_a_choice(START, str(contract), bid, rules)]
    position.name_contract(contract)
    return []


def _exchange(position: Position, text: str) -> list[Fault]:
    swaps = read_value(Tags.exchanges.codec, f"{position.turn.letter} {text}")
    if not isinstance(swaps, tuple) or len(swaps) != 1:
        return [BadDiscard.not_a_swap(START, text)]
    swap, hand = swaps[0], position.hands[position.turn]
    faults = verify_exchange(START, swap, position.declarer, hand, position.discards_on_offer())
    if not faults:
        position.exchange(swap.joker, swap.card)
    return faults


def _move_card(position: Position, text: str, renege: bool) -> list[Fault]:
    """Plays or discards a card, which may have ^R or ^L before it, or returns its faults."""
    card = CARDS.get(text)
    if card is None:
        cell = read_part(Cell, text)
        note = (cell and cell.note) or CardNote()
        if cell is None or cell.card is None or note.mark:
            return [BadValue.not_a_card(START, len(position.tricks) + 1, text)]
        card, renege = cell.card, renege or note.renege
        if note.out_of_turn and not renege:
            return _lead_out_of_turn(position, card)
    if position.phase == "play":
        return _play(position, card, renege)
    return [FalseRenege.outside_play(START)] if renege else _discard(position, card)


def _discard(position: Position, card: Card) -> list[Fault]:
    if card in position.discards:
        return [BadDiscard.again(START, card)]
    if not BIT[card] & position.legal_discards():
        faults = verify_discards(START, [card], position.turn, position.hands, position.rules)
        jokers = cards_in(position.legal_discards())
        return faults or [BadDiscard.keeps_joker(START, position.turn, jokers)]
    position.discard(card)
    return []


def _lead_out_of_turn(position: Position, card: Card) -> list[Fault]:
    holder = holder_of(card, position.hands)
    if position.phase != "play" or position.trick:
        return [WrongLeader.not_between_tricks(START)]
    if holder == position.turn:
        return [WrongLeader.was_in_turn(START, len(position.tricks) + 1, position.turn)]
    if holder is not None:
        position.give_lead(SEATS[holder])
    return _play(position, card, renege=False)


def _play(position: Position, card: Card, renege: bool) -> list[Fault]:
    seat, number = position.turn, len(position.tricks) + 1
    hand = position.hands[seat]
    if not BIT[card] & hand:
        return [CardNotHeld.elsewhere(START, number, seat, card, whereabouts(position, card), 0)]
    play = CardPlayed(card, position.led, hand, position.ranking)
    if faults := verify_card(START, number, seat, play, renege):
        return faults
    position.play_card(card)
    if renege:
        position.call_renege(card)
    return []
