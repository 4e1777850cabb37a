"""A record's text, read and checked from its start, so that any of its hands can be taken up."""

from dataclasses import replace

from whistfmt.check import Checked, check
from whistfmt.check.file.checker import Checker
from whistfmt.entry.edits.draft import Draft, errors_in, label_of
from whistfmt.formats.source import Source
from whistfmt.notation.edits import last_entry_end, line_end
from whistfmt.record.block import Block
from whistfmt.record.places import Span


class WholeRecord:
    def __init__(self, text: str) -> None:
        self.text = text
        # A version line at the very end clears the match tags, but the reader tells of one only
        # through the block after it. So an empty comment is added, to be that block.
        self.blocks = list(Source(f"{text}\n{{}}\n").blocks())
        self._checker = Checker()
        self.checked = [each for each in check(self.blocks, self._checker) if each.block.tags]
        self.deals = [each for each in self.checked if each.number]

    def hand(self, label: str) -> Checked | None:
        """Returns the latest deal with this number, since a record may number each game from 1."""
        return next((deal for deal in reversed(self.deals) if label_of(deal) == label), None)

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
        end = line_end(self.text, last_entry_end(self.text, deal.written))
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
