"""Building an agent from a brief. Start reading at build.py."""
