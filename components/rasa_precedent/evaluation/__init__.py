"""Metrics, reports and conversation tests."""
