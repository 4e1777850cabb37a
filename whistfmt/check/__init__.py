"""Holds a record against the game.

The views use only these names and the few modules that docs/code.md lists. Those are not imported
here, since checking a file does not need them.
"""

from whistfmt.check.checked import Checked, CheckedAlternative, why_not_scored
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import Row
from whistfmt.check.file.checker import check
from whistfmt.check.findings import Finding, add_findings, findings_in

__all__ = [
    "Checked",
    "CheckedAlternative",
    "Finding",
    "Replay",
    "Row",
    "add_findings",
    "check",
    "findings_in",
    "why_not_scored",
]
