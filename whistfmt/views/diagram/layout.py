"""What a diagram shows, of a position or of one step of a replay."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from whistfmt.check import Checked
from whistfmt.game.cards import BOOKS, DOWNTOWN, JOKERS, SUITS, Card, cards_in, in_pack_order
from whistfmt.game.position import Position
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import SEAT_BY_LETTER, SEATS, Seat
from whistfmt.record.sentences import CardPart, Sentence, Text, joined, row_of_cards
from whistfmt.record.spellings import spell_pair
from whistfmt.record.words import counted
from whistfmt.views.replay.step import Cards, Step, step_at
from whistfmt.views.words.cards import JOKER_NAMES, trumps_in_words
from whistfmt.views.words.tasks import task_in_words


class HandLine(NamedTuple):
    suit: str  # its letter, J for the jokers, or nothing
    text: str


class Hand(NamedTuple):
    seat: Seat
    cards: Cards
    player: str | None = None

    @property
    def label(self) -> str:
        return f"{self.seat} ({self.player})" if self.player else str(self.seat)

    def lines(self, ten: str = "10", void: str = "—") -> list[HandLine]:
        """Returns the jokers, each suit from its best card, and how many cards are unknown."""
        known, unknown = [card for card in self.cards if card], self.cards.count(None)
        if not known:
            return [HandLine("", counted(unknown, "card"))] if unknown else []
        jokers = [JOKER_NAMES[card].capitalize() for card in known if card in JOKERS]
        lines = [HandLine("J", "Both jokers" if len(jokers) > 1 else jokers[0])] if jokers else []
        for suit in SUITS:
            ranks = " ".join(card[1].replace("T", ten) for card in known if card[0] == suit)
            # Where some cards are unknown, an empty suit may not be a void.
            lines.append(HandLine(suit, ranks or ("" if unknown else void)))
        if unknown:
            lines.append(HandLine("", counted(unknown, "unknown card")))
        return lines


class Diagram(NamedTuple):
    heading: list[Text]
    hands: Sequence[Hand]  # by seat
    trick: Mapping[Seat, str | None]


def of_position(position: Position) -> Diagram:
    """Returns the position's diagram, in which a hand that it does not hold is face down."""
    hands = [Hand(seat, position.hand(seat)) for seat in SEATS]
    trick = dict(zip(position.leader.clockwise, position.trick, strict=False))
    return Diagram(_heading(position), hands, trick)


def _title(game: str, dealer: Seat | None, played_in: str | None, turn_up: str | None) -> Sentence:
    title = Sentence(game if dealer is None else f"{game}. {dealer} deals")
    if played_in:
        title += f". {played_in}"
    if played_in and turn_up:
        title += Sentence(" (", CardPart(turn_up), " turned up)")
    return title + "."


def _heading(position: Position) -> list[Text]:
    played_in = None
    if position.contract:
        by = "" if position.declarer is None else f" by {position.declarer}"
        played_in = f"{position.contract}{by}"
    elif position.trump:
        played_in = trumps_in_words(position.trump)
        if position.ranking.direction == DOWNTOWN:
            played_in += ", downtown with aces bad" if position.ranking.aces_bad else ", downtown"
    lines: list[Text] = [_title(position.rules.game, position.dealer, played_in, position.turn_up)]
    if position.dealer is not None and position.auction.calls:
        calls = zip(position.dealer.left.clockwise, position.auction.calls, strict=False)
        lines.append("Calls: " + joined(", ", (Sentence(s.letter, " ", call) for s, call in calls)))
    is_on_table = not position.kitty_is_taken or all(map(position.sees_kitty, SEATS))
    if is_on_table and not position.tricks:
        lines += _pile("Kitty", cards_in(position.kitty))
    turn = "The deal is over"
    if position.phase != "over":
        turn = f"{position.turn} to {task_in_words(position.phase)}"
    books = f"Books {spell_pair(position.books())}. {turn}."
    return [*lines, *_pile("Discards", position.discards), books]


def _pile(name: str, cards: Cards) -> list[Text]:
    known = in_pack_order(Card(card) for card in cards if card)
    return [f"{name}: " + row_of_cards(known)] if known else []


def has_cards(steps: Sequence[Step]) -> bool:
    return any(step.card or any(any(hand) for hand in step.hands.values()) for step in steps)


def step_to_draw(
    deal: Checked, steps: Sequence[Step], trick: int | None, played: int = 0
) -> Step | None:
    """Returns the step at which this trick has so many cards, or else the hands as dealt."""
    rules = deal.replay.rules if deal.replay else None
    if trick is None and not played and rules and rules.game != WHIST and not rules.end_position:
        return replace(steps[0], contract=steps[-1].contract)
    index = step_at(steps, trick or 1, played)
    return None if index is None else steps[index]


def of_step(deal: Checked, step: Step) -> Diagram:
    replay = deal.replay
    assert replay
    heading: list[Text] = [_title(replay.rules.game, replay.dealer, step.contract, step.turn_up)]
    if step.total:
        heading.append(f"Score NS {step.total['NS']} EW {step.total['EW']}.")
    is_mid_trick = step.kind == "card"
    if step.kind == "deal":
        heading += _pile("Kitty", step.kitty)
    else:
        leader = SEAT_BY_LETTER[step.turn] if step.turn else None
        if leader is None and not step.trick:
            leader = replay.leader
        books = step.books["NS"], step.books["EW"]
        smallest_hand = min(map(len, step.hands.values()))
        tricks_left = smallest_hand + 1 if is_mid_trick else smallest_hand
        is_sure = sum(books) == BOOKS - tricks_left and any(books)
        parts = [f"Books {spell_pair(books)}."] if is_sure else []
        if leader is not None:
            parts.append(f"{leader} to {'play' if is_mid_trick else 'lead'}.")
        heading += _pile("Discards", step.discards)
        if parts:
            heading.append(" ".join(parts))
    players = deal.header.players
    hands = [Hand(seat, step.hands[seat.letter], players[seat.letter]) for seat in SEATS]
    trick = (
        {SEAT_BY_LETTER[seat]: card for seat, card in step.table.items()} if is_mid_trick else {}
    )
    return Diagram(heading, hands, trick)
