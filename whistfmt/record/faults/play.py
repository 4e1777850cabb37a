"""Faults in the play: cards not held, wrong leaders, reneges and rows."""

from typing import Literal, NamedTuple

from whistfmt.game.cards import (
    DEUCE,
    JOKERS,
    ONE_OF_SUIT,
    SUIT_NAMES,
    Card,
    CardSet,
    Suit,
    cards_in,
)
from whistfmt.game.ranking import Ranking
from whistfmt.game.rules import BID_WHIST, FirstLead
from whistfmt.game.seats import Seat, Side
from whistfmt.record.corrections import LineAfter, NewPrefix, NewTag
from whistfmt.record.faults import GAME, PLAY, Example, Fault, Words, cause
from whistfmt.record.faults.dealing import PILE_NAMES
from whistfmt.record.places import Place
from whistfmt.record.sentences import CardPart, Sentence, TagPart, list_of_cards
from whistfmt.record.spellings import seat_letter
from whistfmt.record.values import WrittenTrick
from whistfmt.record.words import counted, listed


class PlayedAt(NamedTuple):
    seat: Seat
    trick: int


# Where a card really is: elsewhere in the play, in a numbered pile, or None if that is unknown.
Whereabouts = PlayedAt | int | Literal["not in the pack", "discarded"] | None
LeadRule = FirstLead | Literal["bridge", "tag"]  # what says whose first lead it is
_IF_IT_STOOD = "a lead out of turn stood, write ^L before its card."
_AS_PLAYED = TagPart("Columns", "played")
_GONE = {"discarded": "which was discarded", "not in the pack": "which is not in this game's pack"}


class CardPlayed(NamedTuple):
    """A card, and what its seat held when it was played."""

    card: Card | None
    led: Suit | None
    held: CardSet
    ranking: Ranking


class CardNotHeld(Fault):
    """A seat plays a card that is another seat's, was discarded, or has been played already. Most
    often the card is mistyped."""

    code, depends_on_rules = "card-not-held", (BID_WHIST,)
    example = Example(PLAY + "1. N: SA ST $ S4\n*", "S6", "S7")
    trick: int
    seat: Seat
    card: Card
    where: Whereabouts

    @cause
    def elsewhere(
        self, trick: int, seat: Seat, card: Card, where: Whereabouts, spare: CardSet
    ) -> Words:
        hint = f"{seat} never plays {listed(cards_in(spare), 'or')}." if spare else None
        return Sentence(seat, " played ", CardPart(card), f", {self.why_not_held}"), hint

    @property
    def why_not_held(self) -> str:
        """A clause to follow the card, such as "which was discarded"."""
        where = self.where
        if where is None:
            return "which was not in that hand"
        if isinstance(where, str):
            return _GONE[where]
        if isinstance(where, int):
            return f"which is {PILE_NAMES[where]}'s card"
        if where.trick > self.trick:
            return f"which is {where.seat}'s card"
        if where.seat is self.seat:
            return f"having already played it in trick {where.trick}"
        return f"which {where.seat} played in trick {where.trick}"

    @cause
    def none_left(self, trick: int, seat: Seat, suit: Suit | None) -> Words:
        return f"{seat} has no {SUIT_NAMES[suit] if suit else 'card'} to play here", None

    @cause
    def played_later(self, trick: int, seat: Seat, card: Card, later: PlayedAt) -> Words:
        again = "and plays it again" if later.seat is seat else f"which {later.seat} plays"
        return Sentence(seat, " played ", CardPart(card), f", {again} in trick {later.trick}"), None


