"""One reader a format. Each yields messages, in any order."""
