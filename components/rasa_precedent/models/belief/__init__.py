"""The skip-connection network and its training."""
