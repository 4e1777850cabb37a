"""Writes down a deal that has been played."""

from typing import Any

from whistfmt.game.auction import PASS, Call
from whistfmt.game.cards import UPTOWN, cards_in
from whistfmt.game.match import Tally
from whistfmt.game.points import Outcome
from whistfmt.game.position import Position, Trick
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import Seat
from whistfmt.record import values
from whistfmt.record.block import Block
from whistfmt.record.tags import Tag, Tags
from whistfmt.record.values import CardNote, WrittenCall, WrittenTrick


def written_deal(position: Position, number: int, outcome: Outcome, tally: Tally) -> Block:
    """Returns a finished position and its score as a deal, leaving out whatever is unknown."""
    rules, dealer = position.rules, position.dealer
    hands = (cards_in(hand) for hand in position.dealt)
    by_seat = tuple(hand if len(hand) == rules.hand_size else None for hand in hands)
    tags: list[Tag[Any]] = [
        Tags.hand.tag(str(number)),
        Tags.dealer.tag(dealer),
        Tags.hands.tag(values.Hands(dealer or Seat.NORTH, by_seat)),
        Tags.turn_up.tag(position.turn_up),
        Tags.trump.tag(position.trump if rules.game == WHIST and not position.turn_up else None),
        Tags.kitty.tag(cards_in(position.kitty) or None),
    ]
    if position.auction.calls and dealer is not None:
        calls = [_written_call(call) for call in position.auction.calls]
        tags.append(Tag(Tags.first_caller, dealer.left, calls=calls))
    if position.declarer is not None:
        tags.append(Tags.declarer.tag(values.Declarer.at(position.declarer)))
    tags.append(Tags.contract.tag(position.contract if outcome.counts else PASS))
    tags.append(Tags.discard.tag(tuple(filter(None, position.discards)) or None))
    tags.append(Tags.exchanges.tag(tuple(filter(None, position.exchanges)) or None))
    if outcome.counts:
        tricks = [_written_trick(position, n, trick) for n, trick in enumerate(position.tricks, 1)]
        tags.append(Tag(Tags.first_leader, position.first_leader, play=values.Play(tricks)))
        tags.append(Tags.result.tag(values.SideBooks(*position.books())))
        tags += [Tags.score.tag(outcome.points), Tags.total.tag(tally.total)]
    return Block.of(*(tag for tag in tags if not tag.is_unknown))


def _written_call(call: Call) -> WrittenCall:
    if call == PASS or call.kind:
        return WrittenCall(call)
    return WrittenCall(call._replace(kind=UPTOWN), is_bare=True, is_written_bare=True)


def _written_trick(position: Position, number: int, trick: Trick) -> WrittenTrick:
    notes = {n: CardNote(renege=True) for n, c in enumerate(trick.cards) if c in position.reneges}
    due = position.tricks[number - 2].winner if number > 1 else position.first_leader
    if trick.leader is not due:
        notes[0] = CardNote(out_of_turn=True)
    return WrittenTrick(number, trick.leader, trick.cards, notes=notes or None)
