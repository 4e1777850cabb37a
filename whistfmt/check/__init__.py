"""Holds a record against the game.

The views use only the names that are listed here, and import-linter holds them to that.
"""

from whistfmt.check.checked import Checked
from whistfmt.check.file.pipeline import check
from whistfmt.check.score.unscored import why_not_scored

__all__ = ["Checked", "check", "why_not_scored"]
