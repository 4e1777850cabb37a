"""A deal in one line, in the words of a phone note."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from whistfmt.check import why_not_scored
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.questions.bidding import nobody_is_called, split_bidder
from whistfmt.entry.questions.question import Answer, DoubtError, Question, first_word
from whistfmt.entry.questions.results import without_claim
from whistfmt.game.auction import HIGHEST_BID, PASS, Contract
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import Side
from whistfmt.notation.parser import read_value
from whistfmt.record.codecs.base import Value
from whistfmt.record.faults.claims import DoubtfulResult
from whistfmt.record.tags import TagKind, Tags
from whistfmt.record.values import (
    SET,
    BooksOverBid,
    BooksOverSix,
    Declarer,
    DeclarersBooks,
    Result,
    SideBooks,
    Unreadable,
)
from whistfmt.record.words import listed, quoted, visible

_THROWN_IN = re.compile(r"(all )?pass(ed)?( out)?|thrown in|redeal", re.I)
_HONOURS = re.compile(r"(?<!by )\bhonou?rs\b:?", re.I)
_FILLERS = {"bid", "bids", "a", "and", "but", "went", "was", "were", "by", "-", "–", "—", "/"}
_TAKING = {"took", "got", "won"}
_MOST_WORDS = 30
_BID_EXAMPLES = "us 4 low made 5, them 5 high set, or Ada 4 no 10"


class _Reading(NamedTuple):
    contract: Contract
    result: Result

    def in_words(self) -> str:
        """In a form that has only this reading."""
        result = Tags.result.codec.spell(self.result)
        if isinstance(self.result, SideBooks):
            result = f"took {self.result.ns or self.result.ew or 0}"
        return f"{str(self.contract).lower()} {result.replace('down', 'set')}"


def ask_score(draft: Draft) -> Question:
    is_whist = draft.rules.game == WHIST
    help = "a side and its tricks, as in us 9" if is_whist else f"as in {_BID_EXAMPLES}"

    def answer(text: str) -> Draft:
        text = visible(text).rstrip(".!")
        words = text.replace(",", " ").split()
        if not 0 < len(words) <= _MOST_WORDS:
            raise RefusedError("this line is not one deal", f"write {help.removeprefix('as in ')}.")
        return _whist(draft, words) if is_whist else _bid_whist(draft, words)

    names = [name for name in draft.header.players.values() if name]
    return Question(f"Hand {draft.deal.hand}", help, answer, first_word(["us", "them", *names]))


def refuse_a_deal_within(draft: Draft, text: str) -> None:
    """A second deal on a line would otherwise be kept as mere text."""
    words = text.replace(",", " ").split()[:_MOST_WORDS]
    for who, number in pairwise(words):
        if len(who) > 1 and number.isdecimal() and draft.read(Tags.declarer, who).value:
            hint = "give each deal a line of its own; if this is a comment, put it in braces."
            raise RefusedError(f"{quoted(f'{who} {number}')} looks like another deal", hint)


def _whist(draft: Draft, words: list[str]) -> Draft:
    if any(word.startswith("+") for word in words):
        raise RefusedError("a number with + could be points", "give the tricks, as in us 9.")
    text, *honours = _HONOURS.split(" ".join(words), maxsplit=1)
    words = [word for word in text.split() if word.lower() not in _TAKING]
    ends = [(words[:n], words[n:]) for n in (1, 2)] + [(words[-n:], words[:-n]) for n in (1, 2)]
    for trump_words, rest in [([], words), *ends]:
        trump = draft.read(Tags.trump, " ".join(trump_words)).value
        result = draft.read(Tags.result, " ".join(rest)).value
        if isinstance(result, SideBooks) and (trump or not trump_words):
            break
    else:
        reason = draft.read(Tags.result, " ".join(words)).unreadable
        if words and not words[0][0].isdigit() and split_bidder(draft, words)[0] is None:
            raise nobody_is_called(draft, words[0])
        why = (reason and reason.reason) or f"{quoted(text.strip())} is not a side and its tricks"
        raise RefusedError(why, "write it as us 9, or us 9 hearts honours them 2.")
    draft = _given(draft, Tags.trump, trump) if trump else draft
    draft = without_claim(draft)[0].with_value(Tags.result, result)
    if honours and not honours[0].strip():
        raise RefusedError("honours needs a side and its points", "write it as us 9 honours us 2.")
    if honours:
        draft = draft.with_value(Tags.honours, draft.value(Tags.honours, honours[0]))
    return _scored(draft)


def _bid_whist(draft: Draft, words: list[str]) -> Draft:
    if _THROWN_IN.fullmatch(" ".join(words)):
        if draft.is_correction:
            draft = without_claim(draft)[0]
            for kind in (Tags.declarer, Tags.reneges, Tags.result, Tags.score):
                draft = draft.without(kind)
        return _given(draft, Tags.contract, PASS).require_valid()
    figures = " ".join(word for word in words if word not in _FILLERS)
    if len(words) > 2 and draft.read(Tags.total, figures).value:
        hint = f"to check the running score, write: total {figures}"
        raise RefusedError("this line has a figure for each side, and no bid", hint)
    bidder, rest = split_bidder(draft, words)
    if bidder is None and words[0][0].isdigit():
        raise RefusedError("this line does not say who bid", f"write it as {_BID_EXAMPLES}.")
    if bidder is None:
        raise nobody_is_called(draft, words[0])
    rest = [word.lower() for word in rest if word.lower() not in _FILLERS]
    readings = list(dict.fromkeys(_readings(draft, rest, bidder.side)))
    if not readings:
        raise _why_unread(rest)
    if len(readings) == 1:
        return _with_reading(draft, bidder, readings[0])
    return _ask_which(draft, bidder, readings, " ".join(rest))


def _readings(draft: Draft, words: list[str], side: Side) -> Iterator[_Reading]:
    for cut in range(1, len(words)):
        contract = read_value(Tags.contract.codec, " ".join(words[:cut]))
        if isinstance(contract, Contract):
            # A figure with a minus may be the points that were lost, which say only "set".
            lost = [[f"-{contract.level}"], [f"-{2 * contract.level}"]]
            results = _results(draft, [SET] if words[cut:] in lost else words[cut:], side)
            yield from (_Reading(contract, each) for each in results)


def _results(draft: Draft, words: list[str], side: Side) -> list[Result]:
    first, has_unit = words[0], words[-1].startswith(("book", "trick"))
    says_books = first == "took" or (has_unit and first != "made")
    # Nobody makes more than seven over six, so "made 10" counts them all.
    is_all = first == "made" and (has_unit or words[1:] in [[str(n)] for n in range(8, 14)])
    words = words[1:] if first in _TAKING or is_all else words
    words = words[:-1] if has_unit and first in ("down", "set") else words
    result = draft.read(Tags.result, " ".join(words)).value
    if isinstance(result, BooksOverBid) and result.books < -HIGHEST_BID:
        return []  # "4 down 10" is ten books at downtown
    if not isinstance(result, DeclarersBooks) or result.books > HIGHEST_BID:
        return [result] if result else []
    in_all = SideBooks.of(side, result.books)
    return [in_all] if says_books else [BooksOverSix(result.books), in_all]


def _why_unread(words: list[str]) -> RefusedError:
    hint = f"write the bid and then the result, as in {_BID_EXAMPLES}."
    bids = [read_value(Tags.contract.codec, " ".join(words[:n])) for n in range(1, len(words) + 1)]
    cut = max((n for n, bid in enumerate(bids, 1) if isinstance(bid, Contract)), default=0)
    if not words or cut == len(words):
        return RefusedError(f"this line has no {'result' if words else 'bid'}", hint)
    rest = " ".join(words[cut:])
    read = read_value(Tags.result.codec, rest) if cut else bids[0]
    reason = read.reason if isinstance(read, Unreadable) else None
    return RefusedError(reason or f"{quoted(rest)} is not {'a result' if cut else 'a bid'}", hint)


def _ask_which(draft: Draft, bidder: Declarer, readings: list[_Reading], typed: str) -> Draft:
    numbered = {str(number): each for number, each in enumerate(readings, start=1)}

    def answer(text: str) -> Answer:
        if text not in numbered:
            return ask_score(draft).answer(text) or draft
        return _with_reading(draft, bidder, numbered[text])

    choices = [f"{number}: {each.in_words()}" for number, each in numbered.items()]
    question = Question("Which", "\n".join([*choices, "or type the line again"]), answer)
    rewording = f"write {listed([quoted(each.in_words()) for each in readings], 'or')}."
    is_down = len({each.contract for each in readings}) > 1
    doubt = "downtown or a set" if is_down else "the books over six, or all the books"
    raise DoubtError(f"{quoted(typed)} could mean {doubt}.", question, rewording)


def _with_reading(draft: Draft, bidder: Declarer, reading: _Reading) -> Draft:
    contract, old = reading.contract, draft.replay.named_contract
    if old and draft.deal.tricks and not contract.trump:  # which the cards cannot do without
        contract = contract._replace(trump=old.trump)
    draft = _given(_given(draft, Tags.declarer, bidder), Tags.contract, contract)
    return _scored(without_claim(draft)[0].with_value(Tags.result, reading.result))


def _given(draft: Draft, kind: TagKind[Value], value: Value) -> Draft:
    """Refuses to replace what an earlier line gave this deal, unless that is the aim."""
    old = draft.deal.get(kind)
    if old and old.value not in (None, value) and not draft.is_correction:
        hint = f"if that is wrong, first type: delete {kind.name.lower()}"
        reason = f"an earlier line gave hand {draft.label} the {kind.name} {old.text}"
        raise RefusedError(reason, hint)
    return draft.with_value(kind, value)


def _scored(draft: Draft) -> Draft:
    if draft.deal.void is not None:
        remedy = f"if it counts, first type: hand {draft.label} delete void"
        raise RefusedError(f"hand {draft.label} is void", remedy)
    checked = draft.require_valid().checked
    if doubts := [fault for fault in checked.faults if isinstance(fault, DoubtfulResult)]:
        raise RefusedError(doubts[0].message, 'give all the books, as in "10 books".')
    if reasons := why_not_scored(checked):
        hint = None if checked.outcome.books else 'say how many they took, as in "10 books".'
        raise RefusedError(f"this deal cannot be scored: {listed(reasons)}", hint)
    return draft
