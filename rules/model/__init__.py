"""The board, the position, and what a rule finds and cites."""
