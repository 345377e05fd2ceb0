"""What is true on a board: the graph, the position, one file a rule, and the ladder."""
