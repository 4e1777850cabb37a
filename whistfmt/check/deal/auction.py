"""Checks the auction, and the contract against it."""

from whistfmt.check.deal.replay import Replay
from whistfmt.check.legality.verifiers import verify_call, verify_contract
from whistfmt.game.auction import PASS, Auction
from whistfmt.game.position import Position
from whistfmt.game.seats import Seat
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.dealing import IllegalBid, WrongContract
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import Tags
from whistfmt.record.values import REPORTED, Declarer, Unreadable


def check_auction(replay: Replay) -> list[Fault]:
    """Gives the replay its dealer, declarer and contract, and returns the auction's faults.

    Where the calls are not four legal ones, a mistyped one may be the winner, so the tags stand.
    """
    deal, rules = replay.deal, replay.rules
    # The calls go round as they are written, even if that is not from the dealer's left.
    last_caller = deal.dealer if deal.first_caller is None else deal.first_caller.right
    caller = replay.first_caller = None if last_caller is None else last_caller.left
    if replay.dealer is None:
        replay.dealer = last_caller
    position = Position(rules, last_caller, (0, 0, 0, 0))
    named, contract = deal.declarer, deal.contract
    replay.declarer, replay.contract = named, contract
    faults = _make_calls(deal, position)
    replay.auction = position.auction
    is_whole = len(deal.calls) == 4 and not faults
    is_unfinished = bool(deal.auction_stop) and len(deal.calls) < 4 and not faults
    seat_is_read = not deal.is_unreadable(Tags.first_caller)
    is_in_turn = True
    if caller is not None and deal.dealer is not None and caller is not deal.dealer.left:
        tag_at = deal[Tags.first_caller].at
        at = deal.calls[0].at if deal.calls else tag_at
        faults.append(IllegalBid.out_of_turn(at, caller, deal.dealer, tag_at))
        is_in_turn = False
    if contract:
        at = deal[Tags.contract].at
        if (
            contract != PASS
            and contract.level < rules.min_bid
            and (is_unfinished or not deal.calls)
        ):
            faults.append(IllegalBid.contract_too_low(at, contract, rules))
        faults += verify_contract(at, contract, rules, position.auction if is_whole else None)
    if is_unfinished and deal.calls and not faults:
        return _check_against_unfinished(deal, position.auction, caller if seat_is_read else None)
    if not is_whole:
        return faults
    bid, winner = position.auction.bid, position.declarer
    replay.contract = bid.completed_by(replay.named_contract) if bid else PASS
    if bid and winner is not None and caller is not None and seat_is_read:
        if named and not is_in_turn:  # the seats are in doubt, so the Declarer tag knows better
            return faults
        if named and named not in (Declarer.at(winner), Declarer(winner.side)):
            at = deal[Tags.declarer].at
            faults.append(WrongContract.declarer(at, named, winner, bid, caller))
        replay.declarer = Declarer.at(winner)
    return faults


def _check_against_unfinished(deal: Block, auction: Auction, caller: Seat | None) -> list[Fault]:
    """Returns a fault if no way to finish this auction gives the contract, or the declarer."""
    contract, named, wins = deal.contract, deal.declarer, auction.possible_wins()
    if contract == PASS:
        wins = [] if auction.bid else wins
    elif contract:
        wins = [(turn, bid) for turn, bid in wins if bid.allows(contract)]
    if contract and not wins:
        return [WrongContract.out_of_reach(deal[Tags.contract].at, f"the contract {contract}")]
    if named and caller is not None:
        winners = [caller.clockwise[turn] for turn, _ in wins]
        if not any(named in (Declarer.at(seat), Declarer(seat.side)) for seat in winners):
            what = f"{named.name} the contract {contract}" if contract else f"{named.name} the bid"
            return [WrongContract.out_of_reach(deal[Tags.declarer].at, what)]
    return []


def _make_calls(deal: Block, position: Position) -> list[Fault]:
    """Returns the faults of the calls. One that is illegal, or no call at all, counts as a pass."""
    calls = deal.calls
    words = [(each.at, each.call) for each in calls if isinstance(each.call, Unreadable)]
    faults: list[Fault] = [
        BadValue.not_a_call(at, word) for at, word in words[:4] if word is not REPORTED
    ]
    if brackets := [at for at, word in words if word.text.startswith("(")]:
        faults = [BadValue.alternative_to_call(brackets[0])]
    for written in calls[:4]:
        read = written.under(position.rules)
        call = PASS if isinstance(read, Unreadable) else read
        wrong = verify_call(written.at, call, position)
        # The dealer may pass after a bid that is only mistyped.
        if call != PASS or not (words or faults or len(calls) > 4):
            faults += wrong
        position.call(PASS if wrong else call)
    stops_short = deal.auction_stop and len(calls) < 4
    if len(calls) not in (0, 4) and not (words or stops_short or deal.lacks_text):
        faults.append(IllegalBid.not_four_calls(calls[:5][-1].at, len(calls)))
    return faults
