"""Draws one step as a card table, with Rich, in 80 columns and 24 lines."""

from collections.abc import Iterator
from math import ceil

from rich.align import AlignMethod
from rich.console import Console, Group, RenderableType
from rich.text import Text

from whistfmt.check import Checked
from whistfmt.game.cards import DEUCE, JOKERS
from whistfmt.game.ranking import suits_in_hand_order
from whistfmt.game.seats import SEAT_BY_LETTER
from whistfmt.record.words import listed, printable
from whistfmt.views.replay import progress
from whistfmt.views.replay.step import Cards, Step
from whistfmt.views.replay.transcript import by_suit, title_of, way_into
from whistfmt.views.terminal.stepper import Stepper, is_mistake
from whistfmt.views.words.cards import SUIT_SYMBOLS, card_symbol, rank_shown

WIDTH, HEIGHT = 80, 24
# The widths of a band's left and middle columns. North and South are set in from the trick's box.
_SIDE_HAND, _TRICK = 29, 22
_CORNER, _MIDDLE_HAND = 31, 24
_LINES_ABOVE_NOTES = 17
_KEYS = "←→ card  ↑↓ trick  p n deal  f next fault  Home End  q quit"
_KEYS_IN_REVIEW = "←→ card  ↑↓ trick  p n deal  f fault  x next mistake  q quit"
_KEYS_IN_ALTERNATIVE = "←→ card  ↑↓ trick  a next alternative  b back  q quit"
_ASCII = str.maketrans("♠♥♦♣←→↑↓▸░╭╮╰╯│─", "SHDC<>^v>#++++|-")
_LEGAL, _OWED, _WINNING = "bold underline", "bold reverse yellow", "bold reverse"


def draw(stepper: Stepper, console: Console) -> RenderableType:
    deal, step = stepper.deal, stepper.step
    title = title_of(deal) + (f" - as {stepper.seat} saw it" if stepper.seat else "")
    contract = " - ".join(filter(None, (step.contract, progress.goal_text(deal, step))))
    if stepper.trail:
        title = f"Alternative: {', then '.join(stepper.alternative_names)} - {title}"
    north, east, south, west = (_hand(deal, step, seat) for seat in "NESW")
    lines = [
        _spread(
            Text(printable(title), "bold magenta" if stepper.trail else "bold"),
            Text(progress.total_text(step)),
        ),
        _spread(Text(contract, "cyan"), Text(progress.books_text(deal, step))),
        *_band(_auction(step), north, _piles(step), _CORNER, _MIDDLE_HAND),
        *_band(west, _trick(step), east, _SIDE_HAND, _TRICK),
        *_band(_legal_cards(step, console), south, _best(step), _CORNER, _MIDDLE_HAND),
    ]
    room = max(min(console.height, HEIGHT + 10) - _LINES_ABOVE_NOTES - 1, 2)
    lines += _notes(stepper, console, room)
    keys = _KEYS_IN_REVIEW if step._review else _KEYS
    if stepper.trail:
        keys = _KEYS_IN_ALTERNATIVE
    position = f"step {stepper.index + 1}/{len(stepper.steps)}"
    lines.append(_spread(Text(keys, "dim"), Text(position, "dim")))
    if console.width < WIDTH or console.height < _LINES_ABOVE_NOTES + 3:
        lines[0] = Text(f"The table needs {WIDTH}x{HEIGHT}; q quits.", "yellow")
    for line in lines:
        if not console.encoding.startswith("utf"):
            line.plain = line.plain.translate(_ASCII).encode("ascii", "replace").decode()
        line.no_wrap, line.overflow = True, "crop"
    return Group(*lines)


def _fitted(text: Text, width: int) -> Text:
    text.truncate(width, overflow="ellipsis", pad=True)
    return text


def _spread(left: Text, right: Text) -> Text:
    return Text.assemble(_fitted(left, WIDTH - right.cell_len - 1), " ", right)


def _band(
    left: list[Text], middle: list[Text], right: list[Text], left_width: int, middle_width: int
) -> Iterator[Text]:
    """Yields five lines of three columns. With nothing on its right, the middle may run on."""
    for row in range(5):
        cells = (column[row] if row < len(column) else Text() for column in (left, middle, right))
        first, second, third = cells
        second = _fitted(second, middle_width) if third else second
        yield _fitted(Text.assemble(_fitted(first, left_width), second, third), WIDTH)


def _colour(card: str) -> str:
    """Returns the colour of a card, or of a suit."""
    if card in JOKERS:
        return "magenta"
    return "red" if card[0] in "HD" else ""


def _card(card: str | None) -> Text:
    if card is None:
        return Text("░░", "blue")
    return Text(card if card in JOKERS else card_symbol(card), _colour(card))


def _cards(cards: Cards) -> Text:
    return Text(" ").join(map(_card, cards))


