"""Reads each PBN game as a Whist deal that stands alone."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from whistfmt.formats.pbn.games import Game, TagPair, read_games
from whistfmt.formats.pbn.play import PlayReader
from whistfmt.game.cards import BOOKS
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import Seat, Side
from whistfmt.notation.comments import as_comments
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
from whistfmt.record.codecs.table import SEAT
from whistfmt.record.faults import ReadingError
from whistfmt.record.faults.reading import DoubtfulReading, Syntax, TooLarge
from whistfmt.record.tags import (
    BRIDGE_CONTRACT,
    PLAYER_TAGS,
    SPELLINGS,
    Tag,
    TagKind,
    Tags,
    tag_named,
)
from whistfmt.record.values import Comment, Unreadable
from whistfmt.record.words import quoted

_SAME_IN_BOTH = (Tags.event, Tags.site, Tags.date, Tags.round, Tags.table, Tags.board, Tags.hands)
_OUR_TAGS: dict[str, TagKind[Any]] = {
    **{kind.name.lower(): kind for kind in (*_SAME_IN_BOTH, *PLAYER_TAGS)},
    # We write these where the books depend on them.
    **{f"whist{kind.name.lower()}": kind for kind in (Tags.rules, Tags.reneges, Tags.taken)},
}
_OF_THE_DEAL = {"deal", "dealer", "declarer", "contract", "result"}
_OF_A_BOARD = {*_OF_THE_DEAL, "board", "play", "auction"}
_RESERVED = {*SPELLINGS, BRIDGE_CONTRACT.key}
_MOST_HELD = 100
_CONTRACT = re.compile(r"[1-7] ?(NT?|[SHDC♠♥♦♣]) ?(?:X{,2}|R)(?:=|[-+]\d\d?)?", re.I)


def read_pbn(text: str) -> Iterator[Block]:
    has_tags = False
    for game in _with_inherited(read_games(text)):
        block = _Translator(game).translate()
        block.follows_version_line = has_tags and bool(block.tags)
        has_tags = has_tags or bool(block.tags)
        if not block.is_empty or block.faults:
            yield block


def _with_inherited(games: Iterator[Game]) -> Iterator[Game]:
    """Yields the games with # and ## filled in: # repeats the last value, and ## holds onward."""
    latest: dict[str, str] = {}
    held: dict[str, TagPair] = {}
    for game in games:
        names = [pair.name.lower() for pair in game.pairs]
        for name, pair in zip(names, game.pairs, strict=True):
            if name in held or pair.value.startswith("##"):
                held[name] = pair
            is_repeat = pair.value == "#"
            pair.value = latest.get(name, "") if is_repeat else pair.value.removeprefix("##")
            latest[name] = pair.value
        if len(held) > _MOST_HELD:
            raise ReadingError(TooLarge.fatal(game.pairs[-1].at, f"over {_MOST_HELD} tags have ##"))
        if not _OF_A_BOARD.isdisjoint(names):
            game.pairs += [replace(held[name], after=[]) for name in held if name not in names]
        yield game


