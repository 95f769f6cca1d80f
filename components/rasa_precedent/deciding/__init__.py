"""From a dialogue so far to the next step."""
