"""The card table in a terminal, and the colours and columns of every plain report."""
