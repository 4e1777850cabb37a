"""What a review finds, in a player's words."""

from collections.abc import Collection

from whistfmt.analysis.review.findings import NextCard, Review, ReviewedCard, Values, books_of
from whistfmt.game.cards import SUIT_NAMES, Card
from whistfmt.game.ranking import Ranking
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SIDES
from whistfmt.record.words import counted, listed

SIGNATURE = "whistfmt: "  # begins each comment that a review writes into a record
SEES_ALL_HANDS = (
    "Best play sees all four hands, so a card that costs a book here may have been right at the "
    "table."
)


def _cards(chosen: Collection[Card], values: Values, ranking: Ranking, played: str = "") -> str:
    """Such as "CA or any trump", out of the legal cards."""
    if len(chosen) > 2 and len(chosen) >= len(values) - 1:
        other = next((card for card in values if card not in chosen), played)
        return "any other card" if other == played else f"any card but {other}"
    singly, suits = [], []
    for suit in dict.fromkeys(ranking.suit[card] for card in chosen):
        own = [card for card in values if ranking.suit[card] == suit]
        if suit and len(own) > 1 and all(card in chosen for card in own):
            suits.append("any trump" if suit == ranking.trump else f"any {SUIT_NAMES[suit][:-1]}")
        else:
            singly += [card for card in own if card in chosen]
    return listed([*singly, *suits], "or")


def _best_cards(values: Values, review: Review, played: str = "") -> str:
    assert review.problem.position
    most = max(values.values())
    best = [card for card in values if values[card] == most]
    return _cards(best, values, review.problem.position.ranking, played)


def _books(count: int) -> str:
    return "a book" if count == 1 else f"{count} books"


def what_was_there(review: Review) -> str:
    position, goal, ns = review.problem.position, review.problem.goal, review.ns_books
    assert position and ns is not None
    rules = position.rules
    books = (ns, rules.books - ns)
    side = goal.side if goal and rules.game != WHIST else SIDES[books[1] > books[0]]
    unit = (
        f"{books[side]} of the last {rules.books}"
        if rules.end_position
        else counted(books[side], "book")
    )
    text = f"At best play {side} take {unit} and {side.other} {books[side.other]}"
    if goal is None:
        return f"{text}."
    if rules.game == WHIST:
        return (
            f"{text}, so the odd trick is {SIDES[not goal.is_reached(ns)]}'s."
            if rules.end_position
            else f"{text}."
        )
    verdict = "is there to make" if goal.is_reached(ns) else "cannot be made against best defence"
    taken = rules.end_position.taken if rules.end_position else None
    have = f" and have {taken[side]}" if taken else ""
    return f"{text}. {side} need {goal.books} in all{have}, so the bid {verdict}."


def opening(review: Review) -> str:
    """What was there, for a place where the report's closing caution is not seen."""
    return f"{what_was_there(review)} Best play sees all four hands."


def why_not(review: Review) -> str:
    return f"The play is not reviewed: {review.problem.reason}."


def what_it_cost(play: ReviewedCard, review: Review) -> str:
    """For a card that cost a book, or was irregular."""
    who = f"{play.seat}'s {play.card}"
    if not play.is_irregular:
        better = _best_cards(play.values, review, play.card)
        return f"{who} cost {_books(play.cost)}; {better} was better."
    what = "was led out of turn" if play.card in play.values else "was a renege"
    if play.cost:
        what += f", which {'cost' if play.cost > 0 else 'gained'} {_books(abs(play.cost))}"
    return f"{who} {what}. The review goes on from the cards as they then lie."


def what_decided(review: Review, names_trick: bool = True) -> str | None:
    play, goal, position = review.decisive, review.problem.goal, review.problem.position
    if goal is None or position is None:
        return None
    prize = "the odd trick" if goal.rules.game == WHIST else "the bid"
    if review.is_decided_later:
        return f"The result says otherwise, so {prize} was decided by a card that is not recorded."
    if review.is_decided_by_penalty:
        return f"The penalty for a renege decided {prize}."
    if play is None:
        return f"No card changed the fate of {prize}." if review.plays else None
    who, side = (
        f"{play.seat}'s {play.card}" + f" in trick {play.trick}" * names_trick,
        play.seat.side,
    )
    if play.is_irregular:
        return f"{who}{', with its penalty,' * (play.card in position.reneges)} decided {prize}."
    saving = [
        card
        for card, books in play.values.items()
        if goal.is_reached(books_of(side, books, goal.rules.books), play.penalties)
        != goal.is_reached(play.ns_books, play.penalties)
    ]
    cards = _cards(saving, play.values, position.ranking, play.card)
    if goal.rules.game == WHIST:
        return f"{who} lost the odd trick: {cards} wins it."
    if side is goal.side:
        return f"{who} lost the bid: {cards} makes it."
    return f"{who} gave the bid away: {cards} sets it."


def what_comes_next(choice: NextCard, review: Review) -> str:
    seat, figures = choice.seat, set(choice.values.values())
    cards = _best_cards(choice.values, review) if len(figures) > 1 else None
    if not review.plays:
        return f"{seat} does best to lead {cards}." if cards else f"{seat}'s leads are all as good."
    how = f"if {seat} plays {cards}" if cards else f"whichever card {seat} plays"
    return (
        f"The record stops with {seat} to play. "
        f"At best play {seat.side} end with {counted(max(figures), 'book')}, {how}."
    )
