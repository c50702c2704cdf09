"""Permission rules, and the decision on each tool call."""
