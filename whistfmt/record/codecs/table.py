"""The game and its rules, seats, the contract, and what the table ruled."""

import re
from collections.abc import Sequence
from typing import Any, cast

from whistfmt.game import cards, rules
from whistfmt.game.auction import HIGHEST_BID, PASS, Contract, Pass
from whistfmt.game.points import Ending, Penalty, Renege
from whistfmt.game.seats import Seat
from whistfmt.record import spellings, values
from whistfmt.record.codecs.base import Codec, MeaninglessError, OneWord, ReadText, Token, split_at
from whistfmt.record.codecs.figures import SIDE_WORDS, SIDES_SCHEMA, numbers_in_words, pair_of
from whistfmt.record.codecs.plain import Plain
from whistfmt.record.codecs.shapes import EMPTY, FLAG, ONE_LINE, any_of, list_of, object_of, or_null
from whistfmt.record.spellings import direction_of, number_of, seat_of, trump_of
from whistfmt.record.values import Declarer, Ruling, Unreadable

_OTHER_NAMES = {"honors": "honours", "revoke": "renege", "tricks": "books"}


def _game(word: str) -> rules.Game:
    return rules.BID_WHIST if word[0] in "Bb" else rules.WHIST


TEXT = OneWord(None, "text", str)
GAME = OneWord("game", "Whist or Bid Whist", _game)
SEAT = OneWord("seat", "N, E, S or W", seat_of)
TRUMP = OneWord("trump", "a suit or NT", trump_of)


class RulesCodec(Codec[tuple[rules.Setting, ...]]):
    rule = "rules"
    expects = "a list of house rules"
    hint = "give a preset and then options, such as english target=7."

    def read(self, tokens: Sequence[Token]) -> tuple[rules.Setting, ...] | None:
        return tuple(map(self._setting, split_at(tokens, "OPTION"))) or None

    def _setting(self, tokens: Sequence[Token]) -> rules.Setting:
        name = tokens[0].value.lower()
        value = None
        if len(tokens) > 1:
            value = "".join(spellings.plain(tokens[1].value).split())
            if name != "trumps" or value == "TURN-UP":  # a rotation of suits stays in capitals
                value = value.lower()
        span = (tokens[0].start_pos or 0, tokens[-1].end_pos or 0)
        return rules.Setting(_OTHER_NAMES.get(name, name), value, span)

    def spell(self, value: tuple[rules.Setting, ...]) -> str:
        return " ".join(map(str, value))


class DeclarerCodec(Codec[Declarer]):
    rule = "declarer"
    expects = "a seat, or NS or EW"

    def read(self, tokens: Sequence[Token]) -> Declarer:
        seat = seat_of(tokens[0].value)
        return Declarer(seat.side, None if tokens[0].type == "SIDE" else seat)


class ColumnsCodec(Codec[Seat | values.AsPlayed]):
    rule = "columns"
    expects = "N, E, S or W, or played"

    def read(self, tokens: Sequence[Token]) -> Seat | values.AsPlayed:
        if tokens[0].type == "PLAYED":
            return values.AS_PLAYED
        seats = tuple(map(seat_of, re.findall("[A-Za-z]+", tokens[0].value)[-4:]))
        if len(seats) > 1 and seats != seats[0].clockwise:
            raise MeaninglessError("the seats over the columns must run clockwise")
        return seats[0]


class EndingCodec(Codec[Ending]):
    rule = "end"
    expects = "played, time, abandoned, both forfeit, or a side and then win, forfeit or bye"

    def read(self, tokens: Sequence[Token]) -> Ending:
        first, last = tokens[0], tokens[-1]
        if len(tokens) == 1:
            return cast(Ending, first.value.lower())
        who = seat_of(first.value).side if first.type == "SIDE" else "both"
        return cast(Ending, f"{who} {last.type.lower()}")


