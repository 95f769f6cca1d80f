version: "3.1"

# rasa_precedent.Importer adds the slots, responses and actions that the policy needs.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
