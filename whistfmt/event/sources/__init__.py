"""Reduces checked deals and score cards to results, with the doubts that only they show."""
