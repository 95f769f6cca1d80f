"""Calls: their rules, their backends and their receipts."""
