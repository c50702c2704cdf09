"""Reading from the terminal, and printing to it."""
