"""Gives each card its seat where rows with no leader are in order of play."""

from whistfmt.check.deal.rows import Row, Tricks
from whistfmt.check.hands.holdings import Holdings
from whistfmt.game.position import Position
from whistfmt.game.ranking import Ranking
from whistfmt.game.rules import Rules
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.values import WrittenTrick


def rows_as_played(
    tricks: Tricks,
    leader: Seat,
    rules: Rules,
    ranking: Ranking,
    holdings: Holdings,
    declarer: Seat | None,
) -> list[Row]:
    """A row whose leader nothing shows is left with no cards, and is not `is_as_played`."""
    # Only the winners matter here, so the hands are left empty.
    position = Position(rules, None, [0, 0, 0, 0])
    position.start_play(ranking)
    rows: list[Row] = []
    discarder = declarer if rules.nt_jokers == "exchange" else None
    winner: Seat | None = leader
    for number, trick in enumerate(tricks, start=1):
        first = trick.leader
        if first is None:
            is_in_turn = winner is not None and trick.led_out_of_turn() is None
            first = winner if is_in_turn else _leader_by_hands(trick, holdings, discarder)
        if first is None:
            rows.append(Row(number, trick, leader, (None,) * 4))
            winner = None
        else:
            rows.append(Row(number, trick, first, first.by_seat(trick.cards), is_as_played=True))
            winner = position.play_trick(first, rows[-1].cards).winner
    return rows


def _leader_by_hands(trick: WrittenTrick, holdings: Holdings, discarder: int | None) -> Seat | None:
    for turn, card in enumerate(trick.cards):
        holder = holdings.holder(card) if card else None
        # Under the exchange, a card of the declarer's may have gone to any seat for a joker.
        if holder is not None and holder != discarder:
            return SEATS[holder - turn]
    return None
