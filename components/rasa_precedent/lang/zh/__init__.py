"""What Chinese needs besides its data."""
