"""Running a draft before it is saved: its cases (the proof), the user's examples, and single trials."""
