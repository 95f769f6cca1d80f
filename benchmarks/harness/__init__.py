"""What every benchmark part shares: data, costs, scores and tables."""
