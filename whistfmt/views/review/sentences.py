"""What a review finds, in a player's words."""

from collections.abc import Collection

from whistfmt.analysis.review.findings import NextCard, Review, ReviewedCard, Values, books_of
from whistfmt.game.cards import SUIT_NAMES, Card
from whistfmt.game.ranking import Ranking
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import Side
from whistfmt.record.sentences import CardPart, Sentence, Text, list_of
from whistfmt.record.words import counted

SIGNATURE = "whistfmt: "  # begins each comment that a review writes into a record
SEES_ALL_HANDS = (
    "Best play sees all four hands, so a card that costs a book here may have been right at the "
    "table."
)


def _cards(chosen: Collection[Card], values: Values, ranking: Ranking, played: str = "") -> Text:
    """Returns some of the legal cards in few words, such as "CA or any trump"."""
    if len(chosen) > 2 and len(chosen) >= len(values) - 1:
        other = next((card for card in values if card not in chosen), played)
        return "any other card" if other == played else Sentence("any card but ", CardPart(other))
    singly, suits = [], []
    for suit in dict.fromkeys(ranking.suit[card] for card in chosen):
        own = [card for card in values if ranking.suit[card] == suit]
        if suit and len(own) > 1 and all(card in chosen for card in own):
            suits.append("any trump" if suit == ranking.trump else f"any {SUIT_NAMES[suit][:-1]}")
        else:
            singly += [CardPart(card) for card in own if card in chosen]
    return list_of([*singly, *suits], "or")


def _best_cards(values: Values, review: Review, played: str = "") -> Text:
    assert review.problem.position
    most = max(values.values())
    best = [card for card in values if values[card] == most]
    return _cards(best, values, review.problem.position.ranking, played)


def _whose_card(play: ReviewedCard) -> Sentence:
    return Sentence(play.seat, "'s ", CardPart(play.card, has_owner=True))


def _books_text(count: int) -> str:
    return "a book" if count == 1 else f"{count} books"


def what_was_there(review: Review) -> str:
    position, goal, ns = review.problem.position, review.problem.goal, review.ns_books
    assert position and ns is not None
    rules = position.rules
    books = (ns, rules.books - ns)
    side = Side.EW if books[Side.EW] > books[Side.NS] else Side.NS
    if goal and rules.game != WHIST:
        side = goal.side
    taken = counted(books[side], "book")
    if rules.end_position:
        taken = f"{books[side]} of the last {rules.books}"
    text = f"At best play {side} take {taken} and {side.other} {books[side.other]}"
    if goal is None or (rules.game == WHIST and not rules.end_position):
        return f"{text}."
    if rules.game == WHIST:
        return f"{text}, so the odd trick is {Side.NS if goal.is_reached(ns) else Side.EW}'s."
    verdict = "is there to make" if goal.is_reached(ns) else "cannot be made against best defence"
    before = rules.end_position.taken if rules.end_position else None
    have = f" and have {before[side]}" if before else ""
    return f"{text}. {side} need {goal.books} in all{have}, so the bid {verdict}."


def opening(review: Review) -> str:
    """Returns what best play gives, for a place where the report's closing caution is not seen."""
    return f"{what_was_there(review)} Best play sees all four hands."


def why_not(review: Review) -> str:
    return f"The play is not reviewed: {review.problem.reason}."


def what_it_cost(play: ReviewedCard, review: Review) -> Text:
    """Returns the verdict on a card that cost a book, or was irregular."""
    who = _whose_card(play)
    if not play.is_irregular:
        better = _best_cards(play.values, review, play.card)
        return Sentence(who, f" cost {_books_text(play.cost)}; ", better, " was better.")
    what = "was led out of turn" if play.card in play.values else "was a renege"
    if play.cost:
        what += f", which {'cost' if play.cost > 0 else 'gained'} {_books_text(abs(play.cost))}"
    return who + f" {what}. The review goes on from the cards as they then lie."


def what_decided(review: Review, names_trick: bool = True) -> Text:
    """Returns a sentence on which card decided the bid or the odd trick, or else ""."""
    play, goal, position = review.decisive, review.problem.goal, review.problem.position
    if goal is None or position is None:
        return ""
    prize = "the odd trick" if goal.rules.game == WHIST else "the bid"
    if review.is_decided_later:
        return f"The result says otherwise, so {prize} was decided by a card that is not recorded."
    if review.is_decided_by_penalty:
        return f"The penalty for a renege decided {prize}."
    if play is None:
        return f"No card changed the fate of {prize}." if review.plays else ""
    who = _whose_card(play)
    if names_trick:
        who += f" in trick {play.trick}"
    if play.is_irregular and play.card in position.reneges:
        who += ", with its penalty,"
    if play.is_irregular:
        return who + f" decided {prize}."
    saving = [
        card
        for card, books in play.values.items()
        if goal.is_reached(books_of(play.seat.side, books, goal.rules.books), play.penalties)
        != goal.is_reached(play.ns_books, play.penalties)
    ]
    cards = _cards(saving, play.values, position.ranking, play.card)
    if goal.rules.game == WHIST:
        return Sentence(who, " lost the odd trick: ", cards, " wins it.")
    if play.seat.side is goal.side:
        return Sentence(who, " lost the bid: ", cards, " makes it.")
    return Sentence(who, " gave the bid away: ", cards, " sets it.")


def what_comes_next(choice: NextCard, review: Review) -> Text:
    seat, figures = choice.seat, set(choice.values.values())
    cards = _best_cards(choice.values, review) if len(figures) > 1 else None
    if not review.plays and cards:
        return Sentence(seat, " does best to lead ", cards, ".")
    if not review.plays:
        return f"{seat}'s leads are all as good."
    how = f"if {seat} plays " + cards if cards else f"whichever card {seat} plays"
    best = f"At best play {seat.side} end with {counted(max(figures), 'book')}, "
    return Sentence(f"The record stops with {seat} to play. ", best, how, ".")
