"""Adds a review to the steps of a replay."""

from collections.abc import Iterator
from dataclasses import replace

from whistfmt.analysis.review.findings import Review
from whistfmt.record.sentences import Text
from whistfmt.views.replay.step import Step, StepReview
from whistfmt.views.review import sentences
from whistfmt.views.words.wording import Wording


def with_review(steps: list[Step], review: Review, wording: Wording) -> Iterator[Step]:
    position, plays, ns_books = review.problem.position, review.plays, review.ns_books
    if position is None or ns_books is None:
        yield replace(steps[0], _review=StepReview(verdict=sentences.why_not(review)))
        yield from (replace(step, _review=StepReview()) for step in steps[1:])
        return
    played, has_begun = 0, False
    for step in steps:
        cost = 0
        verdict: Text = ""
        advice: Text = ""
        if step.kind == "card" and played < len(plays):
            play = plays[played]
            played += 1
            ns_books, cost = play.ns_books, play.cost
            if play is review.decisive:
                verdict = sentences.what_decided(review)
            elif cost or play.is_irregular:
                verdict = sentences.what_it_cost(play, review)
        elif step.kind == "contract":
            verdict, has_begun = sentences.opening(review), True
        if review.next and played == len(plays) and step.kind == ("card" if plays else "contract"):
            advice = sentences.what_comes_next(review.next, review)
            if review.is_decided_later:
                advice += " " + sentences.what_decided(review)
        choice = plays[played] if played < len(plays) else review.next
        values = {}
        if choice and step.legal and step.turn == choice.seat.letter:
            values = {str(card): books for card, books in choice.values.items()}
        best = {"NS": ns_books, "EW": position.rules.books - ns_books} if has_begun else None
        # An annotated record would otherwise say each thing twice.
        comments = tuple(each for each in step.comments if not each.startswith(sentences.SIGNATURE))
        found = StepReview(best, values, cost, wording.of(verdict), wording.of(advice))
        yield replace(step, comments=comments, _review=found)
