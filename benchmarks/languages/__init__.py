"""Two small model-written shops: a German one, and an Italian one, whose language has no folder."""
