"""What can be read of a deal in progress: all of it from a position, or one seat's part."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from whistfmt.api.arguments import read_card, read_seed, read_trumps
from whistfmt.game.cards import Card, cards_in
from whistfmt.game.position import Phase, Position
from whistfmt.game.ranking import (
    JOKER_SET,
    Ranking,
    legal_cards,
    ranking_of,
    suit_led,
    suits_in_hand_order,
    winning_card,
)
from whistfmt.game.seats import SEATS, Seat
from whistfmt.record.spellings import by_side, seat_letter

if TYPE_CHECKING:
    from whistfmt.api import position as public

_FIELDS = (
    *("game", "rules", "phase", "turn", "dealer", "hands", "kitty", "turn_up", "calls"),
    *("declarer", "discards", "contract", "trump", "tricks", "trick", "books", "reneges"),
)


class DealState:
    """The attributes that `Position` and `View` share. Seats are "N", "E", "S" and "W"."""

    __slots__ = ("_has_faults", "_offered", "_rules", "_state")
    _state: Position
    _rules: str | None
    _has_faults: bool  # it comes from a record with faults, which its moves may hold
    _offered: tuple[Card, ...]  # by `legal_moves` since the last move; `play` need not check them

    @property
    def game(self) -> str:
        """Whist or Bid Whist."""
        return self._state.rules.game

    @property
    def rules(self) -> str | None:
        """The house rules, as a Rules tag spells them."""
        return self._rules

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def turn(self) -> str | None:
        """The seat to move, until the deal is over."""
        return None if self._state.phase == "over" else self._state.turn.letter

    @property
    def dealer(self) -> str | None:
        return seat_letter(self._state.dealer)

    @property
    def kitty(self) -> tuple[str | None, ...]:
        """The kitty as it was dealt."""
        return cards_in(self._state.kitty) or (None,) * self._state.rules.kitty_size

    @property
    def turn_up(self) -> str | None:
        """The card that the dealer turned up in Whist, even after it has been played."""
        return self._state.turn_up

    @property
    def calls(self) -> dict[str, str]:
        """The calls by seat, in the order made."""
        first_caller = (self._state.dealer or Seat.NORTH).left
        return _by_seat(first_caller, map(str, self._state.auction.calls))

    @property
    def declarer(self) -> str | None:
        return seat_letter(self._state.declarer)

    @property
    def contract(self) -> str | None:
        """The contract, such as "4 Downtown Hearts", once the declarer has named it."""
        return str(self._state.contract) if self._state.contract else None

    @property
    def trump(self) -> str | None:
        """S, H, D, C or NT, once it is known."""
        return self._state.trump

    @property
    def trick(self) -> dict[str, str]:
        """The current trick: the cards by seat, in order of play."""
        return _by_seat(self._state.leader, self._state.trick)

    @property
    def tricks(self) -> tuple[dict[str, str], ...]:
        """The finished tricks, each like `trick`."""
        return tuple(_by_seat(trick.leader, trick.cards) for trick in self._state.tricks)

    @property
    def winning(self) -> str | None:
        """The seat whose card is the best in the current trick so far."""
        return seat_letter(self._state.winning_seat())

    @property
    def books(self) -> dict[str, int]:
        """Each side's books won at the table, with the discards, and before any penalty."""
        return dict(zip(("NS", "EW"), self._state.books(), strict=True))

    @property
    def reneges(self) -> tuple[str, ...]:
        """The cards that were played as called reneges."""
        return self._state.reneges

    @property
    def score(self) -> dict[str, int] | None:
        """Each side's running total in the game before this deal, if that is known."""
        return by_side(self._state.score)

    def suits(self, contract: str | None = None) -> dict[str, tuple[str, ...]]:
        """Returns every card of each suit, best first, with trumps leading.

        It goes by this deal's trumps, or else by a contract such as "downtown hearts".
        """
        ranking, pack = self._ranking(contract), self._state.rules.pack
        suits = suits_in_hand_order(ranking.trump)
        return {suit: ranking.sorted(ranking.members[suit] & pack) for suit in suits}

    def suit_of(self, card: str, contract: str | None = None) -> str | None:
        """Returns the suit that a card counts as. A joker is a trump, and at no trump has none."""
        return self._ranking(contract).suit[read_card(card, self._state.rules)]

    def strength(self, card: str, contract: str | None = None) -> int:
        """Returns a number that is higher for a better card, and highest for the trumps."""
        return self._ranking(contract).worth(read_card(card, self._state.rules))

    def would_win(self, card: str) -> bool:
        """Whether this card, played next, would be the best of the trick so far."""
        state = self._state
        if state.phase != "play":
            raise ValueError(f"no card is to be played: the phase is {state.phase}")
        ranking, trick = state.ranking, (*state.trick, read_card(card, state.rules))
        led = suit_led(trick, ranking)
        return led is not None and winning_card(trick, led, ranking) == trick[-1]

    def _ranking(self, contract: str | None) -> Ranking:
        if contract is not None:
            named, rules = read_trumps(contract, "contract must name a trump,"), self._state.rules
            if named.aces_bad and not rules.aces_bad:
                raise ValueError("aces bad needs the house rule aces-bad=yes")
            return ranking_of(named, rules)
        if self._state.trump is None:
            raise ValueError('trumps are not named yet, so give a contract, as in "uptown hearts"')
        return self._state.ranking

    def legal_moves(self) -> list[str]:
        """Returns Pass and the bids from the lowest up, or contracts, or cards as in `hands`."""
        state = self._state
        if state.phase == "play":
            ranking = state.ranking
            self._offered = ranking.sorted(legal_cards(state.hands[state.turn], state.led, ranking))
            return list(self._offered)
        if state.phase == "discard":
            return list(state.ranking.sorted(state.legal_discards()))
        if state.phase == "exchange":
            jokers = cards_in(state.hands[state.turn] & JOKER_SET)
            offered = state.ranking.sorted(state.discards_on_offer())
            return [f"{joker} {card}" for joker in jokers for card in offered]
        if state.phase == "auction":
            return [str(call) for call in state.auction.legal_calls()]
        bid = state.auction.bid if state.phase == "contract" else None
        return [str(contract) for contract in bid.contracts(state.rules)] if bid else []

    def _fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in _FIELDS}

    def __str__(self) -> str:
        from whistfmt.views.diagram import layout, text

        return text.as_text(layout.of_position(self._state))

    def _repr_svg_(self) -> str:
        """Returns the diagram that a notebook shows."""
        from whistfmt.views.diagram import layout, svg

        return svg.as_svg(layout.of_position(self._state))


