"""The books that a deal needs and gives, and its points."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from whistfmt.game.auction import HIGHEST_BID, Contract, every_contract
from whistfmt.game.cards import BOOKS, NO_TRUMP, Card, CardSet, Suit, Trump, card_set
from whistfmt.game.rules import WHIST, Rules
from whistfmt.game.seats import SIDES, Pair, Side, for_side

Penalty = Literal["books", "add", "deduct", "none"]
Ending = Literal[
    "played",
    "time",
    "abandoned",
    "NS forfeit",
    "EW forfeit",
    "both forfeit",
    "NS win",
    "EW win",
    "NS bye",
    "EW bye",
]
# The side that each ending gives the game to, whatever the totals.
WINNERS: dict[Ending | None, Side] = {
    "EW forfeit": Side.NS,
    "NS forfeit": Side.EW,
    "NS win": Side.NS,
    "EW win": Side.EW,
    "NS bye": Side.NS,
    "EW bye": Side.EW,
}
FORFEITS = ("NS forfeit", "EW forfeit", "both forfeit")
BYES = ("NS bye", "EW bye")

NO_HONOURS: Pair = (0, 0)
# The points, by how many of the four honours NS hold.
HONOURS = ((0, 4), (0, 2), NO_HONOURS, (2, 0), (4, 0))
_ODD_TRICK = 7
_FAR_FROM_ZERO = 10**12  # stands for an unknown total, which a deduction never takes to 0


class Renege(NamedTuple):
    """A renege that the table called. With no penalty named, it costs books."""

    side: Side
    penalty: Penalty | None = None


class Outcome(NamedTuple):
    """What a deal came to. None is a figure that is unknown, or that the deal does not have."""

    books: Pair | None = None  # after penalties
    points: Pair | None = None
    honours: Pair = NO_HONOURS  # those of the points that are for honours
    set: bool = False
    boston: bool = False
    declarers: Side | None = None
    forfeited_by: Side | None = None  # the side that loses the game by a renege
    end: Ending | None = None  # why the game stopped after it
    counts: bool = True  # it was neither thrown in nor void


def count_books(rules: Rules, declarers: Side | None, winners: Sequence[Side | None]) -> Pair:
    """Returns each side's books so far, with the discards as one.

    `winners` has the side that won each trick, or None where that is unknown.
    """
    books = [winners.count(Side.NS), winners.count(Side.EW)]
    if rules.kitty_size:
        first_winners = winners[0] if winners else None
        owners = declarers if rules.kitty_book == "declarer" else first_winners
        if owners is not None:
            books[owners] += 1
    return books[0], books[1]


def books_to_make(contract: Contract) -> int:
    return 6 + contract.level


def books_needed(rules: Rules, declarers: Side | None, contract: Contract | None) -> Pair | None:
    """Returns the books with which each side wins the deal, or None if the bid is unknown."""
    if rules.game == WHIST:
        return _ODD_TRICK, _ODD_TRICK
    if declarers is None or contract is None:
        return None
    return for_side(declarers, books_to_make(contract), BOOKS + 1 - books_to_make(contract))


def score_deal(
    rules: Rules,
    before: Pair | None,
    ns_books: int,
    reneges: Sequence[Renege],
    honours: Pair,
    declarers: Side | None,
    contract: Contract | None,
) -> Outcome:
    """Returns the outcome of the books won at the table. With no contract, the game is Whist."""
    books = books_after_penalties(ns_books, reneges, rules)
    if (losers := forfeited_by(reneges, rules)) is not None:
        return Outcome(books, (0, 0), declarers=declarers, forfeited_by=losers)
    if declarers is None or contract is None:
        return _score_whist(books, honours, reneges, rules, before)
    return _score_bid_whist(books, declarers, contract, rules)


@lru_cache(maxsize=64)
def points_of_any_deal(rules: Rules) -> frozenset[Pair]:
    """Returns all that one deal can score, other than by a ruling or a penalty in points."""
    if rules.game == WHIST:
        honours = HONOURS if rules.honours else (NO_HONOURS,)
        deals = product(range(BOOKS + 1), honours)
        outcomes = [score_deal(rules, None, books, (), held, None, None) for books, held in deals]
    else:
        bids = product(range(BOOKS + 1), SIDES, every_contract(rules))
        outcomes = [
            score_deal(rules, None, books, (), NO_HONOURS, side, bid) for books, side, bid in bids
        ]
    return frozenset(each.points for each in outcomes if each.points)


def forfeited_by(reneges: Sequence[Renege], rules: Rules) -> Side | None:
    """Returns any side that loses the game by a renege, under renege=game."""
    if rules.renege is not None:
        return None
    return next((renege.side for renege in reneges if renege.penalty != "none"), None)


def books_after_penalties(ns: int, reneges: Sequence[Renege], rules: Rules) -> Pair:
    for side, penalty in reneges:
        if penalty in (None, "books"):
            ns += (rules.renege or 0) * (1 if side is Side.EW else -1)
    ns = min(max(ns, 0), BOOKS)
    return ns, BOOKS - ns


def honours_held(trump: Suit, hands: Sequence[CardSet]) -> tuple[CardSet, CardSet]:
    """Returns each side's share of the ace, king, queen and jack of trumps."""
    honours = card_set(Card(trump + rank) for rank in "AKQJ")
    return honours & (hands[0] | hands[2]), honours & (hands[1] | hands[3])


