"""The Model Context Protocol: tools from other servers, and our own tools as a server."""
