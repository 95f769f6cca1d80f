"""The CHG paper's Tables 4 and 6."""