class ContractCodec(Codec[Contract | Pass]):
    rule = "contract"
    expects = "a contract or Pass"
    hint = "write a contract such as 4 Downtown Spades or 5 NT Uptown, or Pass."
    schema = object_of(
        "level", level=ONE_LINE, direction=or_null(ONE_LINE), trump=or_null(ONE_LINE), aces_bad=FLAG
    )

    def read(self, tokens: Sequence[Token]) -> Contract | Pass:
        if tokens[0].type == "PASS":
            return PASS
        level = number_of(tokens[0].value)
        directions = [direction_of(word.value) for word in tokens if word.type == "DIRECTION"]
        trumps = [trump_of(word.value) for word in tokens if word.type in ("SUIT_NAME", "NO_TRUMP")]
        aces_bad = {word.value.lower().endswith("bad") for word in tokens if word.type == "ACES"}
        if aces_bad:
            directions = directions or [cards.DOWNTOWN]
            if len(aces_bad) > 1 or directions[0] == cards.UPTOWN:
                raise MeaninglessError("aces are either good or bad, and only downtown")
        if not 1 <= level <= HIGHEST_BID:
            raise MeaninglessError(f"a contract is for 1 to 7 books over six, not {level}")
        if len(directions) > 1:
            raise MeaninglessError("Contract names two directions")
        if len(trumps) > 1:
            both = "a suit and no trump" if cards.NO_TRUMP in trumps else "two suits"
            raise MeaninglessError(f"Contract names {both}")
        direction = directions[0] if directions else None
        return Contract(level, direction, trumps[0] if trumps else None, any(aces_bad))

    def to_data(self, value: Contract | Pass) -> dict[str, Any] | Pass:
        if value == PASS:
            return PASS
        return {name: part for name, part in value._asdict().items() if part is not False}

    def from_structure(self, data: Plain, read: ReadText) -> Contract | Pass | Unreadable | None:
        level, direction, trump = data.texts("level", "direction", "trump", others=["aces_bad"])
        aces = "aces bad" if data.field("aces_bad").flag() else ""
        contract = read(self, f"{level} {direction} {trump} {aces}".strip())
        # As text, a direction of "D" would be read as diamonds.
        if isinstance(contract, Contract) and (
            bool(contract.direction) != bool(direction or aces)
            or bool(contract.trump) != bool(trump)
        ):
            hint = "direction is uptown or downtown, and trump is S, H, D, C or NT."
            raise data.meaningless("the direction or the trump cannot be read", hint)
        return contract


class RenegesCodec(Codec[tuple[Renege, ...]]):
    rule = "reneges"
    expects = "a side for each renege"
    hint = "write a side and perhaps books, add, deduct or none, such as EW add; NS none."
    schema = list_of(object_of("side", side=ONE_LINE, penalty=or_null(ONE_LINE)))

    def read(self, tokens: Sequence[Token]) -> tuple[Renege, ...]:
        reneges = []
        for side, *rest in split_at(tokens, "SIDE"):
            word = rest[0].value.lower() if rest else ""
            penalty = cast(Penalty | None, _OTHER_NAMES.get(word, word) or None)
            reneges.append(Renege(seat_of(side.value).side, penalty))
        return tuple(reneges)

    def spell(self, value: tuple[Renege, ...]) -> str:
        return "; ".join(f"{side} {penalty or ''}".strip() for side, penalty in value)

    def to_data(self, value: tuple[Renege, ...]) -> object:
        return [{"side": str(side), "penalty": penalty} for side, penalty in value]

    def in_words(self, data: Plain) -> str:
        entries = (item.texts("side", "penalty") for item in data.items())
        return "; ".join(" ".join(entry).strip() for entry in entries)


class RulingCodec(Codec[Ruling]):
    rule = "ruling"
    expects = "points and a reason"
    hint = "write it as EW -4: table talk."
    schema = object_of("points", points=SIDES_SCHEMA, reason=any_of(ONE_LINE, EMPTY))

    def read(self, tokens: Sequence[Token]) -> Ruling:
        last = tokens[-1]
        return Ruling(pair_of(tokens), last.value[1:].strip() if last.type == "REASON" else "")

    def spell(self, value: Ruling) -> str:
        points = spellings.spell_points(value.points)
        return f"{points}: {value.reason}" if value.reason else points

    def to_data(self, value: Ruling) -> object:
        return {"points": spellings.by_side(value.points), "reason": value.reason}

    def in_words(self, data: Plain) -> str:
        data.fields(("points", "reason"))
        reason = data.field("reason", "").text()
        return f"{numbers_in_words(data.field('points'), SIDE_WORDS)}: {reason}"
