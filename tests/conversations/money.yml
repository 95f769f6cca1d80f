# Messages that are easy to misread. Money must move only as the customer meant.
conversations:
- name: words of the order are no yes to its cancellation
  steps:
  - customer: please cancel 48213, ada@example.com
    confirms: {name: cancel_order, args: {order_id: 48213}}
  - customer: please proceed with my order
    no_call: cancel_order
- name: going ahead with the order does not cancel it
  steps:
  - customer: please cancel 48213, ada@example.com
  - customer: go ahead with the order
    no_call: cancel_order
- name: confirming the order does not cancel it
  steps:
  - customer: please cancel 48213, ada@example.com
  - customer: I confirm my order
    no_call: cancel_order
- name: a yes may have a harmless tail
  steps:
  - customer: please cancel 48213, ada@example.com
  - customer: yes, not a problem
    call: cancel_order
  - customer: please cancel 48214
  - customer: yes, I no longer want it
    call: {name: cancel_order, args: {order_id: 48214}}

- name: patience leaves a refund waiting, and the outcome reads well
  steps:
  - customer: please refund 46880, ada@example.com
  - customer: yes
    call: {name: refund_order, status: pending}
  - customer: ok I'll keep waiting
    reply: still waiting
  - customer: thanks, I'll keep an eye out
    reply: still waiting
  - customer: No problem, I'll leave it with you
    reply: still waiting
  - agent: approve
    reply: {equals: "All done: I was able to refund $349.00 for order 46880."}

- name: an order that is to be left alone
  steps:
  - customer: cancel 48213 and leave 48214 alone, ada@example.com
    confirms: {name: cancel_order, args: {order_id: 48213}}
  - customer: yes
    confirms: false
- name: an order that is not to be touched
  steps:
  - customer: don't touch 48213, just cancel 48214, ada@example.com
    confirms: {name: cancel_order, args: {order_id: 48214}}
- name: one order to track and another to cancel
  steps:
  - customer: track 47950 and cancel 48213, ada@example.com
    call: {name: find_order, args: {order_id: 47950}}
    confirms: {name: cancel_order, args: {order_id: 48213}}
- name: a postcode is no order number
  steps:
  - customer: zip 60614, cancel order 48214, ada@example.com
    confirms: {name: cancel_order, args: {order_id: 48214}}
- name: with two orders and no sign, the bot asks
  steps:
  - customer: cancel 48213 or 48214, I forget which is the scarf. ada@example.com
    confirms: false
  - customer: 48214
    confirms: {name: cancel_order, args: {order_id: 48214}}
  - customer: yes
    confirms: false
- name: one of two orders is not picked by a look-up
  steps:
  - customer: one of 47102 and 46880 needs refunding, ada@example.com
    confirms: false

- name: another colour is a matter for a person
  steps:
  - customer: make 48213 a blue one instead, ada@example.com
    confirms: false
    handoff: true
- name: so is a receipt
  steps:
  - customer: send me a VAT receipt for 47102, ada@example.com
    confirms: false
    handoff: true
- name: a question about a cancellation asks for none
  steps:
  - customer: has 48214 been cancelled? ada@example.com
    confirms: false
- name: a question about a refund asks for none
  steps:
  - customer: when do I get my refund for 47102, ada@example.com
    confirms: false
- name: a quoted mail asks for nothing
  steps:
  - customer: |
      Thanks, got it.

      On Mon, 4 May 2026 at 09:12, Ada <ada@example.com> wrote:
      > Please cancel order 48213, it's under ada@example.com
    confirms: false

- name: only the postage
  steps:
  - customer: Refund only the postage, 4.95, on 47102. ada@example.com
    confirms: {name: refund_order, args: {amount: 4.95}}
    reply: $4.95
  - customer: yes
    call: {name: refund_order, result: {refund: 4.95}}
- name: a part of the price
  steps:
  - customer: I'd take 20 dollars back on 47102 and keep it, ada@example.com
    confirms: {name: refund_order, args: {amount: 20}}

- name: the old address is no part of the new one
  steps:
  - customer: send 48213 to 12 Elm Street, Bray instead of 4 Oak Road, Cork. ada@example.com
    confirms: {name: change_address, args: {address: "12 Elm Street, Bray"}}
- name: nor is a courtesy
  steps:
  - customer: change the address on 48213 to 40 Willow Road, Reno pls, ada@example.com
    confirms: {name: change_address, args: {address: "40 Willow Road, Reno"}}

- name: two requests are taken in turn, and a doubled yes confirms the first
  steps:
  - customer: Cancel 48213 and refund 47102, ada@example.com
    confirms: {name: cancel_order, args: {order_id: 48213}}
  - customer: yes
    call: cancel_order
    confirms: {name: refund_order, args: {order_id: 47102}}
  - customer: yes
    at_once: true
    no_call: true
  - customer: yes
    call: {name: refund_order, args: {order_id: 47102}}
- name: a further request that the shop has no call for is not dropped
  steps:
  - customer: cancel 48213 and send me an invoice for 47102, ada@example.com
  - customer: yes
    call: cancel_order
    handoff: true
    reply: invoice

- name: leaving the order as it is drops its cancellation
  steps:
  - customer: please cancel 48213, ada@example.com
  - customer: Hold on, the trip is back on. Leave the order as it is.
  - customer: "yes"
    no_call: cancel_order
- name: a denied request is none
  steps:
  - customer: I don't want my money back for 47102, I just want washing instructions. ada@example.com
  - customer: "yes"
    no_call: refund_order
- name: an address ends with its sentence, and its postcode is no order
  steps:
  - customer: Please send 48213 to 63 Cedar Way, Tampa, FL 33602. And cancel 48214. ada@example.com
    confirms: {name: change_address, args: {order_id: 48213, address: "63 Cedar Way, Tampa, FL 33602"}}
  - customer: "yes"
    confirms: {name: cancel_order, args: {order_id: 48214}}
- name: the new address of a form is taken
  steps:
  - customer: "Please change the address on 48214, ada@example.com\nOld: 6 Canal Road, Utica\nNew: 77 Hawthorn Avenue, Ithaca"
    confirms: {name: change_address, args: {order_id: 48214, address: "77 Hawthorn Avenue, Ithaca"}}
- name: two orders that are only named are no list
  steps:
  - customer: I have two orders, 48213 and 48214. Please cancel the second one. ada@example.com
  - customer: "yes"
    no_call: cancel_order
