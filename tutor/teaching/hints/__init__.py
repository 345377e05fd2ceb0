"""Help with a position as the player has it."""
