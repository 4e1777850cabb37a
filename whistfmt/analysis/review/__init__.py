"""A deal held against best play: what was there, and what gave it away. Start at `deal.py`."""
