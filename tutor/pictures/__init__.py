"""Scenes, and the frames drawn from them."""
