"""A diagram as SVG. Shape tells the suits apart, so it can be printed in black and white."""

from collections.abc import Iterator
from html import escape

from whistfmt.game.seats import SEATS
from whistfmt.record.words import printable
from whistfmt.views.diagram.layout import Diagram, Hand, HandLine
from whistfmt.views.diagram.text import as_text
from whistfmt.views.terminal.style import width
from whistfmt.views.words.cards import SHORT_JOKERS, SUIT_SHAPES, rank_shown
from whistfmt.views.words.wording import FOR_THE_PAGE

_LINE_HEIGHT, _MARGIN, _GAP, _TABLE, _INDENT = 20, 14, 18, 112, 19
# The font is the reader's, so these allow for a wide one.
_LETTER, _BOLD_LETTER, _SPACE = 10.5, 11, 5.2
_PROSE = 0.78  # the width of a heading, in smaller type and lower case, against that of cards
_RED, _BLACK = "#b81f2d", "#000"
# Where each seat's card lies on the table.
_ON_THE_TABLE = ((40, 24), (66, 61), (40, 99), (8, 61))


def as_svg(diagram: Diagram) -> str:
    heading = [FOR_THE_PAGE.of(line) for line in diagram.heading]
    widths = list(map(_width, diagram.hands))
    rows = [_LINE_HEIGHT * (1 + len(hand.lines())) for hand in diagram.hands]
    left, top = _MARGIN + widths[3] + _GAP, _MARGIN + _LINE_HEIGHT * len(heading) + _GAP // 2
    middle = top + rows[0] + _GAP // 2
    band = max(_TABLE, rows[1], rows[3])
    corners = [
        (left, top),
        (left + _TABLE + _GAP, middle),
        (left, middle + band + _GAP // 2),
        (_MARGIN, middle),
    ]
    right = max(x + wide for (x, _), wide in zip(corners, widths, strict=True))
    across = round(max(right, _MARGIN + max(_measure(line) for line in heading) * _PROSE) + _MARGIN)
    down = corners[2][1] + rows[2] + _MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" '
        f'viewBox="0 0 {across} {down}" role="img" font-family="Georgia, serif" font-size="16">',
        f"<title>{_safe(heading[0])}</title>",
        f"<desc>{'&#10;'.join(map(_safe, as_text(diagram).splitlines()))}</desc>",
        f'<rect width="{across}" height="{down}" fill="#fff"/>',
    ]
    for number, line in enumerate(heading, start=1):
        parts.append(_text(_MARGIN, _MARGIN + _LINE_HEIGHT * number - 6, line, ' font-size="14"'))
    for hand, corner in zip(diagram.hands, corners, strict=True):
        parts += _hand(hand, *corner)
    parts += _table(diagram, left, middle + (band - _TABLE) // 2)
    return "\n".join(parts) + "\n</svg>\n"


def _safe(text: str) -> str:
    return escape(printable(text), quote=False)


def _text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}"{style}>{_safe(text)}</text>'


def _with_suit(x: float, y: float, line: HandLine) -> str:
    suit, text = line
    if not suit:
        return _text(x, y, text, ' font-style="italic"')
    place = f"translate({x:g} {y - 12.5:g}) scale(.14)"
    colour = _RED if suit in "HD" else _BLACK
    shape = f'<path transform="{place}" fill="{colour}" d="{SUIT_SHAPES[suit]}"/>'
    return shape + _text(x + _INDENT, y, text)


def _measure(text: str, letter: float = _LETTER) -> float:
    spaces = text.count(" ")
    return (width(printable(text)) - spaces) * letter + spaces * _SPACE


def _width(hand: Hand) -> int:
    lines = (_measure(text) + (_INDENT if suit else 0) for suit, text in hand.lines())
    return round(max(_TABLE, _measure(hand.label, _BOLD_LETTER), *lines))


def _hand(hand: Hand, x: int, y: int) -> Iterator[str]:
    yield _text(x, y + _LINE_HEIGHT - 5, hand.label, ' font-weight="bold"')
    for number, line in enumerate(hand.lines(), start=2):
        yield _with_suit(x, y + _LINE_HEIGHT * number - 5, line)


def _table(diagram: Diagram, left: int, top: int) -> Iterator[str]:
    yield (
        f'<rect x="{left}" y="{top}" width="{_TABLE}" height="{_TABLE}" rx="6" fill="none" '
        f'stroke="{_BLACK}"/>'
    )
    for seat, (x, y) in zip(SEATS, _ON_THE_TABLE, strict=True):
        if card := diagram.trick.get(seat):
            joker = SHORT_JOKERS.get(card)
            line = HandLine("", joker) if joker else HandLine(card[0], rank_shown(card[1]))
            yield _with_suit(left + x, top + y, line)
        elif not diagram.trick:
            yield _text(left + x + 16, top + y, seat.letter, ' text-anchor="middle" fill="#555"')
