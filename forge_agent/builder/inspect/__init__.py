"""The builder's view of real programs, libraries, API specs and data files."""
