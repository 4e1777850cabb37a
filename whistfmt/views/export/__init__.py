"""Checked records in other formats, with the figures that each format carries."""
