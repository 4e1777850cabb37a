"""Adds a review to the steps of a replay."""

from collections.abc import Iterator
from dataclasses import replace

from whistfmt.analysis.review.findings import Review
from whistfmt.views.replay.step import Step, StepReview
from whistfmt.views.review import sentences


def with_review(steps: list[Step], review: Review) -> Iterator[Step]:
    position, plays, ns = review.problem.position, review.plays, review.ns_books
    if position is None or ns is None:
        why = sentences.why_not(review)
        yield from (
            replace(step, _review=StepReview(verdict="" if n else why))
            for n, step in enumerate(steps)
        )
        return
    played, has_begun = 0, False
    for step in steps:
        cost, verdict, advice = 0, "", ""
        if step.kind == "card" and played < len(plays):
            play, played = plays[played], played + 1
            ns, cost = play.ns_books, play.cost
            if play is review.decisive:
                verdict = sentences.what_decided(review) or ""
            elif cost or play.is_irregular:
                verdict = sentences.what_it_cost(play, review)
        elif step.kind == "contract":
            verdict, has_begun = sentences.opening(review), True
        if review.next and played == len(plays) and step.kind == ("card" if plays else "contract"):
            later = sentences.what_decided(review) if review.is_decided_later else None
            advice = f"{sentences.what_comes_next(review.next, review)} {later or ''}".rstrip()
        choice = plays[played] if played < len(plays) else review.next
        is_to_play = choice and step.legal and step.turn == choice.seat.letter
        values = (
            {str(card): n for card, n in choice.values.items()} if choice and is_to_play else {}
        )
        best = {"NS": ns, "EW": position.rules.books - ns} if has_begun else None
        # An annotated record would otherwise say each thing twice.
        comments = tuple(each for each in step.comments if not each.startswith(sentences.SIGNATURE))
        found = StepReview(best, values, cost, verdict, advice)
        yield replace(step, comments=comments, _review=found)
