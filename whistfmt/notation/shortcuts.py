"""Quicker ways to read the plainest text. Each is tested to give what the grammar gives.

Lark takes about as long over a token as whistfmt takes to check a trick, so each of these reads a
whole run of tags, calls, tricks or cards as one.
"""

import re
from functools import lru_cache
from typing import Any, cast

from lark import Token

from whistfmt.game.cards import RANKS, SUITS, Card
from whistfmt.game.seats import Seat
from whistfmt.notation.entry_rules import Entry, EntryRules, SectionLine, comment_of
from whistfmt.record.codecs.base import Codec, ReadText, Value
from whistfmt.record.codecs.hands import Cards, cards_of_suit
from whistfmt.record.spellings import CALLS, CARDS, card_of, seat_of
from whistfmt.record.tags import Tag, TagKind, tag_named
from whistfmt.record.values import Hands, Unreadable, WrittenCall, WrittenTrick

GRAMMAR = r"""
%extend tags: record PLAIN_TAGS -> plain_tags
%extend play: record PLAIN_PLAY -> plain_play
%extend play: play PLAIN_TRICKS -> plain_tricks

PLAIN_TAGS.5: PLAIN_TAG (/(?: |\n\n?)/ PLAIN_AUCTION? PLAIN_TAG)~0..31 "\n"?
PLAIN_TAG: /\[(?!(?i:auction |play |deal "\??"))\w++ "(?!\])[^"\\\n]*+"\]/
PLAIN_AUCTION: /\[Auction "\w"\]\n(?:(?:Pass|[1-7](?:Up|Down|NT))(?: |(?=\n))){4}\n/
PLAIN_PLAY.5: /\[(?i:play) "\w"\]\n/ PLAIN_TRICK~0..13
PLAIN_TRICKS.5: /(?m:^)/ PLAIN_TRICK~1..13
PLAIN_TRICK: PLAIN_HEADING (PLAIN_CARD / ++/)~3 PLAIN_CARD / *+/ PLAIN_COMMENT? "\n"
PLAIN_HEADING: / *+(?:\d\d?\. ++)?+(?:[NESWnesw]: ++)?+/
PLAIN_CARD: /(?>/ PLAIN_SUIT PLAIN_RANK /|/ PLAIN_RANK PLAIN_SUIT /|[BLbl][Jj]|-)/
PLAIN_SUIT: /[SHDCshdc♠♥♦♣]/
PLAIN_RANK: /(?:[AKQJTakqjt2-9]|10)/
PLAIN_COMMENT: /\{[^{}\n]*+\}|;[^\[%\n]*+/
"""

_HAND = r"((?:[AKQJT2-9]*+\.){3}[AKQJT2-9]*+(?:\.[BL]++)?)"
_DEAL = re.compile("([NESW]):" + " ".join([_HAND] * 4))
_LONGEST_REMEMBERED = 60  # most tags recur, but a Deal never does
_BLANK = Token("BLANK", "\n")
_ROW = re.compile(
    r"( *+)(((?:\d++\. ++)?+(?:.: ++)?+)(\S++) ++(\S++) ++(\S++) ++([^\s{;]++))(.*+)\n"
)


class _Cells(dict[str, Card | None]):
    """Remembers the card for each spelling that it meets, of which there are under a thousand."""

    def __missing__(self, typed: str) -> Card:
        card = self[typed] = card_of(typed)
        return card


_CELLS = _Cells({"-": None})


