"""One deal in progress: the only code that plays a deal forward."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, cast

from whistfmt.game.auction import PASS, Auction, Bid, Call, Contract
from whistfmt.game.cards import (
    ALL_BUT,
    BIT,
    NO_TRUMP,
    SUIT_OF,
    Card,
    CardSet,
    Suit,
    Trump,
    card_set,
)
from whistfmt.game.points import (
    NO_HONOURS,
    Outcome,
    Renege,
    count_books,
    possible_honours,
    score_deal,
)
from whistfmt.game.ranking import (
    JOKER_SET,
    Ranking,
    legal_cards,
    ranking_for,
    ranking_of,
    suit_led,
    winning_card,
)
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import SEATS, Pair, Seat

Phase = Literal["auction", "discard", "contract", "exchange", "play", "over"]
Played = tuple[Card | None, ...]
_BEFORE_TRUMPS = ranking_for("NT")


class Exchange(NamedTuple):
    """At no trump, a seat's swap of a joker for one of the discards."""

    seat: Seat
    joker: Card
    card: Card

    def __str__(self) -> str:
        return f"{self.joker} {self.card}"


Move = Call | Contract | Exchange | Card | None


@dataclass(slots=True)
class Trick:
    leader: Seat
    cards: Played  # in order of play
    winner: Seat | None


def first_leader(rules: Rules, dealer: Seat | None, declarer: Seat | None) -> Seat | None:
    """Returns the seat that leads to the first trick, or None if these do not tell."""
    if rules.first_lead == "declarer":
        return declarer
    return None if dealer is None else dealer.left


