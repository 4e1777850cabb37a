"""What a review makes of the claim that ends an alternative."""

from whistfmt.analysis.review.findings import CheckedClaim, Review
from whistfmt.check import CheckedAlternative
from whistfmt.game.seats import Side
from whistfmt.record.sentences import Sentence, Text, joined, row_of_cards
from whistfmt.views.review.phrases import figure_for

_TRICKS_SHOWN = 2  # after the one in which the alternative ends
_WHY_NOT = {
    "no position": "the position is not known there",
    "illegal": "no layout of the unseen cards allows the line",
    "too open": "the line leaves too many choices open",
    "no score": "the score before the deal does not settle it",
    "unseen": "it depends on the unseen cards",
}


def verdict_on(alternative: CheckedAlternative, review: Review) -> Text:
    """Returns whether the claim holds, or "" if the alternative has none that was reviewed."""
    found, position = review.claims.get(alternative.written.at), review.problem.position
    if position is None or alternative.faults or alternative.written.claim is None:
        return ""
    found = found or CheckedClaim(None, why_not="no position")
    text = "The claim holds." if found.holds else "The claim fails."
    if found.why_not:
        text = f"The claim is not checked, since {_WHY_NOT[found.why_not]}."
    if found.books is None:
        return text
    ns, ew = (figure_for(side, found.books, position.rules.books) for side in Side)
    text += f" At best play the books go NS {ns} EW {ew}"
    if found.holds is False and found.cards:
        return Sentence(text, ", as after ", _first_tricks(alternative, found), ".")
    return f"{text}."


def _first_tricks(alternative: CheckedAlternative, found: CheckedClaim) -> Text:
    """Returns the start of the best play as the notation has it, as in "1. SQ S8 2. SA S9"."""
    assert alternative.start
    begun, first = len(alternative.start.trick), len(alternative.start.tricks) + 1
    ends = range(4 - begun, len(found.cards) + 1, 4)
    tricks = [
        f"{number}. " + row_of_cards(found.cards[max(end - 4, 0) : end])
        for number, end in enumerate(ends, start=first)
    ]
    shown = (begun + len(alternative.plays) + 3) // 4 + _TRICKS_SHOWN
    return joined(" ", tricks[:shown])
