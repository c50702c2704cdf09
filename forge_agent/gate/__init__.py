"""The gate: the checks that an agent must pass to count as built. `smithy validate` runs them too."""
