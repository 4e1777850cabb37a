"""Says how a deal that the search has edited would be written."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.deal.replay import Replay
from whistfmt.game.auction import PASS
from whistfmt.game.cards import SUIT_OF
from whistfmt.record import corrections as to
from whistfmt.record.block import Block
from whistfmt.record.corrections import Correction
from whistfmt.record.faults import Fault
from whistfmt.record.faults.dealing import WrongContract
from whistfmt.record.tags import LISTED, Tag, Tags


def corrections_between(before: Replay, after: Replay, fault: Fault) -> list[Correction]:
    """Returns the corrections that make one deal into the other.

    There are none if it would then have other faults, or lose a tag or a call that this fault is
    not about.
    """
    old, new = before.deal, _with_tags_put_back(before.deal, after)
    in_calls = list(_in_calls(old, new))
    if any(_is_lost(tag, new.get(tag.kind)) and tag.at != fault.at for tag in old.tags.values()):
        return []
    if in_calls and not isinstance(fault, WrongContract):
        return []
    if new is not after.deal or after.rotation != before.rotation:
        faults = replay_deal(new, before.rules, before.rotation).faults
        if not {each.key for each in faults} <= {each.key for each in after.faults}:
            return []
    return [*_in_tags(old, new), *in_calls, *_in_play(old, new)]


def _is_lost(was: Tag[Any], now: Tag[Any] | None) -> bool:
    return was.value is not None and now is not None and now.value is None


def _with_tags_put_back(old: Block, after: Replay) -> Block:
    """Returns the edited deal with right values for the tags that the search only left out."""
    deal = after.deal
    if old.first_leader is not None and deal.first_leader is None:
        deal = deal.with_value(Tags.first_leader, after.rightful_leader)
    if old.declarer and not deal.declarer:
        deal = deal.with_value(Tags.declarer, after.declarer)
    if old.turn_up and not deal.turn_up and SUIT_OF.get(old.turn_up) == deal.trump:
        deal = deal.with_tag(old[Tags.turn_up])
        deal = deal if old.trump else deal.without(Tags.trump)
    bid = after.named_contract.bid(after.rules) if after.named_contract else None
    if old.calls and not deal.calls and bid:
        calls = list(old.calls)
        for turn in [n for n, each in enumerate(calls) if each.call != PASS][-1:]:
            if calls[turn].under(after.rules) != bid:
                calls[turn] = replace(calls[turn], call=bid, is_bare=False, is_written_bare=False)
        deal = deal.with_tag(replace(old[Tags.first_caller], calls=calls))
        deal = deal if old.declarer else deal.without(Tags.declarer)
    return deal


def _in_tags(old: Block, new: Block) -> Iterator[Correction]:
    for kind in LISTED.values():
        was, now = old.get(kind), new.get(kind)
        if now is None or (was and was.value) == now.value:
            continue
        if was and now.value is None:
            yield to.Removal(was.at)
        elif was:
            yield to.NewValue(was.at, now.text)
            yield from map(to.Removal, was.lines_at)
        else:
            yield to.NewTag(_next_tag(old, now).at, kind.name, now.text)


def _next_tag(deal: Block, tag: Tag[Any]) -> Tag[Any]:
    """Returns the tag that this one would come before, in canonical order."""
    order = list(deal.with_tag(tag).in_order())
    return order[order.index(tag) + 1] if tag is not order[-1] else order[-2]


def _in_calls(old: Block, new: Block) -> Iterator[Correction]:
    for was, now in zip(old.calls, new.calls, strict=False):
        if was.call != now.call:
            yield to.NewText(was.at, now.text)


def _in_play(old: Block, new: Block) -> Iterator[Correction]:
    for was, now in zip(old.tricks, new.tricks, strict=True):
        if now.leader is not was.leader and now.leader is not None:
            yield to.new_leader(was, now.leader)
        for index, (card, other) in enumerate(zip(was.cards, now.cards, strict=True)):
            if card != other:
                yield to.NewCard(was.place(index), card, other)
