"""The jobs about a picture of a board."""
