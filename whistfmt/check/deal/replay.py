"""Follows one deal exactly as it is written, with a pass for each concern."""

from dataclasses import dataclass, field

from whistfmt.check.deal import claims
from whistfmt.check.deal.as_played import rows_as_played
from whistfmt.check.deal.auction import check_auction
from whistfmt.check.deal.end_positions import check_what_went_before, rules_for
from whistfmt.check.deal.play import check_play
from whistfmt.check.deal.rows import Row, books_won, seat_rows, well_formed_tricks
from whistfmt.check.hands import holdings as held
from whistfmt.check.hands.counting import overfull_suits
from whistfmt.check.hands.exchange import check_exchange
from whistfmt.check.hands.holdings import Holdings, check_cards_held, check_discards, check_pack
from whistfmt.check.hands.unknown_cards import UnknownCards
from whistfmt.check.hands.unseen_play import tricks_possible
from whistfmt.game.auction import PASS, Contract, Pass
from whistfmt.game.cards import JOKERS, SUIT_OF, CardSet, Trump, cards_in
from whistfmt.game.points import Renege
from whistfmt.game.position import Position
from whistfmt.game.ranking import Ranking, ranking_for, ranking_of
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import SEATS, SIDES, Seat, Side
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import WrongResult
from whistfmt.record.faults.dealing import BadDiscard, IllegalBid, WrongContract, WrongTrump
from whistfmt.record.faults.play import ImpossiblePlay, WrongLeader
from whistfmt.record.faults.tags import MissingTag
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import BRIDGE_CONTRACT, DEAL_TAGS, LISTED, Tags
from whistfmt.record.values import AS_PLAYED, Declarer

# With one of these unreadable, what the play lacks may be in it.
_TAGS_THE_PLAY_NEEDS = [LISTED[name] for name in DEAL_TAGS - {"Deal", "Result", "Score", "Total"}]


@dataclass(slots=True)
class Replay:
    """All that follows from a deal's tags. None is what they do not tell."""

    deal: Block
    rules: Rules
    rotation: Trump | None  # the trump whose turn it is
    faults: list[Fault]
    holdings: Holdings
    dealt: list[CardSet]  # the hands and kitty, as far as they are known before the play
    dealer: Seat | None
    first_caller: Seat | None = None
    declarer: Declarer | None = None
    contract: Contract | Pass | None = None
    ranking: Ranking | None = None
    leader: Seat | None = None
    rightful_leader: Seat | None = None  # the same, unless the first lead is marked ^L
    rows: list[Row] = field(default_factory=list)
    played: list[CardSet] = field(default_factory=list)
    possible_books: range | None = None  # for NS, if the play was followed
    claimed_books: range = range(0)  # for NS, by Result
    wrong_claims: list[Fault] = field(default_factory=list)
    reneges: list[Renege] = field(default_factory=list)  # those that are penalised
    reneges_in_doubt: list[Renege] = field(default_factory=list)  # unmarked, or marked wrongly
    # The hint search sets these two.
    stop: Fault | None = None  # why the play cannot be followed to its end
    corrected: "Replay | None" = None  # with the suggested edits made; never scored

    @property
    def trump(self) -> Trump | None:
        return self.ranking.trump if self.ranking else None

    @property
    def declarers(self) -> Side | None:
        return self.declarer.side if self.declarer else None

    @property
    def declarer_seat(self) -> Seat | None:
        return self.declarer.seat if self.declarer else None

    @property
    def kitty_owners(self) -> Side | None:
        """The side whose book the discards are."""
        if self.rules.kitty_book == "declarer":
            return self.declarers
        won = books_won(self.rows[:1])
        return SIDES[won[1]] if any(won) else None

    @property
    def thrown_in(self) -> bool:
        return self.contract == PASS

    @property
    def named_contract(self) -> Contract | None:
        return None if self.contract == PASS else self.contract

    def followed_rows(self) -> list[Row]:
        """The tricks before the one at which the play can no longer be followed."""
        if self.possible_books is None:
            return []
        return self.rows[: (self.stop.trick or 1) - 1] if self.stop else self.rows


