"""The types and plumbing that every layer shares.

- A run's data: turns, events, usage, pictures, long_results, memory
- Tools: tool, builtins, approval, schema
- Settings: config, combining, documents, yaml_format
- Failures and secrets: errors, findings, redaction
- Files: paths, text, folders, resources, extras
- Input and the network: stdin, listening, tls, database
"""
