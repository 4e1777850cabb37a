"""Reads a player's name or a book's letter for a seat, and a team's name or "us" for a side.

A name is tried only where a value means nothing without it, so the notation's own words win.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import permutations
from typing import Any

from whistfmt.game.seats import SEATS, SIDES, Seat, Side
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.places import CellPlace
from whistfmt.record.spellings import BOOK_SEATS, PRONOUNS
from whistfmt.record.tags import PLAYER_TAGS, TEAM_TAGS, Tag, Tags
from whistfmt.record.values import (
    REPORTED,
    AlternativeClaim,
    CardNote,
    Declarer,
    Unreadable,
    WrittenTrick,
)
from whistfmt.record.words import folded, listed, nearest, partners_in, quoted

Names = tuple[str | None, ...]  # of the four players and then the two teams
Meanings = dict[str, set[Declarer]]  # the seats or sides that each name may stand for

_NAME_TAGS = [kind.key for kind in (*PLAYER_TAGS, *TEAM_TAGS)]
_NOBODY: Names = (None,) * len(_NAME_TAGS)
_PLACES = (*map(Declarer.at, SEATS), *map(Declarer, SIDES))
_OTHER_WORDS = {word: Declarer(side) for word, side in PRONOUNS.items()}
_OTHER_WORDS |= {letter.lower(): Declarer.at(seat) for letter, seat in BOOK_SEATS.items()}
_OTHER_WORDS |= {
    joint.join(pair): Declarer(side)
    for pair, side in zip(("ab", "yz"), SIDES, strict=True)
    for joint in ("", "-", "/")
}
_OWN_WORDS = {
    *("north", "east", "south", "west"),
    *("n", "e", "s", "w", "ns", "n-s", "n/s", "ew", "e-w", "e/w"),
    *("made", "set", "none", "books", "tricks", "add", "deduct", "time", "abandoned"),
    *("played", "both"),
}
# The grammar's rules for the values that hold sides.
_WITH_SIDES = ("sides", "result", "honours", "ruling", "reneges", "end")
_FIGURE = re.compile(r"[ ,]*[-+−–]? ?[0-9]+")
_WORD = re.compile(r"[^\W\d]+|.", re.S)
_LEADING_NAME = re.compile(r"[^\W\d][^\d+−–-]+?(?= *([-+−–]?[0-9]|forfeit|win\b|bye\b))")
_MOST_WORDS = 8  # in a name that can be cut down to one of them


class _RefusedError(Exception):
    """A name cannot be read as one seat or side. The arguments are the reason and the remedy."""


@dataclass
class NamesInForce:
    names: Names = _NOBODY
    has_reported_a_name: bool = False  # with nobody named, every later name has the same cause

    def read_in(self, block: Block) -> None:
        """Takes any names that the block gives, and reads each that it uses as a seat or side."""
        tags = block.tags
        if not tags.keys().isdisjoint(_NAME_TAGS):
            given = zip(_NAME_TAGS, self.names, strict=True)
            self.names = tuple([tags[key].value if key in tags else old for key, old in given])
        names = self.names
        if names != _NOBODY:
            if any(names[4:]) and block.declarer:
                block.faults += _team_taken_for_seat(block[Tags.declarer], block.declarer, names)
            for trick in block.tricks:
                if trick.notes and trick.leader is None:
                    _read_leaders_name(trick, _meanings(names))
        for tag in tags.values():
            if tag.unreadable and tag.unreadable is not REPORTED:
                self._read_value(tag, block)
        for claim in block.alternative_claims():
            _read_names_in_claim(claim, names)

    def _read_value(self, tag: Tag[Any], block: Block) -> None:
        letter = tag.text.strip().upper()
        is_unknown_name = _read_names(tag, self.names)
        if letter in BOOK_SEATS and (block.hands or block.tricks):
            block.faults += _letter_taken_for_name(tag, letter)
        if self.names == _NOBODY and is_unknown_name and tag.unreadable:
            tag.unreadable = replace(tag.unreadable, is_reported=self.has_reported_a_name)
            self.has_reported_a_name = True


def side_called(name: str, names: Names) -> Side | None:
    """Returns the side that a cell names, as a team, a player, a seat or "us"; None if unsure."""
    teams = [side for side in SIDES if folded(names[4 + side] or "") == folded(name)]
    if len(teams) == 1:
        return teams[0]
    if isinstance(place := read_value(Tags.declarer.codec, name), Declarer):
        return place.side
    sides = {place.side for place in _meanings(names).get(folded(name), ())}
    return sides.pop() if len(sides) == 1 else None


def _read_leaders_name(trick: WrittenTrick, meanings: Meanings) -> None:
    """Makes a leader of the `Cleo:` that opens a trick, which the grammar took for a word."""
    notes = trick.notes or {}
    first = notes.get(0, CardNote())
    word = first.word or ""
    places = meanings.get(folded(word.removesuffix(":")), ())
    seats = [place.seat for place in places if place.seat is not None]
    if (
        word.endswith(":")
        and len(seats) == 1
        and not (first.prefix or first.mark or first.alternatives)
    ):
        trick.parts = tuple(map(trick.place, range(len(trick.cards))))
        trick.leader = seats[0]
        trick.cards = trick.cards[1:]
        trick.comments[:0] = first.comments
        trick.notes = {index - 1: note for index, note in notes.items() if index} or None


def _read_names_in_claim(claim: AlternativeClaim, names: Names) -> None:
    if isinstance(claim.value, Unreadable):
        as_result = Tag.of(Tags.result, claim.value, claim.at)
        _read_names(as_result, names)
        claim.value = as_result.value or as_result.unreadable or claim.value


def _team_taken_for_seat(tag: Tag[Declarer], read: Declarer, names: Names) -> list[Fault]:
    """Returns a warning if a sheet's bidder E is read as East, though a team E sits NS."""
    team = names[4 + read.side.other]
    seat = read.seat
    if not (team and isinstance(tag.at, CellPlace)) or seat is None:
        return []
    is_alike = folded(team) in (seat.letter.lower(), seat.name.lower())
    return [DoubtfulReading.seat_or_team(tag.at, seat, team)] if is_alike else []


