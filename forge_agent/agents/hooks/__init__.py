"""The user's and the agent's own programs that run round a task or a call, or in place of a tool."""
