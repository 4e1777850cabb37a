"""Writes Whist deals as PBN, dressed as bridge contracts so that bridge programs show them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from whistfmt.game.cards import CardSet, Trump, cards_in
from whistfmt.game.points import Renege
from whistfmt.game.rules import WHIST, Rules, make_rules
from whistfmt.game.seats import Seat, Side
from whistfmt.notation.writer import tag_pair
from whistfmt.record.header import Header
from whistfmt.record.spellings import spell_pair
from whistfmt.record.tags import Tags
from whistfmt.record.values import Hands

_LONGEST_LINE = 253  # the standard's 255, less a line end
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# Only the forms of a date in which the day cannot be taken for the month.
_DAY_FORMS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_MONTH_FORMS = ("%Y %m", "%B %Y", "%b %Y")
LeftOut = dict[str, None]  # an ordered set of the things that PBN could not hold, in words


class PbnBoard(NamedTuple):
    """What the checker has worked out about a deal, with None for whatever is unknown."""

    number: int | None
    header: Header
    rules: Rules
    dealer: Seat | None
    hands: Sequence[CardSet]
    trump: Trump | None
    ns_books: int | None  # in an end position, from there on
    reneges: Sequence[Renege]
    leader: Seat | None
    tricks: Sequence[Sequence[str]]  # each trick's cards by seat, as text
    bridge: Mapping[str, str]  # what a deal from PBN had for Dealer, Vulnerable and Contract


def write_pbn(boards: Sequence[PbnBoard], left_out: LeftOut) -> Iterator[str]:
    yield "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n"
    for board in boards:
        lines = (*_names(board, left_out), *_deal(board, left_out))
        yield "".join(f"{line}\n" for line in lines) + "\n"


def _text_tag(name: str, text: str | None, left_out: LeftOut) -> str:
    text = _CONTROLS.sub(" ", text or "")
    # A value that is # or begins with ## would be read as the game before's.
    if text == "#" or text.startswith("##"):
        text = f" {text}"
    if len(tag_pair(name, text)) > _LONGEST_LINE:
        left_out[f"the end of a long {name}"] = None
        text = text[:_LONGEST_LINE]
    while len(tag_pair(name, text)) > _LONGEST_LINE:
        text = text[:-1]
    return tag_pair(name, text)


def _names(board: PbnBoard, left_out: LeftOut) -> Iterator[str]:
    header = board.header
    date = _date(header.date) if header.date else None
    if header.date and not date:
        left_out["a Date that is not plainly one day"] = None
    texts = {"Event": header.event, "Site": header.site, "Date": date}
    texts["Board"] = str(board.number) if board.number else None
    texts |= {str(seat): header.players[seat.letter] for seat in Seat.WEST.clockwise}
    if header.round and not re.fullmatch(r"[A-Za-z0-9_.]+", header.round):
        left_out["a Round that is not one word"] = None
    elif header.round:
        texts["Round"] = header.round
    if header.table:
        texts["Table"] = header.table
    return (_text_tag(name, text, left_out) for name, text in texts.items())


def _date(text: str) -> str | None:
    """Returns YYYY.MM.DD, with ? for an unknown digit, or None if this is not plainly a date."""
    text = text.strip()
    if re.fullmatch(r"[0-9?]{4}\.[0-9?]{2}\.[0-9?]{2}", text):
        return text
    if re.fullmatch("[0-9]{4}", text):
        return f"{text}.??.??"
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)))
    for form in (*_DAY_FORMS, *_MONTH_FORMS):
        with suppress(ValueError):
            day = datetime.strptime(words, form)
            of_month = f"{day.day:02}" if form in _DAY_FORMS else "??"
            return f"{day.year:04}.{day.month:02}.{of_month}"
    return None


def _deal(board: PbnBoard, left_out: LeftOut) -> Iterator[str]:
    dealer, trump, books = board.dealer, board.trump, board.ns_books
    size = board.rules.hand_size
    ending = board.rules.end_position
    whole = tuple(cards_in(hand) if hand.bit_count() == size else None for hand in board.hands)
    if ending and not any(whole):  # PBN shows an end position only by its short hands
        left_out["an end position with no whole hand"] = None
        return
    declarer = dealer if trump and not ending else None
    if dealer is not None:
        own = board.bridge.get("Dealer") if declarer is not None else None
        yield tag_pair("Dealer", own or dealer.letter)
    yield tag_pair("Vulnerable", board.bridge.get("Vulnerable", "None"))
    if any(whole):
        yield tag_pair("Deal", Tags.hands.codec.spell(Hands(Seat.NORTH, whole)))
    if declarer is not None:
        yield tag_pair("Declarer", declarer.letter)
    if trump and (ending or declarer is not None):
        yield tag_pair("Contract", trump if ending else board.bridge.get("Contract", f"1{trump}"))
    elif trump:
        left_out["the trump of a deal with no dealer"] = None
    if books is not None and declarer is not None:
        yield tag_pair("Result", str(books if declarer.side is Side.NS else size - books))
    elif books is not None:
        yield tag_pair("Result", spell_pair((books, size - books)))
    yield from _whist_tags(board)
    if board.tricks and not any(whole):
        left_out["the play of a deal with no whole hand"] = None
    elif board.leader is not None and trump and (ending or (board.tricks and declarer is not None)):
        yield tag_pair("Play", board.leader.letter)
        yield from (" ".join(board.leader.in_turn(cards)) for cards in board.tricks)
        if len(board.tricks) < size or "-" in board.tricks[-1]:
            yield "*"


def _whist_tags(board: PbnBoard) -> Iterator[str]:
    """Yields our own tags, for what the books depend on and bridge has no tag for."""
    if board.reneges:
        yield tag_pair("WhistRenege", Tags.reneges.codec.spell(tuple(board.reneges)))
    if board.reneges and board.rules.renege != make_rules(WHIST)[0].renege:
        yield tag_pair("WhistRules", f"renege={board.rules.renege}")
    if board.rules.end_position and board.rules.end_position.taken:
        yield tag_pair("WhistTaken", spell_pair(board.rules.end_position.taken))