class WrongLeader(Fault):
    """The seat written before a trick did not win the one before, or the first lead is not that
    seat's. Write ^L before a card that was led out of turn, if the lead stood."""

    code, depends_on_rules = "wrong-leader", (BID_WHIST,)
    example = Example(PLAY + "1. N: SA ST S7 S4\n2. $: SK SJ S8 S5\n*", "E", "N")

    @cause
    def defender(self, leader: Seat) -> Words:
        return f"{leader} leads, but the declarer is on the other side", "the declarer leads."

    @cause
    def first_lead(self, trick: int, seat: Seat, due: Seat, rule: LeadRule) -> Words:
        why = {
            "eldest": f"{due.right} dealt",
            "declarer": "the declarer leads",
            "bridge": f"{due.right} is declarer",
            "tag": "the Play tag says so",
        }[rule]
        return f"the first lead is {due}'s, not {seat}'s: {why}", f"if {_IF_IT_STOOD}"

    @cause
    def did_not_win(
        self, trick: int, seat: Seat, winner: Seat | None, card: Card | None, lead_at: Place
    ) -> Words:
        won = "cannot have won" if winner is None else f"{winner} won"
        message = Sentence(seat, f" leads trick {trick}, but {won} trick {trick - 1}")
        if card:
            message += Sentence(" with ", CardPart(card))
        hint = f"the winner of a trick leads to the next; if {_IF_IT_STOOD}"
        return message, hint, NewPrefix(lead_at, "^L ")

    @cause
    def was_in_turn(self, trick: int, seat: Seat) -> Words:
        message = f"{seat}'s lead is marked as out of turn, but it was {seat}'s lead"
        return message, "remove the ^L.", NewPrefix(self.at, "")

    @cause
    def was_not_led(self, trick: int, seat: Seat) -> Words:
        hint = "put ^L before the card that was led, and begin the line with that card's seat."
        return f"{seat}'s card is marked as led out of turn, but it does not lead the trick", hint

    @cause
    def not_its_turn(self, trick: int, seat: Seat, due: Seat) -> Words:
        hint = "an alternative runs in order of play, and a seat in it makes the play that follows."
        return f"this play is given to {seat}, but it is {due}'s turn", hint

    @cause
    def not_between_tricks(self) -> Words:
        return "only the first card of a trick can be led out of turn", None


class UnmarkedRenege(Fault):
    """A seat failed to follow suit when it could, and the card is not marked. Correct the card, or
    write ^R before it if the table called the renege."""

    code = "renege"
    example = Example(PLAY + "1. N: SA $ S7 S4\n*", "H2", "^R H2")
    trick: int
    seat: Seat
    play: CardPlayed  # with only the legal cards as held

    @property
    def owed(self) -> tuple[Card, ...]:
        return self.play.ranking.sorted(self.play.held & ~self.play.ranking.always_legal)

    @cause
    def played(self, trick: int, seat: Seat, play: CardPlayed, some_may_be_gone: bool) -> Words:
        card, led, legal, ranking = play
        assert card and led
        holding = list_of_cards(self.owed)
        if some_may_be_gone and len(self.owed) > 1:
            holding = "at least one of " + list_of_cards(self.owed, "or")
        message = Sentence(seat, " played ", CardPart(card), f" to a {ONE_OF_SUIT[led]} lead")
        message += " while holding " + holding
        if ranking.owed_when_void and not legal & ranking.members[led]:
            message += ", though a seat that cannot follow must play a joker"
        elif ranking.deuce and DEUCE in (card, *self.owed):
            message += Sentence("; ", CardPart(DEUCE), " is a trump")
        elif card in JOKERS and ranking.suit[card] is None:
            message += "; at no trump a joker may be played only when void"
        return message, None, NewPrefix(self.at, "^R ")

    @cause
    def suit_played(self, trick: int, seat: Seat, play: CardPlayed, suit: Suit) -> Words:
        assert play.led
        played, led = ONE_OF_SUIT[suit], ONE_OF_SUIT[play.led]
        message = f"{seat} cannot play a {played} to a {led} lead while holding "
        return message + list_of_cards(self.owed), None


