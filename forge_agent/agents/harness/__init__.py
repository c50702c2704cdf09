"""A coding assistant's command-line program, used as a model."""