class _Translator:
    def __init__(self, game: Game) -> None:
        self.block = Block(comments=game.comments, faults=game.faults)
        self.pairs: dict[str, TagPair] = {}
        self.play_notes: dict[str, str] = {}
        self.kept: list[Comment] = []  # the auction, and whatever else has no tag to stay with
        self.is_board = any(pair.name.lower() in _OF_A_BOARD for pair in game.pairs)
        self.sort_pairs(game.pairs)

    def sort_pairs(self, pairs: list[TagPair]) -> None:
        section = None
        for pair in pairs:
            name = pair.name.lower()
            number, _, note = pair.value.partition(":")
            if name == "note" and section == "play" and number.strip() not in self.play_notes:
                self.play_notes[number.strip()] = note.strip()
                self.kept += _as_comments(pair)
            elif name == "note":
                self.kept += as_comments(f"Note {pair.value}", "{") + _as_comments(pair)
            elif name == "auction":
                self.kept += _auction_as_comments(pair) + pair.comments
            elif name in self.pairs:
                again = as_comments(f"{pair.name} again: {pair.value}", "{")
                self.kept += again + _as_comments(pair)
                self.block.faults.append(DoubtfulReading.pbn_repeat(pair.at, pair.name))
            else:
                self.pairs[name] = pair
            section = name if name in ("auction", "play") else section

    def translate(self) -> Block:
        block = self.block
        for name, pair in self.pairs.items():
            if name in _OF_THE_DEAL and pair.lines:
                words = pair.lines[0]
                message = f"{quoted(words.text, 40)} follows {pair.name}, which has no section"
                block.faults.append(Syntax.skipped(words.at, message, "is the Play tag missing?"))
            if name in _OUR_TAGS:
                self.add(_OUR_TAGS[name], pair)
            elif name not in (*_OF_THE_DEAL, "play"):
                self.keep_as_text(pair)
        if not self.is_board:
            block.comments += self.kept
            return block
        self.add_play()
        self.add_contract()
        block.add(Tags.game.tag(WHIST, block.at))
        if not block.is_deal:
            block.add(Tag(Tags.hand, at=block.at))
        contract = self.pairs.get("contract")
        text = read_value(BRIDGE_CONTRACT.codec, contract.value) if contract else None
        block.add(Tag(BRIDGE_CONTRACT, text, at=block.at, comments=self.kept))
        return block

    def add(self, kind: TagKind[Any], pair: TagPair) -> None:
        self.add_value(kind, pair, read_value(kind.codec, pair.value))

    def add_value(self, kind: TagKind[Any], pair: TagPair, value: object) -> None:
        """Adds a tag in the pair's place and with its comments. An unknown one is left out."""
        if value is None or kind in self.block:
            self.kept += _as_comments(pair)
        else:
            tag = Tag.of(kind, value, pair.at)
            tag.value_at, tag.comments = pair.value_at, _as_comments(pair)
            self.block.add(tag)

    def keep_as_text(self, pair: TagPair) -> None:
        """Adds an unlisted tag. A name that we use otherwise, such as Score, gets "Bridge"."""
        name = pair.name
        while name.lower() in _RESERVED or tag_named(name) in self.block:
            name = f"Bridge{name}"
        self.add(tag_named(name), pair)

    def add_play(self) -> None:
        reader = PlayReader(self.play_notes, self.block.faults)
        if pair := self.pairs.get("play"):
            tag = Tag.of(Tags.first_leader, read_value(SEAT, pair.value), pair.at)
            tag.play = reader.read(pair)
            tag.value_at, tag.comments = pair.value_at, reader.opening
            if tag.tricks or tag.stop or tag.comments or not tag.is_unknown:
                self.block.add(tag)
        for number, note in self.play_notes.items():
            if number not in reader.used_notes:
                self.kept += as_comments(f"Note {number} on the play: {note}", "{")

    def add_contract(self) -> None:
        """Adds the trump, the dealer and the books that bridge's contract and result stand for."""
        is_end_position = 0 < self.hand_size() < BOOKS
        if is_end_position and Tags.taken not in self.block:
            self.block.add(Tag(Tags.taken, at=self.block[Tags.hands].at))
        if pair := self.pairs.get("contract"):
            self.add_value(Tags.trump, pair, _trump_in(pair.value))
        declarer = None
        if pair := self.pairs.get("declarer"):
            # After a caret it is the seat that played the hand by mistake, whose left still leads.
            declarer = read_value(SEAT, pair.value.removeprefix("^"))
            if is_end_position:
                self.keep_as_text(pair)
            else:
                self.add_value(Tags.dealer, pair, declarer)
        if pair := self.pairs.get("dealer"):
            if Tags.dealer in self.block or Tags.first_leader in self.block or is_end_position:
                self.keep_as_text(pair)
            else:
                self.add(Tags.dealer, pair)
        if pair := self.pairs.get("result"):
            self.add_result(pair, declarer.side if isinstance(declarer, Seat) else None)

    def hand_size(self) -> int:
        """Returns the number of cards in the longest hand, or 0 if no hand is known."""
        hands = self.block.hands
        return max(len(hand or ()) for hand in hands.by_seat) if hands else 0

    def play_is_cut_short(self) -> bool:
        """Returns whether the play stops with no *, so that Result counts the tricks so far."""
        block = self.block
        if not (block.play and block.tricks) or block.play.stop:
            return False
        size = self.hand_size() or BOOKS
        return sum(len(trick.cards) for trick in block.tricks) < 4 * min(size, BOOKS)

    def add_result(self, pair: TagPair, declarers: Side | None) -> None:
        text = pair.value.strip()
        play = self.pairs.get("play")
        is_partial = play and any("+" in line.text for line in play.lines)
        # None of these is the books that the deal came to.
        if text.startswith("^") or is_partial or self.play_is_cut_short():
            self.keep_as_text(pair)
        elif re.fullmatch("[0-9]{1,9}", text) and declarers is not None:
            self.add(Tags.result, replace(pair, value=f"{declarers} {text}"))
        else:
            self.add(Tags.result, pair)


def _trump_in(contract: str) -> object:
    """Returns the trump that a contract names. In an end position the contract is only that."""
    text = contract.strip()
    if text.lower() in ("pass", "ap", "p", "-"):
        return None
    found = _CONTRACT.fullmatch(text)
    trump = read_value(Tags.trump.codec, found[1] if found else text)
    if isinstance(trump, Unreadable):
        reason = f"{quoted(text)} is not a bridge contract"
        return Unreadable(text, reason, "write it as 4S, 3NTX or Pass.")
    return trump


def _auction_as_comments(pair: TagPair) -> list[Comment]:
    calls = "\n ".join(" ".join(line.text.split()) for line in pair.lines).rstrip()
    return as_comments(f"Auction from {pair.value}: {calls}", "{") if pair.lines else []


def _as_comments(pair: TagPair) -> list[Comment]:
    """Returns a pair's comments, and any table under it as one more."""
    table = "\n".join(line.text for line in pair.lines)
    return pair.comments + as_comments(f"\n{table}\n", "{") if table else pair.comments
