"""What the hint search can say about a fault. Each, given the usual hint, makes a better one."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from whistfmt.game.cards import Card
from whistfmt.game.points import Renege
from whistfmt.game.rules import Setting
from whistfmt.game.seats import Pair, Seat
from whistfmt.record.spellings import spell_pair, spell_points
from whistfmt.record.words import counted, listed

_MOST_RULES = 3
Alternative = tuple[Card | None, int | None]  # a card that would do as well, and perhaps its trick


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

    def fits_result(self, usual: str | None) -> str:
        return f"{self} gives this Result. If not, {usual}"


class Repair(NamedTuple):
    suggestion: Suggestion
    makes_legal: bool
    here: Sequence[Alternative]
    elsewhere: Sequence[Alternative]  # cards in other tricks that could be replaced instead
    other_reneges: Sequence[tuple[Seat, int]]  # put down to this slip, but they may have happened

    def hint(self, usual: str | None) -> str:
        here = [f"{card} in trick {trick}" if trick else f"{card}" for card, trick in self.here[:5]]
        others = [listed(here, "or")] if here else []
        others += [f"{card} in trick {trick} instead" for card, trick in self.elsewhere[:1]]
        outcome = "makes the deal legal" if self.makes_legal else "clears this fault"
        outcome += f" (so would {listed(others, 'or')})" if others else ""
        reneges = listed([f"{seat} in trick {trick}" for seat, trick in self.other_reneges])
        also = f" Otherwise there is also a renege by {reneges}." if reneges else ""
        return f"{self.suggestion} {outcome}.{also}"


class RenegeCost(NamedTuple):
    """What a renege would have cost, had the table called it."""

    renege: Renege
    card: Card | None
    books: int | None  # None where it loses the game
    points: Pair | None  # the deal's, with the penalty, if they are known
    repair: Callable[[str | None], str] | None

    def hint(self, usual: str | None) -> str:
        (side, penalty), amount = self.renege, self.books
        if penalty == "none":
            cost = "the Renege tag says that it went unpunished"
        elif amount is None:
            cost = f"{side} would lose the game"
        elif self.points:
            cost = f"the penalty would make the score {spell_points(self.points)}"
        else:
            unit = "point" if penalty in ("add", "deduct") else "book"
            cost = f"it would cost {side} {counted(amount, unit)}"
        rest = f"it happened at the table, write ^R {self.card or 'before the card'}; {cost}."
        return f"{self.repair(usual)}\nIf {rest}" if self.repair else f"if {rest}"


def under_house_rules(
    settings: Sequence[Setting], earlier: Callable[[str | None], str] | None, usual: str | None
) -> str:
    hint = (earlier(usual) if earlier else usual) or ""
    unnamed = [str(each) for each in settings if str(each) not in hint][:_MOST_RULES]
    if not unnamed:
        return hint
    rule = f"the house rule {listed(unnamed, 'or')}; if the table plays it, add it to Rules."
    return f"{hint}\nThis is no fault under {rule}" if hint else f"this is no fault under {rule}"


def game_went_on(final: Pair, usual: str | None) -> str:
    ended = f"the game ended at {spell_pair(final)}, and a new one starts at 0-0."
    return f'{ended} If the table plays on, give its target, as in [Rules "target=21"].'


def only_card_left(card: Card, usual: str | None) -> str:
    return f"it must be {card}, the one card that this seat never plays."


def card_left_out(card: Card, seat: Seat, usual: str | None) -> str:
    return f"add {card}, the one card that {seat} never plays."


def hand_out_of_sequence(before: int, number: int, usual: str | None) -> str:
    question = f"hand {number} follows hand {before}; is a deal missing, doubled or moved?"
    return f"{question}\nIf not, {usual}" if usual else question


def many_more_faults(count: int, usual: str | None) -> str:
    return f"{count} more faults follow; do Deal and Play belong to the same deal?"
