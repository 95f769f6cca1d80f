version: "3.1"

rules:
- rule: opening hours
  steps:
  - intent: opening_hours
  - action: utter_hours
- rule: fallback
  steps:
  - intent: nlu_fallback
  - action: utter_rephrase
- rule: start the form
  steps:
  - intent: newsletter
  - action: newsletter_form
  - active_loop: newsletter_form
- rule: submit the form
  condition:
  - active_loop: newsletter_form
  steps:
  - action: newsletter_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_subscribed

stories:
- story: a tip
  steps:
  - intent: greet
  - action: utter_greet
  - intent: affirm
  - action: utter_tip
- story: no tip
  steps:
  - intent: greet
  - action: utter_greet
  - intent: deny
  - action: utter_no_tip
