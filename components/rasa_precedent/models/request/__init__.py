"""The request: which call the customer is heading for, its arguments so far, and the procedure around it."""
