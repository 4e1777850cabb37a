"""What can stand at one place in a record: a call, a contract or a card."""

from dataclasses import replace
from typing import Any

from whistfmt.check.alternatives.checks import check_alternatives
from whistfmt.check.alternatives.lines import fill
from whistfmt.check.checked import Checked, CheckedAlternative
from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.walk import Walk
from whistfmt.game.auction import Bid, Call
from whistfmt.game.cards import BIT, JOKERS, Card, Trump, card_set, cards_in
from whistfmt.game.rules import Rules
from whistfmt.game.seats import Seat
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.play import ImpossiblePlay, UnmarkedRenege
from whistfmt.record.tags import TagKind, Tags
from whistfmt.record.values import AlternativePlay


def _replayed(deal: Block, like: Replay) -> Replay:
    return replay_deal(deal, like.rules, like.rotation)


def possible_calls(deal: Block, replay: Replay, turn: int) -> list[Call]:
    """Returns the legal calls after the first `turn` of this deal's, under the replay's rules."""
    calls_before = replace(deal[Tags.first_caller], calls=list(deal.calls[:turn]))
    auction = _replayed(deal.with_tag(calls_before), replay).auction
    return auction.legal_calls() if auction else []


def winning_bid(replay: Replay) -> Bid | None:
    """Returns the bid that the calls alone give, whatever the Contract tag says."""
    contract = _replayed(replay.deal.without(Tags.contract), replay).named_contract
    return contract.bid(replay.rules) if contract else None


def possible_cards_in_tag(kind: TagKind[Any], replay: Replay) -> tuple[Card, ...]:
    """Returns the cards that the rest of the deal leaves for TurnUp, Kitty or Discard."""
    replay = _replayed(replay.deal.without(kind), replay)
    if kind is Tags.kitty:
        return cards_in(replay.rules.pack & ~sum(replay.dealt[:4]))
    seat = replay.dealer if kind is Tags.turn_up else replay.declarer_seat
    if seat is None:
        return cards_in(replay.rules.pack)
    cards = replay.holdings.possibly_dealt(seat)
    return cards_in(cards & ~sum(replay.played) if kind is Tags.discard else cards)


def leader_after(tricks: int, replay: Replay) -> Seat | None:
    """Returns the seat that is to lead after so many tricks, if those alone tell."""
    deal = replay.deal.with_tricks(replay.deal.tricks[:tricks])
    return Walk(_replayed(deal, replay)).to_end().to_play


def possible_cards(
    deal: Block, rules: Rules, rotation: Trump | None, trick: int, index: int
) -> list[Card]:
    """Returns the cards that add no fault at this place, as a player sorts them.

    The trick and the card's index in its line count from 0.
    """
    # A renege with no mark would excuse any card.
    deal = deal.without(Tags.reneges)
    blank = replay_deal(_with_card(deal, trick, index, None), rules, rotation)
    known = {fault.key for fault in blank.faults}
    unplayed = rules.pack & ~card_set(card for row in blank.rows for card in row.written.cards)

    def fits(card: Card) -> bool:
        faults = replay_deal(_with_card(deal, trick, index, card), rules, rotation).faults
        return all(fault.key in known for fault in faults)

    in_order = blank.ranking.sorted(unplayed) if blank.ranking else cards_in(unplayed)
    return list(filter(fits, in_order))


def possible_last_cards(deal: Block, rules: Rules, rotation: Trump | None) -> dict[Card, bool]:
    """Returns what the deal's last card, which is unknown, can be, and whether each is legal.

    A card that is not legal is a renege, or proves an earlier one. They are in a player's order.
    """
    deal = deal.without(Tags.reneges)  # a renege with no mark would excuse any card
    trick, index = len(deal.tricks) - 1, len(deal.tricks[-1].cards) - 1
    blank = replay_deal(_with_card(deal, trick, index, None), rules, rotation)
    ranking, holdings = blank.ranking, blank.holdings
    assert ranking
    known = {fault.key for fault in blank.faults}
    played = card_set(card for row in blank.rows for card in row.written.cards)
    piles = (*holdings.known, holdings.discards, holdings.named_discards)
    faults_by_kind: dict[object, list[Fault]] = {}
    cards = {}
    for card in ranking.sorted(rules.pack & ~played):
        # No later play depends on its rank, so one card stands for all of its suit and pile.
        joker = card if card in JOKERS else None
        kind = joker, ranking.suit[card], *(bool(BIT[card] & pile) for pile in piles)
        if kind not in faults_by_kind:
            faults = replay_deal(_with_card(deal, trick, index, card), rules, rotation).faults
            faults_by_kind[kind] = [fault for fault in faults if fault.key not in known]
        faults = faults_by_kind[kind]
        if all(isinstance(fault, UnmarkedRenege | ImpossiblePlay) for fault in faults):
            cards[card] = not faults
    return cards


def possible_cards_in_alternative(deal: Block, like: Replay, at: int) -> list[Card] | None:
    """Returns the cards that can stand for the play at this offset, or None if no play is there."""
    replay = _replayed(deal, like)
    alternatives = check_alternatives(Checked(deal, deal, replay.faults), replay)
    for alternative in alternatives.values():
        for index, play in enumerate(alternative.plays):
            if play.at[0] == at and index >= len(alternative.before):
                return _cards_that_can_follow(alternative, index, replay)
    return None


def _cards_that_can_follow(
    alternative: CheckedAlternative, index: int, replay: Replay
) -> list[Card]:
    start, before = alternative.start, alternative.plays[:index]
    if start is None:
        return []
    cards = start.ranking.sorted(start.rules.pack)
    fillings = (fill(start, [*before, AlternativePlay(card)], replay) for card in cards)
    return [each.cards[index] for each in fillings if len(each.cards) > index]


def _with_card(deal: Block, trick: int, index: int, card: Card | None) -> Block:
    tricks = list(deal.tricks)
    cards = [*tricks[trick].cards, None, None, None, None][: max(4, index + 1)]
    cards[index] = card
    tricks[trick] = replace(tricks[trick], cards=tuple(cards))
    return deal.with_tricks(tricks)
