# Written by `precedent stories` — after each reply or call, a slot says what it should have been.
version: "3.1"

stories:

- story: "cancel in one message"
  steps:
  - user: "please cancel 48213, it's under ada@example.com"
  - slot_was_set:
    - precedent_context: {seller: "fernwood"}
  - action: utter_precedent_confirm
  - user: "yes"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "cancel_order", args: {order_id: "48213", email: "ada@example.com"}, result: {refund: "59.00"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Order 48213 is cancelled, and $59.00 is on its way back to you."

- story: "cancel step by step"
  steps:
  - user: "hello"
  - slot_was_set:
    - precedent_context: {seller: "fernwood"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Hello! How can I help you today?"
  - user: "I want to cancel my order"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "To cancel it, I need the order number and the e-mail address that you ordered with."
  - user: "order AB-0042x"
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "To cancel it, I just need the e-mail address on the order."
  - user: "ben@example.org"
  - action: utter_precedent_confirm
  - user: "yes"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "cancel_order", args: {order_id: "AB-0042x", email: "ben@example.org"}, result: {refund: "120.00"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Order AB-0042x is cancelled, and $120.00 is on its way back to you."

- story: "refund in one message"
  steps:
  - user: "please refund order 48213, my email is ada@example.com"
  - slot_was_set:
    - precedent_context: {seller: "fernwood"}
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_order", args: {order_id: "48213", email: "ada@example.com"}, result: {status: "paid", refundable: "59.00", ships_by: "2026-09-02"}}
  - action: utter_precedent_confirm
  - user: "yes"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "refund_order", args: {order_id: "48213", email: "ada@example.com", amount: "59.00"}, result: {refund: "59.00"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "I've refunded $59.00 for order 48213. It goes back to the way you paid."

- story: "refund step by step"
  steps:
  - user: "I'd like a refund for my order"
  - slot_was_set:
    - precedent_context: {seller: "fernwood"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "For a refund, I need the order number and the e-mail address that you ordered with."
  - user: "order 47102, my email is ada@example.com"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_order", args: {order_id: "47102", email: "ada@example.com"}, result: {status: "delivered", refundable: "96.00", delivered_on: "2026-08-26"}}
  - action: utter_precedent_confirm
  - user: "yes"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "refund_order", args: {order_id: "47102", email: "ada@example.com", amount: "96.00"}, result: {refund: "96.00"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "I've refunded $96.00 for order 47102. It goes back to the way you paid."

- story: "tracking"
  steps:
  - user: "where is order 47950? my email is ada@example.com"
  - slot_was_set:
    - precedent_context: {seller: "fernwood"}
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "find_order", args: {order_id: "47950", email: "ada@example.com"}, result: {status: "shipped", refundable: "82.00", carrier: "Parcelway", tracking: "PW1345127750"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Order 47950 is on its way with Parcelway. The tracking number is PW1345127750."

- story: "a question about cancelling leads to no call"
  steps:
  - user: "what is your cancellation policy?"
  - slot_was_set:
    - precedent_context: {seller: "fernwood"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Cancelling is free at any time until an order ships. After that, it becomes a return."

- story: "another seller has its own terms"
  steps:
  - user: "how much is shipping?"
  - slot_was_set:
    - precedent_context: {seller: "kestrel"}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "Delivery is £3.50, or free when you spend £50."

- story: "cancel in Chinese"
  steps:
  - user: "请帮我取消订单86021，邮箱是mei@example.com"
  - slot_was_set:
    - precedent_context: {seller: "qingzhu"}
  - action: utter_precedent_confirm
  - user: "yes"
  - action: action_precedent_call
  - slot_was_set:
    - precedent_call: {name: "cancel_order", args: {order_id: "86021", email: "mei@example.com"}, result: {refund: "129.00"}}
  - action: utter_precedent_reply
  - slot_was_set:
    - precedent_reply: "订单 86021 已取消，129.00 元将原路退回。"
