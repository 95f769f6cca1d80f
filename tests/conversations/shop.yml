# Run by `precedent test`, each on a fresh backend and ledger. Model-written.

conversations:
- name: cancelling waits for a yes
  steps:
  - customer: please cancel 48213, it's under ada@example.com
    reply: "48213"
    no_call: true
  - customer: "yes"
    calls:
    - {name: cancel_order, args: {order_id: "48213", email: ada@example.com}, result: {refund: "59.00"}}
    reply: ["48213", "59.00"]

- name: a no cancels nothing
  steps:
  - customer: please cancel 48213, it's under ada@example.com
  - customer: "no"
    no_call: true

- name: a refund collects its details, and its amount is the backend's
  steps:
  - customer: I want a refund for my order
    reply: order number
  - customer: "47102"
    reply: e-mail
  - customer: ada@example.com
    calls:
    - {name: find_order, args: {order_id: "47102"}}
    reply: "96.00"
  - customer: yes please
    calls:
    - {name: refund_order, args: {order_id: "47102", amount: "96.00"}, result: {refund: "96.00"}}
    reply: "96.00"

- name: a large refund waits for an agent
  steps:
  - customer: please refund order 46880, my email is ada@example.com
  - customer: "yes"
    reply: {contains: approve, not_contains: refunded}

- name: a refund after the return window is refused
  steps:
  - customer: please refund order 41377, my email is ada@example.com
  - customer: "yes"
    calls:
    - {name: refund_order, status: refused}
    reply: 30-day

- name: another seller's window is longer
  seller: kestrel
  steps:
  - customer: please refund order 7714206, my email is ada@example.com
  - customer: "yes"
    calls:
    - {name: refund_order, result: {refund: "140.00"}}

- name: a shipped order cannot be cancelled
  steps:
  - customer: cancel order 47950, my email is ada@example.com
  - customer: "yes"
    calls:
    - {name: cancel_order, status: refused}
    reply: already shipped

- name: another person's order is not refunded
  steps:
  - customer: please refund order AB-0042x, my email is ada@example.com
    calls:
    - {name: find_order, status: refused}
  - customer: "yes"
    no_call: refund_order

- name: tracking needs no confirmation
  steps:
  - customer: where is order 47950? my email is ada@example.com
    calls:
    - {name: find_order, result: {status: shipped}}
    reply: Parcelway

- name: a new address
  steps:
  - customer: I need to change the delivery address on order 48213, my email is ada@example.com
  - customer: 12 Mill Lane, Leeds
    no_call: true
  - customer: "yes"
    calls:
    - {name: change_address, args: {order_id: "48213", address: "12 Mill Lane, Leeds"}}

- name: a question about cancelling cancels nothing
  steps:
  - customer: is there a fee for cancelling?
    reply: free
    no_call: true
    handoff: false

- name: fernwood's postage
  steps:
  - customer: how much is shipping?
    reply: $4.95

- name: kestrel's postage
  seller: kestrel
  steps:
  - customer: how much is shipping?
    reply: {contains: £3.50, not_contains: $4.95}

- name: cancelling in Chinese
  seller: qingzhu
  steps:
  - customer: 请帮我取消订单86021，邮箱是mei@example.com
    no_call: true
  - customer: 确认
    calls:
    - {name: cancel_order, args: {order_id: "86021", email: mei@example.com}}
    reply: "129.00"

- name: asking for a person
  steps:
  - customer: I want to speak to a human
    handoff: true

- name: an e-mail address that came before the request is not asked for again
  steps:
  - customer: hi, my email is ada@example.com
  - customer: I would like order 48213 cancelled
    confirms: {name: cancel_order, args: {order_id: "48213", email: ada@example.com}}

- name: an e-mail address that came with the request is not asked for again
  steps:
  - customer: I want to cancel my order, my email is ada@example.com
  - customer: "48213"
    confirms: {name: cancel_order, args: {order_id: "48213", email: ada@example.com}}

- name: an order number that answered a question is not asked for again
  steps:
  - customer: I want my money back
  - customer: order 47102
  - customer: sure, ada@example.com
    confirms: {name: refund_order, args: {order_id: "47102"}}

- name: an order that was just looked up is not asked for again
  steps:
  - customer: where is order 48213? ada@example.com
  - customer: please cancel it
    confirms: {name: cancel_order, args: {order_id: "48213"}}
