"""The live conversation: confirmations, handoffs and built-in wording."""
