"""Single moves: whether one is legal, and which can come next."""
