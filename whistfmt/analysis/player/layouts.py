"""Counts the ways to share cards among piles, and draws one with every way equally likely.

Cards that are under the same conditions form a group. Only how many of a group go to each pile
matters to the other groups, so the ways are counted a group at a time.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import factorial, prod
from operator import or_
from random import Random
from typing import NamedTuple

from whistfmt.game.cards import BIT, CardSet, cards_in

Counts = tuple[int, ...]  # one for each pile


class Need(NamedTuple):
    """At least one of these cards is in one of these piles."""

    cards: CardSet
    piles: tuple[int, ...]

    def is_met(self, layout: Sequence[CardSet]) -> bool:
        return any(layout[pile] & self.cards for pile in self.piles)


class _Stage(NamedTuple):
    """How far the sharing has got."""

    group: int  # the next to be shared
    room: Counts
    unmet: tuple[Need, ...]


class _Choices(NamedTuple):
    """The shares that a group can have at one stage."""

    shares: list[tuple[Counts, _Stage]]
    ways_so_far: list[int]  # a running total, which begins with 0


class Layouts:
    """Every way to share out `cards` so that each pile has its size, of cards that it allows."""

    def __init__(
        self, cards: CardSet, sizes: Counts, allowed: Sequence[CardSet], needs: Sequence[Need] = ()
    ) -> None:
        self.allowed, self.needs = allowed, needs
        groups = [cards]
        for condition in (*allowed, *(need.cards for need in needs)):
            halves = [(group & condition, group & ~condition) for group in groups]
            groups = [half for pair in halves for half in pair if half]
        # The freest group goes last, where it simply fills what room is left.
        self._groups = sorted(groups, key=lambda group: (self._freedom(group), group.bit_count()))
        self._bits = [[BIT[card] for card in cards_in(group)] for group in self._groups]
        self.movable = sum(group for group in groups if self._freedom(group) > 1)
        self._start = _Stage(0, sizes, tuple(needs))
        self._choices: dict[_Stage, _Choices] = {}
        self.count = self._ways(self._start)

    def draw(self, random: Random) -> list[CardSet]:
        """Returns the cards of each pile."""
        layout, stage = [0] * len(self.allowed), self._start
        for bits in self._bits:
            shares, ways_so_far = self._choices[stage]
            counts, stage = shares[bisect(ways_so_far, random.randrange(ways_so_far[-1])) - 1]
            is_split = max(counts) < len(bits)
            shuffled = random.sample(bits, len(bits)) if is_split else bits
            start = 0
            for pile, count in enumerate(counts):
                layout[pile] |= sum(shuffled[start : start + count])
                start += count
        return layout

    def __iter__(self) -> Iterator[list[CardSet]]:
        """Yields each layout once."""
        return self._from_stage(self._start, [0] * len(self.allowed))

    def _from_stage(self, stage: _Stage, so_far: list[CardSet]) -> Iterator[list[CardSet]]:
        if stage.group == len(self._groups):
            yield so_far
            return
        for counts, after in self._choices[stage].shares:
            for shares in _ways_to_deal(self._bits[stage.group], counts):
                yield from self._from_stage(after, list(map(or_, so_far, shares)))

    def _freedom(self, group: CardSet) -> int:
        """Returns how many piles allow the group."""
        return sum(1 for cards in self.allowed if cards & group)

    def _ways(self, stage: _Stage) -> int:
        if stage.group == len(self._groups):
            return 0 if stage.unmet or any(stage.room) else 1
        if stage not in self._choices:
            self._choices[stage] = self._choices_at(stage)
        return self._choices[stage].ways_so_far[-1]

    def _choices_at(self, stage: _Stage) -> _Choices:
        group, choices = self._groups[stage.group], _Choices([], [0])
        limits = [
            room if cards & group else 0
            for room, cards in zip(stage.room, self.allowed, strict=True)
        ]
        for counts in _shares(group.bit_count(), limits):
            room = tuple(room - count for room, count in zip(stage.room, counts, strict=True))
            reached = [group if count else 0 for count in counts]
            unmet = tuple(need for need in stage.unmet if not need.is_met(reached))
            after = _Stage(stage.group + 1, room, unmet)
            if ways_after := self._ways(after):
                ways = factorial(group.bit_count()) // prod(map(factorial, counts))
                choices.shares.append((counts, after))
                choices.ways_so_far.append(choices.ways_so_far[-1] + ways * ways_after)
        return choices


def _ways_to_deal(cards: Sequence[CardSet], counts: Counts) -> Iterator[tuple[CardSet, ...]]:
    """Yields each way to deal these single cards into piles of these sizes."""
    if not counts:
        yield ()
        return
    for first in combinations(cards, counts[0]):
        for rest in _ways_to_deal([card for card in cards if card not in first], counts[1:]):
            yield (sum(first), *rest)


def _shares(total: int, limits: Sequence[int]) -> Iterator[Counts]:
    """Yields each way to split a number into parts that are within these limits."""
    if not limits:
        yield ()
        return
    first, *others = limits
    for count in range(max(total - sum(others), 0), min(total, first) + 1):
        for rest in _shares(total - count, others):
            yield (count, *rest)
