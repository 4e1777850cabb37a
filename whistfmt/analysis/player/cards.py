"""Values each legal card in one sample, and says which to prefer where the figures tie."""

from whistfmt.analysis.player.likely import Deal
from whistfmt.analysis.player.stakes import Figures, Stakes
from whistfmt.analysis.player.unseen import Unseen
from whistfmt.analysis.solver.packing import open_hands
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.cards import BIT, Card, CardSet, card_set, cards_in
from whistfmt.game.position import Position
from whistfmt.game.ranking import winning_card


class CardChoice:
    def __init__(self, unseen: Unseen, stakes: Stakes) -> None:
        seen = unseen.seen
        self.moves = in_order_of_habit(seen)
        self._seat, self._stakes = unseen.seat, stakes
        self._table, self._played = open_hands(seen), sum(unseen.played)
        self._won = seen.books()[unseen.seat.side]
        self._solved: dict[tuple[CardSet, ...], dict[Card, int]] = {}

    def figures_in(self, deal: Deal) -> list[Figures]:
        hands = self._seat.in_turn([hand & ~self._played for hand in deal.hands])
        if hands not in self._solved:
            self._solved[hands] = solver().tricks_by_card(self._table._replace(hands=hands), hands)
        tricks, honours = self._solved[hands], self._stakes.honours(deal.hands)
        return [self._stakes.after_play(self._won + tricks[card], honours) for card in self.moves]


def in_order_of_habit(seen: Position) -> list[Card]:
    """Returns the legal cards, with first the one that a partner would expect."""
    ranking, seat = seen.ranking, seen.turn
    gone = card_set(seen.cards_played()) | seen.hands[seat]
    if seat is seen.declarer and not seen.exchanges:
        gone |= card_set(seen.discards)
    ahead = seen.winning_seat()

    def is_master(card: Card) -> bool:
        """Whether no other seat can hold a better card of its suit."""
        suit = ranking.suit[card]
        if suit is None:
            return False
        rivals = ranking.members[suit] & seen.rules.pack & ~gone
        return ranking.sorted(rivals | BIT[card])[0] == card

    def habit(card: Card) -> tuple[int, int]:
        cost = ranking.worth(card)
        if ranking.suit[card] is None:  # a joker at no trump
            return 0, 0
        if ahead is None or seen.led is None:
            return (1, cost) if is_master(card) else (2, cost)
        if winning_card((*seen.trick, card), seen.led, ranking) != card:
            return 2, cost
        if ahead.side is seat.side:
            return 4, cost
        return (1 if len(seen.trick) == 3 or is_master(card) else 3), cost

    return sorted(cards_in(seen.legal_cards()), key=habit)
