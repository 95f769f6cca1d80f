"""CHG: replies written from the seller's history."""
