"""What checking gives for each block of a file."""

from dataclasses import dataclass, field

from whistfmt.check.deal.replay import Replay
from whistfmt.check.score.facts import books_at_table
from whistfmt.game.match import Tally
from whistfmt.game.points import Outcome
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.header import Header
from whistfmt.record.tags import Tag


@dataclass(slots=True)
class Checked:
    """One block of a file and all that follows from it. Only a deal has a number."""

    written: Block  # as it stands in the file
    block: Block  # as it is judged, with no tag twice
    faults: list[Fault]
    number: int | None = None
    match: int = 0
    header: Header = field(default_factory=Header)
    board: Tag[str] | None = None
    replay: Replay | None = None  # None where the game is unknown
    books_at_table: range = range(0)  # the books that NS can have won, before any penalty
    outcome: Outcome = Outcome()
    tally: Tally = Tally()
    # A fault of an earlier deal whose correction this deal shows to be unsafe.
    casts_doubt_on: Fault | None = None

    @property
    def books_in_play(self) -> range:
        """The same as `books_at_table`, without the books taken before an end position."""
        return books_at_table(self.replay, self.faults) if self.replay else range(0)
