"""The cards that can stand at one place in a record's play."""

from dataclasses import replace

from whistfmt.check.deal.replay import replay_deal
from whistfmt.game.cards import ALL_BUT, Card, Trump, cards_in
from whistfmt.game.rules import Rules
from whistfmt.record.block import Block
from whistfmt.record.tags import Tags


def possible_cards(
    deal: Block, rules: Rules, rotation: Trump | None, trick: int, index: int
) -> list[Card]:
    """Those that add no fault, as a player sorts them. The trick and the card count from 0."""
    # A renege with no mark would excuse any card.
    deal = deal.without(Tags.reneges)
    blank = replay_deal(_with_card(deal, trick, index, None), rules, rotation)
    known = {fault.key for fault in blank.faults}
    unplayed = rules.pack
    for row in blank.rows:
        for seat in row.seats():
            unplayed &= ALL_BUT[row.written_card(seat)]

    def fits(card: Card) -> bool:
        faults = replay_deal(_with_card(deal, trick, index, card), rules, rotation).faults
        return all(fault.key in known for fault in faults)

    return list(filter(fits, (blank.ranking.sorted if blank.ranking else cards_in)(unplayed)))


def _with_card(deal: Block, trick: int, index: int, card: Card | None) -> Block:
    tricks = list(deal.tricks)
    cards = [*tricks[trick].cards, None, None, None, None][: max(4, index + 1)]
    cards[index] = card
    tricks[trick] = replace(tricks[trick], cards=tuple(cards))
    return deal.with_tricks(tricks)
