"""Bid Whist's questions before the play: the calls, the contract, the kitty and the discards."""

from collections.abc import Sequence
from functools import partial

from whistfmt.entry.edits.calls import awaits_call, with_calls
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.questions.question import Choices, Question, ask_tag, first_word
from whistfmt.game.auction import Call, Contract
from whistfmt.game.cards import NO_TRUMP, SUIT_NAMES, SUITS, CardSet, cards_in
from whistfmt.game.rules import BID_WHIST
from whistfmt.game.seats import SEATS
from whistfmt.notation.deals import read_notation
from whistfmt.notation.parser import read_part
from whistfmt.notation.tidy import tidied
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import START
from whistfmt.record.tags import SPELLINGS, Tags
from whistfmt.record.values import Declarer, Unreadable, WrittenCall
from whistfmt.record.words import counted, listed, quoted

_DIRECTIONS = {"u": "up", "h": "up", "d": "down", "l": "down"}
_MOST_WORDS_IN_A_NAME = 12


def ask_call(draft: Draft) -> Question | None:
    deal, first_caller = draft.deal, draft.replay.first_caller
    turn = len(deal.calls)
    if not awaits_call(draft) or "calls" in draft.skipped:
        return None

    def answer(text: str) -> Draft:
        if text == "*" and deal.calls:
            return draft.skipping("calls")
        return with_calls(draft, _read_calls(draft, text))

    def choices(before: str) -> Sequence[str]:
        auction = (answer(before) if before.strip() else draft).replay.auction
        return list(map(str, auction.legal_calls())) if auction and len(auction.calls) < 4 else []

    def are_calls(text: str) -> bool:
        return split_side(draft, text.split()) is None

    prompt = f"Call {turn + 1}"
    if first_caller is not None:
        prompt = f"{draft.name_of(first_caller.clockwise[turn])} calls"
    help = "p, 4up, 4lo or 4no, one or several"
    if deal.calls:
        return Question(prompt, f"{help}; or * if the rest are unknown", answer, choices)
    help += "; or Enter if they are unknown"
    return Question(prompt, help, answer, choices, lambda: draft.skipping("calls"), are_calls)


def _read_calls(draft: Draft, text: str) -> list[Call]:
    """Reads a line as a file's auction is read. Raises RefusedError if it has more than calls."""
    block = next(read_notation(tidied(f'[Auction "?"]\n{text}')))
    has_notes = any(written.mark or written.comments for written in block.calls)
    if block.faults or not block.calls or len(block.tags) > 1 or block.auction_stop or has_notes:
        stray = next((word for word in text.split() if not _is_call(word)), text)
        raise RefusedError.of(BadValue.not_a_call(START, Unreadable(stray)))
    calls = []
    for written in block.calls:
        call = written.under(draft.rules)
        if isinstance(call, Unreadable):
            raise RefusedError.of(BadValue.not_a_call(START, call))
        if written.is_bare_boston and draft.rules.bids != "numbers":
            raise RefusedError("Boston is a bid of 7, and needs a direction", "as in boston low.")
        calls.append(call)
    return calls


def _is_call(word: str) -> bool:
    written = read_part(WrittenCall, word)
    return written is not None and not (written.mark or isinstance(written.call, Unreadable))


def split_side(draft: Draft, words: list[str]) -> tuple[Declarer, list[str]] | None:
    """Returns the side or seat that the first words name, if they do, and the other words."""
    for count in range(min(len(words), _MOST_WORDS_IN_A_NAME), 0, -1):
        if named := draft.read(Tags.declarer, " ".join(words[:count]).rstrip(":,")):
            return named, words[count:]
    return None


