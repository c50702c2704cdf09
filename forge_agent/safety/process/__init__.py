"""Starting processes, so that none outlives Smithy."""
