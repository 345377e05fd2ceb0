"""JSON, our own and that of other programs."""
