"""One moment of a replayed deal, and what each seat could see of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from whistfmt.record.values import Comment

Cards = tuple[str | None, ...]  # None is a card face down


@dataclass(frozen=True, slots=True)
class StepReview:
    """What best play makes of a step."""

    best: dict[str, int] | None = None  # each side's books in the end, from here
    values: dict[str, int] = field(default_factory=dict)  # of each card that `turn` may play
    cost: int = 0  # of the card just played
    verdict: str = ""
    advice: str = ""  # the best cards from here, where the record stops short
    is_mistake: bool = False
    fair: str | None = None  # in a fair review: "mistake", "unlucky" or "lucky"
    decided: str = ""  # what decided the bid, the odd trick or the game, if it is told here
    seat: str | None = None  # whose move the verdict is on; it may name that seat's cards


@dataclass(frozen=True, slots=True)
class AlternativeSteps:
    """Another line of play, which begins in place of a step."""

    name: str  # its first play
    steps: tuple["Step", ...]


@dataclass(frozen=True, slots=True)
class Step:
    """The table just after something has happened. Seats are "N", "E", "S" and "W"."""

    kind: str  # such as call, card or trick; the manual lists them
    text: str
    hands: dict[str, Cards]
    seat: str | None = None  # who did it
    card: str | None = None
    trick: int | None = None
    table: dict[str, str | None] = field(default_factory=dict)  # the trick, in order of play
    turn: str | None = None
    legal: tuple[str, ...] = ()  # the known cards that `turn` may play
    winning: str | None = None  # the seat whose card is best so far
    renege: bool = False
    owed: tuple[str, ...] = ()  # at a renege, the cards that should have been played
    calls: tuple[tuple[str | None, str], ...] = ()
    contract: str | None = None
    trump: str | None = None
    turn_up: str | None = None
    kitty: Cards = ()
    discards: Cards = ()
    books: dict[str, int] = field(default_factory=dict)
    needed: dict[str, int] | None = None
    total: dict[str, int] | None = None
    comments: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    alternatives: tuple[AlternativeSteps, ...] = ()
    # What the other seats hear, where `text` gives cards away.
    _overheard: str | None = field(default=None, repr=False, compare=False)
    _kitty_seen_by: str = field(default="", repr=False, compare=False)  # the seats' letters
    _discards_seen_by: str = field(default="", repr=False, compare=False)
    _is_marked: bool = field(default=False, repr=False, compare=False)  # the card has a ! or a ?
    _shows_renege: bool = field(default=False, repr=False, compare=False)  # to the other seats
    _deuce_is_trump: bool = field(default=False, repr=False, compare=False)
    _review: StepReview | None = field(default=None, repr=False, compare=False)


HIDDEN_FAULT = "The record has a fault here. Its details may name any card, so they are withheld."
_BEFORE_THE_PLAY = ("contract", "kitty", "discard", "exchange")
_PUBLIC = [each.name for each in fields(Step) if not each.name.startswith("_")]


def step_fields(step: Step) -> dict[str, Any]:
    public = {name: getattr(step, name) for name in _PUBLIC}
    public["alternatives"] = [
        {"name": each.name, "steps": list(map(step_fields, each.steps))}
        for each in step.alternatives
    ]
    return public | {"review": asdict(step._review)} if step._review else public


def step_at(steps: Sequence[Step], trick: int, played: int = 0) -> int | None:
    """Returns the index of the step after which this trick has so many cards, if there is one.

    Where `played` is 0, the trick may also be the one after the record stops.
    """
    in_trick = [index for index, step in enumerate(steps) if step.trick == trick]
    cards = [index for index in in_trick if steps[index].kind == "card"]
    if played:
        return cards[played - 1] if played <= len(cards) else None
    if in_trick:
        return in_trick[0] - 1
    kinds = _BEFORE_THE_PLAY if trick == 1 else ("trick",)
    before = [
        n for n, step in enumerate(steps) if step.kind in kinds and (step.trick or 0) == trick - 1
    ]
    return before[-1] if before and any(steps[before[-1]].hands.values()) else None


def every_step(steps: Iterable[Step]) -> Iterator[Step]:
    """Yields each step, followed by all the steps of its alternatives."""
    for step in steps:
        yield step
        for alternative in step.alternatives:
            yield from every_step(alternative.steps)


def on_one_line(comments: Iterable[Comment]) -> tuple[str, ...]:
    """Returns the comments that are not empty, as a step holds them."""
    return tuple(filter(None, (" ".join(each.text.split()) for each in comments)))


def seen_by(step: Step, seat: str) -> Step:
    """Returns the step as that seat saw it. Comments and faults may name any card, so they go."""
    own = step.seat == seat
    review = step._review
    if review and step.turn != seat:
        review = replace(review, values={}, advice="")
    if review and review.seat not in (None, seat):  # a verdict names the cards that were better
        review = StepReview(review.best, review.values, advice=review.advice)
    return replace(
        step,
        _review=review,
        text=step.text if own else step._overheard or step.text,
        hands={s: cards if s == seat else _face_down(cards) for s, cards in step.hands.items()},
        legal=step.legal if step.turn == seat else (),
        renege=step.renege and own,
        _shows_renege=step._shows_renege and not own,
        owed=step.owed if own else (),
        kitty=step.kitty if seat in step._kitty_seen_by else _face_down(step.kitty),
        discards=step.discards if seat in step._discards_seen_by else _face_down(step.discards),
        comments=(),
        faults=(HIDDEN_FAULT,) if step.faults else (),
        _overheard=None,
    )


def _face_down(cards: Cards) -> Cards:
    return (None,) * len(cards)
