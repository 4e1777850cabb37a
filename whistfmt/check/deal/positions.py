"""The position that a checked deal reaches, for those who would play on from it."""

from whistfmt.check.checked import Checked
from whistfmt.check.deal.replay import Replay
from whistfmt.check.hands.holdings import KITTY
from whistfmt.game.auction import Auction, Call
from whistfmt.game.cards import BIT, CardSet, cards_in
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import Seat
from whistfmt.record.faults.dealing import BadDiscard, WrongPack
from whistfmt.record.faults.play import CardNotHeld
from whistfmt.record.tags import Tags
from whistfmt.record.values import Unreadable


def hands_are_in_doubt(checked: Checked) -> bool:
    return any(isinstance(fault, WrongPack | BadDiscard | CardNotHeld) for fault in checked.faults)


def final_position(checked: Checked) -> Position | None:
    """After the last recorded move. None where the hands, or whose turn it is, cannot be known."""
    if checked.replay is None or hands_are_in_doubt(checked) or checked.header.rules_in_doubt:
        return None
    return position_after(checked.replay)


def position_after(replay: Replay) -> Position | None:
    deal = replay.deal
    if replay.stop or deal.void is not None or any(replay.holdings.unknown_count):
        return None
    if deal.play and deal.play.tricks_before_junk is not None:
        return None
    open_deal = _open_whist if replay.rules.game == WHIST else _open_bid_whist
    position = _open_ending(replay) if replay.rules.end_position else open_deal(replay)
    return position if position and _play_tricks(position, replay) else None


def _open_ending(replay: Replay) -> Position | None:
    if replay.leader is None or replay.ranking is None:
        return None
    position = Position(replay.rules, replay.dealer, replay.holdings.known[:KITTY])
    position.declarer, position.contract = replay.declarer_seat, replay.named_contract
    position.start_play(replay.ranking, _first_leader(replay))
    return position


def _first_leader(replay: Replay) -> Seat | None:
    return replay.leader if replay.rightful_leader is None else replay.rightful_leader


def _open_whist(replay: Replay) -> Position | None:
    if replay.dealer is None or replay.ranking is None:
        return None
    turn_up, hands = replay.deal.turn_up, replay.holdings.known[:KITTY]
    is_dealers = (
        BIT[turn_up] & hands[replay.dealer] and replay.ranking.suit[turn_up] == replay.trump
    )
    position = Position(replay.rules, replay.dealer, hands, turn_up=turn_up if is_dealers else None)
    position.start_play(replay.ranking)
    return position


def _open_bid_whist(replay: Replay) -> Position | None:
    rules, deal, declarer = replay.rules, replay.deal, replay.declarer_seat
    # With the kitty unknown, the declarer's hand is known only as it is after taking it.
    kitty = replay.holdings.known[KITTY] or replay.dealt[KITTY]
    hands = [cards & ~kitty for cards in replay.holdings.before_swaps(declarer)[:KITTY]]
    position = Position(rules, replay.dealer, hands, kitty)
    auction, contract = _legal_calls(replay), replay.named_contract
    for call in auction.calls:
        position.call(call)
    if position.phase == "auction" or position.declarer is not declarer:
        bid = contract.bid(rules) if contract else None
        if not replay.thrown_in and (declarer is None or bid is None):
            is_just_dealt = position.phase == "auction" and not (deal.discard or deal.tricks)
            return position if is_just_dealt and replay.dealer is not None else None
        position = Position(rules, replay.dealer, hands, kitty)
        position.skip_auction(Auction(rules, (), bid), None if replay.thrown_in else declarer)
    if position.declarer is None:
        return position
    position.auction_is_fixed |= rules.kitty and not kitty
    return position if _declare(position, replay, position.declarer) else None


def _declare(position: Position, replay: Replay, declarer: Seat) -> bool:
    """Makes the moves between the auction and the play. Returns whether none is left over."""
    rules, deal = replay.rules, replay.deal
    contract = replay.named_contract if replay.ranking else None
    discards = list(deal.discard or cards_in(_discards(replay, position, declarer)))
    swaps = {swap.joker: swap for swap in replay.holdings.swaps if swap.card}
    while True:
        own = next((swap for swap in swaps.values() if swap.seat is position.turn), None)
        if position.phase == "discard" and discards:
            position.discard(discards.pop(0))
        elif position.phase == "contract" and contract:
            position.name_contract(contract)
            contract = None
        elif position.phase == "exchange" and own and own.card:
            position.exchange(swaps.pop(own.joker).joker, own.card)
        else:
            break
    if position.phase == "play" and replay.dealer is None:
        leader = _first_leader(replay)
        if leader is None or (rules.first_lead == "eldest" and not replay.rows):
            return False
        position.start_play(position.ranking, leader)
    if position.phase == "contract" and not position.hand_at_contract_is_known():
        return False
    return not (discards or contract or swaps)


def _legal_calls(replay: Replay) -> Auction:
    """The auction as written, or none of it if it cannot have gone that way."""
    auction, dealer = Auction(replay.rules), replay.dealer
    if (
        dealer is None
        or replay.first_caller is not dealer.left
        or replay.deal.is_unreadable(Tags.first_caller)
    ):
        return auction
    calls: list[Call | Unreadable] = [written.under(replay.rules) for written in replay.deal.calls]
    for call in calls:
        if isinstance(call, Unreadable) or len(calls) > 4 or auction.objection(call):
            return Auction(replay.rules)
        auction = auction.after(call)
    return auction


def _discards(replay: Replay, position: Position, declarer: Seat) -> CardSet:
    """Where every card is played, those that the declarer never plays."""
    if sum(replay.played).bit_count() < 4 * replay.rules.hand_size:
        return 0
    return (position.hands[declarer] | position.kitty) & ~replay.played[declarer]


def _play_tricks(position: Position, replay: Replay) -> bool:
    """Returns whether the position could follow every card that is written."""
    if replay.deal.tricks and (replay.possible_books is None or position.phase != "play"):
        return False
    turns = [(row, seat) for row in replay.rows for seat in row.seats()]
    while turns and turns[-1][0].written_card(turns[-1][1]) is None:
        turns.pop()
    for row, seat in turns:
        card = row.cards[seat]
        if not position.trick and row.written.led_out_of_turn() is not None:
            position.give_lead(seat)
        if card is None or seat is not position.turn:
            return False
        is_called = row.is_marked(seat) and not BIT[card] & position.legal_cards()
        position.play_card(card)
        if is_called:
            position.call_renege(card)
    return True
