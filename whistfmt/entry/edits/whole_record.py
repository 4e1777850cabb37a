"""A record's text, read and checked from its start, so that any of its hands can be taken up."""

from dataclasses import replace

from whistfmt.check import Checked, check
from whistfmt.check.file.checker import Checker
from whistfmt.entry.edits.draft import Draft, RefusedError, errors_in, has_ended
from whistfmt.entry.edits.tricks import is_played_out
from whistfmt.formats.source import Source
from whistfmt.notation.deals import is_only_named
from whistfmt.notation.edits import end_with_marks, line_end
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.header import Header
from whistfmt.record.places import Span

_MEND_IT = "mend that first; whistfmt validate says more."
_BLANK_FIRST_DEAL = '\n\n[Hand "1"]\n'  # as it is saved before anything is entered for it


class WholeRecord:
    def __init__(self, text: str) -> None:
        self.text = text
        # A version line at the very end clears the match tags, but the reader tells of one only
        # through the block after it. So an empty comment is added, to be that block.
        self.blocks = list(Source(f"{text}\n{{}}\n").blocks())
        self._checker = Checker()
        self.checked = [each for each in check(self.blocks, self._checker) if each.block.tags]
        self.deals = [each for each in self.checked if each.number]

    @property
    def errors(self) -> int:
        return sum(len(errors_in(each)) for each in self.checked)

    def hand(self, label: str) -> Checked | None:
        """Returns the latest deal with this number, since a record may number each game from 1."""
        return next((deal for deal in reversed(self.deals) if deal.label == label), None)

    def blocks_around(self, deal: Checked) -> tuple[list[Block], list[Block]]:
        """Returns the blocks before this deal, and those after it."""
        index = next(index for index, block in enumerate(self.blocks) if block is deal.written)
        return self.blocks[:index], self.blocks[index + 1 :]

    def comes_last(self, deal: Checked) -> bool:
        _, later = self.blocks_around(deal)
        return not any(block.tags or block.follows_version_line for block in later)

    def span(self, deal: Checked) -> Span:
        """Returns where a deal stands, up to the end of its last line or the next deal on it."""
        _, later = self.blocks_around(deal)
        end = line_end(self.text, end_with_marks(self.text, deal.written))
        next_start = next((int(block.at[0]) for block in later if block.tags), end)
        return int(deal.written.at[0]), min(end, next_start)

    def reopened(self, deal: Checked, scores_only: bool, end: int | None = None) -> Draft:
        """Returns a deal as a draft, with the text up to `end`, or else all that follows it."""
        earlier, _ = self.blocks_around(deal)
        checker = Checker()
        for block in [*earlier, Block(follows_version_line=deal.block.follows_version_line)]:
            checker.take(block)
        start = int(deal.written.at[0])
        before, own = self.text[:start], self.text[start:end]
        return Draft(before, checker, own, scores_only, is_blank=False, is_from_file=True)

    def next_draft(self, scores_only: bool) -> Draft:
        """Returns a blank deal. The one before it stays open to a Total, a comment or the like."""
        last = self.deals[-1] if self.deals else None
        draft = Draft.after(self.text, self._checker, last, scores_only)
        if last and last.replay and self.comes_last(last) and not errors_in(last):
            return replace(draft, previous=replace(self.reopened(last, scores_only), is_left=True))
        return draft

    def draft_to_go_on_with(self, scores_only: bool) -> Draft:
        """Returns the unfinished deal at the end, or else a new one.

        Raises RefusedError if part of the text cannot be read, or that deal has an error.
        """
        faults = [fault for block in self.blocks for fault in block.faults]
        if unread := [fault for fault in faults if fault.drops_text]:
            raise self._refusal(unread[0])
        last = self.deals[-1] if self.deals else None
        if last and self.comes_last(last) and _is_unfinished(last, scores_only):
            if errors := errors_in(last):
                raise self._refusal(errors[0])
            draft = self.reopened(last, scores_only)
            if last.number == 1 and self.text.endswith(_BLANK_FIRST_DEAL):
                draft = replace(draft, is_blank=True, is_from_file=False)
        else:
            draft = self.next_draft(scores_only)
        header_faults: list[Fault] = []
        Header().after(draft.header, header_faults)
        if header_faults:
            raise RefusedError(header_faults[0].message, _MEND_IT)
        return draft

    def _refusal(self, fault: Fault) -> RefusedError:
        line = self.text.count("\n", 0, int(fault.at[0])) + 1
        return RefusedError(f"line {line}: {fault.message}", _MEND_IT)


def _is_unfinished(deal: Checked, scores_only: bool) -> bool:
    if (replay := deal.replay) is None:
        return False
    if scores_only:
        return is_only_named(deal.written)
    cards_show_result = len(deal.books_at_table) == 1 or replay.stop
    return not (has_ended(deal) or (is_played_out(replay) and cards_show_result))
