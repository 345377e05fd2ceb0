"""Walkthroughs and lessons as Markdown, HTML and frames."""
