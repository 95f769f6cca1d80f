"""The demo shop's backend."""
