"""The builder's `inspect` tool: libraries, specs, data files, databases and servers."""
