"""Checks the auction, and the contract against it."""

from typing import NamedTuple

from whistfmt.game.auction import PASS, Auction, Contract, Pass
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Seat
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.dealing import IllegalBid, WrongContract
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import Tags
from whistfmt.record.values import REPORTED, Declarer, Unreadable


class Bidding(NamedTuple):
    caller: Seat | None  # who called first
    declarer: Declarer | None
    contract: Contract | Pass | None


def check_auction(deal: Block, rules: Rules, faults: list[Fault]) -> Bidding:
    declarer, contract, dealer, caller = (
        deal.declarer,
        deal.contract,
        deal.dealer,
        deal.first_caller,
    )
    out_of_turn: list[Fault] = []
    if dealer is not None and caller is None:
        caller = dealer.left
    elif dealer is not None and caller is not None and caller is not dealer.left:
        at = deal.calls[0].at if deal.calls else deal[Tags.first_caller].at
        out_of_turn.append(IllegalBid.out_of_turn(at, caller, dealer, deal[Tags.first_caller].at))
    auction, call_faults = _check_calls(deal, rules, caller)
    faults += call_faults + out_of_turn
    if not deal.calls and isinstance(contract, Contract) and contract.level < rules.min_bid:
        faults += [IllegalBid.contract_too_low(deal[Tags.contract].at, contract, rules)]
    if isinstance(contract, Contract) and contract.aces_bad and not rules.aces_bad:
        faults.append(WrongContract.aces_bad(deal[Tags.contract].at))
    if len(deal.calls) != 4 or call_faults:
        # A mistyped call may be the winning one, so the tags know better.
        return Bidding(caller, declarer, contract)
    bid, turn = auction.bid, auction.winning_turn
    named = None if contract == PASS else contract
    if contract and not (bid.allows(named) if bid and named else not bid and not named):
        faults.append(WrongContract.not_bid(deal[Tags.contract].at, contract, bid))
    if bid is None or turn is None:
        return Bidding(caller, declarer, PASS)
    seats_are_sure = not deal.is_unreadable(Tags.first_caller) and not (out_of_turn and declarer)
    if caller is not None and seats_are_sure:
        winner = caller.clockwise[turn]
        if declarer and declarer not in (Declarer.at(winner), Declarer(winner.side)):
            at = deal[Tags.declarer].at
            faults.append(WrongContract.declarer(at, declarer, winner, bid, caller))
        declarer = Declarer.at(winner)
    return Bidding(caller, declarer, bid.completed_by(named))


def _check_calls(deal: Block, rules: Rules, caller: Seat | None) -> tuple[Auction, list[Fault]]:
    """A call that is illegal, or no call at all, counts as a pass."""
    auction, calls = Auction(rules), deal.calls
    words = [(each.at, each.call) for each in calls if isinstance(each.call, Unreadable)]
    faults: list[Fault] = [BadValue.not_a_call(at, w) for at, w in words[:4] if w is not REPORTED]
    must_bid = False
    for turn, written in enumerate(calls[:4]):
        made = written.under(rules)
        call = PASS if isinstance(made, Unreadable) else made
        objection = auction.objection(call)
        if objection and call != PASS:
            seat = None if caller is None else caller.clockwise[turn]
            faults.append(IllegalBid.not_allowed(written.at, seat, call, auction))
        must_bid = objection == "must bid" and not faults
        auction = auction.after(PASS if objection else call)
    if calls and not words:
        if len(calls) != 4 and not deal.lacks_text:
            faults.append(IllegalBid.not_four_calls(calls[:5][-1].at, len(calls)))
        elif must_bid and len(calls) == 4:
            faults.append(IllegalBid.dealer_passed(calls[3].at))
    return auction, faults