class ShortcutRules(EntryRules):
    def __init__(self, read: ReadText) -> None:
        super().__init__(read)
        self._remembered_pair = lru_cache(maxsize=4096)(self._pair)

    def plain_tags(self, parts: list[Any]) -> list[Entry]:
        entries, token = parts
        return self._add_tags(entries, token, token.start_pos)

    def _add_tags(self, entries: list[Entry], run: str, start: int) -> list[Entry]:
        for text in run.split('"]')[:-1]:
            if text[0] == "\n" and text[1] != "[":
                if text[1] == "\n":
                    entries.append(_BLANK)
                else:
                    calls, _, text = text[1:].partition("\n")
                    entries.append(_plain_calls(calls, start + 1))
                    start += len(calls) + 2
            read = self._pair if len(text) > _LONGEST_REMEMBERED else self._remembered_pair
            kind, value, unreadable, tag_start, value_start = read(text)
            end = start + len(text)
            at, value_at = (start + tag_start, end + 2), (start + value_start, end)
            entries.append(Tag(kind, value, unreadable, at, value_at, []))
            start = end + 2
        return entries

    def _pair(self, text: str) -> tuple[TagKind[Any], Any, Unreadable | None, int, int]:
        """What a tag holds, and where in the text the tag and its value begin."""
        head, _, typed = text.partition(' "')
        space, _, name = head.partition("[")
        kind = tag_named(name)
        value = plain_value(kind.codec, typed) or self.read(kind.codec, typed)
        if isinstance(value, Unreadable):
            return kind, None, value, len(space), len(head) + 2
        return kind, value, None, len(space), len(head) + 2

    def plain_play(self, parts: list[Any]) -> list[Entry]:
        tag, _, rows = parts[1].partition("\n")
        entries = self._add_tags(parts[0], tag, parts[1].start_pos)
        if rows:
            entries.append(_plain_tricks(rows, parts[1].start_pos + len(tag) + 1))
        return entries

    def plain_tricks(self, parts: list[Any]) -> list[Entry]:
        entries, token = parts
        entries.append(_plain_tricks(token, token.start_pos))
        return cast(list[Entry], entries)


def _plain_calls(line: str, start: int) -> SectionLine:
    calls, at = [], start
    for word in line.split():
        calls.append(WrittenCall(CALLS[word], "", [], (at, at + len(word))))
        at += len(word) + 1
    return SectionLine((start, at - 1), calls, [])


def _plain_tricks(rows: str, start: int) -> list[WrittenTrick]:
    tricks = []
    for indent, row, heading, one, two, three, four, rest in _ROW.findall(rows):
        number, leader = _heading(heading)
        cards = _CELLS[one], _CELLS[two], _CELLS[three], _CELLS[four]
        comments = [comment_of(comment)] if rest and (comment := rest.lstrip(" ")) else []
        start += len(indent)
        end = start + len(row)
        tricks.append(WrittenTrick(number, leader, cards, (start, end), row, None, comments))
        start = end + len(rest) + 1
    return tricks


@lru_cache(maxsize=1024)
def _heading(text: str) -> tuple[int | None, Seat | None]:
    number, _, leader = text.rpartition(".")
    return int(number) if number else None, seat_of(leader.strip()) if leader.strip() else None


def plain_value(codec: Codec[Value], text: str) -> Value | None:
    """The values that differ in every deal, where they are plain enough to need no parser."""
    value: Cards | Hands | None = None
    if codec.rule == "cards" and text.isascii():
        cards = tuple(map(CARDS.get, text.upper().split(" ")))
        value = None if None in cards else cast(Cards, cards)
    elif codec.rule == "deal" and text.isascii() and (found := _DEAL.fullmatch(text.upper())):
        first, *written = found.groups()
        seat, hands = seat_of(first), list(map(_plain_hand, written))
        value = Hands(seat, seat.by_seat(hands))
    return cast(Value | None, value)


def _plain_hand(text: str) -> Cards:
    groups = text.split(".")
    cards = _SPADES[groups[0]] + _HEARTS[groups[1]] + _DIAMONDS[groups[2]] + _CLUBS[groups[3]]
    return cards + _JOKERS[groups[4]] if len(groups) > 4 else cards


class _CardsByRanks(dict[str, tuple[Card, ...]]):
    """The cards of one suit, by their ranks as typed. It remembers as many as there can be."""

    def __init__(self, suit: str) -> None:
        self.suit = suit

    def __missing__(self, ranks: str) -> Cards:
        cards = cards_of_suit(self.suit, ranks)
        if len(self) < 2 ** len(RANKS) and len(ranks) <= len(RANKS):
            self[ranks] = cards
        return cards


_SPADES, _HEARTS, _DIAMONDS, _CLUBS, _JOKERS = map(_CardsByRanks, (*SUITS, "J"))
