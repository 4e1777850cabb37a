"""A player that sees only one seat's cards. Start at `advice.py`.

It deals the unseen cards many times in ways that fit what the seat has seen, solves each of those
samples, and prefers the move that does best on average.
"""
