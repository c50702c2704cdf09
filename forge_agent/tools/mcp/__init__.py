"""The Model Context Protocol client: the tools of other servers."""
