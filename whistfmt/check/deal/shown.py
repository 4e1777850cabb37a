"""A position for a replay to show: the cards known to be in each hand, and how many more."""

from whistfmt.check.deal.replay import Replay
from whistfmt.check.hands.holdings import KITTY, Swap, written_piles
from whistfmt.game.cards import BIT, Card, CardSet, card_set
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SEATS, Seat


class ShownPosition(Position):
    """After a card that nobody named, a hand keeps only the cards that it goes on to play."""

    def __init__(self, replay: Replay) -> None:
        super().__init__(replay.rules, replay.dealer, _dealt_hands(replay))
        self.replay = replay
        self.hand_sizes = [replay.rules.hand_size] * 4
        self.played = replay.played or [0, 0, 0, 0]
        if replay.rules.game == WHIST and replay.ranking:
            self.start_play(replay.ranking)

    def face_up(self, cards: CardSet, count: int = 0) -> tuple[Card | None, ...]:
        """These cards sorted, and then as many face down as make up the count."""
        return (*self.ranking.sorted(cards), *(None,) * (count - cards.bit_count()))

    def take_kitty(self, declarer: Seat) -> None:
        # Whatever else the declarer is known to have held came from the kitty.
        self.hands[declarer] |= _before_swaps(self.replay)[declarer]
        self.hand_sizes[declarer] += self.rules.kitty_size

    def discard_all(self, seat: Seat) -> CardSet:
        discards = self.replay.holdings.named_discards
        if not discards and self.played[seat].bit_count() == self.rules.hand_size:
            discards = self.hands[seat] & ~self.played[seat]
        self.hands[seat] &= ~discards if discards else self.played[seat]
        self.hand_sizes[seat] -= self.rules.kitty_size
        return discards

    def swap(self, swap: Swap) -> None:
        self.hands[swap.seat] = self.hands[swap.seat] & ~BIT[swap.joker] | BIT[swap.card]

    def play_card(self, card: Card | None) -> None:
        self.hand_sizes[self.turn] -= 1
        if card is None:
            self.hands[self.turn] &= self.played[self.turn]
        super().play_card(card)


def _before_swaps(replay: Replay) -> list[CardSet]:
    holdings = replay.holdings
    piles = holdings.before_swaps(replay.declarer_seat)[:KITTY]
    return [cards & ~holdings.guessed_jokers for cards in piles]


def _dealt_hands(replay: Replay) -> list[CardSet]:
    """As written, filled out with what the play shows."""
    hands, kitty = _before_swaps(replay), replay.dealt[KITTY]
    if (declarer := replay.declarer_seat) is not None and replay.rules.kitty_size:
        kitty_is_known = kitty.bit_count() == replay.rules.kitty_size
        hands[declarer] = hands[declarer] & ~kitty if kitty_is_known else replay.dealt[declarer]
    for seat, written in zip(SEATS, written_piles(replay.deal), strict=False):
        if written:
            hands[seat] = card_set(written) & replay.rules.pack
    return hands
