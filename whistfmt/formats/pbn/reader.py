"""Reads each PBN game as a Whist deal that stands alone."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from whistfmt.formats.pbn.games import Game, Pair, Words, read_games
from whistfmt.formats.pbn.play import PlayReader
from whistfmt.game.cards import BOOKS
from whistfmt.game.rules import WHIST
from whistfmt.game.seats import Seat, Side
from whistfmt.notation.comments import as_comments
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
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
_OUR_TAGS: dict[str, TagKind[Any]] = {k.name.lower(): k for k in (*_SAME_IN_BOTH, *PLAYER_TAGS)}
# We write these where the books depend on them.
_OUR_TAGS |= {f"whist{k.name.lower()}": k for k in (Tags.rules, Tags.reneges, Tags.taken)}
_OF_THE_DEAL = {"deal", "dealer", "declarer", "contract", "result"}
_OF_A_BOARD = {*_OF_THE_DEAL, "board", "play", "auction"}
_RESERVED = {*SPELLINGS, BRIDGE_CONTRACT.key}
_MOST_HELD = 100
_CONTRACT = re.compile(r"[1-7] ?(NT?|[SHDC♠♥♦♣]) ?(?:X{,2}|R)(?:=|[-+]\d\d?)?", re.I)


def read_pbn(text: str) -> Iterator[Block]:
    inherited, has_tags = _Inheritance(), False
    for game in read_games(text):
        try:
            inherited.apply(game)
        except ReadingError as error:
            yield Block(faults=[error.fault])
            return
        block = _Translator(game).translate()
        block.follows_version_line = has_tags and bool(block.tags)
        has_tags = has_tags or bool(block.tags)
        if not block.is_empty or block.faults:
            yield block


class _Inheritance:
    """The value # is that of the game before, and ## starts one that holds from there on."""

    def __init__(self) -> None:
        self.latest: dict[str, str] = {}
        self.held: dict[str, Pair] = {}

    def apply(self, game: Game) -> None:
        names = [pair.name.lower() for pair in game.pairs]
        for name, pair in zip(names, game.pairs, strict=True):
            is_held = pair.value.startswith("##")
            if pair.value == "#":
                pair.value = self.latest.get(name, "")
            elif is_held:
                pair.value = pair.value[2:]
            self.latest[name] = pair.value
            if name in self.held or is_held:
                self.held[name] = pair
        if len(self.held) > _MOST_HELD:
            raise ReadingError(TooLarge.fatal(game.pairs[-1].at, f"over {_MOST_HELD} tags have ##"))
        if not _OF_A_BOARD.isdisjoint(names):
            game.pairs += [
                replace(p, after=[]) for name, p in self.held.items() if name not in names
            ]


