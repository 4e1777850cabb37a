"""Where the cards can be, for all that one seat has seen.

A layout has a pile for each seat, with the cards that it has played as well as those that it holds.
Then comes the pile of cards that are out of play, and one for the card taken in each swap so far.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, permutations, product
from math import comb, perm
from random import Random
from typing import NamedTuple

from whistfmt.analysis.player.layouts import Layouts, Need
from whistfmt.game.cards import BIT, Card, CardSet, card_set, cards_in
from whistfmt.game.position import Position
from whistfmt.game.ranking import JOKER_SET, suit_led
from whistfmt.game.seats import SEATS, Seat

OUT_OF_PLAY = 4  # the kitty, or the discards, or all that an end position leaves out
FIRST_SWAP = 5
Holders = tuple[tuple[Seat, Card], ...]  # of the jokers that are swapped, in order of turn


class Case(NamedTuple):
    """The layouts in which the jokers that must be swapped were dealt in one way."""

    holders: Holders
    layouts: Layouts

    def hands(self, layout: Sequence[CardSet]) -> list[CardSet]:
        """Returns each seat's cards, played or held, with any that it took for a joker."""
        hands = list(layout[:OUT_OF_PLAY])
        for (seat, _), taken in zip(self.holders, layout[FIRST_SWAP:], strict=False):
            hands[seat] |= taken
        return hands


