"""An agent's own tools: Python files that are read here, and run in the sandbox."""
