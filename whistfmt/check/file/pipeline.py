"""Checks a file's blocks, and hands each on as soon as its match is certain."""

from collections.abc import Iterable, Iterator

from whistfmt.check.checked import Checked
from whistfmt.check.file.boards import Boards
from whistfmt.check.file.checker import Checker
from whistfmt.check.file.reseating import settle_matches
from whistfmt.record.block import Block
from whistfmt.record.faults.reading import NoDeals
from whistfmt.record.places import START


class Pipeline:
    def __init__(self) -> None:
        self.checker = Checker()  # once the blocks are through, it is ready for another deal

    def run(self, blocks: Iterable[Block]) -> Iterator[Checked]:
        boards, rest = Boards(), iter(blocks)
        refused = False
        for block in rest:
            run = [self.checker.take(block)]
            if self.checker.before_reseating:
                self.checker, run = settle_matches(self.checker, run[0], rest)
            for checked in run:
                refused = refused or checked.block.ends_reading
                if checked.board:
                    checked.faults += boards.check(checked)
                yield checked
        if not self.checker.deals and not refused:
            yield Checked(Block(), Block(), [NoDeals.empty(START)])


def check(blocks: Iterable[Block]) -> Iterator[Checked]:
    return Pipeline().run(blocks)