def replay_deal(deal: Block, rules: Rules, rotation: Trump | None) -> Replay:
    faults: list[Fault] = []
    rules = rules_for(deal, rules, faults)
    holdings = check_pack(deal, rules, faults)
    replay = Replay(deal, rules, rotation, faults, holdings, holdings.known.copy(), deal.dealer)
    if deal.void is not None:
        return replay
    if faults and (fault := held.wrong_hand_size(deal, rules)):
        replay.faults, replay.declarer, replay.contract = [fault], deal.declarer, deal.contract
        _check_claims(replay)
        return replay
    if rules.game == WHIST:
        _open_whist(replay)
    else:
        _open_bid_whist(replay)
    if replay.thrown_in:
        faults += _nothing_after_passing(deal)
        return replay
    column = _find_leader(replay)
    if deal.tricks:
        _seat_the_cards(replay, column)
    if (rules.nt_jokers == "exchange" or Tags.exchanges in deal) and not rules.end_position:
        contract, declarer = replay.named_contract, replay.declarer_seat
        faults += check_exchange(deal, rules, contract, declarer, holdings, replay.rows)
    if replay.rows:
        replay.played = check_cards_held(replay.rows, holdings, rules.pack, faults)
    if replay.dealer is not None:
        faults += held.check_turn_up(deal, rules, replay.dealer, holdings)
    holdings.place_the_rest()
    if deal.tricks:
        _follow_play(replay)
    _check_claims(replay)
    return replay


def _first_known(*seats: Seat | None) -> Seat | None:
    for seat in seats:
        if seat is not None:
            return seat
    return None


def _first_column(deal: Block) -> Seat | None:
    columns = deal.columns
    return None if columns == AS_PLAYED else columns


def _written_leaders(deal: Block) -> tuple[Seat | None, Seat | None]:
    """Whose first lead it was by the Play tag, and by the first trick."""
    in_tag, tricks = deal.first_leader, deal.tricks
    marked = tricks[0].led_out_of_turn() if tricks else None
    if marked is None or (marked and tricks[0].leader is not None):
        return in_tag, tricks[0].leader if tricks else None
    # After a lead out of turn, Play may name either the seat that led or the one that should have.
    return (None if in_tag is _leader_out_of_turn(deal, in_tag) else in_tag), None


def _leader_out_of_turn(deal: Block, column: Seat | None) -> Seat | None:
    """In the first trick."""
    trick = deal.tricks[0]
    index, first = trick.led_out_of_turn(), _first_known(_first_column(deal), column)
    first = None if deal.columns == AS_PLAYED else first
    if index is None or trick.leader is not None or first is None:
        return trick.leader if index == 0 else None
    return first.clockwise[index % 4]


def _find_trump(deal: Block, rotation: Trump | None, faults: list[Fault]) -> Trump | None:
    """In Whist the rotation sets trumps, or else the turn-up, or else the Trump tag."""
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
    deal = replay.deal
    if trump := _find_trump(deal, replay.rotation, replay.faults):
        replay.ranking = ranking_for(trump)
    if replay.rules.end_position:  # any seat may have the lead by now
        return
    if replay.dealer is None:
        if (leader := _first_known(*_written_leaders(deal))) is not None:
            replay.dealer = leader.right
        elif deal.turn_up and (holder := replay.holdings.holder(deal.turn_up)) is not None:
            replay.dealer = SEATS[holder]
    if replay.dealer is not None:
        replay.leader = replay.dealer.left


