"""Reasons about the cards that a record does not give. A position holds only the known ones."""

from whistfmt.check.deal.rows import Row
from whistfmt.check.hands.holdings import KITTY, Holdings
from whistfmt.game.cards import SUITS, CardSet, Suit, cards_in
from whistfmt.game.position import Position
from whistfmt.game.ranking import JOKER_SET, legal_cards, suit_led, winning_card
from whistfmt.game.seats import SEATS, Seat


class UnknownCards:
    """What each seat must hold, and may hold, at the position's present trick."""

    def __init__(
        self, position: Position, holdings: Holdings, played: list[CardSet], all_marked: bool
    ) -> None:
        self.hands, self.ranking, self.holdings = position.hands, position.ranking, holdings
        self.played = played  # in the whole deal
        self.unplaced = [holdings.unplaced if n else 0 for n in holdings.unknown_count[:4]]
        if any(holdings.maybe_taken):
            self.unplaced = [self.unplaced[seat] | holdings.maybe_taken[seat] for seat in SEATS]
        self.voids = [0, 0, 0, 0]
        # For each card that has left a hand unnamed, the suits that the seat had shown out of.
        self.gone_unnamed = [[0] * count for count in holdings.unnamed_discards]
        # Whether every renege on record has its mark, so that the unknown cards were legal.
        self.all_marked = all_marked

    def surely_held(self, seat: Seat, led: Suit) -> CardSet:
        """Returns the cards that can prove a renege by this seat.

        If more of a suit remain than unnamed cards have gone, at least one is still there.
        """
        held, gone = self.hands[seat], len(self.gone_unnamed[seat])
        if not gone:
            return held
        sure = held & self.played[seat]
        for kind in (self.ranking.members[led], JOKER_SET):
            if (held & kind & ~sure).bit_count() > gone:
                sure |= held & kind
        return sure

    def possibly_held(self, seat: Seat) -> CardSet:
        return self.hands[seat] | self.unplaced[seat]

    def learn_from(self, row: Row) -> None:
        """Notes a trick's unknown cards, and the seats that show out."""
        ranking = self.ranking
        led = suit_led([row.cards[seat] for seat in row.seats()], ranking)
        for seat, card in zip(SEATS, row.cards, strict=True):
            if card is None:
                self.gone_unnamed[seat].append(self.voids[seat])
            elif led and row.leader is not None and ranking.suit[card] not in (led, None):
                showed_out = self.all_marked and not row.is_marked(seat)
                if showed_out and not self.surely_held(seat, led) & ranking.members[led]:
                    self.voids[seat] |= ranking.members[led]

    def possible_winners(self, row: Row, leader: Seat) -> tuple[Seat, ...]:
        ranking = self.ranking
        led = suit_led(leader.in_turn(row.cards), ranking)
        possible_leads = [led] if led else SUITS
        winners = set()
        for suit in possible_leads:
            if best := winning_card(row.cards, suit, ranking):
                winners.add(SEATS[row.cards.index(best)])
            for seat in SEATS:
                if row.cards[seat] is None:
                    guesses = cards_in(self._might_be(row, seat, led))
                    if winning_card([best, *guesses], suit, ranking) != best:
                        winners.add(seat)
        return tuple(sorted(winners)) or SEATS

    def _might_be(self, row: Row, seat: Seat, led: Suit | None) -> CardSet:
        """Returns the cards that an unknown card could have been."""
        cards = self.hands[seat] & ~self.played[seat] | self.unplaced[seat]
        cards = cards & ~self.voids[seat] or cards
        if led and self.all_marked and not row.is_marked(seat):
            sure = self.surely_held(seat, led)
            if sure & self.ranking.members[led]:
                return cards & legal_cards(sure | cards, led, self.ranking) or cards
        return cards

    def overfull_suits(self) -> tuple[list[Suit], int, int] | None:
        """Returns any suits with more unplaced cards than there are places for, with both counts.

        The unplaced cards must fit the seats that have not shown out. By Hall's theorem, if no set
        of suits has too many cards, they all can be placed.
        """
        unplaced = self.holdings.unplaced
        # In an end position, most cards have been played already.
        elsewhere = unplaced.bit_count() - sum(self.holdings.unknown_count[:KITTY])
        for suits in sorted({group for seat in SEATS for group in self._void_groups(seat)}):
            count = (unplaced & suits).bit_count()
            room = elsewhere + sum(self._room(seat, suits) for seat in SEATS)
            if count > room:
                return [suit for suit in SUITS if self.ranking.members[suit] & suits], count, room
        return None

    def _void_groups(self, seat: Seat) -> list[CardSet]:
        """Returns the cards of each set of one or more suits that a seat has shown out of."""
        groups = [0]
        for suit_cards in self.ranking.members.values():
            if suit_cards & self.voids[seat]:
                groups += [group | suit_cards for group in groups]
        return groups[1:]

    def _room(self, seat: Seat, suits: CardSet) -> int:
        """Returns how many unplaced cards of these suits a seat can have held."""
        room = self.holdings.unknown_count[seat]
        unseen = self.holdings.known[seat] & ~self.holdings.discards & ~self.played[seat]
        for group in self._void_groups(seat):
            if not suits & ~group:
                # The seat has none of these suits left. So any that it held and is not seen to play
                # were unnamed cards, played before it had shown out of them all.
                unnamed = sum(bool(group & ~then) for then in self.gone_unnamed[seat])
                room = min(room, unnamed - (unseen & group).bit_count())
        return max(room, 0)
