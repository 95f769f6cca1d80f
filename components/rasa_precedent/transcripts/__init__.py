"""The dialogue types, and a reader for each format."""
