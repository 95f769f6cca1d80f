version: "3.1"

intents: [greet, affirm, deny, opening_hours, newsletter, money_back, weather]

slots:
  subscriber:
    type: text
    influence_conversation: false
    mappings:
    - type: from_text
      not_intent: [money_back, opening_hours]
      conditions:
      - active_loop: newsletter_form
        requested_slot: subscriber

forms:
  newsletter_form:
    required_slots: [subscriber]

responses:
  utter_greet: [{text: "Hello from the host! Would you like a tip?"}]
  utter_tip: [{text: "Water plants in the morning."}]
  utter_no_tip: [{text: "Another time then."}]
  utter_hours: [{text: "We open at nine."}]
  utter_ask_subscriber: [{text: "What name shall I put on the list?"}]
  utter_subscribed: [{text: "You are on the list, {subscriber}."}]
  utter_rephrase: [{text: "Please rephrase that."}]
  utter_default: [{text: "The host is lost."}]
