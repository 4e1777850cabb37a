"""Checks a file's blocks, and hands each on as soon as it is checked."""

from collections.abc import Iterable, Iterator

from whistfmt.check.checked import Checked
from whistfmt.check.file.boards import Boards
from whistfmt.check.file.checker import Checker
from whistfmt.record.block import Block
from whistfmt.record.faults.reading import NoDeals
from whistfmt.record.places import START


def check(blocks: Iterable[Block], checker: Checker | None = None) -> Iterator[Checked]:
    """Yields each block, checked. Pass a new `checker` to go on with it afterwards."""
    checker, boards = checker or Checker(), Boards()
    is_cut_short = False
    for block in blocks:
        checked = checker.take(block)
        is_cut_short = is_cut_short or block.ends_reading
        if checked.board:
            checked.faults += boards.check(checked)
        yield checked
    if not checker.deals and not is_cut_short:
        yield Checked(Block(), Block(), [NoDeals.empty(START)])
