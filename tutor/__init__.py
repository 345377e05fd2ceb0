"""A teacher of Hashi (Bridges) that gives the reason for every step."""