def _by_seat(first: Seat, moves: Iterable[str | None]) -> dict[str, str]:
    return {seat.letter: move for seat, move in zip(first.clockwise, moves, strict=False) if move}


class View(DealState):
    """All that one seat may know at one moment, and nothing more. It never changes.

    A card that the seat cannot see is None. `Position.view` makes one.
    """

    __slots__ = ("_seat",)

    def __init__(self, table: DealState, seat: Seat) -> None:
        self._state, self._rules = table._state.seen_by(seat), table._rules
        self._offered, self._has_faults = (), table._has_faults
        self._seat = seat

    @property
    def seat(self) -> str:
        return self._seat.letter

    @property
    def hand(self) -> tuple[str, ...]:
        """The seat's own cards, best first, with trumps leading."""
        return self._state.ranking.sorted(self._state.hands[self._seat])

    @property
    def hands(self) -> dict[str, tuple[str | None, ...]]:
        """The hands by seat, with None for each card of the other three."""
        return {seat.letter: self._state.hand(seat) for seat in SEATS}

    @property
    def discards(self) -> tuple[str | None, ...]:
        return self._state.discards

    @property
    def moves(self) -> tuple[str | None, ...]:
        """Every move so far, with None for another seat's discard or exchange."""
        return tuple(None if move is None else str(move) for move in self._state.moves())

    def legal_moves(self) -> list[str]:
        """Returns the position's legal moves on this seat's turn, and otherwise none."""
        return super().legal_moves() if self._state.turn is self._seat else []

    def sample(self, seed: int | None = None) -> "public.Position":
        """Returns a whole position, with its history, of which this is the seat's view.

        Every deal that fits is equally likely. The same seed gives the same one.
        """
        from whistfmt.analysis.player.sample import sample
        from whistfmt.analysis.player.unseen import Unseen
        from whistfmt.api import position as public

        random = Random(None if seed is None else read_seed(seed))
        state = sample(Unseen(self._state, self._seat), random)
        return public.Position._at(state, self._rules, self._has_faults)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return False
        return self.seat == other.seat and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash((self.seat, self.hand, self.moves))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"View(seat={self.seat!r}, {fields})"
