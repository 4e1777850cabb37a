"""Checks Result, Honours and Renege against the cards."""

from whistfmt.check.deal.rows import Row
from whistfmt.game.auction import Contract
from whistfmt.game.cards import BOOKS, Trump
from whistfmt.game.points import NO_HONOURS, Renege, possible_honours
from whistfmt.game.rules import BID_WHIST, WHIST, Rules
from whistfmt.game.seats import Side, for_side
from whistfmt.record.faults import Fault
from whistfmt.record.faults.claims import WrongHonours, WrongResult
from whistfmt.record.faults.play import FalseRenege, UnmarkedRenege
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import Tags
from whistfmt.record.values import (
    SET,
    BooksInOrder,
    BooksOverBid,
    BooksOverSix,
    DeclarersBooks,
    Result,
    SideBooks,
)


def claimed_books(
    result: Result, rules: Rules, declarers: Side | None, contract: Contract | None
) -> range:
    """NS's books, by this Result. Empty where that cannot be told."""
    total, end_position = rules.books, rules.end_position
    if is_ambiguous(result, declarers) or (end_position and not end_position.size_is_known):
        return range(0)
    if isinstance(result, SideBooks):
        ns = total - (result.ew or 0) if result.ns is None else result.ns
        return range(ns, ns + (result.ew in (None, total - ns)))
    if declarers is None:
        return range(0)
    if isinstance(result, DeclarersBooks):
        least = most = result.books
    elif (whole := _in_whole_deal(result, contract)) and (not end_position or end_position.taken):
        before = end_position.taken[declarers] if end_position and end_position.taken else 0
        least, most = whole[0] - before, whole[1] - before
    else:
        return range(0)
    return range(total - most, total - least + 1) if declarers else range(least, most + 1)


def _in_whole_deal(result: Result, contract: Contract | None) -> tuple[int, int] | None:
    """The least and most of the declarers' books, by a result that goes by six or the bid."""
    if isinstance(result, BooksOverSix):
        return result.books + 6, result.books + 6
    if contract is None:
        return None
    needed = 6 + contract.level
    if isinstance(result, BooksOverBid):
        return needed + result.books, needed + result.books
    return (0, needed - 1) if result == SET else (needed, BOOKS)


def is_ambiguous(result: Result, declarers: Side | None) -> bool:
    return isinstance(result, BooksInOrder) and declarers is Side.EW


def books_allowed(rules: Rules, declarers: Side | None) -> range:
    """For NS, before any card is played. The kitty is usually the declarers' book."""
    ns, ew = (
        for_side(declarers, 1) if rules.kitty_is_declarers and declarers is not None else (0, 0)
    )
    return range(ns, rules.books - ew + 1)


def overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def check_result(
    deal: Tags, rules: Rules, claimed: range, possible: range | None, declarers: Side | None
) -> list[Fault]:
    result = deal.result
    if result is None:
        return []
    tag, by_side = deal[Tags.result], isinstance(result, SideBooks)
    if not by_side and rules.game == WHIST:
        return [BadValue.result_names_no_side(tag.at, tag.text)]
    if isinstance(result, BooksInOrder) and is_ambiguous(result, declarers):
        return [BadValue.books_in_either_order(tag.at, result)]
    if rules.end_position and not rules.end_position.size_is_known:
        return []
    miscounted, allowed = by_side and not claimed, books_allowed(rules, declarers)
    if possible is None and claimed and not overlap(claimed, allowed):
        if rules.end_position:
            return [WrongResult.beyond_the_ending(tag.at, tag.text, rules.books)]
        is_short = isinstance(result, BooksOverBid) and result.books < 0
        return [WrongResult.impossible(tag.at, tag.text, claimed[0] in range(BOOKS + 1), is_short)]
    if possible is None:
        return [BadValue.result_miscounted(tag.at, tag.text, rules)] if miscounted else []
    if miscounted or (claimed and not overlap(claimed, possible)):
        return [WrongResult.not_reached(tag.at, tag.text, possible, rules)]
    return []


def check_honours(deal: Tags, rules: Rules, trump: Trump | None, hands: list[int]) -> list[Fault]:
    claim = deal.honours
    if claim is None or claim == NO_HONOURS:
        return []
    if not rules.honours:
        return [BadValue.honours_not_in_rules(deal[Tags.honours].at)]
    if trump is None or claim in possible_honours(trump, hands):
        return []
    return [WrongHonours.not_held(deal[Tags.honours].at, claim, trump, hands)]


def check_reneges(
    deal: Tags, rules: Rules, rows: list[Row], faults: list[Fault]
) -> tuple[list[Renege], list[Renege]]:
    """The reneges that are penalised, and those that are unmarked or marked wrongly."""
    entries = dict(enumerate(deal.reneges or ()))  # those not yet paired with a mark
    foreign = [each.penalty for each in entries.values() if each.penalty in ("add", "deduct")]
    if rules.game == BID_WHIST and foreign:
        faults.append(BadValue.whist_penalty(deal[Tags.reneges].at, foreign[0]))
    false = {(fault.trick, fault.seat) for fault in faults if isinstance(fault, FalseRenege)}
    called: list[tuple[int, Renege]] = []
    in_doubt = []
    for row in rows:
        for seat in filter(row.is_marked, row.seats()) if row.written.notes else ():
            index = next((n for n, entry in entries.items() if entry.side is seat.side), -1)
            renege = entries.pop(index, Renege(seat.side))
            if (row.number, seat) in false:
                in_doubt.append(renege)
            else:
                called.append((index, renege))
    unmarked = [fault.seat.side for fault in faults if isinstance(fault, UnmarkedRenege)]
    for index, entry in entries.items():
        if entry.side in unmarked:
            unmarked.remove(entry.side)
            in_doubt.append(entry)
        elif len(rows) == rules.hand_size and all(None not in row.cards for row in rows):
            in_doubt.append(entry)
            faults.append(FalseRenege.entry_with_no_mark(deal[Tags.reneges].at, entry.side))
        else:
            # It lies in the part of the play that was not written down.
            called.append((index, entry))
    if rules.game == WHIST:
        called.sort(key=lambda pair: pair[0])
    return [renege for _, renege in called], in_doubt + [Renege(side) for side in unmarked]
