"""Writes a review into the record, beside the author's own marks and comments."""

from whistfmt.analysis.review.findings import Review, ReviewedCard
from whistfmt.check import Checked
from whistfmt.record.block import Block
from whistfmt.record.sentences import Text
from whistfmt.record.tags import Tags
from whistfmt.record.values import CardNote, Comment
from whistfmt.views.review import sentences


def annotate(deal: Checked, review: Review) -> None:
    _remove_earlier_review(deal.written)
    if review.problem.position is None:
        return
    tag = deal.block.get(Tags.first_leader)
    opening = tag.comments if tag else deal.block.comments
    _add(opening, sentences.opening(review))
    for each in review.plays:
        if each is review.decisive:
            _mark(deal, each, sentences.what_decided(review, names_trick=False))
        elif each.cost > 0:
            _mark(deal, each, sentences.what_it_cost(each, review))
    if review.next:
        closing = tag.stop.comments if tag and tag.stop else opening
        _add(closing, sentences.what_comes_next(review.next, review))


def _remove_earlier_review(block: Block) -> None:
    """Removes the comments of an earlier review. Its marks cannot be told from the author's."""
    for comments in block.comment_lists():
        comments[:] = [each for each in comments if not each.text.startswith(sentences.SIGNATURE)]


def _add(comments: list[Comment], text: Text) -> None:
    comments.append(Comment(sentences.SIGNATURE + str(text)))


def _mark(deal: Checked, play: ReviewedCard, text: Text) -> None:
    assert deal.replay
    row = deal.replay.rows[play.trick - 1]
    # The row may be a tidied copy of what was written.
    trick = next(each for each in deal.block.tricks if each.at == row.written.at)
    _add(trick.comments, text)
    if (index := row.index(play.seat)) < len(trick.cards):
        note = (trick.notes or {}).get(index) or CardNote()
        if not note.mark and not note.word:
            note.mark = "?"
            trick.notes = (trick.notes or {}) | {index: note}
