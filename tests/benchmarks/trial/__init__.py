"""Built agents beside a general agent with a shell. docs/dev/trial.md has the method."""
