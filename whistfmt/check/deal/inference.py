"""Works out all that a deal's tags imply, exactly as they are written, and finds its faults."""

from whistfmt.check.deal import claims, leaders
from whistfmt.check.deal.auction import check_auction
from whistfmt.check.deal.end_positions import check_what_went_before, rules_for
from whistfmt.check.deal.play import check_play
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import Row, seat_rows, well_formed_tricks
from whistfmt.check.hands.exchange import check_exchange
from whistfmt.check.hands.holdings import (
    check_cards_held,
    check_discards,
    check_pack,
    check_turn_up,
    wrong_hand_size,
)
from whistfmt.check.hands.unknown_cards import UnknownCards
from whistfmt.game.cards import JOKERS, SUIT_OF, Trump, cards_in
from whistfmt.game.position import Position, first_leader
from whistfmt.game.ranking import ranking_for, ranking_of
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault, of_kind
from whistfmt.record.faults.claims import WrongResult
from whistfmt.record.faults.dealing import BadDiscard, IllegalBid, WrongContract, WrongTrump
from whistfmt.record.faults.play import ImpossiblePlay, WrongLeader
from whistfmt.record.faults.tags import MissingTag
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import BRIDGE_CONTRACT, DEAL_TAGS, LISTED, Tags
from whistfmt.record.values import AS_PLAYED, Declarer

# With one of these unreadable, what the play lacks may be in it.
_TAGS_THE_PLAY_NEEDS = [LISTED[name] for name in DEAL_TAGS - {"Deal", "Result", "Score", "Total"}]


def replay_deal(deal: Block, rules: Rules, rotation: Trump | None) -> Replay:
    """Returns one deal, inferred and checked. Where trumps rotate, `rotation` is the one due."""
    faults: list[Fault] = []
    rules = rules_for(deal, rules, faults)
    holdings = check_pack(deal, rules, faults)
    replay = Replay(deal, rules, rotation, faults, holdings, holdings.known.copy(), deal.dealer)
    if deal.void is not None:
        return replay
    if faults and (fault := wrong_hand_size(deal, rules)):
        # The rules must be the wrong ones, so the cards would only give more faults.
        replay.faults, replay.declarer, replay.contract = [fault], deal.declarer, deal.contract
    else:
        if rules.game == WHIST:
            _open_whist(replay)
        else:
            _open_bid_whist(replay)
        if replay.thrown_in:
            faults += _nothing_after_passing(deal)
            return replay
        _place_the_cards(replay)
        if deal.tricks:
            _follow_play(replay)
    claims.check_claims(replay)
    return replay


def _find_trump(deal: Block, rotation: Trump | None, faults: list[Fault]) -> Trump | None:
    """Returns the trump in Whist: by the rotation, or else the turn-up, or else the Trump tag."""
    turn_up, stated = deal.turn_up, deal.trump
    if turn_up and turn_up in JOKERS:
        faults.append(WrongTrump.joker(deal[Tags.turn_up].at, turn_up))
        turn_up = None
    trump = rotation or (SUIT_OF[turn_up] if turn_up else stated)
    if rotation and stated and stated != rotation:
        faults.append(WrongTrump.against_rotation(deal[Tags.trump].at, stated, rotation))
    elif rotation and turn_up and SUIT_OF[turn_up] != rotation:
        faults.append(WrongTrump.against_rotation(deal[Tags.turn_up].at, turn_up, rotation))
    elif turn_up and trump and stated and stated != trump:
        faults.append(WrongTrump.against_turn_up(deal[Tags.trump].at, stated, turn_up, trump))
    return trump


def _open_whist(replay: Replay) -> None:
    """Finds the trump, the dealer and the leader."""
    deal, rules = replay.deal, replay.rules
    if trump := _find_trump(deal, replay.rotation, replay.faults):
        replay.ranking = ranking_for(trump)
    if not rules.end_position:  # there any seat may have the lead by now
        if replay.dealer is None:
            if (leader := leaders.written_leader(deal)) is not None:
                replay.dealer = leader.right
            elif deal.turn_up and (holder := replay.holdings.holder(deal.turn_up)) is not None:
                replay.dealer = SEATS[holder]
        replay.leader = first_leader(rules, replay.dealer, None)


def _open_bid_whist(replay: Replay) -> None:
    """Finds the contract, the declarer and the leader."""
    deal, rules = replay.deal, replay.rules
    replay.faults += check_auction(replay)
    if (contract := replay.named_contract) and contract.trump and contract.direction:
        replay.ranking = ranking_of(contract, rules)
    if rules.end_position:
        replay.faults += check_what_went_before(replay)
        return
    replay.leader = first_leader(rules, replay.dealer, replay.declarer_seat)
    lead_shows_declarer = rules.first_lead == "declarer" and replay.leader is None
    if lead_shows_declarer and (leader := leaders.written_leader(deal)) is not None:
        if replay.declarers is leader.side.other:
            replay.faults.append(WrongLeader.defender(deal[Tags.first_leader].at, leader))
        replay.declarer = Declarer.at(leader)
    if not replay.thrown_in:
        replay.faults += check_discards(deal, rules, replay.declarer, replay.holdings)


