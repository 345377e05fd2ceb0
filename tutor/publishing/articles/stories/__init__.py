"""A solve told as a story: its plot, and the words and figures for it."""
