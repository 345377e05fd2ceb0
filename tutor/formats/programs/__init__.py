"""The files and links of other programs."""