def _nothing_after_passing(deal: Block) -> list[Fault]:
    if deal.tricks:
        return [BadValue.after_throw_in(deal[Tags.first_leader].at, "Play")]
    if deal.result:
        return [WrongResult.after_throw_in(deal[Tags.result].at, "Result")]
    return [BadDiscard.after_throw_in(deal[Tags.discard].at, "Discard")] if deal.discard else []


def _place_the_cards(replay: Replay) -> None:
    """Gives each card of the play to its seat, and holds that against who was dealt it."""
    deal, rules, holdings = replay.deal, replay.rules, replay.holdings
    if Tags.first_leader in deal:
        first_column = leaders.check_first_lead(replay)
        replay.rows = _rows(replay, first_column) if deal.tricks else []
    if (rules.nt_jokers == "exchange" or deal.exchanges) and not rules.end_position:
        replay.faults += check_exchange(replay)
    if replay.rows:
        replay.played = check_cards_held(replay.rows, holdings, rules.pack, replay.faults)
    if replay.dealer is not None:
        replay.faults += check_turn_up(deal, rules, replay.dealer, holdings)
    holdings.place_the_rest()


def _rows(replay: Replay, first_column: Seat | None) -> list[Row]:
    """Returns no rows where nothing says whose the cards are."""
    deal, rules = replay.deal, replay.rules
    tricks = well_formed_tricks(deal, rules, replay.faults)
    if first_column is None or (rules.kitty_size and replay.declarer_seat is None):
        return []
    columns_are_lost = deal.is_unreadable(Tags.columns, Tags.first_leader)
    if columns_are_lost and any(trick.leader is None for trick in tricks):
        return []
    if deal.columns == AS_PLAYED:
        return leaders.rows_as_played(tricks, replay, replay.holdings.known)
    return seat_rows(tricks, first_column)


def _follow_play(replay: Replay) -> None:
    deal, rules, rows, holdings = replay.deal, replay.rules, replay.rows, replay.holdings
    if not rows or replay.ranking is None or replay.leader is None:
        replay.faults += _missing_tag(replay)
        return
    is_partial = sum(replay.played).bit_count() < 4 * len(rows)
    if is_partial and all(isinstance(fault, BadValue) for fault in replay.faults):
        _fill_last_cards(replay)
    position = Position(rules, replay.dealer, holdings.hands_at_first_lead())
    position.start_play(replay.ranking, replay.leader)
    unknown = UnknownCards(position, holdings, replay.played, _reneges_are_all_marked(deal, rows))
    replay.faults += check_play(position, rows, unknown)
    can_count = holdings.unplaced and rules.hand_size_is_known and not replay.faults
    if can_count and (overfull := unknown.overfull_suits()):
        replay.faults.append(ImpossiblePlay.no_room(deal[Tags.first_leader].at, *overfull))
    replay.possible_books = claims.books_still_possible(replay.books_after(len(rows)), rules)


def _reneges_are_all_marked(deal: Block, rows: list[Row]) -> bool:
    if Tags.reneges not in deal:
        return True
    marks = sum(row.is_marked(seat) for row in rows for seat in SEATS)
    return not deal.is_unreadable(Tags.reneges) and len(deal.reneges or ()) <= marks


def _fill_last_cards(replay: Replay) -> None:
    """Where a seat has only one unknown card, fills in the one that it never plays."""
    holdings = replay.holdings
    if len(replay.rows) < replay.rules.hand_size:
        return
    for seat, hand in zip(SEATS, holdings.hands_at_first_lead(), strict=True):
        left = hand & ~replay.played[seat]
        in_doubt = holdings.unknown_count[seat] or holdings.unnamed_discards[seat]
        if left.bit_count() == 1 and not (in_doubt or holdings.maybe_taken[seat]):
            row = next(row for row in replay.rows if row.cards[seat] is None)
            if not replay.deal.reneges or row.is_marked(seat):
                row.set_card(seat, cards_in(left)[0])
                replay.played[seat] |= left


def _missing_tag(replay: Replay) -> list[Fault]:
    is_explained = of_kind(replay.faults, WrongContract, IllegalBid, WrongTrump)
    if is_explained or replay.deal.is_unreadable(*_TAGS_THE_PLAY_NEEDS):
        return []
    at = replay.deal[Tags.first_leader].at
    if replay.ranking is None and BRIDGE_CONTRACT in replay.deal:
        return [MissingTag.bridge_contract(at)]
    if replay.ranking is None:
        return [MissingTag.trump(at, replay.rules.game, replay.named_contract)]
    return [MissingTag.leader(at) if replay.leader is None else MissingTag.declarer(at)]