def _open_bid_whist(replay: Replay) -> None:
    deal, rules = replay.deal, replay.rules
    replay.first_caller, replay.declarer, replay.contract = check_auction(
        deal, rules, replay.faults
    )
    if replay.dealer is None and replay.first_caller is not None:
        replay.dealer = replay.first_caller.right
    if (contract := replay.named_contract) and contract.trump and contract.direction:
        replay.ranking = ranking_of(contract, rules)
    if rules.end_position:
        replay.faults += check_what_went_before(
            deal, rules, replay.declarers, replay.trump, replay.holdings
        )
        return
    if rules.first_lead == "eldest":
        replay.leader = None if replay.dealer is None else replay.dealer.left
    elif replay.declarer_seat is not None:
        replay.leader = replay.declarer_seat
    elif (leader := _first_known(*_written_leaders(deal))) is not None:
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


def _find_leader(replay: Replay) -> Seat | None:
    """Checks who leads first, and returns the first column's seat. Play goes on as written."""
    deal, by_rules = replay.deal, replay.leader
    in_tag, headed = _written_leaders(deal)
    due = _first_known(by_rules, in_tag)
    for seat in (in_tag, headed):
        if due is not None and seat is not None and seat is not due:
            at = deal[Tags.first_leader].at if seat is in_tag else deal.tricks[0].place(None)
            reason = replay.rules.first_lead if by_rules is not None else None
            if reason and BRIDGE_CONTRACT in deal:
                replay.faults.append(WrongLeader.first_lead_at_bridge(at, 1, seat, due))
            else:
                replay.faults.append(WrongLeader.first_lead(at, 1, seat, due, reason))
            break
    replay.leader = replay.rightful_leader = _first_known(headed, in_tag, due)
    column = _first_known(_first_column(deal), deal.first_leader, replay.leader)
    if (
        deal.tricks
        and deal.tricks[0].notes
        and (seat := _leader_out_of_turn(deal, column)) is not None
    ):
        if seat is due:
            at = deal.tricks[0].place(deal.tricks[0].led_out_of_turn())
            replay.faults.append(WrongLeader.was_in_turn(at, 1, seat))
        replay.leader = seat
    return _first_known(column, replay.leader)


def _seat_the_cards(replay: Replay, column: Seat | None) -> None:
    deal, rules = replay.deal, replay.rules
    tricks = well_formed_tricks(deal, rules, replay.faults)
    if column is None or (rules.kitty_size and replay.declarer_seat is None):
        return
    if deal.is_unreadable(Tags.columns, Tags.first_leader) and any(
        t.leader is None for t in tricks
    ):
        return
    if deal.columns != AS_PLAYED:
        replay.rows = seat_rows(tricks, column)
    elif replay.ranking and replay.leader is not None:
        known = replay.ranking, replay.holdings, replay.declarer_seat
        replay.rows = rows_as_played(tricks, replay.leader, rules, *known)


def _follow_play(replay: Replay) -> None:
    deal, rows, holdings = replay.deal, replay.rows, replay.holdings
    if not rows or replay.ranking is None or replay.leader is None:
        replay.faults += _missing_tag(replay)
        return
    is_partial = sum(replay.played).bit_count() < 4 * len(rows)
    if is_partial and all(isinstance(fault, BadValue) for fault in replay.faults):
        _fill_last_cards(replay)
    all_marked = Tags.reneges not in deal or (
        not deal.is_unreadable(Tags.reneges)
        and len(deal.reneges or ()) <= sum(row.is_marked(seat) for row in rows for seat in SEATS)
    )
    hands = [cards & ~holdings.discards for cards in holdings.known[:4]]
    position = Position(replay.rules, replay.dealer, hands)
    position.start_play(replay.ranking, replay.leader)
    unknown = UnknownCards(position, holdings, replay.played, all_marked)
    replay.faults += check_play(position, rows, unknown)
    end_position = replay.rules.end_position
    can_count = (
        holdings.unplaced and not replay.faults and (not end_position or end_position.size_is_known)
    )
    if can_count and (overfull := overfull_suits(unknown, holdings)):
        replay.faults.append(ImpossiblePlay.no_room(deal[Tags.first_leader].at, *overfull))
    won = books_won(rows)
    if replay.rules.kitty_size and (owner := replay.kitty_owners) is not None:
        won[owner] += 1
    replay.possible_books = range(won[0], replay.rules.books - won[1] + 1)


