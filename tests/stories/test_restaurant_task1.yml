# Written by `precedent stories` — after each reply or call, a slot says what it should have been.
version: "3.1"

stories:

- story: "story-task1-1"
  steps:
  - user: "evening"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Welcome to Tavola. What are you in the mood for?"
  - user: "find me somewhere to eat seating five guests serving nepalese dishes"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Which town shall I search?"
  - user: "we are staying near glasgow"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "And what would you like to spend?"
  - user: "midrange prices"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "nepalese", location: "glasgow", party_size: "five", price: "midrange"}, result: {restaurant: "Lantern House"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Lantern House."

- story: "story-task1-2"
  steps:
  - user: "please get us a table somewhere near austin seating eight guests on the budget side"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "What kind of cooking would you like?"
  - user: "peruvian dishes would be nice"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "peruvian", location: "austin", party_size: "eight", price: "budget"}, result: {restaurant: "Olive Branch"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Olive Branch."

- story: "story-task1-3"
  steps:
  - user: "hey"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Welcome to Tavola. What are you in the mood for?"
  - user: "please get us a table"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "What kind of cooking would you like?"
  - user: "cuban dishes would be nice"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Which town shall I search?"
  - user: "we are staying near glasgow"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "How many guests are coming?"
  - user: "a group of four"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "And what would you like to spend?"
  - user: "upscale prices"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "cuban", location: "glasgow", party_size: "four", price: "upscale"}, result: {restaurant: "Lantern House"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Lantern House."

- story: "story-task1-4"
  steps:
  - user: "evening"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Welcome to Tavola. What are you in the mood for?"
  - user: "I am after a restaurant at midrange prices serving georgian dishes with room for six diners"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Which town shall I search?"
  - user: "we are staying near naples"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "georgian", location: "naples", party_size: "six", price: "midrange"}, result: {restaurant: "Olive Branch"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Olive Branch."

- story: "story-task1-5"
  steps:
  - user: "I am after a restaurant that does georgian cooking somewhere near sydney at budget prices"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "How many guests are coming?"
  - user: "a group of eight"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "georgian", location: "sydney", party_size: "eight", price: "budget"}, result: {restaurant: "Copper Pot"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Copper Pot."

- story: "story-task1-6"
  steps:
  - user: "please get us a table with room for five diners somewhere near austin that does georgian cooking"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "And what would you like to spend?"
  - user: "keep it budget"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "georgian", location: "austin", party_size: "five", price: "budget"}, result: {restaurant: "Lantern House"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Lantern House."

- story: "story-task1-7"
  steps:
  - user: "find me somewhere to eat seating eight guests somewhere near lisbon serving swedish dishes"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "And what would you like to spend?"
  - user: "keep it upscale"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "swedish", location: "lisbon", party_size: "eight", price: "upscale"}, result: {restaurant: "Lantern House"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Lantern House."

- story: "story-task1-8"
  steps:
  - user: "find me somewhere to eat at midrange prices with room for three diners serving cuban dishes"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Which town shall I search?"
  - user: "we are staying near naples"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "cuban", location: "naples", party_size: "three", price: "midrange"}, result: {restaurant: "Old Mill"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Old Mill."
