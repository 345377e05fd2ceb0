"""Chains of steps: following them, slicing them, and the what-ifs that they make."""