class _Translator:
    def __init__(self, game: Game) -> None:
        self.block = Block(comments=game.comments, faults=game.faults)
        self.pairs: dict[str, Pair] = {}
        self.play_notes: dict[str, str] = {}
        self.kept: list[Comment] = []  # the auction, and whatever else has no tag to stay with
        self.sort_pairs(game.pairs)

    def sort_pairs(self, pairs: list[Pair]) -> None:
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
                self.kept += _auction(pair) + [
                    each for each in pair.after if isinstance(each, Comment)
                ]
            elif name in self.pairs:
                self.kept += as_comments(f"{pair.name} again: {pair.value}", "{") + _as_comments(
                    pair
                )
                self.block.faults.append(DoubtfulReading.pbn_repeat(pair.at, pair.name))
            else:
                self.pairs[name] = pair
            section = name if name in ("auction", "play") else section
        self.is_board = any(pair.name.lower() in _OF_A_BOARD for pair in pairs)

    def translate(self) -> Block:
        block = self.block
        for name, pair in self.pairs.items():
            if name in _OF_THE_DEAL and (words := _first_words(pair)):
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

    def add(self, kind: TagKind[Any], pair: Pair, value: Any = None) -> None:
        """Adds the tag with this value, or else with the pair's own. An unknown one is left out."""
        tag = Tag.of(kind, read_value(kind.codec, pair.value) if value is None else value, pair.at)
        if tag.is_unknown or kind in self.block:
            self.kept += _as_comments(pair)
        else:
            tag.value_at, tag.comments = pair.value_at, _as_comments(pair)
            self.block.add(tag)

    def keep_as_text(self, pair: Pair) -> None:
        """A name that means something else to us, such as Score, becomes BridgeScore."""
        name = pair.name
        while name.lower() in _RESERVED or tag_named(name) in self.block:
            name = f"Bridge{name}"
        self.add(tag_named(name), pair)

    def add_play(self) -> None:
        reader = PlayReader(self.play_notes, self.block.faults)
        if pair := self.pairs.get("play"):
            play = reader.read(pair)
            tag = Tag.of(
                Tags.first_leader, read_value(Tags.first_leader.codec, pair.value), pair.at
            )
            tag.play, tag.value_at, tag.comments = play, pair.value_at, reader.opening
            if play.tricks or not tag.is_unknown or play.stop or tag.comments:
                self.block.add(tag)
        for number, note in self.play_notes.items():
            if number not in reader.used_notes:
                self.kept += as_comments(f"Note {number} on the play: {note}", "{")

    def add_contract(self) -> None:
        block, pairs = self.block, self.pairs
        hands = [hand for hand in block.hands.by_seat if hand is not None] if block.hands else []
        is_ending = 0 < max(map(len, hands), default=0) < BOOKS
        if is_ending and Tags.taken not in block:
            block.add(Tag(Tags.taken, at=block[Tags.hands].at))
        if pair := pairs.get("contract"):
            self.add(Tags.trump, replace(pair, value=""), _strain(pair.value))
        declarer = None
        if pair := pairs.get("declarer"):
            # After a caret it is the seat that played the hand by mistake, whose left still leads.
            declarer = read_value(Tags.dealer.codec, pair.value.removeprefix("^"))
            if is_ending:
                self.keep_as_text(pair)
            else:
                self.add(Tags.dealer, replace(pair, value=""), declarer)
        if pair := pairs.get("dealer"):
            if Tags.dealer in block or Tags.first_leader in block or is_ending:
                self.keep_as_text(pair)
            else:
                self.add(Tags.dealer, pair)
        if pair := pairs.get("result"):
            self.add_result(pair, declarer.side if isinstance(declarer, Seat) else None)

    def play_is_cut_short(self) -> bool:
        """Whether it lacks some cards and a *, so that Result counts only the tricks so far."""
        block = self.block
        if not (block.play and block.tricks) or block.play.stop:
            return False
        hands = block.hands.by_seat if block.hands else ()
        size = max((len(hand) for hand in hands if hand), default=BOOKS)
        return sum(len(trick.cards) for trick in block.tricks) < 4 * min(size, BOOKS)

    def add_result(self, pair: Pair, declarers: Side | None) -> None:
        text, play = pair.value.strip(), self.pairs.get("play")
        is_partial = play and any(isinstance(w, Words) and "+" in w.text for w in play.after)
        # None of these is the books that the deal came to.
        if text.startswith("^") or is_partial or self.play_is_cut_short():
            self.keep_as_text(pair)
        elif re.fullmatch("[0-9]{1,9}", text) and declarers is not None:
            self.add(Tags.result, replace(pair, value=f"{declarers} {text}"))
        else:
            self.add(Tags.result, pair)


def _strain(contract: str) -> object:
    """An end position's contract is the strain alone."""
    text = contract.strip()
    if text.lower() in ("pass", "ap", "p", "-"):
        return None
    found = _CONTRACT.fullmatch(text)
    strain = read_value(Tags.trump.codec, found[1] if found else text)
    if isinstance(strain, Unreadable):
        return Unreadable(
            text, f"{quoted(text)} is not a bridge contract", "write it as 4S, 3NTX or Pass."
        )
    return strain


def _first_words(pair: Pair) -> Words | None:
    return next((each for each in pair.after if isinstance(each, Words)), None)


def _auction(pair: Pair) -> list[Comment]:
    calls = " ".join(
        " ".join(each.text.split()) + "\n" for each in pair.after if isinstance(each, Words)
    )
    return as_comments(f"Auction from {pair.value}: {calls.rstrip()}", "{") if calls else []


def _as_comments(pair: Pair) -> list[Comment]:
    """Its comments, and any table under it as one more."""
    table = "\n".join(each.text for each in pair.after if isinstance(each, Words))
    comments = [each for each in pair.after if isinstance(each, Comment)]
    return comments + (as_comments(f"\n{table}\n", "{") if table else [])
