"""A deal in one line, in the words of a phone note."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from whistfmt.check import why_not_scored
from whistfmt.entry.edits.draft import Draft, RefusedError
from whistfmt.entry.questions.bidding import require_side, split_side
from whistfmt.entry.questions.question import DoubtError, Question, first_word
from whistfmt.game.auction import HIGHEST_BID, PASS, Contract
from whistfmt.game.cards import BOOKS, Trump
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import Side
from whistfmt.notation.parser import read_value
from whistfmt.record import values
from whistfmt.record.codecs.base import Value
from whistfmt.record.faults.claims import DoubtfulResult
from whistfmt.record.tags import TagKind, Tags
from whistfmt.record.values import SET, Declarer, Result, SideBooks, Unreadable
from whistfmt.record.words import listed, quoted, visible

_THROWN_IN = re.compile(r"(all )?pass(ed)?( out)?|thrown in|redeal", re.I)
_HONOURS = re.compile(r"(?<!by )\bhonou?rs\b:?", re.I)
_FILLERS = {"bid", "bids", "a", "and", "but", "went", "was", "were", "by", "-", "–", "—", "/"}
_WORDS_FOR_TOOK = {"took", "got", "won"}
_MOST_WORDS = 30
_WHIST_EXAMPLE = "a side and its tricks, as in us 9"
_BID_EXAMPLES = "us 4 low made 5, them 5 high set, or Ada 4 no 10"


class _Reading(NamedTuple):
    contract: Contract
    result: Result

    def in_words(self) -> str:
        """Returns the bid and the result in words that have only this reading."""
        result = Tags.result.codec.spell(self.result)
        if isinstance(self.result, SideBooks):
            result = f"took {self.result.ns or self.result.ew or 0}"
        elif isinstance(self.result, values.BooksOverBid) and self.result.books < 0:
            result = f"set {-self.result.books}"  # since "down" could be downtown
        return f"{str(self.contract).lower()} {result}"


def ask_score(draft: Draft) -> Question:
    help = _WHIST_EXAMPLE if draft.rules.game == WHIST else f"as in {_BID_EXAMPLES}"
    choices = first_word(["us", "them", *filter(None, draft.header.players.values())])
    return Question(f"Hand {draft.deal.hand}", help, partial(with_score_line, draft), choices)


def with_score_line(draft: Draft, text: str) -> Draft:
    """Enters a whole deal. Raises DoubtError if the line has more than one reading."""
    is_whist = draft.rules.game == WHIST
    words = visible(text).rstrip(".!").replace(",", " ").split()
    if not 0 < len(words) <= _MOST_WORDS:
        example = _WHIST_EXAMPLE if is_whist else _BID_EXAMPLES
        raise RefusedError("this line is not one deal", f"write {example}.")
    return _with_whist_line(draft, words) if is_whist else _with_bid_whist_line(draft, words)


def refuse_a_deal_within(draft: Draft, text: str) -> None:
    """Raises RefusedError if free text holds what looks like a deal, which would go unscored."""
    words = text.replace(",", " ").split()[:_MOST_WORDS]
    for who, number in pairwise(words):
        if len(who) > 1 and number.isdecimal() and draft.read(Tags.declarer, who) is not None:
            hint = "give each deal a line of its own; if this is a comment, put it in braces."
            raise RefusedError(f"{quoted(f'{who} {number}')} looks like another deal", hint)


def _with_whist_line(draft: Draft, words: list[str]) -> Draft:
    if any(word.startswith("+") for word in words):
        raise RefusedError("a number with + could be points", "give the tricks, as in us 9.")
    text, *honours = _HONOURS.split(" ".join(words), maxsplit=1)
    trump, result = _read_trump_and_tricks(draft, text)
    if trump:
        draft = _with_new_value(draft, Tags.trump, trump)
    draft = draft.with_value(Tags.result, result)
    if honours and not honours[0].strip():
        raise RefusedError("honours needs a side and its points", "write it as us 9 honours us 2.")
    if honours:
        draft = draft.with_value(Tags.honours, draft.require_value(Tags.honours, honours[0]))
    return _require_scored(draft)


def _read_trump_and_tricks(draft: Draft, text: str) -> tuple[Trump | None, SideBooks]:
    """Returns any trump, and a side's tricks. The trump, of one word or two, is first or last."""
    words = [word for word in text.split() if word.lower() not in _WORDS_FOR_TOOK]
    trump_first = [(words[:count], words[count:]) for count in (0, 1, 2)]
    trump_last = [(words[-count:], words[:-count]) for count in (1, 2)]
    for trump_words, rest in trump_first + trump_last:
        trump = draft.read(Tags.trump, " ".join(trump_words))
        result = draft.read(Tags.result, " ".join(rest))
        if isinstance(result, SideBooks) and (trump or not trump_words):
            return trump, result
    if words and not words[0][0].isdigit():
        require_side(draft, words)
    unreadable = draft.read_tag(Tags.result, " ".join(words)).unreadable
    reason = f"{quoted(text.strip())} is not a side and its tricks"
    hint = "write it as us 9, or us 9 hearts honours them 2."
    raise RefusedError((unreadable and unreadable.reason) or reason, hint)


