"""Checks Result, Honours and Renege against the cards."""

from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import Row
from whistfmt.check.hands.unseen_play import tricks_possible
from whistfmt.game.auction import Contract
from whistfmt.game.cards import BOOKS
from whistfmt.game.points import NO_HONOURS, Renege, books_to_make, count_books, possible_honours
from whistfmt.game.position import Position
from whistfmt.game.rules import BID_WHIST, WHIST, Rules
from whistfmt.game.seats import Pair, Side
from whistfmt.record.faults import Fault, of_kind
from whistfmt.record.faults.claims import WrongHonours, WrongResult
from whistfmt.record.faults.play import FalseRenege, UnmarkedRenege
from whistfmt.record.faults.values import BadValue
from whistfmt.record.tags import Tag, Tags
from whistfmt.record.values import (
    SET,
    BooksInOrder,
    BooksOverBid,
    BooksOverSix,
    DeclarersBooks,
    Result,
    SideBooks,
)


def check_claims(replay: Replay) -> None:
    """Gives the replay the books and the reneges that its tags claim, and the faults in them."""
    deal, rules = replay.deal, replay.rules
    if deal.result:
        claimed = claimed_books(deal.result, rules, replay.declarers, replay.named_contract)
        replay.claimed_books = overlap(claimed, books_allowed(rules, replay.declarers))
        if replay.possible_books and len(replay.possible_books) > 1 and not replay.faults:
            replay.possible_books = _books_by_legal_play(replay) or replay.possible_books
        replay.wrong_claims += _check_result(
            replay, deal[Tags.result], claimed, replay.possible_books
        )
    if deal.honours:
        replay.wrong_claims += _check_honours(replay, deal.honours)
    rows_with_notes = [row for row in replay.rows if row.written.notes]
    if replay.faults or deal.reneges or rows_with_notes:
        _check_reneges(replay, rows_with_notes)


def check_claim_makes_sense(replay: Replay, claim: Tag[Result]) -> list[Fault]:
    """Returns the faults of an alternative's result that no play of this deal could have."""
    assert claim.value
    claimed = claimed_books(claim.value, replay.rules, replay.declarers, replay.named_contract)
    return _check_result(replay, claim, claimed, possible=None)


def claimed_books(
    result: Result, rules: Rules, declarers: Side | None, contract: Contract | None
) -> range:
    """Returns NS's books by this Result. The range is empty where they cannot be told."""
    total, taken = rules.books, rules.books_taken
    if _is_ambiguous(result, declarers) or not rules.hand_size_is_known:
        return range(0)
    if isinstance(result, SideBooks):
        ns = total - (result.ew or 0) if result.ns is None else result.ns
        return range(ns, ns + 1) if result.ew in (None, total - ns) else range(0)
    if declarers is None:
        return range(0)
    if isinstance(result, DeclarersBooks):
        least = most = result.books
    elif taken and (whole := _in_whole_deal(result, contract)):
        least, most = whole[0] - taken[declarers], whole[1] - taken[declarers]
    else:
        return range(0)
    if declarers is Side.EW:
        least, most = total - most, total - least
    return range(least, most + 1)


def _in_whole_deal(result: Result, contract: Contract | None) -> tuple[int, int] | None:
    """Returns the declarers' fewest and most books, by a result that counts from six or the bid."""
    if isinstance(result, BooksOverSix):
        return result.books + 6, result.books + 6
    if contract is None:
        return None
    needed = books_to_make(contract)
    if isinstance(result, BooksOverBid):
        return needed + result.books, needed + result.books
    return (0, needed - 1) if result == SET else (needed, BOOKS)


def _is_ambiguous(result: Result, declarers: Side | None) -> bool:
    return isinstance(result, BooksInOrder) and declarers is Side.EW


def books_allowed(rules: Rules, declarers: Side | None) -> range:
    """Returns the books that NS can end with, before any card is played."""
    return books_still_possible(count_books(rules, declarers, ()), rules)


def books_still_possible(won: Pair, rules: Rules) -> range:
    """Returns the books that NS can end with, when the two sides have won these."""
    return range(won[Side.NS], rules.books - won[Side.EW] + 1)


def overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def _books_by_legal_play(replay: Replay) -> range | None:
    """Returns the books that NS can have won, if no legal play gives those that Result claims.

    Trick by trick, unknown cards may seem to allow a Result that no whole play gives.
    """
    rules, rows, claimed = replay.rules, replay.rows, replay.claimed_books
    hands = replay.holdings.hands_at_first_lead()
    if not (claimed and replay.ranking and any(None in row.cards for row in rows)):
        return None
    if replay.holdings.swaps or any(hand.bit_count() != rules.hand_size for hand in hands):
        return None
    notes = (note for row in rows for note in (row.written.notes or {}).values())
    is_irregular = replay.deal.reneges or any(note.prefix for note in notes)
    if is_irregular or (rules.kitty_size and not rules.kitty_is_declarers):
        return None  # the search knows only legal play, and tricks that are worth one book
    start = Position(rules, None, hands)
    start.start_play(replay.ranking, replay.leader)
    kitty = replay.books_after(0)[Side.NS]
    unplayed = rules.hand_size - len(rows)
    in_rows = range(claimed.start - kitty - unplayed, claimed.stop - kitty)
    won = tricks_possible(start, rows, in_rows)
    return range(won.start + kitty, won.stop + kitty + unplayed) if won else None


def _check_result(
    replay: Replay, tag: Tag[Result], claimed: range, possible: range | None
) -> list[Fault]:
    rules, result = replay.rules, tag.value
    names_side = isinstance(result, SideBooks)
    if not names_side and rules.game == WHIST:
        return [BadValue.result_names_no_side(tag.at, tag.text)]
    if isinstance(result, BooksInOrder) and _is_ambiguous(result, replay.declarers):
        return [BadValue.books_in_either_order(tag.at, result)]
    if not rules.hand_size_is_known:
        return []
    is_miscounted = names_side and not claimed
    if possible is not None:
        is_wrong = is_miscounted or (claimed and not overlap(claimed, possible))
        return [WrongResult.not_reached(tag.at, tag.text, possible, rules)] if is_wrong else []
    if is_miscounted:
        return [BadValue.result_miscounted(tag.at, tag.text, rules)]
    if not claimed or overlap(claimed, books_allowed(rules, replay.declarers)):
        return []
    if rules.end_position:
        return [WrongResult.beyond_the_ending(tag.at, tag.text, rules.books)]
    is_short = isinstance(result, BooksOverBid) and result.books < 0
    return [WrongResult.impossible(tag.at, tag.text, claimed[0] in range(BOOKS + 1), is_short)]


def _check_honours(replay: Replay, claim: Pair) -> list[Fault]:
    at, trump, hands = replay.deal[Tags.honours].at, replay.trump, replay.holdings.known
    if claim == NO_HONOURS:
        return []
    if not replay.rules.honours:
        return [BadValue.honours_not_in_rules(at)]
    if trump is None or claim in possible_honours(trump, hands):
        return []
    return [WrongHonours.not_held(at, claim, trump, hands)]


def _check_reneges(replay: Replay, rows_with_notes: list[Row]) -> None:
    """Pairs the Renege tag's entries with the marks, and sorts out which reneges are penalised."""
    deal, rules, rows, faults = replay.deal, replay.rules, replay.rows, replay.faults
    entries = dict(enumerate(deal.reneges or ()))  # those not yet paired with a mark
    foreign = [each.penalty for each in entries.values() if each.penalty in ("add", "deduct")]
    if rules.game == BID_WHIST and foreign:
        faults.append(BadValue.whist_penalty(deal[Tags.reneges].at, foreign[0]))
    false_marks = {(fault.trick, fault.seat) for fault in of_kind(faults, FalseRenege)}
    called: list[tuple[int, Renege]] = []  # each with its place in the tag, or -1
    in_doubt = []
    for row in rows_with_notes:
        for seat in filter(row.is_marked, row.seats()):
            index = next((n for n, entry in entries.items() if entry.side is seat.side), -1)
            renege = entries.pop(index, Renege(seat.side))
            if (row.number, seat) in false_marks:
                in_doubt.append(renege)
            else:
                called.append((index, renege))
    unmarked = [fault.seat.side for fault in of_kind(faults, UnmarkedRenege)]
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
    if rules.game == WHIST:  # where the order of the penalties can change the points
        called.sort(key=lambda pair: pair[0])
    replay.reneges = [renege for _, renege in called]
    replay.reneges_in_doubt = in_doubt + [Renege(side) for side in unmarked]
