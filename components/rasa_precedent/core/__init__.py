"""The types that every other layer shares: dialogues, decisions, the call schema, protocols and errors."""
