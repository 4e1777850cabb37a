"""Holds a record against the game.

The views use only these names, the walk with its moves, and `next_moves`. Those three are not
imported here, since checking a file does not need them.
"""

from whistfmt.check.checked import Checked, CheckedAlternative, why_not_scored
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import Row
from whistfmt.check.file.checker import check

__all__ = ["Checked", "CheckedAlternative", "Replay", "Row", "check", "why_not_scored"]