def _letter_taken_for_name(tag: Tag[Any], letter: str) -> list[Fault]:
    """Returns a warning if A, Y, B or Z was read as a name, but is another seat in old books."""
    read = Declarer.at(tag.value) if isinstance(tag.value, Seat) else tag.value
    if not isinstance(read, Declarer) or read.seat is BOOK_SEATS[letter]:
        return []
    return [DoubtfulReading.letter_or_name(tag.at, letter, read.name, BOOK_SEATS[letter])]


def _read_names(tag: Tag[Any], names: Names) -> bool:
    """Gives the tag its value or a better reason. Returns whether it names somebody unknown."""
    codec = tag.kind.codec
    typed = tag.text
    if codec.rule in ("seat", "declarer", "deal", "columns"):
        respell = _as_seat
    elif codec.rule in _WITH_SIDES:
        respell = _with_sides
    elif codec.rule == "exchanges":
        respell = _with_seats
    else:
        return False
    has_colon = codec.rule in ("deal", "ruling")
    head, colon, rest = typed.partition(":") if has_colon else (typed, "", "")
    try:
        if re.search(r"\bWE\b", head) and "we" not in (folded(name or "") for name in names):
            remedy = "write NS or we for the one, and EW or they for the other."
            raise _RefusedError('WE could be "we", who are NS, or West and East', remedy)
        text = respell(folded(head), tag, _meanings(names))
    except _RefusedError as error:
        tag.unreadable = Unreadable(typed, *error.args)
        return False
    if text is not None:
        value = read_value(codec, text + colon + rest)
        if isinstance(value, Unreadable):
            tag.unreadable = Unreadable(typed, value.reason)
        else:
            tag.value, tag.unreadable = value, None
    elif not (tag.unreadable and tag.unreadable.reason) and (name := _unknown_name(tag)):
        tag.unreadable = Unreadable(typed, *_nobody_is_called(name, tag, names))
        return True
    return False


def _as_seat(text: str, tag: Tag[Any], meanings: Meanings) -> str | None:
    """Returns the seat or side that a name stands for, or None if the name is not known."""
    if text not in meanings:
        return None
    places = meanings[text]
    seats = {place for place in places if place.seat is not None}
    if len(seats) > 1 or len({place.side for place in places}) > 1:
        raise _fits_two(text, tag, places)
    if not seats and tag.kind is not Tags.declarer:
        reason = f"{tag.kind.name} needs one seat, and {_as_typed(text, tag)} is a side"
        raise _RefusedError(reason, "write N, E, S or W, or the player's name.")
    return str(min(seats or places))


def _with_seats(text: str, tag: Tag[Any], meanings: Meanings) -> str | None:
    """Returns an Exchange, whose entries are each a player and two cards, with seats for names."""
    entries = [entry.strip().rsplit(" ", 2) for entry in text.split(";")]
    return "; ".join(
        " ".join([_as_seat(who, tag, meanings) or who, *rest]) for who, *rest in entries
    )


