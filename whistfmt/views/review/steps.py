"""Adds a review to the steps of a replay."""

from collections.abc import Iterator
from dataclasses import replace

from whistfmt.analysis.review.findings import Review
from whistfmt.check import Checked
from whistfmt.game.seats import SEAT_BY_LETTER
from whistfmt.record.sentences import Text, joined
from whistfmt.record.spellings import by_side
from whistfmt.views.replay.step import Step, StepReview
from whistfmt.views.review import sentences
from whistfmt.views.review.remarks import Remark, remarks_on, what_else_decided
from whistfmt.views.words.wording import Wording

_KIND_OF_STEP = {"auction": "call", "contract": "contract", "discard": "discard", "play": "card"}


def with_review(
    steps: list[Step], deal: Checked, review: Review, wording: Wording
) -> Iterator[Step]:
    remarks = remarks_on(deal, review)
    plays = {(play.trick, play.seat.letter): play for play in review.plays}
    last_move = max(
        (n for n, step in enumerate(steps) if step.card or step.kind == "contract"), default=0
    )
    best = None
    for index, step in enumerate(steps):
        play = plays.get((step.trick or 0, step.seat or "")) if step.kind == "card" else None
        found = StepReview(cost=play.cost if play else 0)
        public: Text = ""
        if step.kind == "contract" and review.best:
            best, public = review.best, sentences.opening(review)
        elif index == 0 and review.best is None:
            public = sentences.why_not(deal, review)
        elif step.kind == "score":
            public = what_else_decided(review)
            found = replace(found, decided=public)
        elif play:
            best = play.books
        if review.next and index == last_move:
            found = replace(
                found, advice=wording.of(sentences.what_comes_next(review.next, deal, review))
            )
        found = replace(
            found,
            best=by_side(best),
            values=_values(steps, index, review),
            verdict=wording.of(public),
        )
        for remark in remarks:
            if _is_about(remark, step):
                found = _with_remark(found, remark, wording)
        # An annotated record would otherwise say each thing twice.
        comments = tuple(each for each in step.comments if not sentences.is_by_review(each))
        yield replace(step, comments=comments, _review=found)


def _values(steps: list[Step], index: int, review: Review) -> dict[str, int]:
    """Returns the value of each card that can be played after this step."""
    step = steps[index]
    if not (step.legal and step.turn):
        return {}
    seat = SEAT_BY_LETTER[step.turn]
    trick = next((each.trick for each in steps[index + 1 :] if each.card), None)
    choices = [play for play in review.plays if (play.trick, play.seat) == (trick, seat)]
    choice = choices[0] if choices else review.next
    if choice is None or choice.seat is not seat or (trick and not choices):
        return {}
    return {str(card): books for card, books in choice.values.items()}


def _is_about(remark: Remark, step: Step) -> bool:
    phase, seat, trick = remark.turn
    is_own = step.seat in (seat.letter, None)
    return step.kind == _KIND_OF_STEP[phase] and step.trick == trick and is_own


def _with_remark(found: StepReview, remark: Remark, wording: Wording) -> StepReview:
    return replace(
        found,
        verdict=wording.of(joined(" ", filter(None, (found.verdict, remark.in_brief())))),
        seat=remark.turn.seat.letter,
        is_mistake=remark.is_mistake,
        fair=remark.verdict,
        decided=wording.of(remark.headline),
    )
