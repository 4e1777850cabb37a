"""Draws one step as a card table, with Rich, in 80 columns and 24 lines."""

from dataclasses import dataclass

from rich.console import Console, Group, RenderableType
from rich.text import Text

from whistfmt.check import Checked
from whistfmt.game.cards import DEUCE, JOKERS
from whistfmt.game.ranking import suits_in_hand_order
from whistfmt.game.seats import SEAT_BY_LETTER
from whistfmt.record.words import printable
from whistfmt.views.replay import progress
from whistfmt.views.replay.step import Cards, Step
from whistfmt.views.replay.transcript import by_suit
from whistfmt.views.words.cards import SUIT_SYMBOLS, rank_shown

WIDTH, HEIGHT = 80, 24
_HAND, _MIDDLE = 29, 22
_ABOVE_NOTES = 17
_KEYS = "←→ card  ↑↓ trick  p n deal  f next fault  Home End  q quit"
_KEYS_IN_REVIEW = "←→ card  ↑↓ trick  p n deal  f fault  x next mistake  q quit"
_ASCII = str.maketrans("♠♥♦♣←→↑↓▸░╭╮╰╯│─", "SHDC<>^v>#++++|-")
_LEGAL, _OWED, _WINNING = "bold underline", "bold reverse yellow", "bold reverse"


@dataclass(frozen=True, slots=True)
class Scene:
    step: Step
    title: str
    deal: Checked
    position: str  # such as "step 12/70"
    notice: str = ""
    page: int = 0  # of notes that are too long for the screen


def draw(scene: Scene, console: Console) -> RenderableType:
    step = scene.step
    contract = " - ".join(filter(None, (step.contract, progress.goal(scene.deal, step))))
    lines = [
        _spread(Text(printable(scene.title), "bold"), Text(progress.total(step))),
        _spread(Text(contract, "cyan"), Text(progress.books(scene.deal, step))),
        *_band(_auction(step), _hand(scene, "N", _MIDDLE + 2), _piles(step), _MIDDLE + 2),
        *_band(_hand(scene, "W", _HAND), _trick(step), _hand(scene, "E", _HAND), _MIDDLE),
        *_band(_turn(step, console), _hand(scene, "S", _MIDDLE + 2), _best(step), _MIDDLE + 2),
    ]
    room = max(min(console.height, HEIGHT + 10) - _ABOVE_NOTES - 1, 2)
    lines += _notes(scene, console, room)
    lines.append(
        _spread(
            Text(_KEYS_IN_REVIEW if step._review else _KEYS, "dim"), Text(scene.position, "dim")
        )
    )
    if console.width < WIDTH or console.height < _ABOVE_NOTES + 3:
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


def _band(left: list[Text], middle: list[Text], right: list[Text], centre: int) -> list[Text]:
    """Five lines of three columns. With nothing on the right, the middle may run on."""
    side = _HAND + (centre > _MIDDLE) * 2
    lines = []
    for n in range(5):
        one, two, three = (each[n] if n < len(each) else Text() for each in (left, middle, right))
        two = _fitted(two, centre) if three else two
        lines.append(_fitted(Text.assemble(_fitted(one, side), two, three), WIDTH))
    return lines


def _colour(suit: str | None) -> str:
    return "red" if suit in ("H", "D") else ""


def _rank(card: str) -> str:
    return card if card in JOKERS else rank_shown(card[1])


def _card(card: str | None) -> Text:
    if card is None or card in JOKERS:
        return Text(card or "░░", "magenta" if card else "blue")
    return Text(SUIT_SYMBOLS[card[0]] + _rank(card), _colour(card[0]))


def _cards(cards: Cards) -> Text:
    return Text(" ").join(map(_card, cards))


