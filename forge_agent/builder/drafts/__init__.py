"""The draft of a build: its files, where each setting came from, and what is stored for `--resume`."""
