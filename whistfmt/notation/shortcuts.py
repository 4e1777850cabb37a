"""Reads the tokens of grammar/shortcuts.lark. A test holds them equal to the plain grammar.

Lark takes about as long over a token as whistfmt takes to check a trick, so each of these tokens
is a whole run of tags, calls, tricks or cards.
"""

import re
from functools import lru_cache, partial
from typing import Any, cast

from lark import Token

from whistfmt.game.cards import RANKS, SUITS, Card
from whistfmt.game.seats import Seat
from whistfmt.notation.entry_rules import Entry, EntryRules, SectionLine, comment_of
from whistfmt.record.codecs.base import ReadText
from whistfmt.record.codecs.hands import Cards, cards_of_suit
from whistfmt.record.spellings import CALLS, CARDS, card_of, seat_of
from whistfmt.record.tags import Tag, TagKind, tag_named
from whistfmt.record.values import Hands, Unreadable, WrittenCall, WrittenTrick

_LONGEST_REMEMBERED = 60  # most tags recur, but a Deal never does
_BLANK = Token("BLANK", "\n")
# Splits a trick that the grammar has matched: its indent, heading, cards and any comment.
_ROW = re.compile(
    r"( *+)(((?:\d++\. ++)?+(?:.: ++)?+)(\S++) ++(\S++) ++(\S++) ++([^\s{;]++))(.*+)\n"
)
# Each gives the cards of one suit from their ranks, and can remember every holding.
_spades, _hearts, _diamonds, _clubs, _jokers = (
    lru_cache(maxsize=2 ** len(RANKS))(partial(cards_of_suit, suit)) for suit in (*SUITS, "J")
)


class _CardsBySpelling(dict[str, Card | None]):
    """Remembers each spelling that it meets, of which there are under a thousand."""

    def __missing__(self, typed: str) -> Card:
        card = self[typed] = card_of(typed)
        return card


_CARDS = _CardsBySpelling({"-": None})


class ShortcutRules(EntryRules):
    def __init__(self, read: ReadText) -> None:
        super().__init__(read)
        self._recall_pair = lru_cache(maxsize=4096)(self._read_pair)

    def __reduce__(self) -> tuple[object, ...]:
        return ShortcutRules, (self.read,)  # a saved parser leaves out what has been remembered

    def plain_tags(self, parts: list[Any]) -> list[Entry]:
        entries, token = parts
        return self._add_tags(entries, token, token.start_pos)

    def _add_tags(self, entries: list[Entry], run: str, start: int) -> list[Entry]:
        for text in run.split('"]')[:-1]:
            # A blank line or the four calls may stand between two tags.
            if text[0] == "\n" and text[1] != "[":
                if text[1] == "\n":
                    entries.append(_BLANK)
                else:
                    calls, _, text = text[1:].partition("\n")
                    entries.append(_plain_calls(calls, start + 1))
                    start += len(calls) + 2
            read = self._read_pair if len(text) > _LONGEST_REMEMBERED else self._recall_pair
            kind, value, unreadable, tag_start, value_start = read(text)
            end = start + len(text)
            at = (start + tag_start, end + 2)
            entries.append(Tag(kind, value, unreadable, at, (start + value_start, end), []))
            start = end + 2
        return entries

    def _read_pair(self, text: str) -> tuple[TagKind[Any], Any, Unreadable | None, int, int]:
        """Returns what a tag holds, and where in the text the tag and its value begin."""
        head, _, typed = text.partition(' "')
        space, _, name = head.partition("[")
        kind = tag_named(name)
        value = self.read(kind.codec, typed)
        if isinstance(value, Unreadable):
            return kind, None, value, len(space), len(head) + 2
        return kind, value, None, len(space), len(head) + 2

    def plain_play(self, parts: list[Any]) -> list[Entry]:
        entries, token = parts
        tag, _, rows = token.partition("\n")
        self._add_tags(entries, tag, token.start_pos)
        if rows:
            entries.append(_plain_tricks(rows, token.start_pos + len(tag) + 1))
        return cast(list[Entry], entries)

    def plain_tricks(self, parts: list[Any]) -> list[Entry]:
        entries, token = parts
        entries.append(_plain_tricks(token, token.start_pos))
        return cast(list[Entry], entries)


def _plain_calls(line: str, start: int) -> SectionLine:
    calls = []
    at = start
    for word in line.split():
        calls.append(WrittenCall(CALLS[word], "", [], (at, at + len(word))))
        at += len(word) + 1
    return SectionLine((start, at - 1), calls, [])


def _plain_tricks(rows: str, start: int) -> list[WrittenTrick]:
    tricks = []
    for indent, row, heading, one, two, three, four, rest in _ROW.findall(rows):
        number, leader = _number_and_leader(heading)
        cards = _CARDS[one], _CARDS[two], _CARDS[three], _CARDS[four]
        comments = [comment_of(comment)] if rest and (comment := rest.lstrip(" ")) else []
        start += len(indent)
        end = start + len(row)
        tricks.append(WrittenTrick(number, leader, cards, (start, end), row, None, comments))
        start = end + len(rest) + 1
    return tricks


@lru_cache(maxsize=1024)
def _number_and_leader(heading: str) -> tuple[int | None, Seat | None]:
    number, _, leader = heading.replace(" ", "").rpartition(".")
    return int(number) if number else None, seat_of(leader) if leader else None


def plain_cards(text: str) -> Cards | None:
    """Returns the cards, if the text is only cards in capitals with one space between them."""
    cards = tuple(map(CARDS.get, text.split(" ")))
    return None if None in cards else cast(Cards, cards)


def plain_hands(text: str) -> Hands:
    first = seat_of(text)
    hands = []
    for hand in text[2:].split(" "):
        ranks = hand.split(".")
        cards = _spades(ranks[0]) + _hearts(ranks[1]) + _diamonds(ranks[2]) + _clubs(ranks[3])
        hands.append(cards + _jokers(ranks[4]) if len(ranks) > 4 else cards)
    return Hands(first, first.by_seat(hands))
