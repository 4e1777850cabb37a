"""Each deal's hands and tricks in full, for paper and for a page whose script does not run."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from whistfmt.views.diagram import layout
from whistfmt.views.page.contents import PageDeal, distinct_labels
from whistfmt.views.page.markup import Html, element, isolated, joined, with_red_suits
from whistfmt.views.page.sheet import remarks
from whistfmt.views.replay.step import Step
from whistfmt.views.replay.transcript import way_into
from whistfmt.views.words.cards import SHORT_JOKERS, SUIT_SYMBOLS, card_symbol
from whistfmt.views.words.wording import FOR_THE_PAGE


def printed_deals(deals: Sequence[PageDeal], bodies: Sequence[Html | None]) -> Iterator[Html]:
    """Yields an article for each deal that has a body from `hands_and_play`."""
    has_several_events = len({deal.heading.title for deal in deals}) > 1
    for deal, label, body in zip(deals, distinct_labels(deals), bodies, strict=True):
        title = f"{isolated(deal.heading.title)}: {label}" if has_several_events else label
        if body:
            yield element("article", element("h2", title), body, id=f"deal={deal.row['deal']}")


def hands_and_play(deal: PageDeal, steps: Sequence[Step]) -> Html | None:
    if not deal.is_replayed:
        return None
    start = next((index for index, step in enumerate(steps) if step.trick), len(steps))
    end = max((index + 1 for index, step in enumerate(steps) if step.trick), default=len(steps))
    tricks = [_trick(list(run)) for _, run in groupby(steps[start:end], lambda step: step.trick)]
    table = element("table.tricks", tricks) if tricks else None
    return joined(
        element("div", _hands(deal, steps), _paragraphs(steps[:start])),
        element("div", table, _paragraphs(steps[end:])),
    )


def _hands(deal: PageDeal, steps: Sequence[Step]) -> Html | None:
    step = layout.step_to_draw(deal.checked, steps, None) or steps[0]
    if not any(any(hand) for hand in step.hands.values()):
        return None
    return round_the_table(layout.of_step(deal.checked, step).hands)


def round_the_table(hands: Sequence[layout.Hand]) -> Html:
    north, east, south, west = map(_hand, hands)
    empty = element("td")
    bands = ((empty, north, empty), (west, empty, east), (empty, south, empty))
    return element("table.hands", (element("tr", band) for band in bands), role="presentation")


def _hand(hand: layout.Hand) -> Html:
    lines = (f"{SUIT_SYMBOLS.get(suit, '')} {text}".strip() for suit, text in hand.lines())
    shown = (element("div", with_red_suits(line)) for line in lines)
    return element("td", element("b", hand.label), shown)


def _remarks_on(step: Step) -> list[Html]:
    if not (step._review or step.comments or step.faults or step.alternatives):
        return []
    review = (step._review.verdict, step._review.advice) if step._review else ()
    verdicts = [element("p.verdict", with_red_suits(text)) for text in review if text]
    faults = () if step.kind == "stop" else step.faults  # a stop's own text tells of it
    alternatives = [
        element(
            "div.alternative",
            element(
                "p", element("b", with_red_suits(f"{way_into(step, FOR_THE_PAGE)} {each.name}:"))
            ),
            _paragraphs(each.steps),
        )
        for each in step.alternatives
    ]
    return verdicts + remarks(step.comments, faults) + alternatives


def _paragraphs(steps: Sequence[Step]) -> Iterator[Html]:
    """Yields the steps as paragraphs. One runs on until a step has a remark."""
    sentences = []
    for step in steps:
        sentences.append(step.text)
        if (notes := _remarks_on(step)) or step is steps[-1]:
            yield joined(element("p", with_red_suits(" ".join(sentences))), notes)
            sentences = []


def _trick(steps: list[Step]) -> Html:
    last = steps[-1]
    winner = last.seat if last.kind == "trick" else None
    cells = [_card(seat, card, seat == winner) for seat, card in last.table.items()]
    cells += [_NO_CARD] * (4 - len(cells))
    notes: list[Html] = []
    for step in steps:
        if step.renege or step._shows_renege or step.kind == "stop" or step._is_marked:
            notes.append(element("p", with_red_suits(step.text)))
        notes += _remarks_on(step)
    row = element("tr", _number(last.trick), *cells, _winner(winner))
    below = element("tr", element("td"), element("td", notes, colspan=5)) if notes else None
    return element("tbody", row, below)


# There are few kinds of cell, so each is made once.
_NO_CARD = element("td")


@cache
def _number(trick: int | None) -> Html:
    return element("th", str(trick), scope="row")


@cache
def _card(seat: str, card: str | None, has_won: bool) -> Html:
    shown = (SHORT_JOKERS.get(card) or card_symbol(card)) if card else "?"
    classes = ["won" if has_won else "", "red" if card and card[0] in "HD" else ""]
    return element(".".join(["td", *classes]), element("small", seat), f" {shown}")


@cache
def _winner(seat: str | None) -> Html:
    return element("td.small", f"{seat} wins" if seat else "")
