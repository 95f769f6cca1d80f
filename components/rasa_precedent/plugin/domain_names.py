"""What Precedent adds to a bot's domain, and the keys under which it writes to trackers."""

REPLY = "utter_precedent_reply"
CONFIRM = "utter_precedent_confirm"
CHOOSE = "utter_precedent_choose"
"""As CONFIRM, with three buttons."""
TAKE = "utter_precedent_take"
"""Says nothing. It bids against the core fallback, so that nothing is decided for a turn that the host then wins."""
MISMATCH = "utter_precedent_mismatch"
"""Fails a story whose reply or call is not the bot's."""
CALL = "action_precedent_call"
SEND = "action_precedent_send"
"""Sends, through the action server, a text that Rasa's own responses would garble."""

PREFIX = "precedent_"
"""Of each of its slots."""
TEXT_SLOT = "precedent_text"
BUTTON_SLOTS = tuple((f"precedent_{name}", f"precedent_{name}_payload") for name in ("yes", "no", "third"))
BY_BUTTONS = {0: REPLY, 2: CONFIRM, 3: CHOOSE}
"""The response for a message with so many buttons."""
TICKET_SLOT = "precedent_ticket"
RECEIPT_SLOT = "precedent_receipt"
IDENTITY_SLOT = "precedent_identity"
PREDICTION_SLOT = "precedent_prediction"
"""Holds a step between Rasa's `/predict` and `/execute`."""

# For the selector in a pipeline. A bot that wants to send its replies declares the response and the slot itself.
SELECTOR = "precedent"
ANSWER = "utter_precedent_answer"
ANSWER_SLOT = "precedent_answer"

# Only stories set these.
STORY_CONTEXT = "precedent_context"
STORY_REPLY = "precedent_reply"
STORY_CALL = "precedent_call"

RECORD = "precedent"
"""The key of the policy's record in the metadata of its actions. No client can write there."""
AGENT = "precedent_agent"
"""The key of a human agent's name in the metadata of their message."""
NON_MESSAGE = "precedent_non_message"
"""The key of an edit or an attachment in the metadata of the bot's answer to it."""
CHANNEL = "precedent"
"""The name of ShopChannel."""
WAKE = "precedent_wake"
"""The intent of an external event that lets the bot speak out of turn."""
