"""Sentence vectors: what a turn means, before any training."""
