"""Values positions: puts them into the search's terms, and narrows down the number of books."""

import threading
from typing import NamedTuple

from whistfmt.analysis.solver import bits
from whistfmt.analysis.solver.compiler import load, new_memory, zeros
from whistfmt.analysis.solver.search import NOT_YET, YES, can_take
from whistfmt.game.cards import JOKERS, NO_TRUMP, Card, card_set
from whistfmt.game.position import Position
from whistfmt.game.ranking import suits_in_hand_order
from whistfmt.game.seats import Side

_JOKER_RULES = {"any-time": bits.ANY_TIME, "first-void": bits.FIRST_VOID}
# Compiled code does not see Ctrl-C, so it returns after this many leads: about a fifth of a second.
_BUDGET = 200_000
_threads = threading.local()


class _Packed(NamedTuple):
    """A position in the search's terms."""

    hands: tuple[int, ...]  # clockwise from the seat to play
    size: int  # the tricks that are left
    trick: tuple[int, ...]  # the last five arguments of the search
    has_kitty: bool  # this trick also wins the kitty
    cards: dict[Card | None, int]  # each card's bit


def solver() -> "Solver":
    """Returns this thread's solver, whose table is kept from one call to the next."""
    if not hasattr(_threads, "solver"):
        _threads.solver = Solver()
    own: Solver = _threads.solver
    return own


class Solver:
    """Every figure is a side's books at the table by the end of the deal, at best play."""

    def __init__(self) -> None:
        self.memory = new_memory()
        self.memory[bits.SIZE] = len(self.memory)
        self.subject: object = None  # the deal and the ranking that the table is about
        load(can_take, self.memory, *[0] * 11)  # which asks whether no tricks can be taken

    def books(
        self,
        position: Position,
        side: Side,
        least: int = 0,
        most: int = 13,
        guess: int | None = None,
    ) -> int:
        """Returns the side's books. Bounds that are known already and a good guess save time."""
        won = position.books()[side]
        if position.phase == "over":
            return won
        packed = self._pack(position)
        left = packed.size + packed.has_kitty
        least, most = max(least, won), min(most, won + left)
        target = won + (left + 1) // 2 if guess is None else guess
        while least < most:
            target = min(max(target, least + 1), most)
            if self._can_take(packed, position.turn.side is side, target - won):
                least = target
            else:
                most = target - 1
        return least

    def reaches(self, position: Position, side: Side, books: int) -> bool:
        return self.books(position, side, books - 1, books) == books

    def card_values(self, position: Position, best: int | None = None) -> dict[Card, int]:
        """Returns the books of the side to play after each legal card. `best` is their most."""
        side = position.turn.side
        legal = position.ranking.sorted(position.legal_cards())
        best = self.books(position, side) if best is None else best
        places = self._pack(position).cards
        values: dict[Card, int] = {}
        for above, card in zip((None, *legal), legal, strict=False):
            # Neighbours in one suit are equal.
            if above and places[above] + 1 == places[card] and places[card] & bits.RANK_OF_CARD:
                values[card] = values[above]
            elif len(legal) == 1:
                values[card] = best
            else:
                after = position.copy()
                after.play_card(card)
                values[card] = self.books(after, side, most=best, guess=best)
        return values

    def _can_take(self, packed: _Packed, is_to_play: bool, need: int) -> bool:
        memory = self.memory
        memory[bits.DOUBLE_TRICK] = packed.size if packed.has_kitty else -1
        if not is_to_play:  # the search asks instead whether the side to play can prevent it
            need = packed.size + packed.has_kitty - need + 1
        answer, budget = NOT_YET, _BUDGET
        while answer == NOT_YET:
            if memory[bits.NEXT_FREE] > len(memory) * 7 // 8:
                self._clear_table()
                budget *= 2  # or a search that outgrows the table might never end
            memory[bits.BUDGET] = budget
            answer = can_take(memory, *packed.hands, packed.size, need, *packed.trick)
            budget += budget // 50 + 1  # for the same reason, since the table forgets old results
        return (answer == YES) == is_to_play

    def _clear_table(self) -> None:
        self.memory[bits.BUCKETS : bits.POOL] = zeros(bits.BUCKETS_SIZE)
        self.memory[bits.NEXT_FREE] = bits.POOL

    def _pack(self, position: Position) -> _Packed:
        ranking, memory, rules = position.ranking, self.memory, position.rules
        subject = position.dealt, id(ranking)
        if self.subject != subject:
            # Another deal's results would still be true, but would only slow the search.
            self.subject = subject
            self._clear_table()
            memory[bits.TRUMPS] = 0 if ranking.trump == NO_TRUMP else bits.TRUMP_SUIT
            memory[bits.JOKER_RULE] = _JOKER_RULES.get(ranking.nt_jokers, bits.WHEN_VOID)
        in_play = sum(position.hands) | card_set(position.trick)
        cards: dict[Card | None, int] = dict(zip(JOKERS, bits.JOKER_CARDS, strict=True))
        for start, suit in zip((0, 16, 32, 48), suits_in_hand_order(ranking.trump), strict=True):
            live = ranking.sorted(in_play & ranking.members[suit])
            cards.update(zip(live, range(start, start + 16), strict=False))
        hands = position.turn.in_turn(position.hands)
        packed = tuple([sum([1 << cards[card] for card in ranking.sorted(hand)]) for hand in hands])
        led = top = winner = 0
        if position.led and (seat := position.winning_seat()) is not None:
            winner = position.leader.clockwise.index(seat)
            top = cards[position.trick[winner]]
            first = 16 * suits_in_hand_order(ranking.trump).index(position.led)
            led = bits.PLAIN_SUIT << first if first else bits.TRUMP_SUIT
        played = sum([1 << cards[card] for card in position.trick])
        has_kitty = bool(rules.kitty_size) and not rules.kitty_is_declarers and not position.tricks
        trick = len(position.trick), led, top, winner, played
        return _Packed(packed, hands[0].bit_count(), trick, has_kitty, cards)
