# The shop's regression stories. Model-written. Each step is a customer's message, an agent's stock line by its name,
# or a call on the story's sample order.

cancel in one message:
  order: "48213"
  steps:
  - customer: please cancel 48213, it's under ada@example.com
  - call: cancel_order
  - agent: cancelled

cancel step by step:
  order: AB-0042x
  steps:
  - customer: hello
  - agent: hello
  - customer: I want to cancel my order
  - agent: ask_id_email_cancel
  - customer: order AB-0042x
  - agent: ask_email_cancel
  - customer: ben@example.org
  - call: cancel_order
  - agent: cancelled

refund in one message:
  order: "48213"
  steps:
  - customer: please refund order 48213, my email is ada@example.com
  - call: find_order
  - call: refund_order
  - agent: refunded

refund step by step:
  order: "47102"
  steps:
  - customer: I'd like a refund for my order
  - agent: ask_id_email_refund
  - customer: order 47102, my email is ada@example.com
  - call: find_order
  - call: refund_order
  - agent: refunded

tracking:
  order: "47950"
  steps:
  - customer: where is order 47950? my email is ada@example.com
  - call: find_order
  - agent: found_shipped

a question about cancelling leads to no call:
  order: "48213"
  steps:
  - customer: what is your cancellation policy?
  - agent: cancel_policy

another seller has its own terms:
  order: "7730015"
  steps:
  - customer: how much is shipping?
  - agent: postage

cancel in Chinese:
  order: "86021"
  steps:
  - customer: 请帮我取消订单86021，邮箱是mei@example.com
  - call: cancel_order
  - agent: cancelled
