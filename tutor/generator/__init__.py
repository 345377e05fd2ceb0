"""Puzzles made to order."""
