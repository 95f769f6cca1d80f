"""The customer's chat and the agent desk."""
