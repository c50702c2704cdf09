"""Building with no model: from the four questions, or from the keywords in a brief."""
