"""The ways in which the cards that a record leaves unseen can have lain, and been played."""

from collections.abc import Iterator
from itertools import islice

from whistfmt.analysis.player.layouts import Layouts
from whistfmt.check import Replay
from whistfmt.check.deal.claims import books_still_possible, overlap
from whistfmt.game.cards import CardSet, card_set, cards_in
from whistfmt.game.position import Position
from whistfmt.game.ranking import suit_led
from whistfmt.game.seats import SEATS, Seat

MOST_LAYOUTS = 24
_MOST_TRIES = 50_000  # cards; past that, too many layouts are taken to fit


class TooOpenError(Exception):
    """So much is left open that a search has reached its limit."""


def few_layouts(replay: Replay) -> list[Position] | None:
    """Returns the position after the last recorded card in each layout, or None if too many fit."""
    finder = _Finder(replay)
    try:
        found = list(islice(finder.positions(), MOST_LAYOUTS + 1))
    except TooOpenError:
        return None
    return found if len(found) <= MOST_LAYOUTS else None


class _Finder:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.tries = replay, 0
        self.recorded = sum(replay.played)

    def positions(self) -> Iterator[Position]:
        replay, rules = self.replay, self.replay.rules
        assert replay.ranking
        sizes = (*[rules.hand_size] * 4, rules.pack.bit_count() - 4 * rules.hand_size)
        allowed = [*map(self.may_have_held, SEATS), self.may_be_out_of_play()]
        for *hands, out_of_play in Layouts(rules.pack, sizes, allowed):
            start = Position(rules, replay.dealer, hands)
            start.declarer, start.contract = replay.declarer_seat, replay.named_contract
            start.discards = cards_in(out_of_play) if rules.kitty_size else ()
            start.start_play(replay.ranking, replay.due_to_lead)
            yield from self.played_on(start)

    def may_be_out_of_play(self) -> CardSet:
        holdings = self.replay.holdings
        maybe_discarded = [
            holdings.known[seat] for seat in SEATS if holdings.unnamed_discards[seat]
        ]
        return (holdings.unplaced | holdings.discards | sum(maybe_discarded)) & ~self.recorded

    def may_have_held(self, seat: Seat) -> CardSet:
        """Returns the cards that a seat can have had, less suits that it soon showed out of."""
        replay, ranking = self.replay, self.replay.ranking
        assert ranking
        cards = replay.holdings.possibly_dealt(seat) & ~replay.holdings.discards
        for row in replay.rows:
            if row.cards[seat] is None:  # it may have been the last of any suit
                break
            led = suit_led([row.cards[each] for each in row.seats()], ranking)
            shows_out = ranking.suit[row.cards[seat]] not in (led, None) and not row.is_marked(seat)
            if led and shows_out and row.leader is not None:
                cards &= ~ranking.members[led] | replay.played[seat]
        return cards

    def played_on(self, position: Position) -> Iterator[Position]:
        """Yields each legal way to play on, as far as the last card that the record names."""
        replay = self.replay
        self.tries += 1
        if self.tries > _MOST_TRIES:
            raise TooOpenError
        if not self.recorded & sum(position.hands):
            possible = books_still_possible(position.books(), replay.rules)
            if not replay.claimed_books or overlap(possible, replay.claimed_books):
                yield position
            return
        row = replay.rows[len(position.tricks)]
        if row.leader is not None and row.leader is not position.leader:
            if row.written.led_out_of_turn() is None:
                return
            position = position.copy()
            position.give_lead(row.leader)
        seat = position.turn
        named = card_set([row.cards[seat]])
        for card in cards_in(named or position.hands[seat] & ~self.recorded):
            if bool(position.cards_owed(card)) == row.is_marked(seat):
                after = position.copy()
                after.play_card(card)
                if row.is_marked(seat):
                    after.call_renege(card)
                yield from self.played_on(after)
