"""Customers for the demo shop, in words that its transcripts do not have."""
