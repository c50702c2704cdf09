"""An agent as it is on disk. Reading one never runs any of it."""
