"""The systems that Precedent is compared with."""
