"""Running a draft on copies before it is saved: all its cases (the proof), one task, or one tool."""
