"""Bid Whist's questions before the play: the calls, the contract, the kitty and the discards."""

import re
from collections.abc import Sequence

from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.questions.opening import SEAT_NAMES
from whistfmt.entry.questions.question import Question, first_word
from whistfmt.game.auction import PASS, Auction, Contract
from whistfmt.game.cards import NO_TRUMP, SUIT_NAMES, SUITS, cards_in
from whistfmt.game.rules import BID_WHIST
from whistfmt.notation.deals import read_notation
from whistfmt.notation.parser import read_part
from whistfmt.notation.tidy import tidied
from whistfmt.record.corrections import NewText
from whistfmt.record.faults.dealing import IllegalBid
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import START
from whistfmt.record.tags import SPELLINGS, Tags
from whistfmt.record.values import Declarer, Unreadable, WrittenCall
from whistfmt.record.words import counted, listed, quoted

# An auction with under four calls is an error, so until then they are kept in a comment.
_SO_FAR = re.compile(r" \{calls so far: ([^{}]*)\}")
_DIRECTIONS = {"u": "up", "h": "up", "d": "down", "l": "down"}
_MOST_WORDS_IN_A_NAME = 12


def calls_so_far(draft: Draft) -> Auction:
    auction, tag = Auction(draft.rules), draft.deal.get(Tags.first_caller)
    found = _SO_FAR.match(draft.text, int(tag.at[1])) if tag else None
    try:
        return _after(auction, found[1], draft) if found else auction
    except RefusedError:  # the comment has been changed by hand, so it is the author's
        return auction


def _after(auction: Auction, text: str, draft: Draft) -> Auction:
    block = next(read_notation(tidied(f'[Auction "?"]\n{text}')))
    calls = block.calls
    if block.faults or not calls or len(block.tags) > 1 or any(c.mark or c.comments for c in calls):
        first = next((word for word in text.split() if not _is_call(word)), text)
        raise RefusedError.of(BadValue.not_a_call(START, Unreadable(first)))
    for written in calls:
        call, turn, caller = (
            written.under(draft.rules),
            len(auction.calls),
            draft.replay.first_caller,
        )
        if isinstance(call, Unreadable):
            raise RefusedError.of(BadValue.not_a_call(START, call))
        if written.is_bare_boston and draft.rules.bids != "numbers":
            raise RefusedError("Boston is a bid of 7, and needs a direction", "as in boston low.")
        if turn == 4:
            raise RefusedError("that makes more than four calls", "each seat calls once.")
        if auction.objection(call):
            seat = None if caller is None else caller.clockwise[turn]
            if call == PASS:
                raise RefusedError.of(IllegalBid.dealer_passed(START))
            raise RefusedError.of(IllegalBid.not_allowed(START, seat, call, auction))
        auction = auction.after(call)
    return auction


def _is_call(word: str) -> bool:
    written = read_part(WrittenCall, word)
    return written is not None and not (written.mark or isinstance(written.call, Unreadable))


def ask_call(draft: Draft) -> Question | None:
    deal, replay = draft.deal, draft.replay
    is_past = (
        deal.calls or deal.declarer or deal.contract or deal.tricks or draft.rules.end_position
    )
    if draft.rules.game != BID_WHIST or is_past or "calls" in draft.skipped:
        return None
    auction, caller = calls_so_far(draft), replay.first_caller
    turn = len(auction.calls)

    def choices(before: str) -> Sequence[str]:
        so_far = _after(auction, before, draft) if before.strip() else auction
        return list(map(str, so_far.legal_calls())) if len(so_far.calls) < 4 else []

    def are_calls(text: str) -> bool:
        return bool(turn) or split_bidder(draft, text.split())[0] is None

    return Question(
        f"Call {turn + 1}" if caller is None else f"{draft.name_of(caller.clockwise[turn])} calls",
        "p, 4up, 4lo or 4no, one or several" + ("" if turn else "; or Enter if they are unknown"),
        lambda text: _with_calls(draft, _after(auction, text, draft)),
        choices,
        None if turn else lambda: draft.skipping("calls"),
        are_calls,
    )


def _with_calls(draft: Draft, auction: Auction) -> Draft:
    if Tags.first_caller not in draft.deal:
        draft = draft.with_value(Tags.first_caller, draft.replay.first_caller)
    end, calls = int(draft.deal[Tags.first_caller].at[1]), " ".join(map(str, auction.calls))
    old = _SO_FAR.match(draft.text, end) if calls_so_far(draft).calls else None
    text = f"\n{calls}" if len(auction.calls) == 4 else f" {{calls so far: {calls}}}"
    draft = draft.edited([NewText((end, old.end() if old else end), text)]).require_valid()
    if draft.replay.declarer:
        return draft.with_value(Tags.declarer, draft.replay.declarer)
    return draft.with_value(Tags.contract, PASS) if draft.replay.thrown_in else draft


