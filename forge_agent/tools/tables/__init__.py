"""The one reader of tables, which serves `query`, `inspect` and task lists."""
