"""One small change to a deal, which might be the slip behind a fault."""

from dataclasses import dataclass

from whistfmt.check.deal.inference import replay_deal
from whistfmt.check.deal.replay import Replay
from whistfmt.record.block import Block
from whistfmt.record.faults import Fault
from whistfmt.record.faults.play import PlayedAt


@dataclass(slots=True)
class Edit:
    deal: Block  # with the edit made
    # The edit in words that go before "makes the deal legal". With none, the usual hint stands.
    suggestion: str = ""
    is_scored: bool = False  # it only overrules a claim, so the deal is scored with it made
    cause: Fault | None = None  # reported in place of the fault that it explains
    must_clear: int = 1  # how many faults, to be believed
    alternative: str = ""  # how to list it beside a like edit that does as well
    exchanged: tuple[PlayedAt, ...] = ()
    ignores_rotation: bool = False
    is_futile: bool = False  # it cannot clear the fault, so it is counted but not replayed

    def is_like(self, other: "Edit") -> bool:
        return bool(self.exchanged) == bool(other.exchanged)

    def replayed(self, unedited: Replay) -> Replay:
        rotation = None if self.ignores_rotation else unedited.rotation
        return replay_deal(self.deal, unedited.rules, rotation)
