"""A whole position, with its history, that fits what one seat has seen."""

from random import Random

from whistfmt.analysis.player.unseen import FIRST_SWAP, OUT_OF_PLAY, Unseen
from whistfmt.game.cards import BIT, CardSet, card_set, cards_in
from whistfmt.game.position import Exchange, Position


def sample(unseen: Unseen, random: Random) -> Position:
    """Returns the seat's position with every hidden card and move filled in."""
    case, layout = unseen.draw(random)
    position = unseen.seen.copy()
    dealt = case.hands(layout)
    position.hands = [hand & ~played for hand, played in zip(dealt, unseen.played, strict=True)]
    position.exchanges = tuple(
        Exchange(seat, joker, cards_in(taken)[0])
        for (seat, joker), taken in zip(case.holders, layout[FIRST_SWAP:], strict=False)
    )
    out_of_play = layout[OUT_OF_PLAY]
    for swap in filter(None, position.exchanges):
        swapped = BIT[swap.joker] | BIT[swap.card]
        dealt[swap.seat] ^= swapped
        out_of_play ^= swapped
    if position.kitty_is_taken and position.declarer is not None:
        _fill_in_discards(position, out_of_play, random)
        with_kitty = dealt[position.declarer] | out_of_play
        if not position.sees_kitty(unseen.seat):
            kitty = random.sample(cards_in(with_kitty), position.rules.kitty_size)
            position.kitty = card_set(kitty)
        dealt[position.declarer] = with_kitty & ~position.kitty
    elif position.rules.kitty_size:
        position.kitty = out_of_play
    position.dealt = tuple(dealt)
    return position


def _fill_in_discards(position: Position, discards: CardSet, random: Random) -> None:
    seen = position.discards
    if position.phase == "discard":  # the hand still has them, so they are made again
        position.discards = ()
        for card in seen:
            position.discard(card or random.choice(cards_in(position.legal_discards())))
        return
    hidden = list(cards_in(discards & ~card_set(seen)))
    random.shuffle(hidden)
    position.discards = tuple(card or hidden.pop() for card in seen)