def _hand(deal: Checked, step: Step, seat: str) -> list[Text]:
    """Returns the seat's name, and under it a line for each suit."""
    width = _MIDDLE_HAND if seat in "NS" else _SIDE_HAND
    cards = step.hands[seat]
    suits = dict(by_suit(cards, step))
    label = Text("▸ ", "bold green") if step.turn == seat else Text("  ", "bold")
    player = printable(deal.header.players[seat] or "")
    label.append(f"{SEAT_BY_LETTER[seat]} {player}".rstrip())
    # Jokers that belong to no suit, and a few cards face down, stand beside the name.
    aside = [_held(card, step) for card in suits.pop(None, [])]
    if None in cards and any(cards):
        aside.append(Text(f"░░x{cards.count(None)}", "blue"))
    extras = Text(" ").join(aside)
    label.truncate(width - extras.cell_len - 2, overflow="ellipsis")
    lines = [Text.assemble(label, " ", extras)]
    if not any(cards):
        rows = (cards[start : start + 6] for start in range(0, len(cards), 6))
        return lines + [Text.assemble("  ", _cards(row)) for row in rows]
    for suit in suits_in_hand_order(step.trump):
        ranks = [_held(card, step) for card in suits.get(suit, [])]
        gap = " " if sum(rank.cell_len + 1 for rank in ranks) + 4 <= width else ""
        symbol = SUIT_SYMBOLS[suit], _colour(suit)
        lines.append(Text.assemble("  ", symbol, " ", Text(gap).join(ranks)))
    return lines


def _held(card: str, step: Step) -> Text:
    """Returns a card in a hand, where its rank is enough if it stands in its own suit's line."""
    is_out_of_suit = card in JOKERS or (card == DEUCE and step._deuce_is_trump)
    text = _card(card) if is_out_of_suit else Text(rank_shown(card[1]), _colour(card))
    if card in step.owed:
        text.stylize(_OWED)
    elif card in step.legal:
        text.stylize(_LEGAL)
    return text


def _trick(step: Step) -> list[Text]:
    def played(seat: str, align: AlignMethod, width: int) -> Text:
        text = _card(step.table[seat]) if seat in step.table else Text()
        if seat == step.seat and is_mistake(step):
            text = Text.assemble(text, ("?", "bold yellow"))
        if seat == step.winning:
            text.stylize(_WINNING)
            text = Text.assemble(text, "*")
        text = Text.assemble(text)  # so that the card's own style does not cover the padding
        text.align(align, width)
        return text

    title = f" Trick {step.trick} " if step.trick else ""
    west_east = Text.assemble(" ", played("W", "left", 7), played("E", "right", 7), " ")
    inside = [played("N", "center", 16), west_east, played("S", "center", 16)]
    return [
        Text(f"╭{title:─^16}╮", "green"),
        *(Text.assemble(("│", "green"), line, ("│", "green")) for line in inside),
        Text(f"╰{' * winning ' if step.winning else '':─^16}╯", "green"),
    ]


def _auction(step: Step) -> list[Text]:
    calls = [Text(f"  {seat or '?'} {printable(call)}") for seat, call in step.calls[:4]]
    return [Text("  Auction", "dim"), *calls] if calls else []


def _piles(step: Step) -> list[Text]:
    lines = []
    turn_up = (step.turn_up,) if step.turn_up else ()
    for label, cards in (("Turn-up", turn_up), ("Kitty", step.kitty), ("Discards", step.discards)):
        if cards:
            lines += [Text(label, "dim"), _cards(cards)]
    return lines


def _legal_cards(step: Step, console: Console) -> list[Text]:
    if not step.legal or step.turn is None:
        return []
    name = SEAT_BY_LETTER[step.turn]
    if len(step.legal) == len(step.hands[step.turn]) > 1:
        return [Text(), Text(f"  {name} may play any card", "dim")]
    rows = _cards(step.legal).wrap(console, _SIDE_HAND - 3)
    return [Text(), Text(f"  {name} may play", "dim"), *(Text.assemble("  ", row) for row in rows)]


def _best(step: Step) -> list[Text]:
    best = step._review.best if step._review else None
    if best is None:
        return []
    return [Text(), Text("At best play", "dim"), Text(f"NS {best['NS']}, EW {best['EW']}")]


def _values(step: Step) -> Text:
    """Returns the legal cards, grouped by the books that each ends with."""
    values = step._review.values if step._review else {}
    if not values:
        return Text()
    groups = []
    for books in sorted(set(values.values()), reverse=True):
        cards = tuple(card for card in values if values[card] == books)
        groups.append(Text.assemble((str(books), "bold"), " after ", _cards(cards)))
    side = "NS" if step.turn in ("N", "S") else "EW"
    return Text.assemble((f"{side} end with ", "dim"), Text("; ").join(groups))


def _notes(stepper: Stepper, console: Console, room: int) -> list[Text]:
    """Returns `room` lines of what is said about the step, or one page of it if it is longer."""
    step = stepper.step
    texts = [Text(printable(step.text), "bold"), Text(stepper.notice, "yellow")]
    if review := step._review:
        texts += [Text(printable(each), "yellow") for each in (review.verdict, review.advice)]
        texts.append(_values(step))
    if step.kind != "stop":
        texts += [Text(printable(fault), "red") for fault in step.faults]
    texts += [Text(printable(comment), "italic") for comment in step.comments]
    if step.alternatives:
        names = listed([each.name for each in step.alternatives], "or")
        offer = f"{way_into(step)} {names}: press a to step into it."
        texts.insert(2, Text(printable(offer), "magenta"))
    lines = [line for text in texts if text for line in text.wrap(console, WIDTH)]
    if len(lines) > room:
        pages = ceil(len(lines) / (room - 1))
        page = stepper.page % pages
        more = Text(f"m for more ({page + 1}/{pages})", "dim")
        lines = [*lines[page * (room - 1) :][: room - 1], more]
    return [*lines, *(Text() for _ in range(room - len(lines)))]
