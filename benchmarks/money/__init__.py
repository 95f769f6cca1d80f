"""Hard conversations about money."""
