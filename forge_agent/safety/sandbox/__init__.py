"""The sandbox in which commands and an agent's own code run, and its backends."""
