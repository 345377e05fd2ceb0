"""Where each puzzle of a text starts and ends, and what it is called."""
