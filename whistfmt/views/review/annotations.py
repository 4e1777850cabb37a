"""Writes a review into the record, beside the author's own marks and comments."""

import re

from whistfmt.analysis.review.findings import Review
from whistfmt.check import Checked, Replay
from whistfmt.record.block import Block
from whistfmt.record.sentences import Text
from whistfmt.record.tags import Tags
from whistfmt.record.values import CardNote, Comment, WrittenCall
from whistfmt.views.review import sentences
from whistfmt.views.review.claims import verdict_on
from whistfmt.views.review.remarks import Remark, remarks_on
from whistfmt.views.review.sentences import is_by_review

# A comment ends with one of these where the review has added a mark, so that a later one knows.
_MARKED_CALL = "[? added]"
_MARKED_CARD = "[? added to card {}]"
_ENDS_WITH_MARKED_CARD = re.compile(r"\[\? added to card ([1-4])\]\s*$")
_FOR_BRACES = str.maketrans("{}", "()")  # a player's name may have them


def annotate(deal: Checked, review: Review) -> None:
    _remove_earlier_review(deal.written)
    if deal.replay is None:
        return
    tag = deal.block.get(Tags.first_leader)
    opening = tag.comments if tag else deal.block.comments
    if review.best:
        _add(opening, sentences.opening(review))
    for remark in remarks_on(deal, review, names_trick=False):
        if remark.is_mistake or remark.verdict:
            _add_remark(remark, deal, deal.replay, opening)
    if review.next:
        closing = tag.stop.comments if tag and tag.stop else opening
        _add(closing, sentences.what_comes_next(review.next, deal, review))
    for alternative in deal.alternatives.values():
        if (claim := alternative.written.claim) and (verdict := verdict_on(alternative, review)):
            _add(claim.comments, verdict)


def _remove_earlier_review(block: Block) -> None:
    """Removes the comments of an earlier review, and each ? that they say it added."""
    marked: list[WrittenCall | CardNote] = []
    tricks = [trick for tag in block.all_tags() for trick in tag.tricks]
    for call in (call for tag in block.all_tags() for call in tag.calls or ()):
        if any(
            is_by_review(each.text) and each.text.endswith(_MARKED_CALL) for each in call.comments
        ):
            marked.append(call)
    for trick in tricks:
        for comment in trick.comments:
            found = _ENDS_WITH_MARKED_CARD.search(comment.text)
            if found and is_by_review(comment.text):
                marked.append((trick.notes or {}).get(int(found[1]) - 1, CardNote()))
    for move in marked:
        if move.mark == "?":  # or else the author has made it their own
            move.mark = ""
    for trick in tricks:
        trick.drop_empty_notes()
    for comments in block.comment_lists():
        comments[:] = [each for each in comments if not is_by_review(each.text)]


def _add(comments: list[Comment], text: Text) -> None:
    comments.append(Comment(sentences.SIGNATURE + str(text).translate(_FOR_BRACES)))


def _add_remark(remark: Remark, deal: Checked, replay: Replay, opening: list[Comment]) -> None:
    (phase, seat, number), text = remark.turn, remark.in_brief()
    if phase == "auction":
        assert replay.first_caller is not None
        call = deal.block.calls[replay.first_caller.clockwise.index(seat)]
        if remark.is_mistake and not call.mark:
            call.mark, text = "?", f"{text} {_MARKED_CALL}"
        _add(call.comments, text)
    elif number:
        row = replay.rows[number - 1]
        # The row may be a tidied copy of what was written.
        trick = next(each for each in deal.block.tricks if each.at == row.written.at)
        index = row.index(seat)
        note = (trick.notes or {}).get(index) or CardNote()
        if remark.is_mistake and index < len(trick.cards) and not (note.mark or note.word):
            trick.note_on(index).mark = "?"
            text = f"{text} {_MARKED_CARD.format(index + 1)}"
        _add(trick.comments, text)
    else:
        tag = deal.block.get(Tags.discard) if phase == "discard" else deal.block.get(Tags.contract)
        _add(tag.comments if tag else opening, text)
