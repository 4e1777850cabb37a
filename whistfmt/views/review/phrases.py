"""Players, cards and books, in the few words that a review's sentences are made of."""

from collections.abc import Collection
from typing import cast

from whistfmt.analysis.review.findings import Cards, ChosenMove, Review, Values
from whistfmt.check import Checked
from whistfmt.game.auction import Bid, Contract
from whistfmt.game.cards import ONE_OF_SUIT, Card, card_set
from whistfmt.game.position import Phase, Position
from whistfmt.game.seats import SEATS, Pair, Seat, Side
from whistfmt.record.sentences import CardPart, Sentence, Text, list_of, row_of_cards
from whistfmt.record.words import folded


def names_at(deal: Checked) -> list[str]:
    """Returns what to call each seat: its player's name, unless it has none or shares one."""
    players = [deal.header.players[seat.letter] or "" for seat in SEATS]
    keys = list(map(folded, players))
    return [
        players[seat] if keys[seat] and keys.count(keys[seat]) == 1 else str(seat) for seat in SEATS
    ]


def books_text(count: int) -> str:
    return "a book" if count == 1 else f"{count} books"


def figure_for(side: Side, least: Pair, total: int) -> str:
    """Returns a side's books, as "4", or as "4 to 6" where layouts differ."""
    fewest, most = least[side], total - least[side.other]
    if fewest == most:
        return str(fewest)
    return f"{fewest} {'or' if most == fewest + 1 else 'to'} {most}"


def some_cards(chosen: Collection[Card], legal: Values, review: Review, played: str = "") -> Text:
    """Returns some of the legal cards in few words, such as "CA or any trump"."""
    assert review.problem.position
    ranking = review.problem.position.ranking
    if len(review.problem.layouts) > 1:  # the seat may hold more than these
        return list_of(map(CardPart, chosen), "or")
    if len(chosen) > 2 and len(chosen) >= len(legal) - 1:
        other = next((card for card in legal if card not in chosen), played)
        return "any other card" if other == played else Sentence("any card but ", CardPart(other))
    singly, suits = [], []
    for suit in dict.fromkeys(ranking.suit[card] for card in chosen):
        own = [card for card in legal if ranking.suit[card] == suit]
        if suit and len(own) > 1 and all(card in chosen for card in own):
            suits.append("any trump" if suit == ranking.trump else f"any {ONE_OF_SUIT[suit]}")
        else:
            singly += [CardPart(card) for card in own if card in chosen]
    return list_of([*singly, *suits], "or")


def card_of_player(name: str, card: Card) -> Sentence:
    return Sentence(f"{name}'s ", CardPart(card, has_owner=True))


def move_in_words(phase: Phase, move: ChosenMove, position: Position | None) -> Sentence:
    """Returns a move as it can begin a clause, such as "a pass" or "discarding S2 S3"."""
    if isinstance(move, Contract):
        return Sentence(move.kind_in_words)
    if phase == "auction":
        return Sentence(move) if isinstance(move, Bid) else Sentence("a pass")
    if phase == "discard" and position:
        return "discarding " + row_of_cards(position.ranking.sorted(card_set(cast(Cards, move))))
    return Sentence(CardPart(str(move)))


def seating(deal: Checked) -> str:
    """Returns a sentence on who sits where, or "" if nobody is named."""
    named = [
        (name, seat) for name, seat in zip(names_at(deal), SEATS, strict=True) if name != str(seat)
    ]
    parts = [
        f"{name} is {seat}" if seat is named[0][1] else f"{name} {seat}" for name, seat in named
    ]
    return f"{list_of(parts)}." if named else ""


def owners(seats: Collection[Seat], deal: Checked) -> Sentence:
    """Returns the owners of something, as in "Ada's and West's"."""
    return list_of(f"{names_at(deal)[seat]}'s" for seat in seats)
