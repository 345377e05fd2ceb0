"""Our own drawings of grids and listings of webs, which read back."""
