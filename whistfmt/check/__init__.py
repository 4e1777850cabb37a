"""Holds a record against the game.

The views use only the names that are listed here, and import-linter holds them to that.
"""

from whistfmt.check.checked import Checked, why_not_scored
from whistfmt.check.deal import moves
from whistfmt.check.deal.replay import Replay
from whistfmt.check.deal.rows import Row
from whistfmt.check.deal.walk import Walk
from whistfmt.check.file.checker import check
from whistfmt.check.legality import next_moves

__all__ = ["Checked", "Replay", "Row", "Walk", "check", "moves", "next_moves", "why_not_scored"]
