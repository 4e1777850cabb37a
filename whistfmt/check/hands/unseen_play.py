"""With every hand known, finds what the cards that nobody recorded can have won."""

from collections.abc import Iterator, Sequence
from itertools import count

from whistfmt.check.deal.rows import Row
from whistfmt.game.cards import BIT, Card, CardSet, cards_in
from whistfmt.game.ranking import Ranking, legal_cards, suit_led, winning_card
from whistfmt.game.seats import Seat, Side

_MOST_TRIES = 3000  # cards; past that, nothing is proved


class _TooLongError(Exception):
    pass


def tricks_possible(
    rows: Sequence[Row], hands: Sequence[CardSet], leader: Seat, ranking: Ranking, claimed: range
) -> range | None:
    """Returns the fewest to the most of these tricks that NS can have won by legal play.

    Returns None if a number in `claimed` is possible, or if that cannot be settled quickly.
    """
    found = set()
    try:
        for tricks in _Search(rows, ranking).from_trick(0, leader, tuple(hands)):
            if tricks in claimed:
                return None
            found.add(tricks)
    except _TooLongError:
        return None
    return range(min(found), max(found) + 1) if found else None


class _Search:
    def __init__(self, rows: Sequence[Row], ranking: Ranking) -> None:
        self.rows, self.ranking, self.tries = rows, ranking, count()
        self.recorded = sum(BIT[card] for row in rows for card in row.cards if card)

    def from_trick(self, index: int, leader: Seat, hands: tuple[CardSet, ...]) -> Iterator[int]:
        """Yields NS's tricks from this one on, in each legal way to fill in the play."""
        if index == len(self.rows):
            yield 0
            return
        row = self.rows[index]
        if row.leader not in (None, leader):
            return
        for cards in self._ways_to_play(row, leader, hands, ()):
            led = suit_led(cards, self.ranking)
            best = winning_card(cards, led, self.ranking) if led else None
            winner = leader.clockwise[cards.index(best) if best else 0]
            by_seat = leader.by_seat(cards)
            left = tuple(hand & ~BIT[card] for hand, card in zip(hands, by_seat, strict=True))
            for later in self.from_trick(index + 1, winner, left):
                yield later + 1 if winner.side is Side.NS else later

    def _ways_to_play(
        self, row: Row, leader: Seat, hands: tuple[CardSet, ...], so_far: tuple[Card, ...]
    ) -> Iterator[tuple[Card, ...]]:
        if len(so_far) == 4:
            yield so_far
            return
        seat = leader.clockwise[len(so_far)]
        legal = legal_cards(hands[seat], suit_led(so_far, self.ranking), self.ranking)
        written = row.cards[seat]
        for card in cards_in(legal & (BIT[written] if written else ~self.recorded)):
            if next(self.tries) > _MOST_TRIES:
                raise _TooLongError
            yield from self._ways_to_play(row, leader, hands, (*so_far, card))
