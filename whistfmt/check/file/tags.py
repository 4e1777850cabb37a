"""Checks a block's tags as such, and leaves the ones that count."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from whistfmt.check.deal.end_positions import without_taken_if_whole
from whistfmt.game.rules import GAMES, Game, Rules
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.reading import DoubtfulReading
from whistfmt.record.faults.tags import DuplicateTag, MissingTag, UnknownTag
from whistfmt.record.faults.values import BadValue
from whistfmt.record.places import CellPlace, Place
from whistfmt.record.tags import BRIDGE_CONTRACT, DEAL_TAGS, LISTED, LOOSE_TAGS, Tag, Tags
from whistfmt.record.values import REPORTED
from whistfmt.record.words import nearest

_OTHER_GAMES_TAGS = {
    game: {kind.name for kind in LISTED.values() if kind.game not in (None, game)} for game in GAMES
}
# What people call a tag when they do not know its name.
_USUAL_WORDS = {
    word: name
    for name, words in {
        "Contract": "bid call",
        "Result": "books tricks made won",
        "Declarer": "bidder bidders caller maker",
        "Trump": "trumps suit",
        "Score": "points pts",
        "Total": "running",
        "Deal": "cards",
        "Kitty": "widow cat",
        "Auction": "bidding bids calls",
        "Play": "lead leader",
        "TurnUp": "upcard trumpcard",
        "Standing": "start before",
    }.items()
    for word in words.split()
}
# PBN defines these, so they are no slips, though they look like tags of ours.
_PBN_TAGS = {"dealid", "scoreimp", "scoremp", "northna", "eastna", "southna", "westna"}
_DENIALS = {"no", "n", "not", "false", "none", "0", "-", "n/a"}


def check_names(block: Block, faults: list[Fault]) -> tuple[Block, bool]:
    """Reports the tags that are repeated or misspelt.

    Returns the block without the repeats, and whether a missing blank line hides more deals in it.
    """
    hides_deals = False
    if block.repeats:
        block, hides_deals = _without_repeats(block, faults)
    # PBN has tags of its own, and a spreadsheet's reader has warned of each heading once.
    if block.tags.keys() <= LISTED.keys() or BRIDGE_CONTRACT in block:
        return block, hides_deals
    for key, tag in block.tags.items():
        if key not in LISTED and not isinstance(tag.at, CellPlace):
            meant = _USUAL_WORDS.get(key)
            if meant is None or meant in block.tags:
                meant = _near_miss(tag.kind.name)
            if meant:
                faults.append(UnknownTag.misspelt(tag.at, tag.kind.name, meant))
    return block, hides_deals


@lru_cache(maxsize=256)
def _near_miss(name: str) -> str | None:
    if name.lower() in _PBN_TAGS:
        return None
    return nearest(name, (each for each in LISTED if len(each) > 2), cutoff=0.75)


def _without_repeats(block: Block, faults: list[Fault]) -> tuple[Block, bool]:
    keys = [tag.kind.key for tag in block.repeats]
    is_deal = block.is_deal
    # Two tags repeated in a row are the start of another deal, whose tags are then left out.
    is_two_deals = is_deal and len(keys) > 1 and keys[1] in block.tags and keys[1] != keys[0]
    tags = dict(block.tags)
    above = next(reversed(tags.values()))
    first_key = next((key for key in tags if key in DEAL_TAGS), None)
    is_finished = any(tag.kind.stage == "score" for tag in tags.values())
    is_copy = all(_is_same(tags[t.kind.key], t) for t in block.repeats if t.kind.key in tags)
    for key, tag in zip(keys, block.repeats, strict=True):
        if not is_two_deals and _is_typed_twice(tags.get(key), tag, above):
            faults.append(DuplicateTag.typed_twice(tag.at, tag.kind.name))
            if tag.kind.section and tags[key] is above:  # its calls or tricks follow the second
                tags[key] = tag
        elif key in tags and (not is_two_deals or key == keys[0]):
            # It is safe to cut only where one deal looks finished and another begins.
            starts_over = key == first_key or (is_two_deals and tag.kind.stage != "score")
            begins_deal = is_finished and starts_over and not is_copy
            faults.append(DuplicateTag.repeated(tag.at, tag.kind.name, is_deal, begins_deal))
        elif not is_two_deals:
            tags[key] = tag
            is_finished = is_finished or tag.kind.stage == "score"
        above = tag
    has_two_results = Tags.result.key in keys and Tags.result in block
    return replace(block, tags=tags, repeats=[]), is_two_deals or has_two_results


def _is_same(first: Tag[Any] | None, tag: Tag[Any]) -> bool:
    return first is not None and first.text == tag.text


def _is_typed_twice(first: Tag[Any] | None, tag: Tag[Any], above: Tag[Any]) -> bool:
    """Whether removing the repeat loses nothing. Two equal results may well be two deals."""
    if not _is_same(first, tag) or tag.kind.stage == "score":
        return False
    if not (tag.kind.section or tag.lines_at):
        return True
    # The lines that follow the repeat must come to follow the first.
    has_lines = above.calls or above.stop or (above.play and above.play.tricks)
    return above.kind == tag.kind and not (has_lines or above.lines_at)


def missing_game(at: Place, deal: Block) -> Fault:
    likely = next((tag.kind.game for tag in deal.tags.values() if tag.kind.game), None)
    if "gamecode" in deal.tags:
        return MissingTag.game(at, likely, "ptn")
    return MissingTag.game(at, likely, "pbn" if "vulnerable" in deal.tags else None)


def check_values(deal: Block, rules: Rules, faults: list[Fault]) -> Block:
    """Returns the deal with only the values that are to be checked, and reports the others."""
    if not LOOSE_TAGS.isdisjoint(deal.tags):
        for key in sorted(LOOSE_TAGS & deal.tags.keys()):
            if deal.tags[key].unreadable:
                faults += deal.tags[key].faults()
                deal = deal.without(deal.tags[key].kind)
    if not _OTHER_GAMES_TAGS[rules.game].isdisjoint(deal.tags):
        deal = _without_other_games_tags(deal, rules.game, faults)
    if deal.void is not None:
        if deal.void.strip().lower() in _DENIALS:
            faults.append(DoubtfulReading.void_denied(deal[Tags.void].at, deal.void))
        skipped = [tag for tag in deal.tags.values() if tag.kind.void_skips]
        deal = replace(deal, tags=deal.tags | {tag.kind.key: _emptied(tag) for tag in skipped})
    for key, tag in deal.tags.items():
        if tag.unreadable and key in DEAL_TAGS:
            faults += tag.faults()
    return without_taken_if_whole(deal, rules, faults) if Tags.taken in deal else deal


def _without_other_games_tags(deal: Block, game: Game, faults: list[Fault]) -> Block:
    foreign = [
        key
        for key, tag in deal.tags.items()
        if key in _OTHER_GAMES_TAGS[game]
        and (tag.calls or tag.stop or not (tag.is_unknown or tag.unreadable == REPORTED))
    ]
    if len(foreign) > 2:  # so many have one cause, the Game tag, and nothing can be checked
        first, *others = foreign
        faults.append(BadValue.other_games_tag(deal.tags[first].at, game, first, others))
        ignored = {*DEAL_TAGS, *LOOSE_TAGS}
    else:
        faults += [BadValue.other_games_tag(deal.tags[key].at, game, key, []) for key in foreign]
        ignored = _OTHER_GAMES_TAGS[game]
    emptied = {key: _emptied(deal.tags[key], key in foreign) for key in deal.tags.keys() & ignored}
    return replace(deal, tags=deal.tags | emptied)


def _emptied(tag: Tag[Any], is_reported: bool = False) -> Tag[Any]:
    """Returns the tag with no value: unknown, or else unreadable with no further fault."""
    return Tag(tag.kind, None, REPORTED if is_reported else None, tag.at, tag.value_at)
