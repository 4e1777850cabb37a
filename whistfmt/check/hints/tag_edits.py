"""Edits that change a seat, the trump, the contract or the whole of Deal."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.row_order import in_order_of_play
from whistfmt.check.hints.edit import Edit
from whistfmt.game import cards
from whistfmt.game.cards import SUIT_NAMES, TRUMPS, Card, Trump
from whistfmt.game.seats import SEATS
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, of_kind
from whistfmt.record.faults.play import CardNotHeld, RowOrder
from whistfmt.record.tags import Tags
from whistfmt.record.values import Declarer


def row_order(number: int, replay: Replay) -> Iterator[Edit]:
    if deal := in_order_of_play(replay):
        trick = deal.tricks[number - 1]
        cause = RowOrder.as_played(trick.at, number, trick, deal[Tags.first_leader].at)
        yield Edit(deal, cause=cause)


def row_from_another_seat(number: int, replay: Replay) -> Iterator[Edit]:
    """Yields edits that turn one row of the columns round, as if it began at another seat."""
    row, tricks = replay.rows[number - 1], list(replay.deal.tricks)
    strays = sum(each.trick == number for each in of_kind(replay.faults, CardNotHeld))
    if row.written.leader is None and not row.is_as_played and strays > 2 and not row.written.notes:
        for seat in row.first.clockwise[1:]:
            cards = row.first.in_turn(seat.by_seat(row.written.cards))
            tricks[number - 1] = replace(row.written, cards=cards)
            suggestion = f"this row begins with {seat}'s card; "
            suggestion += f"beginning it with {row.first}'s, like the others,"
            yield Edit(replay.deal.with_tricks(tricks), suggestion, must_clear=3)


def _playing_with(trump: Trump) -> str:
    trumps = "no trumps" if trump == cards.NO_TRUMP else f"{SUIT_NAMES[trump]} as trumps"
    return f"playing it with {trumps}"


def _whist_with(trump: Trump, deal: Block) -> Edit:
    edited = deal.with_value(Tags.turn_up, None).with_value(Tags.trump, trump)
    return Edit(edited, _playing_with(trump), ignores_rotation=True)


def _without_calls(deal: Block, declarer: Declarer | None) -> Block:
    if auction := deal.get(Tags.first_caller):
        deal = deal.with_tag(replace(auction, calls=[]))
    return deal.with_value(Tags.declarer, declarer)


def overruled_trumps(replay: Replay) -> Iterator[Edit]:
    """Yields an edit for each trump that a tag gives, and then for each of the others."""
    deal = replay.deal
    if deal.dealer is not None and len(replay.faults) > 1:
        yield from _other_dealers(deal, 2)
    stated = [replay.trump, deal.trump, cards.SUIT_OF.get(deal.turn_up) if deal.turn_up else None]
    for trump in dict.fromkeys(each for each in (*stated, *TRUMPS) if each):
        edit = _whist_with(trump, deal)
        overruled = replace(edit, suggestion="", is_scored=True)
        yield overruled if trump in stated else replace(edit, must_clear=2)


def overruled_contracts(fault: Fault, replay: Replay) -> Iterator[Edit]:
    """Yields an edit that believes the auction, and then one that believes the tags."""
    deal, tag = replay.deal, replay.deal.get(Tags.contract)
    if tag is None or fault.at == tag.at:
        yield Edit(deal.with_value(Tags.contract, replay.contract), is_scored=True)
    else:
        yield Edit(deal.with_value(Tags.declarer, None), is_scored=True)
    unbid = _without_calls(deal, deal.declarer or replay.declarer)
    yield Edit(unbid.with_value(Tags.contract, deal.contract or replay.contract), is_scored=True)


def other_leaders(fault: Fault, replay: Replay) -> Iterator[Edit]:
    deal, in_tag = replay.deal, replay.deal.first_leader
    if fault.at == deal[Tags.first_leader].at:
        unnamed = deal.with_value(Tags.first_leader, None)
        yield Edit(unnamed, "correcting the seat in Play", is_scored=True, cause=fault)
        if deal.columns is None and in_tag is not None:
            in_columns = unnamed.with_value(Tags.columns, in_tag)
            suggestion = f'keeping that seat for the columns, as [Columns "{in_tag.letter}"],'
            yield Edit(in_columns, suggestion, is_scored=True, cause=fault)
    elif replay.rows and fault.trick:
        tricks, index = list(deal.tricks), fault.trick - 1
        if replay.rows[index].written.led_out_of_turn() is not None:
            return
        possible = replay.rows[index - 1].winners if index else SEATS
        for seat in possible:
            tricks[index] = replace(replay.rows[index].written, leader=seat)
            suggestion = f"beginning the trick with {seat.letter}:"
            yield Edit(deal.with_tricks(tricks), suggestion, is_scored=True, cause=fault)


def _other_dealers(deal: Block, count: int) -> Iterator[Edit]:
    for seat in SEATS:
        if seat is not deal.dealer:
            edited = deal.with_value(Tags.dealer, seat)
            yield Edit(edited, f"making {seat} the dealer", must_clear=count)


def other_seats(deal: Block) -> Iterator[Edit]:
    if deal.dealer is not None:
        yield from _other_dealers(deal, 1)
    for seat in SEATS:
        if deal.declarer and not deal.calls:
            edited = deal.with_value(Tags.declarer, Declarer.at(seat))
            yield Edit(edited, f"making {seat} the declarer")
        if any(trick.leader is None for trick in deal.tricks):
            suggestion = f'starting the columns from {seat}, as [Columns "{seat.letter}"],'
            yield Edit(deal.with_value(Tags.columns, seat), suggestion, must_clear=3)


def other_trumps(replay: Replay) -> Iterator[Edit]:
    if replay.ranking is None:
        return
    others = [trump for trump in TRUMPS if trump != replay.trump]
    if (contract := replay.named_contract) is None:
        yield from (_whist_with(trump, replay.deal) for trump in others)
        return
    unbid = _without_calls(replay.deal, replay.declarer)
    direction = next(each for each in cards.DIRECTIONS if each != contract.direction)
    turned = contract._replace(direction=direction, aces_bad=False)
    if contract.direction == cards.DOWNTOWN and replay.rules.aces_bad:
        other_aces = contract._replace(aces_bad=not contract.aces_bad)
        suggestion = f"playing it with aces {'good' if contract.aces_bad else 'bad'}"
        yield Edit(unbid.with_value(Tags.contract, other_aces), suggestion)
    suggestion = f"playing it {direction}, not {contract.direction},"
    yield Edit(unbid.with_value(Tags.contract, turned), suggestion)
    for trump in others:
        retrumped = contract._replace(trump=trump)
        yield Edit(unbid.with_value(Tags.contract, retrumped), _playing_with(trump))


def other_deals(replay: Replay) -> Iterator[Edit]:
    """Yields edits for slips that move many cards: suits out of order, or the wrong first seat."""
    deal, hands = replay.deal, replay.deal.hands
    if hands is None or not of_kind(replay.faults, CardNotHeld):
        return
    for one, other in combinations(cards.SUITS, 2):
        swap = {Card(one + rank): Card(other + rank) for rank in cards.RANKS}
        swap |= {new: old for old, new in swap.items()}
        by_seat = tuple(hand and tuple(swap.get(c, c) for c in hand) for hand in hands.by_seat)
        suggestion = "a hand is spades.hearts.diamonds.clubs; "
        suggestion += f"exchanging {SUIT_NAMES[one]} and {SUIT_NAMES[other]} throughout Deal"
        swapped = hands._replace(by_seat=by_seat)
        yield Edit(deal.with_value(Tags.hands, swapped), suggestion, must_clear=2)
    for turn in (1, 2, 3):
        moved = hands._replace(by_seat=hands.by_seat[-turn:] + hands.by_seat[:-turn])
        suggestion = f"starting Deal with {hands.first.clockwise[turn].letter}:"
        yield Edit(deal.with_value(Tags.hands, moved), suggestion, must_clear=2)
