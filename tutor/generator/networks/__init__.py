"""Solutions that can be changed a little at a time: on a grid, a web, or a setter's layout."""
