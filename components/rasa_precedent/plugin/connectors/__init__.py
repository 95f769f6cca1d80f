"""Customers who come through Rasa's own channels: what reaches the bot, and how its messages get back."""
