"""Calling models: one interface, and the providers behind it."""
