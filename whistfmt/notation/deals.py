"""Tells deals apart: joins the blocks that stray blank lines have split."""

from collections.abc import Iterator

from whistfmt.notation.blocks import last_comments, read_blocks
from whistfmt.notation.doubts import doubts_between
from whistfmt.record.block import Block
from whistfmt.record.places import Place
from whistfmt.record.tags import DEAL_TAGS, MATCH_TAGS, OPENING_TAGS


def read_notation(text: str, unread: list[Place] | None = None) -> Iterator[Block]:
    """Yields the deals, headers and loose comments of a file. `unread` is as in `read_blocks`."""
    deal: Block | None = None
    between: list[Block] = []  # comments and unknown tags, which are the deal's if it goes on
    for block in read_blocks(text, unread):
        if deal and continues(deal, block):
            between.append(block)
            if block.is_deal:
                for part in between:
                    absorb(deal, part)
                between = []
            continue
        if deal:
            deal.faults += doubts_between(deal, block, text)
            yield deal
            yield from between
            between = []
        deal = block if block.is_deal else None
        if deal is None:
            yield block
    if deal:
        yield deal
        yield from between


def is_only_named(deal: Block) -> bool:
    """Returns whether a deal says only which deal it is, and nothing of what happened."""
    return all(name in OPENING_TAGS or name not in DEAL_TAGS for name in deal.tag_keys())


def continues(deal: Block, block: Block) -> bool:
    """Returns whether `block` is plainly the rest of `deal`, or may stand in the middle of it."""
    if block.follows_version_line or not deal.tags.keys().isdisjoint(block.tags):
        return False
    names = block.tag_keys()
    may_open = names.isdisjoint(MATCH_TAGS) and is_only_named(deal)
    if not names.isdisjoint(OPENING_TAGS) and not may_open:
        return False
    return names.isdisjoint(DEAL_TAGS) or names.isdisjoint(deal.tag_keys())


def absorb(deal: Block, block: Block) -> None:
    """Adds all that is in the block to the end of the deal."""
    if block.comments:
        last_comments(deal.all_tags()[-1]).extend(block.comments)
    for tag in block.all_tags():
        deal.add(tag)
    deal.faults += block.faults
