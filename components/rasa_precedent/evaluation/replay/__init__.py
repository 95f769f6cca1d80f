"""Whole conversations: recorded customers played against the live bot."""
