"""What a reply must pass before anyone sees it."""
