"""One moment of a replayed deal, and what each seat could see of it."""

from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

Cards = tuple[str | None, ...]  # None is a card face down


@dataclass(frozen=True, slots=True)
class StepReview:
    """What best play makes of a step."""

    best: dict[str, int] | None = None  # each side's books in the end, from here
    values: dict[str, int] = field(default_factory=dict)  # of each card that `turn` may play
    cost: int = 0  # of the card just played
    verdict: str = ""
    advice: str = ""  # the best cards from here, where the record stops short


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
    # What the other seats hear, where `text` gives cards away.
    _overheard: str | None = field(default=None, repr=False, compare=False)
    _kitty_seen_by: str = field(default="", repr=False, compare=False)  # the seats' letters
    _discards_seen_by: str = field(default="", repr=False, compare=False)
    _is_marked: bool = field(default=False, repr=False, compare=False)  # the card has a ! or a ?
    _deuce_is_trump: bool = field(default=False, repr=False, compare=False)
    _review: StepReview | None = field(default=None, repr=False, compare=False)


HIDDEN_FAULT = "The record has a fault here. Its details may name any card, so they are withheld."
_PUBLIC = [each.name for each in fields(Step) if not each.name.startswith("_")]


def step_fields(step: Step) -> dict[str, Any]:
    public = {name: getattr(step, name) for name in _PUBLIC}
    return public | {"review": asdict(step._review)} if step._review else public


def seen_by(step: Step, seat: str) -> Step:
    """Returns the step as that seat saw it. Comments and faults may name any card, so they go."""
    own = step.seat == seat
    review = step._review
    if review and step.turn != seat:
        review = replace(review, values={}, advice="")
    if review and step.kind == "card" and not own:  # a verdict names the cards that were better
        review = replace(review, cost=0, verdict="")
    return replace(
        step,
        _review=review,
        text=step.text if own else step._overheard or step.text,
        hands={s: cards if s == seat else _face_down(cards) for s, cards in step.hands.items()},
        legal=step.legal if step.turn == seat else (),
        renege=step.renege and (own or not step.faults),
        owed=step.owed if own else (),
        kitty=step.kitty if seat in step._kitty_seen_by else _face_down(step.kitty),
        discards=step.discards if seat in step._discards_seen_by else _face_down(step.discards),
        comments=(),
        faults=(HIDDEN_FAULT,) if step.faults else (),
        _overheard=None,
    )


def _face_down(cards: Cards) -> Cards:
    return (None,) * len(cards)
