"""Puzzles as a book or a worksheet, in PDF."""
