action_endpoint:
  url: http://127.0.0.1:5055/webhook

# Conversations, word for word. Without a tracker store, a restart or a new session would lose them.
tracker_store:
  type: rasa_precedent.SQLTrackerStore
  db: .precedent/conversations.db
  keep_days: 90  # erases a conversation that has been quiet for so long; remove this line to keep them all
