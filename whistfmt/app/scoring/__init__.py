"""Keeps the score and records the cards. Each form stands beside the edit that it asks for."""
