"""Takes one deal out of a record, with all that it needs to mean the same by itself."""

from collections.abc import Sequence
from dataclasses import replace

from whistfmt.check import Checked, check
from whistfmt.game.cards import Trump
from whistfmt.game.rules import Setting
from whistfmt.record.block import Block
from whistfmt.record.tags import HEADER_TAGS, LISTED, LOOSE_TAGS, Tag, Tags


def on_its_own(deal: Checked, blocks: Sequence[Checked]) -> list[Block]:
    """Returns a header and the deal. `blocks` are all those of its file."""
    opening, just_before = _blocks_above(deal, blocks)
    header = Block()
    for block in (*opening, *just_before):
        header.comments += block.comments
        header.tags |= {key: tag for key, tag in block.tags.items() if key not in LISTED}
    header.tags |= deal.header.tags
    loose = {
        key: tag for each in just_before for key, tag in each.tags.items() if key in LOOSE_TAGS
    }
    own = {key: tag for key, tag in deal.written.tags.items() if key not in HEADER_TAGS}
    alone = replace(deal.written, tags=loose | own, follows_version_line=False)
    if Tags.standing not in alone and deal.replay and deal.tally.before != (0, 0):
        alone = alone.with_tag(Tag(Tags.standing, deal.tally.before))
    if deal.replay and deal.replay.rotation:
        header = _with_rotation(header, deal.block.hand, deal.replay.rotation)
    return [header, alone]


def _blocks_above(deal: Checked, blocks: Sequence[Checked]) -> tuple[list[Block], list[Block]]:
    """Returns what stands at the top of the deal's file, and what since the deal before it."""
    runs: list[list[Block]] = [[]]
    for each in blocks:
        if each.written.follows_version_line:
            runs = [[]]
        if each is deal:
            break
        if each.number:
            runs.append([])
        else:
            runs[-1].append(each.written)
    return runs[0] if len(runs) > 1 else [], runs[-1]


def _with_rotation(header: Block, label: str | None, due: Trump) -> Block:
    """Returns the header, with the rotation of trumps turned so that the deal keeps its trump."""
    *_, empty_deal = check([header, Block.of(Tags.hand.tag(label))])
    alone = empty_deal.replay
    if not (alone and alone.rotation) or alone.rotation == due:
        return header
    trumps = alone.rules.trumps
    turn = trumps.index(due) - trumps.index(alone.rotation)
    turned = Setting("trumps", ",".join(trumps[turn:] + trumps[:turn]))
    others = [each for each in header.rules or () if each.name != turned.name]
    return header.with_value(Tags.rules, (*others, turned))
