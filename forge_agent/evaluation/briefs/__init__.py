"""Recorded briefs: whole builds, replayed to show that the builder is no worse."""
