# Not named test_*, so that `rasa test` in the repository's root passes over it.
version: "3.1"

stories:
- story: a tip, by TED
  steps:
  - {user: hello, intent: greet}
  - action: utter_greet
  - {user: yes please, intent: affirm}
  - action: utter_tip
- story: the form
  steps:
  - {user: join newsletter, intent: newsletter}
  - action: newsletter_form
  - active_loop: newsletter_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_subscribed
- story: the fallback rule, with no text for Precedent to answer
  steps:
  - intent: nlu_fallback
  - action: utter_rephrase
