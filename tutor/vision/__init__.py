"""A picture to a puzzle. Importing the package loads neither NumPy nor Pillow."""