class Position:
    """The table at one moment of a deal, starting from any hands.

    A move is made without being checked, since the caller decides what an illegal one means;
    `check/legality/verifiers.py` says what is wrong with one. A card given as None is one that
    nobody saw. It leaves the hand as it was, and its trick with no winner.
    """

    def __init__(
        self,
        rules: Rules,
        dealer: Seat | None,
        hands: Sequence[CardSet],
        kitty: CardSet = 0,
        turn_up: Card | None = None,
    ) -> None:
        self.rules, self.dealer, self.kitty, self.turn_up = rules, dealer, kitty, turn_up
        self.score: Pair | None = None  # the game's running total before this deal
        self.dealt = tuple(hands)
        self.hands = list(hands)  # the only attribute that changes in place, so copies are quick
        self.phase: Phase = "auction"
        self.turn = Seat.NORTH if dealer is None else dealer.left
        self.auction = Auction(rules)
        self.auction_is_fixed = False  # the position began after it, so it cannot be taken back
        self.declarer: Seat | None = None
        self.kitty_is_taken = False
        self.discards: Played = ()
        self.exchanges: tuple[Exchange | None, ...] = ()  # None is one that was not seen
        self.contract: Contract | None = None
        self.first_leader = self.turn  # whose lead it is, once the play has begun
        self.ranking = _BEFORE_TRUMPS
        self.trump: Trump | None = None
        self.tricks: tuple[Trick, ...] = ()  # the finished ones
        self.trick: Played = ()
        self.led: Suit | None = None
        self.reneges: tuple[Card, ...] = ()  # the cards at which the table called one

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.hands = self.hands.copy()
        return twin

    def make(self, move: Move) -> None:
        """Makes a move of whatever kind is due."""
        if isinstance(move, Exchange):
            self.exchange(move.joker, move.card)
        elif isinstance(move, Contract):
            self.name_contract(move)
        elif isinstance(move, Bid) or move == PASS:
            self.call(cast(Call, move))
        elif self.phase == "discard":
            self.discard(move)
        else:
            self.play_card(move)

    def call(self, call: Call) -> None:
        self.auction = self.auction.after(call)
        self.turn = self.turn.left
        if len(self.auction.calls) == 4:
            turn = self.auction.winning_turn
            self.declarer = None if turn is None else self.turn.clockwise[turn]
            self._go_on()

    def skip_auction(self, auction: Auction, declarer: Seat | None) -> None:
        """Starts from the end of an auction. With no declarer, the deal is thrown in."""
        self.auction, self.auction_is_fixed, self.declarer = auction, True, declarer
        self._go_on()

    @property
    def is_no_trump(self) -> bool | None:
        """Whether the bid or the contract says no trump. It is None until one of them tells."""
        bid = self.auction.bid
        named = self.trump or (bid and bid.kind)
        return named == NO_TRUMP if named else None

    def _go_on(self) -> None:
        """Between the auction and the play, finds what is to be done next, and by whom."""
        if self.declarer is None:  # all four passed
            self.phase = "over"
            return
        rules, self.turn = self.rules, self.declarer
        if not self.kitty_is_taken and (self.contract or rules.name_trump == "after-kitty"):
            self.take_kitty()
        if self.kitty_is_taken and len(self.discards) < rules.kitty_size:
            self.phase = "discard"
        elif self.contract is None:
            self.phase = "contract"
        elif holders := [seat for seat in self.turn.left.clockwise[:3] if self._must_shed(seat)]:
            self.turn, self.phase = holders[0], "exchange"
        else:
            self.start_play(self.ranking, first_leader(rules, self.dealer, self.declarer))

    def take_kitty(self) -> None:
        """Adds the kitty to the declarer's hand. A position does this itself when it is due."""
        assert self.declarer is not None
        self.hands[self.declarer] |= self.kitty
        self.kitty_is_taken = True

    def put_back_kitty(self) -> None:
        if self.declarer is not None:
            self.hands[self.declarer] &= ~self.kitty
        self.kitty_is_taken = False

    def _must_shed(self, seat: Seat) -> CardSet:
        """Returns the jokers that this seat may not keep."""
        applies = self.rules.nt_jokers == "exchange" and self.is_no_trump
        return self.hands[seat] & JOKER_SET if applies else 0

    def legal_discards(self) -> CardSet:
        jokers, left = self._must_shed(self.turn), self.rules.kitty_size - len(self.discards)
        return jokers if jokers.bit_count() >= left else self.hands[self.turn]

    def discard(self, card: Card | None) -> None:
        self.hands[self.turn] &= ALL_BUT[card]
        self.discards += (card,)
        self._go_on()

    def name_contract(self, contract: Contract) -> None:
        self.contract, self.trump = contract, contract.trump
        self.ranking = ranking_of(contract, self.rules)
        self._go_on()

    def discards_on_offer(self) -> CardSet:
        taken = card_set(each.card for each in self.exchanges if each)
        return card_set(self.discards) & ~JOKER_SET & ~taken

    def exchange(self, joker: Card, card: Card | None) -> None:
        self.hands[self.turn] = self.hands[self.turn] & ALL_BUT[joker] | BIT[card]
        self.exchanges += (Exchange(self.turn, joker, card) if card else None,)
        self._go_on()

    def start_play(self, ranking: Ranking, leader: Seat | None = None) -> None:
        self.ranking, self.trump, self.phase = ranking, ranking.trump, "play"
        self.turn = self.first_leader = self.turn if leader is None else leader

    def give_lead(self, seat: Seat) -> None:
        """Between tricks, makes this seat the leader, whoever won the last."""
        self.turn = seat

    def legal_cards(self) -> CardSet:
        return legal_cards(self.hands[self.turn], self.led, self.ranking)

    def cards_owed(self, card: Card | None) -> tuple[Card, ...]:
        """Returns the cards that the seat to play must prefer to this one: none if it is legal."""
        if card is None or self.led in (None, self.ranking.suit[card]):
            return ()
        legal = legal_cards(self.hands[self.turn] | BIT[card], self.led, self.ranking)
        return () if BIT[card] & legal else self.ranking.sorted(legal & ~self.ranking.always_legal)

    def shown_out_of(self, seat: Seat) -> CardSet:
        """Returns all the cards of each suit that this seat has failed to follow, legally."""
        ranking, voids = self.ranking, 0
        for trick in self.tricks:
            turn = trick.leader.clockwise.index(seat)
            card, led = trick.cards[turn], suit_led(trick.cards[:turn], ranking)
            if led and ranking.suit[card] not in (led, None) and card not in self.reneges:
                voids |= ranking.members[led]
        return voids

    def play_card(self, card: Card | None) -> None:
        seat = self.turn
        self.hands[seat] &= ALL_BUT[card]
        self.trick = trick = self.trick + (card,)  # noqa: RUF005 - twice as quick as unpacking
        self.turn = seat.left
        if self.led is None:
            self.led = suit_led(trick, self.ranking)
        if len(trick) == 4:
            self._gather_trick(seat.left, trick, self.led)

    def play_trick(self, leader: Seat, by_seat: Played) -> Trick:
        """Plays four cards from this lead, which is quicker than singly, and returns the trick."""
        hands = self.hands
        north, east, south, west = by_seat
        hands[0] &= ALL_BUT[north]
        hands[1] &= ALL_BUT[east]
        hands[2] &= ALL_BUT[south]
        hands[3] &= ALL_BUT[west]
        cards = leader.in_turn(by_seat)
        led = self.ranking.suit[cards[0]] or suit_led(cards, self.ranking)
        return self._gather_trick(leader, cards, led)

    def _gather_trick(self, leader: Seat, cards: Played, led: Suit | None) -> Trick:
        winner = None
        if led and None not in cards:
            winner = leader.clockwise[cards.index(winning_card(cards, led, self.ranking))]
        trick = Trick(leader, cards, winner)
        self.tricks += (trick,)
        self.trick, self.led = (), None
        self.turn = leader if winner is None else winner
        if not self.hands[leader] and len(self.tricks) == self.rules.hand_size:
            self.phase = "over"
        return trick

    def call_renege(self, card: Card) -> None:
        """Notes that the table calls a renege at a card that has been played."""
        self.reneges += (card,)

    def winning_seat(self) -> Seat | None:
        """Returns the seat whose card is the best in the current trick so far."""
        if self.led is None or None in self.trick:
            return None
        best = winning_card(self.trick, self.led, self.ranking)
        return self.leader.clockwise[self.trick.index(best)]

    def undo(self) -> Move:
        """Takes back the last move, and returns it. Raises IndexError if there is none."""
        if self.trick or self.tricks:
            return self.take_back_card()[1]
        if self.rules.end_position:
            raise IndexError("there is no move to take back")
        move: Move
        names_first = self.rules.name_trump == "before-kitty"
        if self.exchanges and (move := self.exchanges[-1]):
            self.exchanges = self.exchanges[:-1]
            self.hands[move.seat] ^= BIT[move.joker] | BIT[move.card]
            self._go_on()
        elif self.discards and self.declarer is not None and (names_first or not self.contract):
            move, self.discards = self.discards[-1], self.discards[:-1]
            self.hands[self.declarer] |= BIT[move]
            self._go_on()
        elif self.contract and self.declarer is not None and self._can_undo_contract():
            move, self.contract = self.contract, None
            self.ranking, self.trump = _BEFORE_TRUMPS, None
            if names_first:
                self.put_back_kitty()
            self._go_on()
        elif self.auction.calls and not self.auction_is_fixed and self.dealer is not None:
            *earlier, move = self.auction.calls
            self.put_back_kitty()
            self.declarer = None
            self.auction, self.turn, self.phase = Auction(self.rules), self.dealer.left, "auction"
            for call in earlier:
                self.call(call)
        else:
            raise IndexError("there is no move to take back")
        return move

    def _can_undo_contract(self) -> bool:
        """Whether the contract can be undone, which it cannot if an unknown kitty came after it."""
        return bool(self.kitty) or not self.rules.kitty or self.rules.name_trump == "after-kitty"

    def take_back_card(self) -> tuple[Seat, Card | None]:
        """Takes back the last card. Returns the seat that played it, and the card."""
        if not self.trick:
            self.turn, self.trick = self.tricks[-1].leader, self.tricks[-1].cards
            self.tricks = self.tricks[:-1]
        card, self.trick = self.trick[-1], self.trick[:-1]
        seat = self.turn = self.turn.right
        self.phase = "play"
        self.led = suit_led(self.trick, self.ranking)
        self.hands[self.turn] |= BIT[card]
        if card in self.reneges:
            self.reneges = self.reneges[:-1]
        if not self.trick:  # the lead may have been out of turn
            due = self.tricks[-1].winner if self.tricks else self.first_leader
            self.turn = self.turn if due is None else due
        return seat, card

    @property
    def leader(self) -> Seat:
        """The seat that led to the current trick, or is about to."""
        return self.turn.clockwise[-len(self.trick)]

    def cards_played(self) -> list[Card | None]:
        return [*(card for trick in self.tricks for card in trick.cards), *self.trick]

    def moves(self) -> list[Move]:
        named: list[Move] = [self.contract] if self.contract and not self.rules.end_position else []
        is_first = self.rules.name_trump == "before-kitty"
        declaring = [*named, *self.discards] if is_first else [*self.discards, *named]
        return [*self.auction.calls, *declaring, *self.exchanges, *self.cards_played()]

    def hand_size(self, seat: Seat) -> int:
        """Returns how many cards this seat holds, whether or not they are known."""
        size = self.rules.hand_size - len(self.tricks)
        if seat in self.leader.clockwise[: len(self.trick)]:
            size -= 1
        if seat is self.declarer and self.kitty_is_taken:
            size += self.rules.kitty_size - len(self.discards)
        return size

    def hand(self, seat: Seat) -> Played:
        """Returns a seat's known cards as a player sorts them, and then None for each other one."""
        return self.face_up(self.hands[seat], self.hand_size(seat))

    def face_up(self, cards: CardSet, count: int) -> Played:
        """Returns these cards sorted, and then as many face down as make up the count."""
        return self.ranking.sorted(cards) + (None,) * (count - cards.bit_count())

    def books(self) -> Pair:
        """Returns the books won at the table. The discards are one."""
        has_discarded = len(self.discards) == self.rules.kitty_size
        declarers = self.declarer.side if self.declarer is not None and has_discarded else None
        winners = [None if each.winner is None else each.winner.side for each in self.tricks]
        return count_books(self.rules, declarers, winners)

    def penalties(self) -> list[Renege]:
        """Returns the reneges that the table has called."""
        return [
            Renege(trick.leader.clockwise[trick.cards.index(card)].side)
            for card in self.reneges
            for trick in (*self.tricks, Trick(self.leader, self.trick, None))
            if card in trick.cards
        ]

    def outcome(self, before: Pair | None) -> Outcome:
        """Returns what the finished deal scores, from this running total."""
        if self.trump is None:
            return Outcome(counts=False)
        honours = NO_HONOURS
        if self.rules.game == WHIST and self.rules.honours:
            honours = possible_honours(self.trump, self.dealt)[0]
        declarers = None if self.declarer is None else self.declarer.side
        books, reneges = self.books()[0], self.penalties()
        return score_deal(self.rules, before, books, reneges, honours, declarers, self.contract)

    def sees_kitty(self, seat: Seat) -> bool:
        is_shown = self.rules.shows_kitty(has_trumps=self.is_no_trump is False)
        return self.kitty_is_taken and (is_shown or seat is self.declarer)

    def sees_discards(self, seat: Seat) -> bool:
        """Whether this seat sees them all. One that is about to swap sees those on offer."""
        return seat is self.declarer

    def seen_by(self, seat: Seat) -> Self:
        """Returns a copy that holds no card which is hidden from this seat."""
        seen = self.copy()
        seen.hands, seen.dealt = [0, 0, 0, 0], ()
        seen.hands[seat] = self.hands[seat]
        if self.kitty and not self.sees_kitty(seat):
            seen.kitty = 0
        if self.discards and not self.sees_discards(seat):
            is_choosing = self.phase == "exchange" and seat is self.turn
            offered = self.discards_on_offer() if is_choosing else 0
            seen.discards = tuple([card if BIT[card] & offered else None for card in self.discards])
        if self.exchanges:
            seen.exchanges = tuple(e if e and e.seat is seat else None for e in self.exchanges)
        return seen


def deal_out(rules: Rules, pack: Sequence[Card], dealer: Seat, trump: Trump | None) -> Position:
    """Returns a shuffled pack, dealt. In Whist with no trump given, the last card is turned up."""
    size = rules.hand_size
    hands = [pack[seat * size : (seat + 1) * size] for seat in SEATS]
    turn_up = hands[dealer][-1] if rules.game == WHIST and trump is None else None
    kitty = card_set(pack[4 * size :])
    position = Position(rules, dealer, list(map(card_set, hands)), kitty, turn_up)
    trump = SUIT_OF[turn_up] if turn_up else trump
    if trump:
        position.start_play(ranking_for(trump))
    return position
