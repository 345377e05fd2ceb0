"""Draws boards in random looks and trains the reader on them. See docs/pictures.md."""
