"""The only code that imports Rasa."""
