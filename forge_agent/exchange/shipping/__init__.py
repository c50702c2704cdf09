"""Exports that run the agent on Smithy itself, on another machine: a GitHub workflow and a Docker image."""