def require_side(draft: Draft, words: list[str]) -> tuple[Declarer, list[str]]:
    """Like `split_side`, but raises RefusedError if the first word names nobody."""
    if found := split_side(draft, words):
        return found
    word = words[0]
    # Only in capitals could "we" be West and East.
    unreadable = draft.read_tag(Tags.declarer, word if word == "WE" else word.lower()).unreadable
    if unreadable and unreadable.reason:
        raise RefusedError(unreadable.reason, unreadable.remedy)
    if word.lower() in SPELLINGS:
        hint = f"give a tag a line of its own, with a colon before any words: {word.lower()}: final"
        raise RefusedError(f"{quoted(word)} is not us, them or a name, so this is no deal", hint)
    hint = "for players' names, first enter them clockwise from North, as in: "
    hint += "names Ada, Ben, Cleo, Dev"
    if names := list(filter(None, [*draft.header.players.values(), *draft.header.teams.values()])):
        hint = f"the names here are {listed(names)}."
    raise RefusedError(f"{quoted(word)} is not us, them, a seat or a name at this table", hint)


def ask_declarer(draft: Draft) -> Question | None:
    replay = draft.replay
    is_known = replay.declarer if replay.rules.end_position else replay.declarer_seat is not None
    if replay.rules.game != BID_WHIST or is_known:
        return None

    def answer(text: str) -> Draft:
        bidder, rest = require_side(draft, text.split())
        if bidder.seat is None and not replay.rules.end_position:
            hint = "name the seat or the player; for the score alone, use record --scores."
            raise RefusedError(f"{bidder} is a side, and the play needs the declarer's seat", hint)
        declared = draft.with_value(Tags.declarer, bidder).require_valid()
        return _with_contract(declared, " ".join(rest)) if rest else declared

    help = "a seat or a player's name, and perhaps the contract, as in: South 4 low hearts"
    return Question("Declarer", help, answer, first_word(SEATS))


def ask_contract(draft: Draft) -> Question | None:
    if draft.rules.game != BID_WHIST or draft.replay.ranking:
        return None
    bid = draft.replay.named_contract
    answer = partial(_with_contract, draft)
    if bid is None:
        return Question("Contract", "such as 4 low hearts, or 5 no trump high", answer)
    if bid.trump:
        directions = first_word(["uptown", "downtown"])
        return Question(f"{bid}, up or down", "u or d", answer, directions)
    if bid.direction:
        suits = first_word([SUIT_NAMES[suit] for suit in SUITS])
        return Question(f"{bid} in", "the trump suit: s, h, d or c", answer, suits)
    return Question(f"Contract for {bid}", "such as low hearts, or no trump high", answer)


def _with_contract(draft: Draft, text: str) -> Draft:
    """Returns the draft with a contract, typed whole or as the part that the bid has not said."""
    bid = draft.replay.named_contract
    if bid is None:
        return draft.with_typed(Tags.contract, text)
    rest = _DIRECTIONS.get(text.lower(), text) if bid.trump else text
    named = draft.read(Tags.contract, text) or draft.read(Tags.contract, f"{bid.level} {rest}")
    if named is None:
        lacking = "a suit" if bid.direction else "a contract"
        raise RefusedError(f"{quoted(text)} is not {'a direction' if bid.trump else lacking}")
    if isinstance(named, Contract):
        direction = named.direction or (bid.direction if named.trump != NO_TRUMP else None)
        named = named._replace(direction=direction, trump=named.trump or bid.trump)
    return draft.with_value(Tags.contract, named).require_valid()


def ask_kitty(draft: Draft) -> Question | None:
    """Returns the question for the kitty, then the discards, if the declarer's hand is known."""
    replay, deal = draft.replay, draft.deal
    seat, size = replay.declarer_seat, draft.rules.kitty_size
    if not size or seat is None or not replay.dealt[seat] or deal.tricks or Tags.discard in deal:
        return None
    help = f"{counted(size, 'card')} on one line; or Enter if they are unknown"
    holdings = replay.holdings
    if holdings.unknown_count[seat] and Tags.kitty.name not in draft.skipped:
        return ask_tag(draft, Tags.kitty, "Kitty", help, _cards_not_yet_typed(holdings.unplaced))
    choices = _cards_not_yet_typed(holdings.possibly_dealt(seat))
    return ask_tag(draft, Tags.discard, f"{draft.name_of(seat)} discards", help, choices)


def _cards_not_yet_typed(cards: CardSet) -> Choices:
    return lambda before: [card for card in cards_in(cards) if card not in before.upper().split()]