def split_bidder(draft: Draft, words: list[str]) -> tuple[Declarer | None, list[str]]:
    """The seat or side that the first words name, and the rest."""
    for count in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
        if bidder := draft.read(Tags.declarer, " ".join(words[:count]).rstrip(":,")).value:
            return bidder, words[count:]
    return None, words


def nobody_is_called(draft: Draft, word: str) -> RefusedError:
    unreadable = draft.read(Tags.declarer, word.lower() if word != "WE" else word).unreadable
    if unreadable and unreadable.reason:
        return RefusedError(unreadable.reason, unreadable.remedy)
    if word.lower() in SPELLINGS:
        hint = f"give a tag a line of its own, with a colon before any words: {word.lower()}: final"
        return RefusedError(f"{quoted(word)} is not us, them or a name, so this is no deal", hint)
    names = [n for n in (*draft.header.players.values(), *draft.header.teams.values()) if n]
    hint = f"the names here are {listed(names)}." if names else "for players' names, first enter "
    hint += "" if names else "them clockwise from North, as in: names Ada, Ben, Cleo, Dev"
    return RefusedError(f"{quoted(word)} is not us, them, a seat or a name at this table", hint)


def ask_declarer(draft: Draft) -> Question | None:
    replay = draft.replay
    is_known = replay.declarer if replay.rules.end_position else replay.declarer_seat is not None
    if replay.rules.game != BID_WHIST or is_known:
        return None

    def answer(text: str) -> Draft:
        bidder, rest = split_bidder(draft, text.split())
        if bidder is None:
            raise nobody_is_called(draft, text.split()[0])
        if bidder.seat is None and not replay.rules.end_position:
            hint = "name the seat or the player; for the score alone, use record --scores."
            raise RefusedError(f"{bidder} is a side, and the play needs the declarer's seat", hint)
        declared = draft.with_value(Tags.declarer, bidder).require_valid()
        return _with_contract(declared, " ".join(rest)) if rest else declared

    help = "a seat or a player's name, and perhaps the contract, as in: South 4 low hearts"
    return Question("Declarer", help, answer, SEAT_NAMES)


def ask_contract(draft: Draft) -> Question | None:
    replay = draft.replay
    if replay.rules.game != BID_WHIST or replay.ranking:
        return None
    known, suits = replay.named_contract, [SUIT_NAMES[suit] for suit in SUITS]
    if known and known.trump:
        prompt, help, choices = f"{known}, up or down", "u or d", ["uptown", "downtown"]
    elif known and known.direction:
        prompt, help, choices = f"{known} in", "the trump suit: s, h, d or c", suits
    else:
        prompt, choices = f"Contract for {known}" if known else "Contract", []
        help = f"such as {'' if known else '4 '}low hearts, or {'' if known else '5 '}no trump high"
    return Question(prompt, help, lambda text: _with_contract(draft, text), first_word(choices))


def _with_contract(draft: Draft, text: str) -> Draft:
    """The bid has said a part of it already."""
    known = draft.replay.named_contract
    named = draft.read(Tags.contract, text).value
    if known and named is None:
        rest = _DIRECTIONS.get(text.lower(), text) if known.trump else text
        named = draft.read(Tags.contract, f"{known.level} {rest}").value
        if named is None:
            lacks = "a direction" if known.trump else "a suit" if known.direction else "a contract"
            raise RefusedError(f"{quoted(text)} is not {lacks}")
    named = named or draft.value(Tags.contract, text)
    if known and isinstance(named, Contract):
        direction = named.direction or (known.direction if named.trump != NO_TRUMP else None)
        named = named._replace(direction=direction, trump=named.trump or known.trump)
    return draft.with_value(Tags.contract, named).require_valid()


def ask_kitty(draft: Draft) -> Question | None:
    """The kitty and then the discards, where the declarer's hand is known."""
    replay, deal, size = draft.replay, draft.deal, draft.rules.kitty_size
    seat, held = replay.declarer_seat, replay.holdings
    if not size or seat is None or not replay.dealt[seat] or deal.tricks or Tags.discard in deal:
        return None
    needs_kitty = held.unknown_count[seat] and Tags.kitty.name not in draft.skipped
    kind = Tags.kitty if needs_kitty else Tags.discard
    if kind.name in draft.skipped:
        return None
    cards = 0 if needs_kitty else held.known[seat]
    cards |= held.unplaced if held.unknown_count[seat] else 0
    return Question(
        "Kitty" if needs_kitty else f"{draft.name_of(seat)} discards",
        f"{counted(size, 'card')} on one line; or Enter if they are unknown",
        lambda text: draft.with_value(kind, draft.value(kind, text)).require_valid(),
        lambda before: [card for card in cards_in(cards) if card not in before.upper().split()],
        lambda: draft.skipping(kind.name),
    )