def _with_sides(text: str, tag: Tag[Any], meanings: Meanings) -> str | None:
    """Returns the text with NS or EW for each name, or None if it has no names."""
    longest_first = sorted(meanings, key=len, reverse=True)
    parts = []
    start = 0
    has_names = False
    while start < len(text):
        name = next((each for each in longest_first if _stands_at(text, start, each)), None)
        if name:
            sides = {place.side for place in meanings[name]}
            if len(sides) > 1:
                raise _fits_two(name, tag, meanings[name])
            parts.append(f" {sides.pop()} ")
            start += len(name)
            has_names = True
        # A side's figure is passed over whole, since a team may be named by a number.
        after_side = name or (parts and parts[-1] in ("ns", "ew"))
        found = _FIGURE.match(text, start) if after_side else None
        if not (found or name):
            found = _WORD.match(text, start)
        if found:
            parts.append(found[0])
            start = found.end()
    return "".join(parts) if has_names else None


def _stands_at(text: str, start: int, name: str) -> bool:
    """Returns whether the name begins here, and is not just part of a longer word or number."""
    end = start + len(name)
    is_part = str.isalnum if name[-1].isdigit() else str.isalpha
    follows_digit = name[0].isdigit() and text[start - 1 : start].isdigit()
    return text.startswith(name, start) and not (is_part(text[end : end + 1]) or follows_digit)


@lru_cache(maxsize=64)
def _meanings(names: Names) -> Meanings:
    """Returns what each name means. A whole name wins over "us", and that over part of a name."""
    whole: Meanings = {}
    shortened: Meanings = {}
    for name, place in zip([folded(name or "") for name in names], _PLACES, strict=True):
        whole.setdefault(name, set()).add(place)
        words = name.split()[:_MOST_WORDS]
        if place.seat is None:
            words = [name.removeprefix("the "), *partners_in(name)]
        for word in words:
            if len(word) > 1 and not word.isdigit():
                shortened.setdefault(word, set()).add(place)
    for side in SIDES:
        for one, other in permutations(folded(names[seat] or "") for seat in side.seats):
            if one and other:
                for joint in (" & ", " and ", "/"):
                    whole.setdefault(one + joint + other, set()).add(Declarer(side))
    meanings = shortened | {word: {place} for word, place in _OTHER_WORDS.items()} | whole
    return {name: places for name, places in meanings.items() if name and name not in _OWN_WORDS}


def _as_typed(name: str, tag: Tag[Any]) -> str:
    found = re.search(re.escape(name), tag.text, re.I)
    return quoted(found[0] if found else name)


def _fits_two(name: str, tag: Tag[Any], places: set[Declarer]) -> _RefusedError:
    both = listed([place.name for place in _PLACES if place in places], "or")
    remedy = "write the seat or side, or a name that only one of them has."
    return _RefusedError(f"{_as_typed(name, tag)} could be {both}", remedy)


def _unknown_name(tag: Tag[Any]) -> str | None:
    """Returns the part of a value that looks like a name, and not like a slip in our own words."""
    text = tag.text.strip()
    found = None
    if tag.kind.codec.rule in ("seat", "declarer", "columns"):
        found = re.fullmatch(r"[^\W\d][^\d]+", text)
    elif tag.kind.codec.rule in _WITH_SIDES:
        found = _LEADING_NAME.match(text)
    name = found[0] if found else ""
    words = (*_OWN_WORDS, *PRONOUNS, "down", "boston", "love")
    is_ours = nearest(name, words, cutoff=0.8) or (len(name) < 3 and name.isupper())
    return name if name[:1].isupper() and not is_ours else None


def _nobody_is_called(name: str, tag: Tag[Any], names: Names) -> tuple[str, str]:
    """Returns the reason and the remedy for a name that nobody has."""
    if names == _NOBODY:
        reason = f"{tag.kind.name} names {quoted(name)}, but nothing says who sits where"
        what = "columns" if isinstance(tag.at, CellPlace) else "the tags"
        remedy = f"add {what} North, East, South and West with the players' names, or NS and EW "
        return reason, remedy + "with the teams'; or write the seat or side in place of each name."
    known = [each[:60] for each in names if each]
    guess = f"did you mean {meant}? " if (meant := nearest(name, known)) else ""
    reason = f"{tag.kind.name} names {quoted(name)}, who is not at this table"
    return reason, f"{guess}the names here are {listed(known)}."