def possible_honours(trump: Trump | None, hands: Sequence[CardSet]) -> tuple[Pair, ...]:
    """Returns the points for honours: one answer, unless the trump or some cards are unknown."""
    if trump is None:
        return HONOURS
    if trump == NO_TRUMP:
        return (NO_HONOURS,)
    ns, ew = honours_held(trump, hands)
    return HONOURS[ns.bit_count() : 5 - ew.bit_count()]


def _score_whist(
    books: Pair, honours: Pair, reneges: Sequence[Renege], rules: Rules, before: Pair | None
) -> Outcome:
    """Returns the outcome of penalties, then books, then honours. A target needs `before`."""
    target = rules.target if before else None
    start = before or (_FAR_FROM_ZERO, _FAR_FROM_ZERO)
    penalised = [side for side, penalty in reneges if penalty != "none"]
    total = list(start)

    def is_won() -> bool:
        return target is not None and max(total) >= target

    def award(side: int, points: int) -> int:
        """Returns the points that count. A side that reneged cannot win the game by them."""
        was = total[side]
        total[side] = max(was + points, min(was, 0))
        if target is not None and side in penalised:
            total[side] = min(total[side], target - 1)
        return total[side] - was

    for side, penalty in reneges:
        if penalty == "add" and not is_won():
            award(side.other, rules.renege or 0)
        elif penalty == "deduct" and not is_won():
            award(side, -(rules.renege or 0))
    if not is_won():
        for side in SIDES:
            if rules.score == "tricks" or books[side] > 6:
                award(side, books[side] if rules.score == "tricks" else books[side] - 6)
    holders = Side.EW if honours[Side.EW] else Side.NS
    # A side that begins the deal one point short of the game cannot score honours.
    if honours[holders] and start[holders] + 1 != target and not is_won():
        honours = for_side(holders, award(holders, honours[holders]))
    else:
        honours = NO_HONOURS
    return Outcome(books, (total[0] - start[0], total[1] - start[1]), honours)


def _score_bid_whist(books: Pair, declarers: Side, contract: Contract, rules: Rules) -> Outcome:
    bid, over_six = contract.level, books[declarers] - 6
    made = books[declarers] >= books_to_make(contract)
    boston = books[declarers] == BOOKS and (bid == HIGHEST_BID or rules.boston_needs == "books")
    own = other = 0
    if boston and rules.boston is not None:
        own = rules.boston
    elif made:
        own = over_six if rules.made == "books" else bid
    elif rules.set == "bidders-lose":
        own = -bid
    else:
        other = bid
    if rules.defenders_score:
        other += max(books[declarers.other] - 6, 0)
    factor = 2 if contract.trump == NO_TRUMP and rules.nt_double else 1
    points = for_side(declarers, own * factor, other * factor)
    return Outcome(books, points, NO_HONOURS, not made, boston, declarers)
