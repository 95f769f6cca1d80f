"""Conversation tests: YAML scripts that run against the real policy and the real actions."""
