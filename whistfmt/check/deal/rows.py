"""Turns the lines of play into tricks, with each card put to its seat."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from whistfmt.game.cards import Card
from whistfmt.game.rules import Rules
from whistfmt.game.seats import SEATS, SIDES, Seat, Side
from whistfmt.record.faults import Fault
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import Place
from whistfmt.record.tags import Tags
from whistfmt.record.values import AS_PLAYED, CardNote, WrittenTrick

Tricks = Sequence[WrittenTrick]
SIDE_OF_WINNERS: dict[tuple[Seat, ...], Side] = {(seat,): seat.side for seat in SEATS}
SIDE_OF_WINNERS |= {side.seats: side for side in SIDES}
_UNKNOWN = (None, None, None, None)


@dataclass(slots=True)
class Row:
    """One trick. `leader` and `winners` are filled in as the play is followed."""

    number: int
    written: WrittenTrick
    first: Seat  # whose card is written first
    cards: tuple[Card | None, ...]  # by seat
    leader: Seat | None = None
    winners: tuple[Seat, ...] = ()  # more than one where unknown cards leave it open
    is_as_played: bool = False  # so `first` led, though the line does not say so

    @property
    def winner(self) -> Seat | None:
        return self.winners[0] if len(self.winners) == 1 else None

    @property
    def winning_side(self) -> Side | None:
        """The side that won, which may be known even where the seat is not."""
        return SIDE_OF_WINNERS.get(self.winners)

    def index(self, seat: Seat) -> int:
        """Returns where in the written line this seat's card stands."""
        return (seat - self.first) % 4

    def written_card(self, seat: Seat) -> Card | None:
        return self.written.cards[self.index(seat)]

    def place(self, seat: Seat) -> Place:
        return self.written.place(self.index(seat))

    def note(self, seat: Seat) -> CardNote | None:
        return self.written.notes.get(self.index(seat)) if self.written.notes else None

    def is_marked(self, seat: Seat) -> bool:
        note = self.note(seat)
        return note is not None and note.renege

    def seats(self) -> tuple[Seat, ...]:
        """Returns the seats in order of play, or as written where the leader is unknown."""
        return (self.first if self.leader is None else self.leader).clockwise

    def set_card(self, seat: Seat, card: Card | None) -> None:
        self.cards = (*self.cards[:seat], card, *self.cards[seat + 1 :])


def well_formed_tricks(deal: Tags, rules: Rules, faults: list[Fault]) -> Tricks:
    """Returns the tricks in order and with four cards each. A doubtful card becomes unknown."""
    tricks, most = deal.tricks, rules.hand_size
    skip = _numbers_skipped(deal, rules)
    if skip:
        numbers = [(trick.number or 0) - skip for trick in tricks]
        tricks = [
            replace(t, number=n) if n > 0 else t for t, n in zip(tricks, numbers, strict=True)
        ]
    for number, trick in enumerate(tricks, start=1):
        if trick.number != number or len(trick.cards) != 4 or trick.notes or number > most:
            break
    else:
        return tricks
    tricks = _in_sequence(_unwrapped(tricks, faults), most, skip, faults)
    if len(tricks) > most:
        faults.append(BadValue.too_many_tricks(tricks[most].at, len(tricks), rules))
    ends_early = bool(deal.play and deal.play.stop) or len(tricks) < most
    is_in_order = bool(tricks) and (tricks[-1].leader is not None or deal.columns == AS_PLAYED)
    return [
        _four_cards(trick, number, number == len(tricks) and ends_early and is_in_order, faults)
        for number, trick in enumerate(tricks[:most], start=1)
    ]


def _numbers_skipped(deal: Tags, rules: Rules) -> int:
    """Returns how far the tricks' numbers are ahead of 1, 2, 3.

    An end position's tricks may have their true numbers, with or without the kitty as one.
    """
    if not (rules.end_position and deal.tricks):
        return 0
    skip = (deal.tricks[0].number or 1) - 1
    is_true = skip in rules.tricks_before or not rules.hand_size_is_known
    return max(skip, 0) if is_true else 0


def seat_rows(tricks: Tricks, column: Seat) -> list[Row]:
    rows = []
    for number, trick in enumerate(tricks, start=1):
        first = column if trick.leader is None else trick.leader
        rows.append(Row(number, trick, first, first.by_seat(trick.cards)))
    return rows


