"""Reads the seats, cards and rules that a program gives. Each raises ValueError for a wrong one."""

import operator
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from whistfmt.formats.defaults import read_argument, read_defaults
from whistfmt.game.auction import HIGHEST_BID, Contract
from whistfmt.game.cards import BIT, UPTOWN, Card
from whistfmt.game.rules import Rules, make_rules
from whistfmt.game.seats import SEAT_BY_LETTER, SEATS, Pair, Seat
from whistfmt.notation.parser import read_value
from whistfmt.record.block import Block
from whistfmt.record.spellings import CARDS
from whistfmt.record.tags import Tags

Item = TypeVar("Item")
_SEAT_NAMES = SEAT_BY_LETTER | {str(seat).upper(): seat for seat in SEATS}


def read_game(game: str, rules: str | None) -> tuple[Rules, Block]:
    """Returns the rules in force, and a header that states them."""
    named, settings, _ = read_defaults(game, rules)
    if named is None:
        raise ValueError(f"game must be Whist or Bid Whist, not {game!r}")
    header = Block().with_value(Tags.game, named)
    header = header.with_value(Tags.rules, settings) if settings else header
    return make_rules(named, settings or ())[0], header


def read_seat(text: str | None, argument: str) -> Seat:
    if (seat := _SEAT_NAMES.get(str(text).upper())) is None:
        raise ValueError(f"{argument} must be N, E, S or W, not {text!r}")
    return seat


def read_by_seat(items: Mapping[str, Item], argument: str) -> dict[Seat, Item]:
    if not isinstance(items, Mapping):
        raise ValueError(f'{argument} must be a dict by seat, such as {{"N": ..., "E": ...}}')
    by_seat = {read_seat(seat, f"a key of {argument}"): item for seat, item in items.items()}
    if len(by_seat) < len(items):
        raise ValueError(f"{argument} names one seat twice")
    return by_seat


def read_score(score: Mapping[str, int]) -> Pair:
    has_sides = isinstance(score, Mapping) and set(score) == {"NS", "EW"}
    if not has_sides or any(type(total) is not int for total in score.values()):
        raise ValueError(f'score must be like {{"NS": 4, "EW": -3}}, not {score!r}')
    return score["NS"], score["EW"]


def read_seed(seed: int) -> int:
    try:
        return operator.index(seed)
    except TypeError:
        raise ValueError(f"seed must be a whole number, not {seed!r}") from None


def read_card(text: str, rules: Rules) -> Card:
    card = CARDS.get(str(text))
    if card is None and isinstance(named := read_value(Tags.kitty.codec, str(text)), tuple):
        card = named[0] if len(named) == 1 else None
    if card is None:
        raise ValueError(f'{text!r} is not a card, such as "SA" or "BJ"')
    if not BIT[card] & rules.pack:
        raise ValueError(f"{card} is not in this game's pack")
    return card


def read_trumps(text: str | None, what_is_wanted: str) -> Contract:
    """Returns a contract. Its number may be left out, and so may uptown."""
    if (contract := _contract_in(str(text))) is None:
        wanted = 'such as "H", "downtown hearts" or "4 NT Uptown"'
        raise ValueError(f"{what_is_wanted} {wanted}, not {text!r}")
    return contract


@lru_cache(maxsize=256)  # a bot asks about the same few contracts for every card
def _contract_in(text: str) -> Contract | None:
    has_number = text.strip()[:1].isdigit()
    named = read_value(Tags.contract.codec, text if has_number else f"{HIGHEST_BID} {text}")
    if not isinstance(named, Contract) or not named.trump:
        return None
    return named._replace(direction=named.direction or UPTOWN)


def read_cards(cards: str | Iterable[str | None] | None, pile: str) -> tuple[Card, ...] | None:
    """Returns the cards of a list, of text with spaces between them, or of a hand as in Deal."""
    if cards is None:
        return None
    if not isinstance(cards, Iterable):
        raise ValueError(f"{pile} must be a list of cards, not {cards!r}")
    text = cards if isinstance(cards, str) else " ".join(map(str, filter(None, cards)))
    try:
        if "." in text and (hands := read_argument(Tags.hands, f"N:{text} - - -")):
            return hands.by_seat[Seat.NORTH]
        return read_argument(Tags.kitty, text) or ()
    except ValueError as error:
        problem = f"{text!r} is not spades.hearts.diamonds.clubs" if "." in text else error
        raise ValueError(f"in {pile}, {problem}") from None
