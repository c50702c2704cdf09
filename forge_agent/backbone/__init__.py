"""The base of every build, with no model or network: blueprints, profiles, flags and guides."""
