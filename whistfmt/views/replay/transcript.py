"""A replay as plain text, or as JSON."""

import json
from collections.abc import Iterator, Sequence
from itertools import groupby

from whistfmt.analysis.review.findings import Reviews
from whistfmt.check import Checked
from whistfmt.game.cards import DEUCE, JOKERS, NO_TRUMP
from whistfmt.game.seats import SEAT_BY_LETTER, SEATS
from whistfmt.record.sentences import CardPart, Sentence
from whistfmt.record.words import printable
from whistfmt.views.replay.narration import steps_of
from whistfmt.views.replay.step import Cards, Step, step_fields
from whistfmt.views.words.wording import IN_CODES, Wording


def title_of(deal: Checked) -> str:
    name = f"Deal {deal.number}"
    if deal.block.hand not in (None, str(deal.number)):
        name += f" (hand {deal.block.hand})"
    return " - ".join(filter(None, (name, deal.header.game, deal.header.event)))


def by_suit(cards: Cards, step: Step) -> Iterator[tuple[str | None, list[str]]]:
    """Yields each suit of a sorted hand with its known cards. Jokers go with trumps, if named."""
    trump = None if step.trump == NO_TRUMP else step.trump
    extra_trumps = (*JOKERS, DEUCE) if step._deuce_is_trump else JOKERS
    known = [card for card in cards if card]
    for suit, run in groupby(known, key=lambda card: trump if card in extra_trumps else card[0]):
        yield suit, list(run)


def steps_as_json(
    deals: list[Checked], seat: str | None, start: int, reviews: Reviews
) -> Iterator[str]:
    """Yields the JSON text, with one step a line."""
    opener = '{"deals": [\n'
    for deal in deals:
        steps = steps_of(deal, seat, reviews.get(deal.number))
        lines = ",\n    ".join(json.dumps(step_fields(step)) for step in steps[start:])
        yield f'{opener}  {{"deal": {deal.number}, "steps": [\n    {lines}\n  ]}}'
        opener = ",\n"
    yield "\n]}\n"


def transcript(deal: Checked, steps: list[Step], start: int) -> str:
    lines = [title_of(deal), "", *_hands(deal, steps[start]), ""]
    lines += _told(steps[start + 1 :] if start else steps)
    return "".join(f"{printable(line)}\n" for line in lines)


def _told(steps: Sequence[Step]) -> Iterator[str]:
    for trick, run in groupby(steps, key=lambda step: step.trick):
        steps_in_trick = list(run)
        played = [step for step in steps_in_trick if step.table and step.kind != "claim"]
        if trick is not None and played:
            yield _trick_line(trick, played[-1])
        for step in steps_in_trick:
            is_plain_card = step.kind == "card" and not (step.renege or step._shows_renege)
            indent = " " * 4 if trick and step.kind != "stop" else ""
            if not (step.kind == "trick" or is_plain_card):
                yield indent + step.text
            yield from (f"    {line}" for line in _remarks_on(step))


def _remarks_on(step: Step) -> Iterator[str]:
    if review := step._review:
        yield from filter(None, (review.verdict, review.advice))
    yield from (f"{{{comment}}}" for comment in step.comments)
    if step.kind != "stop":
        yield from step.faults
    for alternative in step.alternatives:
        yield f"{way_into(step)} {alternative.name}:"
        yield from _told(alternative.steps)


def way_into(step: Step, wording: Wording = IN_CODES) -> str:
    """Returns the words that lead into the names of this step's alternatives."""
    if step.kind != "card":
        return "It might go on with"
    return wording.of(
        Sentence("In place of ", CardPart(step.card) if step.card else "this card", ",")
    )


def _hands(deal: Checked, step: Step) -> Iterator[str]:
    for seat in SEATS:
        cards = step.hands[seat.letter]
        name = deal.header.players[seat.letter]
        groups = [" ".join(run) for _, run in by_suit(cards, step)]
        if None in cards:
            groups.append(f"({cards.count(None)} face down)")
        yield f"{seat!s:<6} {'  '.join(groups)}" + (f"  ({name})" if name else "")


def _trick_line(trick: int, last: Step) -> str:
    cards = "  ".join(f"{seat} {card or '--'}" for seat, card in last.table.items())
    if last.kind != "trick":
        return f"{trick:>2}. {cards}"
    winner = f"{SEAT_BY_LETTER[last.seat]} wins" if last.seat else "unknown"
    return f"{trick:>2}. {cards}   {winner:<10}   NS {last.books['NS']} EW {last.books['EW']}"
