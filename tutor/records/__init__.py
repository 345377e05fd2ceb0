"""Puzzles, steps and results, as frozen records that are also the JSON."""