def _with_bid_whist_line(draft: Draft, words: list[str]) -> Draft:
    if _THROWN_IN.fullmatch(" ".join(words)):
        if draft.is_correction:
            for kind in (Tags.declarer, Tags.reneges, Tags.result, Tags.score):
                draft = draft.without(kind)
        return _with_new_value(draft, Tags.contract, PASS).require_valid()
    figures = " ".join(word for word in words if word not in _FILLERS)
    if len(words) > 2 and draft.read(Tags.total, figures) is not None:
        hint = f"to check the running score, write: total {figures}"
        raise RefusedError("this line has a figure for each side, and no bid", hint)
    if words[0][0].isdigit() and not split_side(draft, words):
        raise RefusedError("this line does not say who bid", f"write it as {_BID_EXAMPLES}.")
    bidder, rest = require_side(draft, words)
    rest = [word.lower() for word in rest if word.lower() not in _FILLERS]
    readings = list(dict.fromkeys(_readings(draft, rest, bidder.side)))
    if not readings:
        raise _why_unread(rest)
    if len(readings) > 1:
        raise _ask_which(draft, bidder, readings, " ".join(rest))
    return _with_reading(draft, bidder, readings[0])


def _contracts(words: list[str]) -> Iterator[tuple[Contract, list[str]]]:
    """Yields each contract that the first words can be read as, with the words that follow it."""
    for count in range(1, len(words) + 1):
        contract = read_value(Tags.contract.codec, " ".join(words[:count]))
        if isinstance(contract, Contract):
            yield contract, words[count:]


def _readings(draft: Draft, words: list[str], side: Side) -> Iterator[_Reading]:
    for contract, rest in _contracts(words):
        # A figure with a minus may be the points that were lost, which say only "set".
        if rest in ([f"-{contract.level}"], [f"-{2 * contract.level}"]):
            yield _Reading(contract, SET)
        elif rest:
            yield from (_Reading(contract, result) for result in _results(draft, rest, side))


def _results(draft: Draft, words: list[str], side: Side) -> list[Result]:
    """Returns each result that these words may mean, where this side declared."""
    verb = words[0]
    has_unit = words[-1].startswith(("book", "trick"))
    # Nobody makes more than seven over six, so "made 10" counts them all.
    is_over_seven = " ".join(words[1:]) in map(str, range(HIGHEST_BID + 1, BOOKS + 1))
    if verb in _WORDS_FOR_TOOK or (verb == "made" and (has_unit or is_over_seven)):
        words = words[1:]
    elif verb in ("down", "set") and has_unit:
        words = words[:-1]
    result = draft.read(Tags.result, " ".join(words))
    if isinstance(result, values.BooksOverBid) and result.books < -HIGHEST_BID:
        return []  # "4 down 10" is ten books at downtown
    if not isinstance(result, values.DeclarersBooks) or result.books > HIGHEST_BID:
        return [result] if result else []
    in_all = SideBooks.of(side, result.books)
    counts_all = verb == "took" or (has_unit and verb != "made")
    return [in_all] if counts_all else [values.BooksOverSix(result.books), in_all]


def _why_unread(words: list[str]) -> RefusedError:
    hint = f"write the bid and then the result, as in {_BID_EXAMPLES}."
    if not words:
        return RefusedError("this line has no bid", hint)
    read: object = read_value(Tags.contract.codec, words[0])
    reason = f"{quoted(' '.join(words))} is not a bid"
    if contracts := list(_contracts(words)):
        _, rest = contracts[-1]
        read = read_value(Tags.result.codec, " ".join(rest))
        reason = f"{quoted(' '.join(rest))} is not a result" if rest else "this line has no result"
    if isinstance(read, Unreadable) and read.reason:
        reason = read.reason
    return RefusedError(reason, hint)


def _ask_which(draft: Draft, bidder: Declarer, readings: list[_Reading], typed: str) -> DoubtError:
    numbered = {str(number): each for number, each in enumerate(readings, start=1)}

    def answer(text: str) -> Draft:
        if text in numbered:
            return _with_reading(draft, bidder, numbered[text])
        return with_score_line(draft, text)

    choices = [f"{number}: {each.in_words()}" for number, each in numbered.items()]
    question = Question("Which", "\n".join([*choices, "or type the line again"]), answer)
    rewording = f"write {listed([quoted(each.in_words()) for each in readings], 'or')}."
    contracts_differ = len({each.contract for each in readings}) > 1
    meanings = "downtown or a set" if contracts_differ else "the books over six, or all the books"
    return DoubtError(f"{quoted(typed)} could mean {meanings}", question, rewording)


def _with_reading(draft: Draft, bidder: Declarer, reading: _Reading) -> Draft:
    contract = reading.contract
    old = draft.replay.named_contract
    if old and draft.deal.tricks and not contract.trump:  # the cards cannot do without their trump
        contract = contract._replace(trump=old.trump)
    draft = _with_new_value(draft, Tags.declarer, bidder)
    draft = _with_new_value(draft, Tags.contract, contract)
    return _require_scored(draft.with_value(Tags.result, reading.result))


def _with_new_value(draft: Draft, kind: TagKind[Value], value: Value) -> Draft:
    """Returns the draft with a tag set. Only a correction may replace an earlier line's value."""
    old = draft.deal.get(kind)
    if old and old.value not in (None, value) and not draft.is_correction:
        hint = f"if that is wrong, first type: delete {kind.name.lower()}"
        reason = f"an earlier line gave hand {draft.label} the {kind.name} {old.text}"
        raise RefusedError(reason, hint)
    return draft.with_value(kind, value)


def _require_scored(draft: Draft) -> Draft:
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
