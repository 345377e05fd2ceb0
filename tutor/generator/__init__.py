"""Puzzles made to order."""

from hashi_tutor.generator.exercises import practice
from hashi_tutor.generator.making import fill_layout, generate, generate_web

__all__ = ["fill_layout", "generate", "generate_web", "practice"]
