"""The agent loop, the reducer that computes a run's state, and the run log."""
