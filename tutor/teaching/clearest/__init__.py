"""The path that a person would see: light steps, and no detours."""
