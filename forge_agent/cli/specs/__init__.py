"""What each command is called and which flags it takes. Help and completion come from these tables."""
