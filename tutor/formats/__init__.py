"""Puzzles as text, in and out."""