class FalseRenege(Fault):
    """A card marked ^R was legal, or a Renege entry has no mark in the play. There is no
    penalty."""

    code = "false-renege"
    example = Example(PLAY + "1. N: SA $ S7 S4\n*", "^R ST", "ST")

    @cause
    def legal_card(self, trick: int, seat: Seat, play: CardPlayed) -> Words:
        card, led, held, ranking = play
        why = "no suit had been led"
        if led and ranking.suit[card] == led:
            why = "it follows suit"
        elif led and held & ranking.members[led]:
            why = "a joker may be played at any time"
        elif led:
            why = f"{seat} had no {SUIT_NAMES[led]}"
        marked = CardPart(card, has_owner=True) if card else "card"
        hint = "remove the ^R, or move it to the card that was the renege."
        message = Sentence(seat, "'s ", marked, f" is marked as a renege, but {why}")
        return message, hint, NewPrefix(self.at, "")

    @cause
    def outside_play(self) -> Words:
        return "only a card played to a trick can be a renege", None

    @cause
    def entry_with_no_mark(self, side: Side) -> Words:
        hint = "mark the card with ^R, or remove the entry."
        return f"Renege has an entry for {side} with no ^R in the play", hint


class ImpossiblePlay(Fault):
    """In a record that lacks some hands, no deal fits the play: the seats that have always
    followed a suit have no room for the rest of it. A card is mistyped, or somebody reneged."""

    code, depends_on_rules = "impossible-play", (BID_WHIST,)
    example = Example(
        GAME + '[Trump "S"]\n[Play "N"]\nN: HA C2 C3 $\nN: D2 D3 D4 D5\n*', "C4", "H2"
    )

    @cause
    def no_room(self, suits: list[Suit], count: int, room: int) -> Words:
        names = listed([SUIT_NAMES[suit] for suit in suits])
        message = f"no deal fits this play: {count} more {names} must be somewhere, and the seats "
        hint = "check each card that fails to follow suit; if it was a renege, write ^R before it."
        return f"{message}that may still hold them have room for only {room}", hint


class RowOrder(Fault):
    """In a row with no leader each column is one seat, but these rows are legal only in order of
    play. Begin each with its leader. It is a warning where they are legal both ways and the winners
    differ."""

    code = "row-order"
    example = Example(PLAY + "$\n*", "H4 HA H9 H6\nHK HT H7 H5", "N: H4 HA H9 H6\nE: HK HT H7 H5")

    @cause
    def as_played(self, trick: int, headed: WrittenTrick, play_at: Place) -> Words:
        cards = " ".join(card or "-" for card in headed.cards)
        hint = Sentence("add ", _AS_PLAYED, ", or begin each row with its leader, as in ")
        hint += f"{seat_letter(headed.leader)}: {cards}."
        message = "these rows are legal only in order of play, but rows with no leader are columns"
        return message, hint, NewTag(play_at, "Columns", "played")


class AmbiguousRows(RowOrder):
    is_warning = True

    @cause
    def winners(
        self, trick: int, first: Seat, as_columns: Seat, as_played: Seat, play_at: Place
    ) -> Words:
        message = f"these rows are legal both as columns, where {as_columns} wins this trick, "
        message += f"and in order of play, where {as_played} does"
        hint = Sentence("they are read as columns. Say so with ", TagPart("Columns", first.letter))
        hint += Sentence(", or else write ", _AS_PLAYED, ".")
        return message, hint, NewTag(play_at, "Columns", first.letter)


class UnfinishedPlay(Fault):
    """The play stops early with neither * nor Result, so lines may have been lost."""

    code, is_warning = "unfinished-play", True
    example = Example(PLAY + "1. N: SA ST S7 S4$", "", "\n*")

    @cause
    def stops(self, trick: int, tricks_in_deal: int) -> Words:
        hint = "end it with * if the rest is not known, and give Result to score it."
        message = f"the play stops after {counted(trick, 'trick')} of {tricks_in_deal}"
        return message, hint, LineAfter(self.at, "*")
