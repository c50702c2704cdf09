"""The agent that builds: its conversation, its first message and its tools."""
