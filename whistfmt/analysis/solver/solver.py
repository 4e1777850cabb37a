"""Values positions, by asking the search for more books or fewer until the number is known."""

import threading

from whistfmt.analysis.solver import bits
from whistfmt.analysis.solver.compiler import load, new_memory, zeros
from whistfmt.analysis.solver.packing import OpenHands, Packed, open_hands, pack
from whistfmt.analysis.solver.search import NOT_YET, cards_that_take
from whistfmt.game.cards import NO_TRUMP, Card
from whistfmt.game.position import Position
from whistfmt.game.ranking import legal_cards, suit_led
from whistfmt.game.seats import Side

_JOKER_RULES = {"any-time": bits.ANY_TIME, "first-void": bits.FIRST_VOID}
# Compiled code does not see Ctrl-C, so it returns after this many leads: about a fifth of a second.
_BUDGET = 200_000
_threads = threading.local()


def solver() -> "Solver":
    """Returns this thread's solver, whose table is kept from one call to the next."""
    if not hasattr(_threads, "solver"):
        _threads.solver = Solver()
    own: Solver = _threads.solver
    return own


class Solver:
    """Every figure is at best play.

    `books` are a side's at the table by the end of the deal. `tricks` are only those still to come.
    """

    def __init__(self) -> None:
        self.memory = new_memory()
        self.memory[bits.SIZE] = len(self.memory)
        self.subject: object = None  # the deal and the ranking that the table is about
        load(cards_that_take, self.memory, *[0] * 12)  # which asks about no cards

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
        shown = open_hands(position)
        left = shown.books_left
        packed = self._start(shown, position.dealt)
        least, most = max(least - won, 0), min(most - won, left)
        is_to_play = position.turn.side is side
        if guess is None:
            target = packed.likely_tricks
        elif is_to_play:
            target = guess - won
        else:  # the search asks instead whether the side to play can prevent it
            target = left - (guess - won) + 1
        if is_to_play:
            return won + self._narrow(packed, least, most, target)[0]
        return won + left - self._narrow(packed, left - most, left - least, target)[0]

    def reaches(self, position: Position, side: Side, books: int) -> bool:
        return self.books(position, side, books - 1, books) == books

    def card_values(self, position: Position, best: int | None = None) -> dict[Card, int]:
        """Returns the books of the side to play after each legal card. `best` is their most."""
        won = position.books()[position.turn.side]
        most = None if best is None else best - won
        tricks = self.tricks_by_card(open_hands(position), position.dealt, most)
        return {card: won + each for card, each in tricks.items()}

    def tricks(self, shown: OpenHands) -> int:
        """Returns the tricks of the side to play."""
        packed = self._start(shown, shown.hands)
        return self._narrow(packed, 0, shown.books_left, packed.likely_tricks)[0]

    def tricks_by_card(
        self, shown: OpenHands, deal: object, best: int | None = None
    ) -> dict[Card, int]:
        """Returns the tricks of the side to play after each legal card. `best` is their most.

        What has been searched is remembered for as long as `deal` stays the same.
        """
        ranking = shown.ranking
        legal = ranking.sorted(legal_cards(shown.hands[0], suit_led(shown.trick, ranking), ranking))
        packed = self._start(shown, deal)
        tricks = dict.fromkeys(legal, 0)
        unsettled = sum([1 << packed.places[card] for card in legal])
        least, most = (0, shown.books_left) if best is None else (best - 1, best)
        need, good = self._narrow(packed, least, most, packed.likely_tricks, unsettled)
        while need > 0:
            for card in legal:
                if good >> packed.places[card] & 1:
                    tricks[card] = need
            unsettled ^= good
            if not unsettled:
                break
            good = self._cards_that_take(packed, unsettled, need)
            if not good:
                need -= 1
        return tricks

    def _narrow(
        self, packed: Packed, least: int, most: int, guess: int, cards: int = bits.ANY_CARD
    ) -> tuple[int, int]:
        """Returns the most tricks that any of these cards takes, and some cards that take them.

        Tricks outside the bounds are given as the nearer bound.
        """
        good = cards
        while least < most:
            guess = min(max(guess, least + 1), most)
            if found := self._cards_that_take(packed, cards, guess):
                least, good = guess, found
            else:
                most = guess - 1
        return least, good

    def _cards_that_take(self, packed: Packed, cards: int, need: int) -> int:
        """Returns some of these cards that take so many tricks, or 0 if none does."""
        memory = self.memory
        answer, budget = NOT_YET, _BUDGET
        while answer == NOT_YET:
            if memory[bits.NEXT_FREE] > len(memory) * 7 // 8:
                self._clear_table()
                budget *= 2  # or a search that outgrows the table might never end
            memory[bits.BUDGET] = budget
            answer = cards_that_take(memory, cards, *packed.hands, packed.size, need, *packed.trick)
            budget += budget // 50 + 1  # for the same reason, since the table forgets old results
        return answer

    def _clear_table(self) -> None:
        self.memory[bits.BUCKETS : bits.POOL] = zeros(bits.BUCKETS_SIZE)
        self.memory[bits.NEXT_FREE] = bits.POOL

    def _start(self, shown: OpenHands, deal: object) -> Packed:
        """Sets the search up for these hands, and returns them in its terms."""
        ranking, memory = shown.ranking, self.memory
        subject = deal, id(ranking)
        if self.subject != subject:
            # Another deal's results would still be true, but would only slow the search.
            self.subject = subject
            self._clear_table()
            memory[bits.TRUMPS] = 0 if ranking.trump == NO_TRUMP else bits.TRUMP_SUIT
            memory[bits.JOKER_RULE] = _JOKER_RULES.get(ranking.nt_jokers, bits.WHEN_VOID)
        memory[bits.DOUBLE_TRICK] = shown.hands[0].bit_count() if shown.wins_kitty else -1
        return pack(shown)
