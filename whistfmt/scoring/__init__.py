"""A deal's points in each game, and the running match."""
