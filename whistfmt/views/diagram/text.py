"""A diagram as plain text."""

from itertools import zip_longest

from whistfmt.game.seats import SEATS
from whistfmt.record.words import printable
from whistfmt.views.diagram.layout import Diagram, Hand
from whistfmt.views.terminal.style import width

_COLUMN = 22


def as_text(diagram: Diagram) -> str:
    north, east, south, west = map(_hand, diagram.hands)
    bands = [([], north, []), (west, _trick(diagram), east), ([], south, [])]
    indent = max(_COLUMN, *(width(line) + 2 for line in west))
    lines = [
        f"{left}{' ' * (indent - width(left))}{middle:<{_COLUMN}}{right}".rstrip()
        for band in bands
        for left, middle, right in zip_longest(*band, fillvalue="")
    ]
    return "\n".join([*map(str, diagram.heading), "", *lines])


def _hand(hand: Hand) -> list[str]:
    lines = (text if suit in ("J", "") else f"{suit} {text}" for suit, text in hand.lines("T", "-"))
    return [printable(hand.label), *lines]


def _trick(diagram: Diagram) -> list[str]:
    north, east, south, west = (diagram.trick.get(seat) or "" for seat in SEATS)
    inside = [f"{north:^12}", f" {west:<5}{east:>5} ", f"{south:^12}"]
    return [f"+{'-' * 12}+", *(f"|{line}|" for line in inside), f"+{'-' * 12}+"]
