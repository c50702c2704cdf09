"""The agent folder, its grants, and how it becomes a running agent. Start at launch.py.

- What is on disk: folder/
- Who runs it, and what they have approved: host, grants, requirements
- What it may do: narrowing (the limits, as data), access (what enforces them), sandboxes, call_limits
- Checks on those limits: tool_names, loosening, exposure
- What it is given: prompt, toolkit, skill_tool, delegation, libraries, extensions, hooks/
- What it runs on: models, harness/
- Serving its tools: mcp_server
"""
