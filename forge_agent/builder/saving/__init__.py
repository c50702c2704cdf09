"""Putting a finished draft in place, in one step, and undoing that."""
