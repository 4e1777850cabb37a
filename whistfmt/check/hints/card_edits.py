"""Edits that replace one card, or exchange two."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product

from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import Row
from whistfmt.check.hands.holdings import KITTY, written_piles
from whistfmt.check.hints.edit import Edit
from whistfmt.game.cards import BIT, JOKERS, RANKS, Card, card_set, cards_in, in_pack_order
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, of_kind
from whistfmt.record.faults.dealing import PILE_NAMES
from whistfmt.record.faults.play import CardNotHeld, PlayedAt, UnmarkedRenege, WrongLeader
from whistfmt.record.tags import Tags


def _with_cards(deal: Block, *changes: tuple[Row, Seat, Card | None]) -> Block:
    tricks = list(deal.tricks)
    for row, seat, card in changes:
        cards = list(tricks[row.number - 1].cards)
        cards[row.index(seat)] = card
        tricks[row.number - 1] = replace(row.written, cards=tuple(cards))
    return deal.with_tricks(tricks)


def _with_piles(deal: Block, *changes: tuple[int, Card, Card]) -> Block:
    """Returns the deal with changes, each a pile, a card in it, and the card to put there."""
    piles = written_piles(deal)
    for pile, old, new in changes:
        cards = list(piles[pile] or ())
        cards[cards.index(old)] = new
        piles[pile] = in_pack_order(cards)
    if deal.hands:
        deal = deal.with_value(Tags.hands, deal.hands._replace(by_seat=tuple(piles[:KITTY])))
    return deal.with_value(Tags.kitty, piles[KITTY])


def cards_dealt_twice(replay: Replay) -> Iterator[Edit]:
    """Yields an edit of a doubled card into the missing one, if the play shows the wrong copy."""
    piles = written_piles(replay.deal)
    dealt = [card for pile in piles for card in pile or ()]
    twice = {card for card in dealt if dealt.count(card) > 1} if len(dealt) < 60 else set()
    missing = cards_in(replay.rules.pack & ~card_set(dealt))
    holder = replay.holdings.holder(missing[0]) if len(twice) == len(missing) == 1 else None
    if holder is not None:
        card = twice.pop()
        own = (holder, KITTY) if replay.declarer_seat == holder else (holder,)
        places = [pile for pile in own if card in (piles[pile] or ())]
        if len(places) == 1:
            suggestion = f"giving {PILE_NAMES[places[0]]} {missing[0]} in place of {card}"
            yield Edit(_with_piles(replay.deal, (places[0], card, missing[0])), suggestion)


def _unlikeness(card: Card, other: Card) -> tuple[bool, int]:
    """Returns a sort key, with the likeliest misprints first: the same suit, then a near rank."""
    if card in JOKERS or other in JOKERS:
        return not (card in JOKERS and other in JOKERS), len(RANKS)
    return card[0] != other[0], abs(RANKS.index(card[1]) - RANKS.index(other[1]))


def replacements(replay: Replay) -> Iterator[Edit]:
    """Yields edits that put an unplayed card in place of one not held, or of its double."""
    deal, holdings, rows = replay.deal, replay.holdings, replay.rows
    never_played = replay.rules.pack & ~sum(replay.played) & ~holdings.discards
    for fault in of_kind(replay.faults, CardNotHeld)[:3]:
        card, played_at = fault.card, PlayedAt(fault.seat, fault.trick)
        causes: list[tuple[Row, Seat, Fault]] = [(rows[fault.trick - 1], fault.seat, fault)]
        for row, seat in product(rows, SEATS):
            if row.cards[seat] == card:
                cause = CardNotHeld.played_later(row.place(seat), row.number, seat, card, played_at)
                causes.append((row, seat, cause))
        for row, seat, reported in causes:
            # With no Deal, the card may have been put down to the wrong one of the two seats.
            hand_is_known = replay.dealt[seat].bit_count() == replay.rules.hand_size
            unplaced = holdings.unplaced if hand_is_known else ~sum(replay.dealt)
            may_hold = holdings.known[seat] | unplaced
            others = sorted(cards_in(never_played & may_hold), key=lambda c: _unlikeness(card, c))
            for other in others[:13]:
                edited = _with_cards(deal, (row, seat, other))
                yield Edit(edited, f"replacing it with {other}", cause=reported, alternative=other)
        if BIT[card] & holdings.discards and deal.discard:
            for other in cards_in(never_played & holdings.known[fault.seat]):
                discard = tuple(other if gone == card else gone for gone in deal.discard)
                suggestion = f"discarding {other} in place of {card}"
                yield Edit(deal.with_value(Tags.discard, discard), suggestion)


def exchanges(fault: Fault, replay: Replay) -> Iterator[Edit]:
    """Yields edits that exchange two cards: within a trick, between hands, or between tricks."""
    deal, rows, row = replay.deal, replay.rows, replay.rows[(fault.trick or 1) - 1]
    # Where Deal gives each seat the card that it played, exchanging two only adds faults.
    are_own_cards = all(BIT[row.cards[seat]] & replay.dealt[seat] for seat in SEATS)
    for one, other in combinations(SEATS, 2):
        cards = row.written_card(one), row.written_card(other)
        if all(cards):
            edited = _with_cards(deal, (row, one, cards[1]), (row, other, cards[0]))
            suggestion = f"exchanging {cards[0]} and {cards[1]} in this trick"
            yield Edit(edited, suggestion, must_clear=2, is_futile=are_own_cards)
    if isinstance(fault, CardNotHeld):
        yield from _exchanges_between_hands(fault, replay)
        return
    if isinstance(fault, UnmarkedRenege):
        followed = [later for later in rows if later.cards[fault.seat] in fault.owed]
        for later in followed:
            edit = _exchange(deal, row, later, fault.seat, 1)
            edit.alternative = f"{later.cards[fault.seat]} in trick {later.number}"
            yield edit
        # Or the last card of the suit had really gone in an earlier trick.
        for earlier in rows[: row.number - 1]:
            if len(followed) == 1 and earlier.cards[fault.seat]:
                yield _exchange(deal, earlier, followed[0], fault.seat, 1)
    # A card in the wrong trick may show only in what the others play, or in who leads next.
    for near in (row, *rows[max(row.number - 2, 0) : row.number - 1]):
        for seat in near.seats():
            is_direct = (near is row and seat is fault.seat) or isinstance(fault, WrongLeader)
            for other_row in rows:
                if other_row is not near and near.cards[seat] and other_row.cards[seat]:
                    if _leaves_renege(fault, rows, seat, near, other_row):
                        yield Edit(deal, is_futile=True)
                    else:
                        yield _exchange(deal, near, other_row, seat, 1 if is_direct else 2)


def _leaves_renege(fault: Fault, rows: list[Row], seat: Seat, one: Row, other: Row) -> bool:
    """Whether a renege is sure to outlast exchanging a seat's cards in these two tricks."""
    if not isinstance(fault, UnmarkedRenege):
        return False
    row = rows[fault.trick - 1]
    card, led, legal, ranking = fault.play
    leader_may_change = row.written.leader is None and min(one.number, other.number) < row.number
    suits = [ranking.suit[each.cards[seat]] for each in (one, other)]
    if leader_may_change or row.leader is None:
        return False
    if None in (*suits, ranking.suit[row.cards[row.leader]]):
        return False
    if row is not one and row is not other:
        # Only playing its one card of the suit earlier can excuse the seat.
        return seat is not fault.seat or legal.bit_count() > 1 or led not in suits
    suit = suits[1] if row is one else suits[0]  # of the card that comes into this trick
    if seat is fault.seat:
        return suit != led
    plays_it_later = any(
        ranking.suit[each.cards[fault.seat]] == suit for each in rows[row.number :]
    )
    return seat is not row.leader or (plays_it_later and ranking.suit[card] != suit)


def _exchange(deal: Block, row: Row, other: Row, seat: Seat, must_clear: int) -> Edit:
    here, there = row.cards[seat], other.cards[seat]
    return Edit(
        _with_cards(deal, (row, seat, there), (other, seat, here)),
        f"{seat} plays {here} in trick {row.number} and {there} in trick {other.number}; "
        "exchanging those two cards",
        must_clear=must_clear,
        exchanged=(PlayedAt(seat, row.number), PlayedAt(seat, other.number)),
    )


def _exchanges_between_hands(fault: CardNotHeld, replay: Replay) -> Iterator[Edit]:
    hands, seat, card = written_piles(replay.deal)[:KITTY], fault.seat, fault.card
    holder = next((n for n, hand in enumerate(hands) if hand and card in hand), seat)
    for other in hands[seat] or ():
        if holder != seat and not BIT[other] & replay.played[seat]:
            edited = _with_piles(replay.deal, (holder, card, other), (seat, other, card))
            suggestion = f"exchanging {card} and {other} between the hands in Deal"
            yield Edit(edited, suggestion, must_clear=2)