class Unseen:
    """Raises ValueError if no deal fits. `seen` is a position as `seen_by` gives it.

    In an end position, `gone` are any cards that the seat knows to have been played before it.
    """

    def __init__(self, seen: Position, seat: Seat, gone: CardSet = 0) -> None:
        self.seen, self.seat, self._gone = seen, seat, gone
        self.played = [0, 0, 0, 0]
        self._lacks = [0, 0, 0, 0]  # the cards that each seat has shown that it does not hold
        self._owed: list[tuple[Seat, CardSet]] = []  # at each called renege
        self._read_play()
        cases = [Case(holders, self._layouts(holders)) for holders in self._joker_holders()]
        self._cases = [case for case in cases if case.layouts.count]
        if not self._cases:
            raise ValueError(
                f"no deal fits what {seat} has seen: a seat must have reneged without being called"
            )
        weights = [case.layouts.count * self._chance_of_moves(case) for case in self._cases]
        self._shares = list(accumulate(weight / sum(weights) for weight in weights))

    @property
    def is_certain(self) -> bool:
        """Whether only one layout fits."""
        return sum(case.layouts.count for case in self._cases) == 1

    def draw(self, random: Random) -> tuple[Case, list[CardSet]]:
        """Returns a layout. Every deal that fits is equally likely."""
        case = self._cases[bisect(self._shares, random.random())]
        return case, case.layouts.draw(random)

    def _read_play(self) -> None:
        """Goes backwards through the play, so that each seat's later cards are known."""
        seen, ranking = self.seen, self.seen.ranking
        tricks = [(trick.leader, trick.cards) for trick in seen.tricks]
        for leader, cards in reversed([*tricks, (seen.leader, seen.trick)]):
            for turn, card in enumerate(cards):
                seat, led = leader.clockwise[turn], suit_led(cards[:turn], ranking)
                if led and ranking.suit[card] != led and not BIT[card] & ranking.always_legal:
                    jokers = 0 if BIT[card] & JOKER_SET else ranking.owed_when_void
                    self._note_no_follow(seat, card, ranking.members[led] | jokers)
                self.played[seat] |= BIT[card]

    def _note_no_follow(self, seat: Seat, card: Card | None, owed: CardSet) -> None:
        """Notes what a card shows that was legal only if the seat held none of those owed."""
        if seat is self.seat or owed & self.played[seat]:
            return  # a renege that later play has shown tells nothing more
        if card in self.seen.reneges:
            self._owed.append((seat, owed))
        else:
            self._lacks[seat] |= owed

    def _has_swaps(self) -> bool:
        """Whether the jokers may not be kept, and the declarer's have been discarded."""
        seen, rules = self.seen, self.seen.rules
        has_discarded = len(seen.discards) == rules.kitty_size
        return rules.nt_jokers == "exchange" and bool(seen.is_no_trump) and has_discarded

    def _joker_holders(self) -> Iterator[Holders]:
        """Yields each way that fits for the jokers to be held.

        A seat with both may swap either first. So that it does not count twice beside the other
        ways, each of those is yielded twice too.
        """
        seen = self.seen
        if seen.declarer is None or not seen.rules.kitty_size or not self._has_swaps():
            yield ()
            return
        with_declarer = seen.kitty | card_set(seen.discards)
        for jokers in permutations(cards_in(seen.rules.pack & JOKER_SET)):
            for seats in product(SEATS, repeat=len(jokers)):
                holders = tuple(
                    (seat, joker)
                    for seat in seen.declarer.clockwise[1:]
                    for holder, joker in zip(seats, jokers, strict=True)
                    if holder is seat
                )
                is_misplaced = any(BIT[joker] & with_declarer for _, joker in holders)
                if not is_misplaced and self._fits_swaps(holders):
                    yield holders

    def _fits_swaps(self, holders: Holders) -> bool:
        seen, done = self.seen, len(self.seen.exchanges)
        for swap, (seat, joker) in zip(seen.exchanges, holders, strict=False):
            if swap is None and seat is self.seat:
                return False
            if swap and (swap.seat, swap.joker) != (seat, joker):
                return False
        if seen.phase == "exchange":
            return len(holders) > done and holders[done][0] is seen.turn
        return seen.phase == "contract" or len(holders) == done

    def _chance_of_moves(self, case: Case) -> Fraction:
        """Returns the chance of one set of discards and swaps, if they are made at random.

        Without it, a deal that leaves the declarer more choice of discards would count for more.
        """
        rules = self.seen.rules
        if not (rules.kitty_size and self._has_swaps()):
            return Fraction(1)
        forced = rules.jokers - len(case.holders)
        free = rules.kitty_size - forced
        swaps = perm(free, len(self.seen.exchanges))
        return Fraction(1, comb(rules.hand_size + free, free) * swaps)

    def _layouts(self, holders: Holders) -> Layouts:
        seen, rules = self.seen, self.seen.rules
        swapped = holders[: len(seen.exchanges)]
        piles_of: list[tuple[int, ...]] = [(seat,) for seat in SEATS]
        sizes = [rules.hand_size] * 4
        for pile, (seat, _) in enumerate(swapped, start=FIRST_SWAP):
            piles_of[seat] += (pile,)
            sizes[seat] -= 1
        if seen.phase == "discard":  # the discards so far stay with the declarer's hand
            sizes[seen.turn] += rules.kitty_size
        sizes += [rules.pack.bit_count() - sum(sizes) - len(swapped), *[1] * len(swapped)]
        allowed = [rules.pack if size else 0 for size in sizes]
        for cards, piles in self._known_places(holders, piles_of):
            for pile in set(range(len(sizes))) - set(piles):
                allowed[pile] &= ~cards
        own = seen.hands[self.seat] | self.played[self.seat]
        for seat in SEATS:
            for pile in piles_of[seat]:
                allowed[pile] &= ~self._lacks[seat] | self.played[seat]
        for pile in piles_of[self.seat]:
            allowed[pile] &= own | card_set(seen.discards)
        needs = [Need(owed & ~self.played[seat], piles_of[seat]) for seat, owed in self._owed]
        return Layouts(rules.pack, tuple(sizes), allowed, needs)

    def _known_places(
        self, holders: Holders, piles_of: list[tuple[int, ...]]
    ) -> Iterator[tuple[CardSet, Sequence[int]]]:
        """Yields sets of cards, each with the only piles that its cards can be in."""
        seen = self.seen
        yield self._gone, [OUT_OF_PLAY]
        for seat in SEATS:
            yield seen.hands[seat] | self.played[seat], piles_of[seat]
        if seen.dealer is not None:
            yield BIT[seen.turn_up], [seen.dealer]
        swaps = range(FIRST_SWAP, FIRST_SWAP + len(seen.exchanges))
        if seen.declarer is not None:
            yield seen.kitty, [seen.declarer, OUT_OF_PLAY, *swaps]
        if seen.phase == "discard":
            yield card_set(seen.discards), [seen.turn]
        elif self.seat is seen.declarer:
            yield card_set(seen.discards), [OUT_OF_PLAY, *swaps]
        elif seen.phase == "exchange" and self.seat is seen.turn:  # it sees all that are on offer
            on_offer = card_set(seen.discards)
            yield on_offer, [OUT_OF_PLAY]
            yield ~on_offer & ~JOKER_SET, [*SEATS, *swaps]
        for pile, swap in zip(swaps, seen.exchanges, strict=True):
            if swap:
                yield BIT[swap.card], [pile]
        if self._has_swaps():
            unswapped = holders[len(swaps) :]
            for seat, joker in unswapped:
                yield BIT[joker], [seat]
            yield JOKER_SET & ~card_set(joker for _, joker in unswapped), [OUT_OF_PLAY]
