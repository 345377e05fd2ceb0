"""Puzzles made to order."""

from hashi_tutor.generator.exercises import practice
from hashi_tutor.generator.making import generate, generate_web

__all__ = ["generate", "generate_web", "practice"]
