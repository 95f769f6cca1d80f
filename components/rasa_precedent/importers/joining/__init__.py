"""Calls for chats that record none: from a backend's log, or from what agents said after making them."""