def _unwrapped(tricks: Tricks, faults: list[Fault]) -> Tricks:
    """Returns the tricks, rejoining any that an e-mail or an editor wrapped onto a second line."""
    kept: list[WrittenTrick] = []
    for line, trick in enumerate(tricks, start=1):
        count = len(kept[-1].cards) if kept else 4
        if trick.leader is None and trick.number == line and 0 < len(trick.cards) == 4 - count:
            above = kept[-1]
            faults.append(BadValue.wrapped_trick(above.at, len(kept)))
            notes = (above.notes or {}) | {count + n: x for n, x in (trick.notes or {}).items()}
            places = [*map(above.place, (None, *range(count))), *map(trick.place, range(4 - count))]
            cards = above.cards + trick.cards
            kept[-1] = replace(above, cards=cards, parts=tuple(places), notes=notes)
            kept[-1].comments = above.comments + trick.comments
        else:
            # A line with no number was given that of its place, which has now changed.
            is_moved = trick.number == line != len(kept) + 1
            kept.append(replace(trick, number=len(kept) + 1) if is_moved else trick)
    return kept


def _in_sequence(tricks: Tricks, most: int, skip: int, faults: list[Fault]) -> Tricks:
    """Returns the tricks in order. A wrong number or a lost, doubled or moved line is one fault."""
    numbers = [trick.number or 0 for trick in tricks]
    first = next((n for n, number in enumerate(numbers) if number != n + 1), None)
    if first is not None and sorted(numbers) == list(range(1, len(numbers) + 1)):
        faults += [BadValue.misnumbered(tricks[first].at, first + 1, numbers[first], "moved", skip)]
        return sorted(tricks, key=lambda trick: trick.number or 0)
    kept: list[WrittenTrick] = []
    expected, seen = 1, set()
    copies = Counter(trick.cards for trick in tricks)
    for trick, number, next_number in zip_longest(tricks, numbers, numbers[1:]):
        is_in_sequence = number == expected
        # Of two like lines, the stray one is that which is out of sequence, or else the second.
        is_stray = not is_in_sequence or (len(tricks) > most and trick.cards in seen)
        seen.add(trick.cards)
        if is_stray and any(trick.cards) and copies[trick.cards] > 1:
            copies[trick.cards] -= 1
            faults.append(BadValue.repeated_trick(trick.at, min(expected, most), bool(trick.notes)))
            expected += is_in_sequence  # a line with no number was given that of its place
            continue
        if not is_in_sequence and len(kept) < most:
            goes_on, lost = next_number in (None, number + 1), number - expected
            is_confirmed = goes_on and (next_number is not None or number == most)
            if is_confirmed and 0 < lost <= most - len(tricks):
                faults.append(BadValue.misnumbered(trick.at, expected, number, "lost", skip))
                kept += [WrittenTrick(None, None, _UNKNOWN, trick.at)] * lost
            else:
                faults.append(BadValue.misnumbered(trick.at, expected, number, None, skip))
            expected = number if goes_on else expected
        kept.append(trick)
        expected += 1
    return kept


def _four_cards(trick: WrittenTrick, number: int, ends: bool, faults: list[Fault]) -> WrittenTrick:
    """Returns the trick with four cards. It may be short only if the play `ends` early there."""
    words = [(index, note.word) for index, note in (trick.notes or {}).items() if note.word]
    count = len(trick.cards)
    if count != 4:  # the line is so far gone that one fault will do
        words = words[:1]
    for index, word in words:
        if index == 0 and re.match(r"\(\D", word):
            faults.append(BadValue.alternative_before_cards(trick.place(index), number))
        else:
            faults.append(BadValue.not_a_card(trick.place(index), number, word))
    if count == 4:
        return trick
    if words and words[0][0] == 4 and words[0][1].startswith("("):  # the trick itself is whole
        notes = {index: note for index, note in (trick.notes or {}).items() if index < 4}
        return replace(trick, cards=trick.cards[:4], notes=notes)
    if not words and 0 < count < 4 and ends:
        return replace(trick, cards=trick.cards + _UNKNOWN[count:])
    if not words:
        faults.append(BadValue.not_four_cards(trick.at, number, count))
    return replace(trick, cards=_UNKNOWN, notes=None)
