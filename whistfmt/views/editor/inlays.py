"""What follows from a record, to show beside its lines: each trick's winner, and the score."""

from collections.abc import Iterator

from whistfmt.notation.edits import last_entry_end, past_marks
from whistfmt.views.editor.document import Document
from whistfmt.views.words.results import score_in_brief


def inlays(document: Document) -> Iterator[tuple[int, str]]:
    for deal in document.checked:
        if deal.replay is None:
            continue
        for row in deal.replay.followed_rows():
            if row.winner is not None and len(row.written.parts) > 4:
                yield past_marks(document.text, int(row.written.at[1])), f"{row.winner} wins"
        yield last_entry_end(document.text, deal.written), score_in_brief(deal)
