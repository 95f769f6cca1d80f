"""From transcripts to a model."""
