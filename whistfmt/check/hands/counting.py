"""The counting argument: the unplaced cards must fit the seats that have not shown out."""

from collections.abc import Iterator

from whistfmt.check.hands.holdings import KITTY, Holdings
from whistfmt.check.hands.unknown_cards import UnknownCards
from whistfmt.game.cards import SUITS, CardSet, Suit
from whistfmt.game.seats import SEATS, Seat


def overfull_suits(unknown: UnknownCards, holdings: Holdings) -> tuple[list[Suit], int, int] | None:
    """Returns any suits with more unplaced cards than there are places for, with both counts.

    By Hall's theorem, if no set of suits has too many cards, all the cards can be placed.
    """
    members = unknown.ranking.members
    # In an end position, most cards have been played already.
    elsewhere = holdings.unplaced.bit_count() - sum(holdings.unknown_count[:KITTY])
    for suits in sorted({group for voids in unknown.voids for group in _groups(voids, unknown)}):
        count = (holdings.unplaced & suits).bit_count()
        room = elsewhere + sum(_room(s, suits, unknown, holdings) for s in SEATS)
        if count > room:
            return [suit for suit in SUITS if members[suit] & suits], count, room
    return None


def _groups(voids: CardSet, unknown: UnknownCards) -> Iterator[CardSet]:
    """Returns the cards of each set of one or more suits that a seat has shown out of."""
    groups = [0]
    for suit_cards in unknown.ranking.members.values():
        groups += [group | suit_cards for group in groups if suit_cards & voids]
    return filter(None, groups)


def _room(seat: Seat, suits: CardSet, unknown: UnknownCards, holdings: Holdings) -> int:
    """Returns how many unplaced cards of these suits a seat can have held."""
    room, voids = holdings.unknown_count[seat], unknown.voids[seat]
    unseen = holdings.known[seat] & ~holdings.discards & ~unknown.played[seat]
    for group in _groups(voids, unknown):
        if not suits & ~group:
            # The seat has none of these suits left. So any that it held and is not seen to play
            # were unnamed cards, played before it had shown out of them all.
            unnamed = sum(bool(group & ~then) for then in unknown.voids_when_unnamed[seat])
            room = min(room, unnamed - (unseen & group).bit_count())
    return max(room, 0)
