"""Running one case on a scratch copy of the project, and checking what the agent did."""
