"""Shapes to pictures."""
