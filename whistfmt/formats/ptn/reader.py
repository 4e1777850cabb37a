"""Reads Trickster Cards' PTN, by respelling it as our notation with every offset unchanged."""

import re
from collections.abc import Iterator
from dataclasses import replace

from whistfmt.formats.ptn.rules import other_whist, ptn_rules
from whistfmt.game.auction import Contract
from whistfmt.game.cards import NO_TRUMP, Card, in_pack_order
from whistfmt.game.rules import BID_WHIST
from whistfmt.notation.blocks import read_blocks
from whistfmt.notation.deals import absorb
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.dealing import WrongContract, WrongPack
from whistfmt.record.faults.values import BadValue
from whistfmt.record.limits import overlong_line
from whistfmt.record.tags import Tag, Tags
from whistfmt.record.values import Comment, Stop, Unreadable
from whistfmt.record.words import quoted

_JOKERS = {"JH": "BJ", "JL": "LJ"}
_CARD_TAGS = {"undealt": Tags.kitty, "cardsremoved": Tags.discard}
_OPTIONS = re.compile(r'^((?>.*?\[GameOptionsJson[^\S\n]*["“]))(.*)(?=["”]\s*\])', re.I | re.M)
_DEAL = re.compile(r'\[Deal\s*["“][^"”\n]*', re.I)
_FIFTH_GROUP = re.compile(r"(?<=[\s:])((?:\w*\.){4})([HL]+)", re.I)
_WINNING_BID = re.compile(r"\b(\d)([♠♥♦♣]\ufe0f?|NT)([↑↓]\ufe0f?)", re.I)
_SECTION = re.compile(r"\[(?:Play|Auction)\b[^\[]{,10000}", re.I)
_SECTION_LINE = re.compile(r"^[^\[%;{\n]+", re.M)
_HEADER = re.compile(r"\s*P[TB]N\b")


def read_ptn(text: str) -> Iterator[Block]:
    end = overlong_line(text)
    respelled = _respelled(text) if end is None else _respelled(text[:end]) + text[end:]
    for index, record in enumerate(_records(read_blocks(respelled))):
        block = _translated(record, text) if record.tags else record
        block.follows_version_line = index > 0
        yield block
        if block.ends_reading:
            return


def _respelled(text: str) -> str:
    def bid(found: re.Match[str]) -> str:
        kind = found[2] if found[2].upper() == NO_TRUMP else found[3]
        return (found[1] + kind).ljust(len(found[0]))

    def line(found: re.Match[str]) -> str:
        cards = re.sub(r"\bJ[HL]\b", lambda card: _JOKERS[card[0].upper()], found[0], flags=re.I)
        return _WINNING_BID.sub(bid, cards)

    def jokers(deal: re.Match[str]) -> str:
        return _FIFTH_GROUP.sub(lambda hand: hand[1] + hand[2].upper().replace("H", "B"), deal[0])

    # Older files leave the quotes in the options bare; the value is taken from the original.
    text = _OPTIONS.sub(lambda found: found[1] + "x" * len(found[2]), text)
    text = _DEAL.sub(jokers, text)
    return _SECTION.sub(lambda section: _SECTION_LINE.sub(line, section[0]), text)


def _records(blocks: Iterator[Block]) -> Iterator[Block]:
    """Yields the blocks joined into records. Each runs to the next header line or repeated tag."""
    record = Block()
    for block in blocks:
        has_header = any(map(_is_header_line, block.comments))
        if record.tags and (has_header or not record.tag_keys().isdisjoint(block.tags)):
            yield record
            record = Block()
        if not record.tags:
            record.comments += block.comments
            block.comments = []
        absorb(record, block)
        # With no blank line between two records, the second is all repeats.
        while record.repeats and record.repeats[0].kind == next(iter(record.tags.values())).kind:
            repeats, record.repeats = record.repeats, []
            yield record
            record = Block()
            for tag in repeats:
                record.add(tag)
    yield record


def _is_header_line(comment: Comment) -> bool:
    return comment.style == "%" and bool(_HEADER.match(comment.text))


def _translated(theirs: Block, text: str) -> Block:
    """Returns the record as a Bid Whist deal, or only a fault if it is of another game."""
    comments = [comment for comment in theirs.comments if not _is_header_line(comment)]
    record = Block(comments=comments, faults=theirs.faults)
    for tag in theirs.all_tags():
        if kind := _CARD_TAGS.get(tag.kind.key):
            cards = Tag.of(kind, _cards(tag.value or ""), tag.at)
            tag = replace(cards, value_at=tag.value_at, comments=tag.comments)
        record.add(tag)
    faults = record.faults
    code = record.tags.get("gamecode")
    if code is None or str(code.value).lower() != "whist":
        game = f"a record of {quoted(str(code.value))}" if code else "bridge or another game"
        message = f'this is {game}; PTN is read only for [GameCode "Whist"]'
        return Block(faults=[*faults, BadValue.fatal(code.at if code else record.at, message)])
    if (options := record.tags.get("gameoptionsjson")) and options.value and options.value_at:
        options.value = re.sub(r'\\?["“”]', '"', text[slice(*options.value_at)])
    if variant := other_whist(record):
        message = f"this is {variant}; of Trickster Cards' whists, only Bid Whist is read"
        return Block(faults=[*faults, BadValue.fatal(record.at, message)])
    faults += _kitty_taken(record) + _named_in_bid(record, text)
    if (play := record.play) and play.tricks:
        size = 12 if record.kitty or record.is_unreadable(Tags.kitty) else 13
        if len(play.tricks) < size or None in play.tricks[-1].cards:
            play.stop = play.stop or Stop()
    rules = ptn_rules(record, faults)
    record = record.with_tag(Tags.game.tag(BID_WHIST, at=code.at))
    return record.with_tag(Tags.rules.tag(rules, at=(options or code).at))


def _cards(text: str) -> tuple[Card, ...] | Unreadable | None:
    pairs = re.findall("..?", re.sub(r"^[NESW]:|\s", "", text.upper()))
    return read_value(Tags.kitty.codec, " ".join(_JOKERS.get(card, card) for card in pairs))


def _kitty_taken(record: Block) -> list[Fault]:
    """Returns a fault if the cards that the declarer took are not the kitty."""
    added = record.tags.get("cardsadded")
    if not (added and added.value and record.kitty):
        return []
    cards = _cards(added.value)
    if isinstance(cards, tuple) and in_pack_order(cards) == in_pack_order(record.kitty):
        return []
    return [WrongPack.other_kitty_taken(added.at)]


def _named_in_bid(record: Block, text: str) -> list[Fault]:
    """Fills in Contract from a winning bid such as 4♠↓, or returns a fault if they differ."""
    for call in reversed(record.calls):
        if found := _WINNING_BID.match(text, int(call.at[0])):
            named = Tag.of(Tags.contract, read_value(Tags.contract.codec, found[0]), call.at)
            tag = record.tags.setdefault(Tags.contract.key, named)
            if tag.is_unknown:
                tag.value, tag.unreadable = named.value, named.unreadable
            both = isinstance(named.value, Contract) and isinstance(tag.value, Contract)
            # The replay compares the number and the kind of bid.
            part = "direction" if found[2].upper() == NO_TRUMP else "trump"
            if both and getattr(named.value, part) != getattr(tag.value, part):
                return [WrongContract.named_in_bid(tag.at, named.text)]
            break
    return []
