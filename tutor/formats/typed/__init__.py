"""Grids and drawings as people type them."""
