"""The customer's chat, the agent desk and the HTTP API, on Sanic. They reach Rasa only through `host.Host`."""
