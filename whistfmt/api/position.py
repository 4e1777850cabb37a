"""A deal that a program plays, with every move checked."""

from collections.abc import Iterable, Iterator, Mapping

from whistfmt.api.arguments import (
    read_by_seat,
    read_cards,
    read_game,
    read_score,
    read_seat,
    read_trumps,
)
from whistfmt.api.records import Record, blocks_of
from whistfmt.api.view import DealState, View
from whistfmt.check import check
from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.deal.walk import Walk, final_position
from whistfmt.check.file.tags import check_values
from whistfmt.check.legality.typed_moves import make_move
from whistfmt.formats.defaults import read_argument, sentence_for
from whistfmt.game import position as game_position
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.play import FalseRenege, UnmarkedRenege
from whistfmt.record.tags import Tags
from whistfmt.record.values import Hands
from whistfmt.record.words import listed

_NEEDS_A_TRUMP = "an end position in Bid Whist needs a trump"
# A record marks a renege with ^R, and a program with an argument.
_RENEGE_HINTS: dict[type, str] = {
    UnmarkedRenege: "if the table called it, play it with renege=True.",
    FalseRenege: "play it without renege=True.",
}


class IllegalMove(ValueError):  # noqa: N818
    """A move that the rules do not allow. `code` and `hint` are as in a `Diagnostic`."""

    __module__ = "whistfmt"  # as a traceback should name it

    def __init__(self, message: str, code: str = "bad-value", hint: str | None = None) -> None:
        super().__init__(message)
        self.code, self.hint = code, hint


class Position(DealState):
    """One deal, from the first call or lead to the last card, with all four hands in view."""

    __slots__ = ()

    def __init__(
        self,
        game: str,
        rules: str | None = None,
        *,
        dealer: str | None = None,
        hands: Mapping[str, str | Iterable[str]],
        kitty: str | Iterable[str | None] | None = None,
        trump: str | None = None,
        turn_up: str | None = None,
        leader: str | None = None,
        score: Mapping[str, int] | None = None,
    ) -> None:
        """Starts from these cards. Raises ValueError unless they are a legal deal or ending."""
        house_rules, header = read_game(game, rules)
        by_seat = read_by_seat(hands, "hands")
        piles = tuple(read_cards(by_seat.get(seat), f"{seat}'s hand") for seat in SEATS)
        deal = Block.of(
            Tags.dealer.tag(None if dealer is None else read_seat(dealer, "dealer")),
            Tags.hands.tag(Hands(Seat.NORTH, piles)),
            Tags.kitty.tag(read_cards(kitty, "the kitty") or None),
            Tags.turn_up.tag(read_argument(Tags.turn_up, turn_up)),
            Tags.first_leader.tag(None if leader is None else read_seat(leader, "leader")),
        )
        is_short = any(pile and len(pile) < house_rules.hand_size for pile in piles)
        is_ending = leader is not None and (is_short or house_rules.game != WHIST)
        if is_ending and house_rules.game != WHIST:
            deal = deal.with_value(Tags.contract, read_trumps(trump, _NEEDS_A_TRUMP))
        else:
            deal = deal.with_value(Tags.trump, read_argument(Tags.trump, trump))
        if is_ending:
            deal = deal.with_value(Tags.taken, None)
        elif deal.dealer is None and deal.turn_up is None and leader is None:
            deal = deal.with_value(Tags.dealer, Seat.NORTH)
        faults: list[Fault] = []
        check_values(deal, house_rules, faults)
        rotation = None if deal.trump or deal.turn_up else house_rules.rotation(0)
        replay = replay_deal(deal, house_rules, rotation)
        if faults := faults or replay.faults:
            raise ValueError(sentence_for(faults[0]))
        if replay.rules.end_position and leader is None:
            raise ValueError('an end position needs the seat that is to lead, as in leader="N"')
        if house_rules.game == WHIST and replay.trump is None:
            raise ValueError('Whist needs its trump: give trump="H", or a card as turn_up')
        if (state := Walk(replay).to_end().known_position()) is None:
            missing = [seat.letter for seat in SEATS if piles[seat] is None]
            raise ValueError(f"hands has no cards for {listed(missing)}")
        if is_ending and not (trump or "").strip()[:1].isdigit():
            state.contract = None  # only its trumps were given
        state.score = None if score is None else read_score(score)
        self._state, self._rules, self._has_faults = state, header.rules_text, False
        self._offered = ()

    @classmethod
    def _at(cls, state: game_position.Position, rules: str | None, faults: bool) -> "Position":
        position = object.__new__(cls)
        position._state, position._rules, position._has_faults = state, rules, faults
        position._offered = ()
        return position

    @property
    def hands(self) -> dict[str, tuple[str, ...]]:
        """The cards that each seat still holds, best first, with trumps leading."""
        return {seat.letter: self._state.ranking.sorted(self._state.hands[seat]) for seat in SEATS}

    @property
    def discards(self) -> tuple[str, ...]:
        return tuple(map(str, self._state.discards))

    @property
    def moves(self) -> tuple[str, ...]:
        """Every move so far, in canonical spelling."""
        return tuple(map(str, self._state.moves()))

    def play(self, move: str, *, renege: bool = False) -> None:
        """Makes a move, in any spelling. With `renege`, the card is a renege that the table calls.

        Raises `IllegalMove`, and changes nothing, if the rules do not allow it.
        """
        offered, self._offered = self._offered, ()
        if move in offered and not renege:
            self._state.play_card(offered[offered.index(move)])
            return
        if not isinstance(move, str):
            raise IllegalMove(f'a move is text, such as "SA" or "Pass", not {move!r}')
        if faults := make_move(self._state, move, renege):
            message, hint = faults[0].words()
            raise IllegalMove(message, faults[0].code, _RENEGE_HINTS.get(type(faults[0]), hint))

    def undo(self) -> str:
        """Takes back the last move, and returns it. Raises IndexError if there is none."""
        self._offered = ()
        return str(self._state.undo())

    def copy(self) -> "Position":
        return self._at(self._state.copy(), self._rules, self._has_faults)

    __copy__ = copy

    def view(self, seat: str | None) -> View:
        """Returns all that this seat may know now, and nothing more. `turn` will do as a seat."""
        return View(self, read_seat(seat, "seat"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._fields() == other._fields()

    def __repr__(self) -> str:
        turn = f", {self._state.turn} to move" if self.turn else ""
        return f"<Position in {self.game}: {self.phase}{turn}>"


def solve(position: Position) -> dict[str, int]:
    """Returns for each legal card the books that the side to play ends with, at best play.

    Best play sees all four hands. Raises ValueError before the play; after it there are no cards.
    """
    if not isinstance(position, Position):
        raise ValueError(
            f"solve needs a Position, with all four hands, not a {type(position).__name__}"
        )
    if position.phase == "over":
        return {}
    if position.phase != "play":
        raise ValueError(
            f"solve values cards, and this deal is still in the {position.phase} phase"
        )
    from whistfmt.analysis.solver.solver import solver

    return {str(card): books for card, books in solver().card_values(position._state).items()}


def positions(record: Record) -> Iterator[Position | None]:
    """Yields each deal's position after its last recorded move, or None if it cannot be known."""
    for deal in check(blocks_of(record)):
        if deal.number:
            state = final_position(deal)
            yield Position._at(state, deal.header.rules_text, bool(deal.faults)) if state else None
