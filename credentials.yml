rest:

# The customer's page and the agent desk, under /webhooks/precedent.
rasa_precedent.ShopChannel:
