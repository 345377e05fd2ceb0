"""What is written to be handed on: articles, lessons, books and the static site."""
