# Written by `precedent stories` — after each reply or call, a slot says what it should have been.
version: "3.1"

stories:

- story: "story_unseen-task1-1"
  steps:
  - user: "good day"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Welcome to Tavola. What are you in the mood for?"
  - user: "I am after a restaurant with room for eight diners serving tibetan dishes at budget prices around montreal"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "tibetan", location: "montreal", party_size: "eight", price: "budget"}, result: {restaurant: "Blue Door"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Blue Door."

- story: "story_unseen-task1-2"
  steps:
  - user: "evening"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Welcome to Tavola. What are you in the mood for?"
  - user: "find me somewhere to eat seating four guests around nairobi on the upscale side"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "What kind of cooking would you like?"
  - user: "let's go tibetan"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "tibetan", location: "nairobi", party_size: "four", price: "upscale"}, result: {restaurant: "Lantern House"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Lantern House."

- story: "story_unseen-task1-3"
  steps:
  - user: "evening"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Welcome to Tavola. What are you in the mood for?"
  - user: "we need a place for dinner somewhere near montreal serving belgian dishes"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "How many guests are coming?"
  - user: "a group of two"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "And what would you like to spend?"
  - user: "something on the budget side"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "belgian", location: "montreal", party_size: "two", price: "budget"}, result: {restaurant: "Copper Pot"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Copper Pot."

- story: "story_unseen-task1-4"
  steps:
  - user: "we need a place for dinner seating four guests somewhere near montreal"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "What kind of cooking would you like?"
  - user: "let's go belgian"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "And what would you like to spend?"
  - user: "midrange prices"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "belgian", location: "montreal", party_size: "four", price: "midrange"}, result: {restaurant: "Lantern House"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Lantern House."

- story: "story_unseen-task1-5"
  steps:
  - user: "please get us a table at budget prices around helsinki"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "What kind of cooking would you like?"
  - user: "belgian dishes would be nice"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "How many guests are coming?"
  - user: "a group of four"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "belgian", location: "helsinki", party_size: "four", price: "budget"}, result: {restaurant: "Old Mill"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Old Mill."

- story: "story_unseen-task1-6"
  steps:
  - user: "evening"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Welcome to Tavola. What are you in the mood for?"
  - user: "we need a place for dinner serving belgian dishes at budget prices seating five guests somewhere near montreal"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "belgian", location: "montreal", party_size: "five", price: "budget"}, result: {restaurant: "Blue Door"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Blue Door."

- story: "story_unseen-task1-7"
  steps:
  - user: "hi there"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Welcome to Tavola. What are you in the mood for?"
  - user: "we need a place for dinner that does chilean cooking with room for five diners"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Which town shall I search?"
  - user: "around zagreb"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "And what would you like to spend?"
  - user: "keep it midrange"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "chilean", location: "zagreb", party_size: "five", price: "midrange"}, result: {restaurant: "Salt Cellar"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Salt Cellar."

- story: "story_unseen-task1-8"
  steps:
  - user: "please get us a table"
  - slot_was_set:
    - precedent_context: {seller: "tavola"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Happy to find you a table."
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "What kind of cooking would you like?"
  - user: "let's go tibetan"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Which town shall I search?"
  - user: "around helsinki"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "How many guests are coming?"
  - user: "a group of four"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "And what would you like to spend?"
  - user: "keep it upscale"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_restaurant", args: {cuisine: "tibetan", location: "helsinki", party_size: "four", price: "upscale"}, result: {restaurant: "Salt Cellar"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "There is a table at Salt Cellar."