def _fill_last_cards(replay: Replay) -> None:
    """A seat's only unknown card is the one that it never plays."""
    holdings = replay.holdings
    for seat in SEATS if len(replay.rows) == replay.rules.hand_size else ():
        left = holdings.known[seat] & ~holdings.discards & ~replay.played[seat]
        in_doubt = holdings.unknown_count[seat] or holdings.unnamed_discards[seat]
        if left.bit_count() == 1 and not (in_doubt or holdings.maybe_taken[seat]):
            row = next(row for row in replay.rows if row.cards[seat] is None)
            if not replay.deal.reneges or row.is_marked(seat):
                row.set_card(seat, cards_in(left)[0])
                replay.played[seat] |= left


def _missing_tag(replay: Replay) -> list[Fault]:
    causes = (WrongContract, IllegalBid, WrongTrump)
    is_explained = any(isinstance(fault, causes) for fault in replay.faults)
    if is_explained or replay.deal.is_unreadable(*_TAGS_THE_PLAY_NEEDS):
        return []
    at = replay.deal[Tags.first_leader].at
    if replay.ranking is None and BRIDGE_CONTRACT in replay.deal:
        return [MissingTag.bridge_contract(at)]
    if replay.ranking is None:
        return [MissingTag.trump(at, replay.rules.game, replay.named_contract)]
    return [MissingTag.leader(at) if replay.leader is None else MissingTag.declarer(at)]


def _narrow_possible_books(replay: Replay) -> None:
    """Trick by trick, unknown cards may seem to allow a Result that no whole play gives."""
    rules, rows, holdings = replay.rules, replay.rows, replay.holdings
    if not (replay.ranking and replay.leader is not None and any(None in r.cards for r in rows)):
        return
    hands = [cards & ~holdings.discards for cards in holdings.known[:4]]
    if holdings.swaps or any(hand.bit_count() != rules.hand_size for hand in hands):
        return
    notes = (note for row in rows for note in (row.written.notes or {}).values())
    if replay.deal.reneges or any(note.prefix for note in notes):
        return  # the search knows only legal play
    if rules.kitty_size and not rules.kitty_is_declarers:
        return
    kitty = int(bool(rules.kitty_size) and replay.declarers is Side.NS)
    unplayed, claimed = rules.hand_size - len(rows), replay.claimed_books
    in_rows = range(claimed.start - kitty - unplayed, claimed.stop - kitty)
    if claimed and (won := tricks_possible(rows, hands, replay.leader, replay.ranking, in_rows)):
        replay.possible_books = range(won.start + kitty, won.stop + kitty + unplayed)


def _check_claims(replay: Replay) -> None:
    deal, rules = replay.deal, replay.rules
    if result := deal.result:
        claimed = claims.claimed_books(result, rules, replay.declarers, replay.named_contract)
        allowed = claims.books_allowed(rules, replay.declarers)
        replay.claimed_books = claims.overlap(claimed, allowed)
        if replay.possible_books and len(replay.possible_books) > 1 and not replay.faults:
            _narrow_possible_books(replay)
        replay.wrong_claims += claims.check_result(
            deal, rules, claimed, replay.possible_books, replay.declarers
        )
    if deal.honours:
        hands = replay.holdings.known
        replay.wrong_claims += claims.check_honours(deal, rules, replay.trump, hands)
    with_marks = [row for row in replay.rows if row.written.notes]
    if with_marks or replay.faults or deal.reneges:
        reneges = claims.check_reneges(deal, rules, replay.rows, replay.faults)
        replay.reneges, replay.reneges_in_doubt = reneges
