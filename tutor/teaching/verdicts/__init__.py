"""How many solutions a puzzle has, and what is wrong with a flawed one."""
