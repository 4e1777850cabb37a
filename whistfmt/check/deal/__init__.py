"""One deal: what can be inferred from it, what is wrong with it, and the walk through its moves."""
