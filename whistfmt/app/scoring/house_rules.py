"""The house rules in plain words: a question for each option, and an answer for each value."""

from collections.abc import Iterable
from typing import NamedTuple

from whistfmt.game.rules import BID_WHIST, WHIST, Game
from whistfmt.record.words import counted


class PlainRule(NamedTuple):
    question: str
    answers: dict[str, str]  # by the option's value


def _numbers(numbers: Iterable[int], noun: str = "") -> dict[str, str]:
    return {str(number): counted(number, noun) if noun else str(number) for number in numbers}


_YES_NO = {"yes": "Yes", "no": "No"}
_TARGET = PlainRule("A game is won at", _numbers(range(1, 101), "point") | {"off": "No set score"})
_HANDS = PlainRule("A game also ends after", {"off": "No limit"} | _numbers(range(1, 41), "hand"))
_ROTATIONS = {
    "H,C,D,S": "Hearts, clubs, diamonds, spades",
    "H,C,D,S,NT": "Hearts, clubs, diamonds, spades, none",
    "H,D,S,C": "Hearts, diamonds, spades, clubs",
    "H,D,S,C,NT": "Hearts, diamonds, spades, clubs, none",
    "S,H,D,C": "Spades, hearts, diamonds, clubs",
    "S,H,D,C,NT": "Spades, hearts, diamonds, clubs, none",
}

PLAIN_PRESETS: dict[Game, dict[str, str]] = {
    WHIST: {
        "": "To 5, with no honours",
        "english": "English: to 5, with honours",
        "long": "Long Whist: to 10, with honours",
        "american": "American: to 7",
        "drive": "A drive: every trick scores",
    },
    BID_WHIST: {
        "": "To 7, with jokers and a kitty",
        "straight": "Straight: no jokers or kitty",
        "north-east": "North-east: to 21, bidding numbers",
    },
}

# The rules that bear on the score come first.
PLAIN_RULES: dict[Game, dict[str, PlainRule]] = {
    WHIST: {
        "target": _TARGET,
        "hands": _HANDS,
        "score": PlainRule(
            "A point for", {"odd-tricks": "Each trick over six", "tricks": "Every trick"}
        ),
        "honours": PlainRule("Honours score", _YES_NO),
        "rubber": PlainRule("Two games win a rubber", _YES_NO),
        "renege": PlainRule("Tricks or points that a renege costs", _numbers(range(8))),
        "trumps": PlainRule("Trumps are", {"turn-up": "The last card's suit"} | _ROTATIONS),
    },
    BID_WHIST: {
        "target": _TARGET,
        "floor": PlainRule(
            "A game is lost at",
            {"off": "No set score"} | {str(-n): f"Minus {n}" for n in range(1, 101)},
        ),
        "sets": PlainRule(
            "A game is also lost by",
            {"off": "No number of sets", "1": "One set: rise and fly"}
            | _numbers(range(2, 6), "set"),
        ),
        "hands": _HANDS,
        "min-bid": PlainRule("The lowest bid", _numbers(range(1, 8))),
        "made": PlainRule(
            "A made bid scores", {"books": "Each book over six", "bid": "Only the bid"}
        ),
        "set": PlainRule(
            "When the bidders are set",
            {"bidders-lose": "They lose the bid", "defenders-gain": "The others score the bid"},
        ),
        "defenders-score": PlainRule("Defenders score their books over six", _YES_NO),
        "nt-double": PlainRule("No trump scores double", _YES_NO),
        "boston": PlainRule(
            "A Boston scores", {"off": "Like any bid"} | _numbers(range(7, 101), "point")
        ),
        "boston-needs": PlainRule(
            "A Boston is", {"bid": "A bid of 7, made", "books": "All 13 books, on any bid"}
        ),
        "renege": PlainRule("A renege costs", _numbers(range(8), "book") | {"game": "The game"}),
        "kitty": PlainRule("There is a kitty", _YES_NO),
        "jokers": PlainRule("Jokers", {"2": "Both", "1": "Only the big one", "0": "None"}),
        "bids": PlainRule(
            "Bids of the same number",
            {
                "ranked": "No trump beats the others",
                "equal": "None beats another",
                "numbers": "We bid only the number",
            },
        ),
        "low-beats-high": PlainRule("Downtown outbids uptown", _YES_NO),
        "dealer-matches": PlainRule("The dealer may take the bid by equalling it", _YES_NO),
        "all-pass": PlainRule(
            "After three passes",
            {"dealer-bids": "The dealer must bid", "redeal": "The dealer may pass"},
        ),
        "name-trump": PlainRule(
            "Trumps are named",
            {"after-kitty": "After taking the kitty", "before-kitty": "Before taking the kitty"},
        ),
        "sport": PlainRule(
            "The kitty is shown to all",
            {"no": "Never", "trumps": "Except at no trump", "always": "Always"},
        ),
        "kitty-book": PlainRule(
            "The kitty is a book for",
            {"declarer": "The bidders", "first-trick": "The winners of the first trick"},
        ),
        "first-lead": PlainRule(
            "The first lead is by", {"declarer": "The bidder", "eldest": "The dealer's left"}
        ),
        "aces-bad": PlainRule("Downtown may be played with aces worst", _YES_NO),
        "deuce": PlainRule("The two of spades is the third best trump", _YES_NO),
        "nt-jokers": PlainRule(
            "At no trump, a joker is",
            {
                "when-void": "Played only when void",
                "any-time": "Played at any time",
                "first-void": "Played as soon as void",
                "exchange": "Swapped for a discard",
            },
        ),
    },
}