def _hand(scene: Scene, seat: str, width: int) -> list[Text]:
    step, name = scene.step, SEAT_BY_LETTER[seat]
    cards = step.hands[seat]
    suits = dict(by_suit(cards, step))
    label = Text("▸ " if step.turn == seat else "  ", "bold green" if step.turn == seat else "bold")
    label.append(f"{name} {printable(scene.deal.header.players[seat] or '')}".rstrip())
    # Jokers that belong to no suit, and a few cards face down, stand beside the name.
    aside = [_held(card, step) for card in suits.pop(None, [])]
    if None in cards and any(cards):
        aside.append(Text(f"░░x{cards.count(None)}", "blue"))
    extras = Text(" ").join(aside)
    label.truncate(width - extras.cell_len - 2, overflow="ellipsis")
    lines = [Text.assemble(label, " ", extras)]
    if None in cards and not any(cards):
        rows = (cards[n : n + 6] for n in range(0, len(cards), 6))
        return lines + [Text.assemble("  ", _cards(row)) for row in rows]
    for suit in suits_in_hand_order(step.trump) if cards else ():
        ranks = [_held(card, step) for card in suits.get(suit, [])]
        gap = " " if sum(rank.cell_len + 1 for rank in ranks) + 4 <= width else ""
        symbol = SUIT_SYMBOLS[suit], _colour(suit)
        lines.append(Text.assemble("  ", symbol, " ", Text(gap).join(ranks)))
    return lines


def _held(card: str, step: Step) -> Text:
    text = Text(_rank(card), "magenta" if card in JOKERS else _colour(card[0]))
    if card == DEUCE and step._deuce_is_trump:
        text = _card(card)
    if card in step.owed:
        text.stylize(_OWED)
    elif card in step.legal:
        text.stylize(_LEGAL)
    return text


def _trick(step: Step) -> list[Text]:
    def played(seat: str, align: str, width: int) -> Text:
        text = _card(step.table[seat]) if seat in step.table else Text()
        if seat == step.seat and step._review and step._review.cost > 0:
            text = Text.assemble(text, ("?", "bold yellow"))
        if seat == step.winning:
            text.stylize(_WINNING)
            text = Text.assemble(text, "*")
        spare = width - text.cell_len
        left = {"<": 0, "^": spare // 2, ">": spare}[align]
        return Text.assemble(" " * left, text, " " * (spare - left))

    title = f" Trick {step.trick} " if step.trick else ""
    west_east = Text.assemble(" ", played("W", "<", 7), played("E", ">", 7), " ")
    inside = [played("N", "^", 16), west_east, played("S", "^", 16)]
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
        lines += [Text(label, "dim"), _cards(cards)] if cards else []
    return lines


def _turn(step: Step, console: Console) -> list[Text]:
    if not step.legal or step.turn is None:
        return []
    name = SEAT_BY_LETTER[step.turn]
    if len(step.legal) == len(step.hands[step.turn]) > 1:
        return [Text(), Text(f"  {name} may play any card", "dim")]
    rows = _cards(step.legal).wrap(console, _HAND - 3)
    return [Text(), Text(f"  {name} may play", "dim"), *(Text.assemble("  ", row) for row in rows)]


def _best(step: Step) -> list[Text]:
    best = step._review.best if step._review else None
    if best is None:
        return []
    return [Text(), Text("At best play", "dim"), Text(f"NS {best['NS']}, EW {best['EW']}")]


def _values(step: Step) -> Text:
    """The legal cards, grouped by the books that each ends with."""
    values = step._review.values if step._review else {}
    if not values:
        return Text()
    groups = (
        Text.assemble(
            (str(books), "bold"), " after ", _cards(tuple(c for c in values if values[c] == books))
        )
        for books in sorted(set(values.values()), reverse=True)
    )
    side = "NS" if step.turn in ("N", "S") else "EW"
    return Text.assemble((f"{side} end with ", "dim"), Text("; ").join(groups))


def _notes(scene: Scene, console: Console, room: int) -> list[Text]:
    step = scene.step
    texts = [Text(printable(step.text), "bold"), Text(scene.notice, "yellow")]
    if review := step._review:
        texts += [Text(review.verdict, "yellow"), Text(review.advice, "yellow"), _values(step)]
    texts += [Text(printable(fault), "red") for fault in step.faults if step.kind != "stop"]
    texts += [Text(printable(comment), "italic") for comment in step.comments]
    lines = [line for text in texts if text for line in text.wrap(console, WIDTH)]
    if len(lines) > room:
        pages = -(-len(lines) // (room - 1))
        page = scene.page % pages
        more = Text(f"m for more ({page + 1}/{pages})", "dim")
        lines = [*lines[page * (room - 1) :][: room - 1], more]
    return [*lines, *(Text() for _ in range(room - len(lines)))]
