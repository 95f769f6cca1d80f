"""The writer of the demo's transcripts and stories. Every phrase in it is model-written."""
