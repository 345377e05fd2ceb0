"""What is true on a board. Nothing here reads, writes or makes a sentence."""
