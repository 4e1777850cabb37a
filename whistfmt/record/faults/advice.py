"""What can be learnt about a fault after it is found. Each kind improves on the usual hint."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import NamedTuple

from whistfmt.game.cards import Card
from whistfmt.game.points import Renege
from whistfmt.game.rules import Setting
from whistfmt.game.seats import Pair, Seat
from whistfmt.record.faults import Advice
from whistfmt.record.sentences import Sentence, TagPart, Text
from whistfmt.record.spellings import spell_pair, spell_points
from whistfmt.record.words import counted, listed

_MOST_RULES = 3
_BEGAN = "A new match began with {}. "
Alternative = tuple[Card | None, int | None]  # a card that would do as well, and perhaps its trick


def _then(usual: Text | None, line: str) -> Text:
    """Returns the usual hint with a further line. Alone, that begins in lower case as hints do."""
    return Sentence(usual, f"\n{line}") if usual else line[0].lower() + line[1:]


class Change(Enum):
    """The kinds of edit, each worded to complete "... makes the deal legal"."""

    REPLACE_CARD = "replacing it with {0}"
    EXCHANGE_IN_TRICK = "exchanging {0} and {1} in this trick"
    EXCHANGE_TRICKS = "{0} plays {1} in trick {2} and {3} in trick {4}; exchanging those two cards"
    EXCHANGE_HANDS = "exchanging {0} and {1} between the hands in Deal"
    SUIT_ORDER = "a hand is spades.hearts.diamonds.clubs; exchanging {0} and {1} throughout Deal"
    DEAL_OTHER_CARD = "giving {0} {1} in place of {2}"
    DISCARD_OTHER_CARD = "discarding {0} in place of {1}"
    DEAL_FROM = "starting Deal with {0.letter}:"
    DEALER = "making {0} the dealer"
    DECLARER = "making {0} the declarer"
    SEAT_IN_PLAY = "correcting the seat in Play"
    TRICK_LEADER = "beginning the trick with {0.letter}:"
    KEEP_COLUMNS = 'keeping that seat for the columns, as [Columns "{0.letter}"],'
    COLUMNS = 'starting the columns from {0}, as [Columns "{0.letter}"],'
    ROW_FROM = "this row begins with {0}'s card; beginning it with {1}'s, like the others,"
    TRUMPS = "playing it with {0} as trumps"
    NO_TRUMPS = "playing it with no trumps"
    ACES = "playing it with aces {0}"
    DIRECTION = "playing it {0}, not {1},"

    def of(self, *details: object) -> "Suggestion":
        return Suggestion(self, details)


class Suggestion(NamedTuple):
    change: Change
    details: tuple[object, ...]

    def __str__(self) -> str:
        return self.change.value.format(*self.details)


@dataclass(frozen=True)
class FitsResult(Advice):
    """An edit of the deal that would make its Result right."""

    suggestion: Suggestion

    def hint(self, usual: Text | None) -> Text:
        return Sentence(f"{self.suggestion} gives this Result. If not, ", usual or "")


@dataclass(frozen=True)
class Repair(Advice):
    """An edit that clears the fault."""

    suggestion: Suggestion
    makes_legal: bool
    here: Sequence[Alternative]  # other cards that would do in the same edit
    elsewhere: Sequence[Alternative]  # cards in other tricks that could be replaced instead
    other_reneges: Sequence[tuple[Seat, int]]  # put down to this slip, but they may have happened

    def hint(self, usual: Text | None) -> Text:
        here = [f"{card} in trick {trick}" if trick else f"{card}" for card, trick in self.here[:5]]
        others = [listed(here, "or")] if here else []
        others += [f"{card} in trick {trick} instead" for card, trick in self.elsewhere[:1]]
        outcome = "makes the deal legal" if self.makes_legal else "clears this fault"
        if others:
            outcome += f" (so would {listed(others, 'or')})"
        reneges = listed([f"{seat} in trick {trick}" for seat, trick in self.other_reneges])
        also = f" Otherwise there is also a renege by {reneges}." if reneges else ""
        return f"{self.suggestion} {outcome}.{also}"


@dataclass(frozen=True)
class RenegeCost(Advice):
    """What a renege would have cost, had the table called it."""

    renege: Renege
    card: Card | None
    books: int | None  # None where it loses the game
    points: Pair | None  # the deal's, with the penalty, if they are known

    def hint(self, usual: Text | None) -> Text:
        side, penalty = self.renege
        if penalty == "none":
            cost = "the Renege tag says that it went unpunished"
        elif self.books is None:
            cost = f"{side} would lose the game"
        elif self.points:
            cost = f"the penalty would make the score {spell_points(self.points)}"
        else:
            unit = "point" if penalty in ("add", "deduct") else "book"
            cost = f"it would cost {side} {counted(self.books, unit)}"
        card = self.card or "before the card"
        return _then(usual, f"If it happened at the table, write ^R {card}; {cost}.")


@dataclass(frozen=True)
class UnderHouseRules(Advice):
    settings: Sequence[Setting]  # each of which would make it no fault

    def hint(self, usual: Text | None) -> Text | None:
        named = Sentence(usual or "").parts
        others = [str(each) for each in self.settings if TagPart("Rules", str(each)) not in named]
        if not others:
            return usual
        rules = listed(others[:_MOST_RULES], "or")
        cure = "if the table plays it, add it to Rules."
        return _then(usual, f"This is no fault under the house rule {rules}; {cure}")


@dataclass(frozen=True)
class GameWentOn(Advice):
    final: Pair  # the total at which the game ended, and which the record goes on adding to

    def hint(self, usual: Text | None) -> Text:
        return Sentence(
            f"the game ended at {spell_pair(self.final)}, and a new one starts at 0-0. ",
            "If the table plays on, give its target, as in ",
            TagPart("Rules", "target=21"),
            ".",
        )


class Boundary(Enum):
    """What became of the match at a new round, table or name, and how to write otherwise."""

    CROSSED = "The match went on across {}. If another began there, give it Standing NS 0 EW 0."
    NEEDS_NAME = _BEGAN + "If the game went on, name the Match, or carry the score with Standing."
    NEEDS_STANDING = _BEGAN + "If the game went on, carry the score with Standing."
    NEEDS_ROTATION = _BEGAN + "If the rotation went on, give its new order of trumps in Rules."

    @cache  # at a drive every deal starts a match
    def at(self, change: str) -> "AfterBoundary":
        return AfterBoundary(self, change, corrections=())


@dataclass(frozen=True)
class AfterBoundary(Advice):
    boundary: Boundary
    change: str  # "round", "table" or "names"

    def hint(self, usual: Text | None) -> Text:
        return _then(usual, self.boundary.value.format(f"the new {self.change}"))


@dataclass(frozen=True)
class OnlyCardLeft(Advice):
    card: Card

    def hint(self, usual: Text | None) -> Text:
        return f"it must be {self.card}, the one card that this seat never plays."


@dataclass(frozen=True)
class CardLeftOut(Advice):
    card: Card
    seat: Seat

    def hint(self, usual: Text | None) -> Text:
        return f"add {self.card}, the one card that {self.seat} never plays."


@dataclass(frozen=True)
class HandOutOfSequence(Advice):
    before: int
    number: int

    def hint(self, usual: Text | None) -> Text:
        order = f"hand {self.number} follows hand {self.before}"
        question = f"{order}; is a deal missing, doubled or moved?"
        return Sentence(question, "\nIf not, ", usual) if usual else question


@dataclass(frozen=True)
class ManyMoreFaults(Advice):
    count: int

    def hint(self, usual: Text | None) -> Text:
        return f"{self.count} more faults follow; do Deal and Play belong to the same deal?"
