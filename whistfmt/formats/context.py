"""Settles the values whose meaning or spelling depends on other tags."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from whistfmt.formats.defaults import Defaults, with_defaults
from whistfmt.formats.names import NamesInForce
from whistfmt.game.auction import HIGHEST_BID, PASS, Contract
from whistfmt.game.rules import BID_WHIST, make_rules
from whistfmt.record.block import Block
from whistfmt.record.by_cards import with_result_by_cards
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.tags import Tags


@dataclass
class Context:
    """What the blocks so far have said about how to read the next."""

    names: NamesInForce = field(default_factory=NamesInForce)
    keeps_bids_bare: bool = False  # so that 4 is not written as 4Up

    def copy(self) -> "Context":
        return Context(replace(self.names), self.keeps_bids_bare)

    def settle(self, block: Block) -> Block:
        """Returns the next block of the file, with its values settled."""
        if block.follows_version_line:
            self.names = NamesInForce()
        self.names.read_in(block)
        if block.follows_version_line or Tags.rules in block:
            rules, objections = make_rules(BID_WHIST, block.rules or ())
            is_in_doubt = bool(objections) or block.is_unreadable(Tags.rules)
            self.keeps_bids_bare = is_in_doubt or rules.bids == "numbers"
        if self.keeps_bids_bare:
            for call in block.calls:
                call.is_written_bare = call.is_bare
        elif any(call.is_bare_boston for call in block.calls):
            _settle_bostons(block)
        return with_result_by_cards(block)


def in_context(blocks: Iterable[Block], defaults: Defaults) -> Iterator[Block]:
    if defaults.game or defaults.rules:
        blocks = with_defaults(blocks, defaults)
    return map(Context().settle, blocks)


def _settle_bostons(deal: Block) -> None:
    """Gives a winning call of "Boston" the contract's direction, and warns of any other."""
    last_bid = [each for each in deal.calls if each.call != PASS][-1]
    bid = None
    if isinstance(deal.contract, Contract) and deal.contract.level == HIGHEST_BID:
        bid = deal.contract.bid(make_rules(BID_WHIST)[0])
    for call in deal.calls:
        if call.is_bare_boston and call is last_bid and bid:
            call.call = bid
            call.is_bare = False
        elif call.is_bare_boston:
            deal.faults.append(DoubtfulReading.bare_boston(call.at))
