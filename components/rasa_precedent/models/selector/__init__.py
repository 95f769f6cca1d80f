"""The index of precedents, ranking and diversity."""
