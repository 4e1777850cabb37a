"""What can be typed at the cursor: a tag's name, its value, a call or a card."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from whistfmt.check import Replay
from whistfmt.check.legality import next_moves
from whistfmt.game.auction import HIGHEST_BID, PASS, Bid
from whistfmt.game.cards import SUIT_NAMES, cards_in
from whistfmt.game.rules import GAMES, OPTIONS, PRESETS, Game, Rules
from whistfmt.game.seats import SEATS, SIDES
from whistfmt.notation.deals import read_notation
from whistfmt.notation.edits import line_start
from whistfmt.notation.parser import grammar_regex
from whistfmt.record.block import Block
from whistfmt.record.header import Header
from whistfmt.record.limits import MAX_ALTERNATIVE_NESTING, MAX_LINE
from whistfmt.record.tags import LISTED, TagKind, Tags, tag_named
from whistfmt.record.values import AS_PLAYED, GAME_CLAIMS
from whistfmt.views.editor.document import Document

# Passes over the whole tags and comments on a line, to find any that is still open.
_LINE_SO_FAR = (
    r"(?:\[\s*<NAME>\s*<STRING>\s*\]|<BRACES>|[^\[{;%])*+"
    r"""(?:\[\s*(?P<name>\w*+)(?:\s*["“](?P<value>[^"”]*+))?|(?P<other>.*))"""
)
_WORD_END = re.compile(r'[^\s,;{}\[\]*!?"”()|]*+')
_CLAIM_SO_FAR = re.compile(r"= *+([A-Za-z ]*)$")
_VALUE_END = re.compile(r'[^"”\n]*+(?=["”]\s*\])|')
_SEAT_LETTERS = [seat.letter for seat in SEATS]
_VALUES: dict[str | None, Sequence[str]] = {
    "game": GAMES,
    "seat": _SEAT_LETTERS,
    "declarer": [*_SEAT_LETTERS, *map(str, SIDES)],
    "columns": [*_SEAT_LETTERS, AS_PLAYED],
    "trump": list(SUIT_NAMES),
    "end": ["time", "abandoned", *(f"{side} forfeit" for side in SIDES)],
}
# Any card and any call will do to hold the cursor's place while the record is read.
_ANY_CARD, _ANY_CALL = "SA", PASS


class Suggestion(NamedTuple):
    label: str
    detail: str | None = None
    text: str | None = None  # to put in, if that is more than the label


class Completion(NamedTuple):
    start: int  # of the text that a choice replaces
    end: int
    suggestions: Sequence[Suggestion]


def _suggestions(labels: Iterable[object]) -> list[Suggestion]:
    return [Suggestion(str(label)) for label in labels]


def _end_of_match(pattern: re.Pattern[str], text: str, offset: int) -> int:
    found = pattern.match(text, offset)
    return found.end() if found else offset


def complete(document: Document, cursor: int) -> Completion:
    text = document.text
    before = text[line_start(text, cursor) : cursor]
    in_braces = text.rfind("{", 0, cursor) > text.rfind("}", 0, cursor)
    found = grammar_regex(_LINE_SO_FAR).fullmatch(before) if len(before) < MAX_LINE else None
    if not found or found["other"] or (in_braces and _is_comment(text, cursor)):
        return Completion(cursor, cursor, [])
    header, replay, moved = _in_force(document, cursor)
    end = _end_of_match(_WORD_END, text, cursor)
    if found["value"] is not None:
        return _value(tag_named(found["name"]), found["value"], header, replay, text, cursor)
    if found["name"] is not None:
        kinds = [kind for kind in LISTED.values() if kind.game in (None, header.game or kind.game)]
        names = [Suggestion(kind.name, kind.codec.expects) for kind in kinds]
        return Completion(cursor - len(found["name"]), end, names)
    if claim := _CLAIM_SO_FAR.search(before):
        return Completion(cursor - len(claim[1]), end, _suggestions(GAME_CLAIMS))
    start = cursor - len(grammar_regex(r"[\s,:{}\]()|]|<PREFIX>").split(before)[-1])
    return Completion(start, end, _in_section(text, start, end, replay, moved) if replay else [])


def _is_comment(text: str, cursor: int) -> bool:
    """Whether the last brace before the cursor opens a comment, and is not a part of some text."""
    brace = text.rfind("{", 0, cursor)
    found = grammar_regex(_LINE_SO_FAR).fullmatch(text, line_start(text, brace), brace)
    return bool(found and found["value"] is None and not found["other"])


def _in_force(document: Document, cursor: int) -> tuple[Header, Replay | None, int]:
    """Returns the match tags at the cursor, and the latest deal to begin before it.

    The last value is how far that deal has moved in the text since it was read.
    """
    [(section, moved)] = document.checked.sections_between(cursor, cursor)
    header, replay = section.header_before, None
    for each in section.blocks:
        if each.block.tags and int(each.block.at[0]) + moved > cursor:
            break
        header = (Header() if each.block.follows_version_line else header).after(each.block, [])
        replay = each.replay if each.block.tags else replay
    return header, replay, moved


def _value(
    kind: TagKind[Any], typed: str, header: Header, replay: Replay | None, text: str, cursor: int
) -> Completion:
    rule, rules = kind.codec.rule, header.house_rules
    word = re.split(r"[\s,]", typed)[-1]
    word_end = _end_of_match(_WORD_END, text, cursor)
    if rule == "rules":
        games = [header.game] if header.game else GAMES
        suggestions = [
            each for game in games for each in _settings(game, word, word == typed.lstrip())
        ]
        start = cursor - len(word.rpartition("=")[2])
        return Completion(
            start, word_end, list({each.label: each for each in suggestions}.values())
        )
    if rule in ("card", "cards") and rules:
        cards = next_moves.possible_cards_in_tag(kind, replay) if replay else cards_in(rules.pack)
        others = set(typed.removesuffix(word).upper().split())
        return Completion(
            cursor - len(word), word_end, _suggestions(card for card in cards if card not in others)
        )
    values = _contracts(rules, replay) if rule == "contract" and rules else _VALUES.get(rule, ())
    return Completion(
        cursor - len(typed), _end_of_match(_VALUE_END, text, cursor), _suggestions(values)
    )


def _settings(game: Game, word: str, is_first: bool) -> list[Suggestion]:
    name, equals, _ = word.lower().partition("=")
    if not equals:
        presets = [Suggestion(preset, "a preset") for preset in PRESETS[game] if is_first]
        return presets + [Suggestion(o.name, o.meaning, f"{o.name}=") for o in OPTIONS[game]]
    option = next((each for each in OPTIONS[game] if each.name == name), None)
    if option is None:
        return []
    numbers = map(str, option.numbers) if len(option.numbers) <= HIGHEST_BID else ()
    values = dict.fromkeys((option.default, *option.words, *numbers))
    return [
        Suggestion(value, "the default" if value == option.default else None) for value in values
    ]


def _contracts(rules: Rules, replay: Replay | None) -> Sequence[object]:
    if replay and (bid := next_moves.winning_bid(replay)):
        return bid.contracts(rules)
    levels = range(rules.min_bid, HIGHEST_BID + 1)
    return [*(each for level in levels for each in Bid(level, None).contracts(rules)), PASS]


def _in_section(text: str, start: int, end: int, replay: Replay, moved: int) -> list[Suggestion]:
    """Returns the cards or calls that fit at the cursor, by reading the deal with one put there."""
    first = int(replay.deal.at[0]) + moved

    def with_word(word: str) -> Block:
        written = next(read_notation(f"{text[first:start]} {word} {text[end:]}"))
        # What was read in the light of the match tags, such as a player's name, stands.
        deal = replay.deal
        for tag in written.tags.values():
            if tag.kind.section and tag.kind in deal:
                deal = deal.with_tag(replace(deal[tag.kind], calls=tag.calls, play=tag.play))
        return deal

    place = start - first + 1  # of the word, in the text that is read again
    # An alternative that is being typed may not be closed yet.
    counts_to_try = range(MAX_ALTERNATIVE_NESTING + 1) if "(" in text[first:start] else ()
    for closers in counts_to_try:
        deal = with_word(_ANY_CARD + ")" * closers)
        words = [note.word or "" for each in deal.tricks for note in (each.notes or {}).values()]
        if Tags.first_leader in deal and not any(word.startswith("(") for word in words):
            cards = next_moves.possible_cards_in_alternative(deal, replay, place)
            if cards is not None:
                return _suggestions(cards)
    deal = with_word(_ANY_CARD)
    for number, trick in enumerate(deal.tricks):
        for index in range(min(len(trick.cards), 4)):
            if trick.place(index)[0] == place:
                return _cards(deal, replay, number, index, text[line_start(text, start) : start])
    deal = with_word(_ANY_CALL)
    for turn, call in enumerate(deal.calls[:4]):
        if call.at[0] == place:
            return _suggestions(next_moves.possible_calls(deal, replay, turn))
    return []


def _cards(deal: Block, replay: Replay, number: int, index: int, before: str) -> list[Suggestion]:
    """Returns the cards that can stand at this index of this trick, both counted from 0.

    On a new line, under tricks that have their leaders, a card brings its heading with it.
    """
    rules, tricks = replay.rules, list(deal.tricks)
    heading = ""
    if number >= rules.hand_size:
        return []
    is_new_line = grammar_regex(r"\s*(<NUMBER>\s*)?").fullmatch(before)
    if is_new_line and (not number or tricks[number - 1].leader is not None):
        leader = next_moves.leader_after(number, replay)
        if leader is not None and len(tricks[number].cards) == 1 and Tags.columns not in deal:
            tricks[number] = replace(tricks[number], leader=leader)
            deal = deal.with_tricks(tricks)
            label = (tricks[number - 1].number or 0) + 1 if number else 1
            heading = ("" if is_new_line[1] else f"{label}. ") + f"{leader.letter}: "
    cards = next_moves.possible_cards(deal, rules, replay.rotation, number, index)
    return [Suggestion(card, None, heading + card) for card in cards]
