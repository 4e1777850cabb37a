"""Faults as users see them: placed in the file, reported and explained."""
