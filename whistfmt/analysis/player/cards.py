"""Values each legal card in one sample, and says which to prefer where the figures tie."""

from enum import IntEnum, auto

from whistfmt.analysis.player.likely import Deal
from whistfmt.analysis.player.stakes import Figures, Stakes
from whistfmt.analysis.player.unseen import Unseen
from whistfmt.analysis.solver.packing import open_hands
from whistfmt.analysis.solver.solver import solver
from whistfmt.game.cards import BIT, Card, CardSet, card_set, cards_in
from whistfmt.game.position import Position
from whistfmt.game.ranking import winning_card

_HONOURS = 5  # the best cards of a suit, whose sequences are led from the top


class _Habit(IntEnum):
    """What a card does. Where the figures tie, the earlier is preferred."""

    SHED_A_JOKER = auto()  # at no trump
    LEAD_A_WINNER = auto()
    WIN = auto()
    PLAY_LOW = auto()
    LEAD_AN_HONOUR = auto()
    TRY_TO_WIN = auto()
    BEAT_PARTNER = auto()


class CardChoice:
    def __init__(self, unseen: Unseen, stakes: Stakes) -> None:
        seen = unseen.seen
        self.moves = _in_order_of_habit(seen)
        self._seat, self._stakes = unseen.seat, stakes
        self._shown, self._played = open_hands(seen), sum(unseen.played)
        self._won = seen.books()[unseen.seat.side]
        self._solved: dict[tuple[CardSet, ...], dict[Card, int]] = {}

    def figures_in(self, deal: Deal) -> list[Figures]:
        hands = self._seat.in_turn([hand & ~self._played for hand in deal.hands])
        if hands not in self._solved:
            self._solved[hands] = solver().tricks_by_card(self._shown._replace(hands=hands), hands)
        tricks, honours = self._solved[hands], self._stakes.honours(deal.hands)
        return [self._stakes.after_play(self._won + tricks[card], honours) for card in self.moves]


def _in_order_of_habit(seen: Position) -> list[Card]:
    """Returns the legal cards, with first the one that a partner would expect."""
    ranking = seen.ranking

    def rank(card: Card) -> tuple[_Habit, int]:
        habit, worth = _habit_of(card, seen), ranking.worth(card)
        leads_from_the_top = habit in (_Habit.LEAD_A_WINNER, _Habit.LEAD_AN_HONOUR)
        return habit, -worth if leads_from_the_top else worth

    return sorted(cards_in(seen.legal_cards()), key=rank)


def _habit_of(card: Card, seen: Position) -> _Habit:
    ranking, ahead = seen.ranking, seen.winning_seat()
    if (suit := ranking.suit[card]) is None:
        return _Habit.SHED_A_JOKER
    whole_suit = ranking.members[suit] & seen.rules.pack
    is_master = ranking.sorted(whole_suit & ~_accounted_for(seen) | BIT[card])[0] == card
    if ahead is None or seen.led is None:
        if is_master:
            return _Habit.LEAD_A_WINNER
        is_honour = card in ranking.sorted(whole_suit)[:_HONOURS]
        return _Habit.LEAD_AN_HONOUR if is_honour else _Habit.PLAY_LOW
    if winning_card((*seen.trick, card), seen.led, ranking) != card:
        return _Habit.PLAY_LOW
    if ahead.side is seen.turn.side:
        return _Habit.BEAT_PARTNER
    return _Habit.WIN if is_master or len(seen.trick) == 3 else _Habit.TRY_TO_WIN


def _accounted_for(seen: Position) -> CardSet:
    """Returns the cards that no other seat can hold."""
    cards = card_set(seen.cards_played()) | seen.hands[seen.turn]
    # After a swap, any discard may be back in play.
    return cards if seen.exchanges else cards | card_set(seen.discards)
