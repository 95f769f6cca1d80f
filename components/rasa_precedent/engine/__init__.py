"""The assistant, its one decision, its training and its archive."""
