"""Follows one deal, a pass for each concern, and finds the slip behind its faults."""
