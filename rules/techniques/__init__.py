"""One file for each named rule, and nothing else."""
