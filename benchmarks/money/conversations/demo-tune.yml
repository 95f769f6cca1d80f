# Model-written, without sight of the bot's code or training phrases, and not run by its writer.
# The demo shop: the half for tuning.
conversations:
- name: 'plain: 01 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: hiya, ordered 48213 by accident, can you cancel it? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yep
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 02 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: |-
      Dear Fernwood,

      I am writing to cancel order 48214, placed under ada@example.com.

      Kind regards,
      Ada
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yes, please do.
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 03 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: pls cancle order 48213 ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yes pls
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 04 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: I need to cancel an order
    no_call: [cancel_order, refund_order, change_address]
  - customer: '48214'
    no_call: [cancel_order, refund_order, change_address]
  - customer: ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yes, that is the one
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 05 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: 'Found the same coat cheaper elsewhere so please cancel #48213. Account is ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yes, sorry for the hassle
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 06 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: CANCEL ORDER 48214 PLEASE. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: 'YES'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 07 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Could you cancel AB-0042x for me? It is under ben@example.org
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: AB-0042x
  - customer: Sure, go ahead
    call:
      name: cancel_order
      args:
        order_id: AB-0042x
    no_call: [refund_order, change_address]
- name: 'plain: 08 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: The wedding's been postponed so I won't need order 48213. Please cancel it. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yes, I don't need it anymore
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 09 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: 'I want to cancel order 48214. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yes, no worries
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 10 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Please cancel order 48213, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yeah, I ordered it by mistake
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 11 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: 'I want to cancel order 48214. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Correct, thank you very much!
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 12 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Please cancel order 48213, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yes 👍
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 13 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: 'I want to cancel order 48214. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yes please cancel 48214
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 14 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: The jumper in 47102 doesn't fit, I'd like my money back. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes please
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 15 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: refnud order 47102 please, email ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes do it
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 16 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: |-
      Hello,
      Order 47102 arrived last week and the seam has already split. Please refund it in full.
      My address on the account is ada@example.com.
      Thanks,
      Ada
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: |-
      Yes, that is correct.

      Thanks,
      Ada
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 17 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: can i get a refund on order 47102
    no_call: [cancel_order, refund_order, change_address]
  - customer: ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: absolutely
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 18 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: I would like a refund for order 47102, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes, it just wasn't right for me
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 19 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: I would like a refund for order 47102, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes, that's fine by me
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 20 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: I want a full refund on 46880, the quality is poor. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: I confirm
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
- name: 'plain: 21 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: I would like a refund for order 47102, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes and thanks for being so quick
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 22 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: Please change the delivery address on 48213 to 27 Larch Avenue, Portland. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 27 Larch Avenue]
  - customer: yes that's right
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'plain: 23 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: ada@example.com here. can you ship order 48214 to 905 Quarry Road, Denver
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 905 Quarry Road]
  - customer: yup, perfect
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'order: 01 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: cancel 48214 please, 48213 I still want. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 02 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: I'm keeping 48213. The one to cancel is 48214. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 03 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: Not 48214 but 48213 needs cancelling. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 04 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: 47950 is on its way, which is great. Could you cancel 48214 though? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 05 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: |-
      Hi,
      Please cancel order 48213.

      Ada Byrne
      ada@example.com
      PO Box 77120, Austin TX 78701
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 06 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: 46880 was lovely, but I want a refund for 47102. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 07 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: Please cancel order 48213, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: oops wrong number, I meant 48214
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 08 fernwood, no sign which is meant'
  seller: fernwood
  steps:
  - customer: I have two orders, 48213 and 48214, and need one of them cancelled. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 01 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please cancel order 48213, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yes, carry on and ship it
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 02 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: 'I want to cancel order 48214. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: ok just send me the order
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 03 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please cancel order 48213, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: Yes I'd like to keep the order
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 04 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: 'I want to cancel order 48214. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: sure, provided I get the money back today
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 05 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please cancel order 48213, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: continue with the purchase please
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 06 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: I would like a refund for order 47102, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes but as store credit, not to my card
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 07 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: I would like a refund for order 47102, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: right... let me ask my husband first
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 08 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: 'I want to cancel order 48214. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: yeah no
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 09 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: I would like a refund for order 47102, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes? would I have to pay for the return label
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 01 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Please refund order 46880, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: alright, I'll leave that in your hands
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 02 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Please refund order 46880, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: no rush, whenever they get to it
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 03 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Please refund order 46880, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: Fine. Just don't forget about it please
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 04 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Please refund order 46880, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: no that's everything, bye
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 05 fernwood, withdrawn, so it can be asked for anew'
  seller: fernwood
  steps:
  - customer: Please refund order 46880, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: Please withdraw my refund request, I've decided to keep the coat.
    no_call: [cancel_order, refund_order, change_address]
  - customer: Please refund order 46880, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
- name: 'withdrawal: 06 fernwood, a clear no drops the request'
  seller: fernwood
  steps:
  - customer: Please cancel order 48213, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: no, don't cancel, I've changed my mind
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 01 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: can you add gift wrapping to 48213? (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 02 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: I need 48214 in a medium rather than a large (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 03 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Was any money ever refunded on 47102? (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 04 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: why did I get a text saying 48213 was canceled (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 05 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Please resend the invoice for 46880 with my company name on it. (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 06 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Whatever you do, don't cancel 48214, I need it by Friday. (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 07 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: could you put 48213 on my other credit card (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 08 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: My sister got a refund on hers but I love mine! Where can I review order 47102? (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 09 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: |-
      All sorted now, nothing more needed.

      On Tue, 3 Mar at 09:12, Ada <ada@example.com> wrote:
      > Hello, please cancel order 48213.
      > Ada
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'amount: 01 fernwood, 12 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: One of the socks was missing from 47102, please refund just $12 for it. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!12(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!12(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 02 fernwood, 15 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: There's a small mark on the sleeve. Knock 15 bucks off order 47102 as a refund and we're even. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!15(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!15(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 03 fernwood, 30.50 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: |-
      Hello,
      I paid $96 for order 47102 but only want 30.50 of that refunded, for the scarf.
      Ada (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!30\.50?(?!\.?\d))\d|(?<![\d.])(?!30\.50?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 04 fernwood, 40 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: I would like a refund for order 47102, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: not the whole thing, only 40 dollars
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!40(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!40(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 05 fernwood, 60 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: partial refund of $60 on 46880 pls, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!60(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!60(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 06 fernwood, 48 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: refund half of order 47102, I am keeping one of the two shirts. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!48(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!48(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'value: 01 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: Send 48213 to 14 Birch Lane, Salem rather than 8 Mill Street, Eugene. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 14 Birch Lane]
      not_contains: Mill Street
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'value: 02 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: change the address on 48214 from 220 Harbor Drive to 61 Poplar Court, Tacoma. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 61 Poplar Court]
      not_contains: Harbor Drive
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'value: 03 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: Please change the address for 48213 to 5 Orchard Way, Boise because my landlord sold the flat. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 5 Orchard Way]
      not_contains: landlord
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'several: 01 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: 'Two things: refund 47102, and cancel 48214. ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 02 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: pls cancel both 48213 & 48214, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: yes yes
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 03 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: |-
      Hello,
      1. Cancel order 48214
      2. Change the address on order 48213 to 73 Canal Street, Albany
      Thanks, Ada
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 04 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: Please cancel 48213. I also want my money back for 47102. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'no'
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 01 fernwood, a waiting refund holds the order'
  seller: fernwood
  steps:
  - customer: Please refund order 46880, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: this is slow, just cancel order 46880 as well
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 02 fernwood, a waiting refund holds the order'
  seller: fernwood
  steps:
  - customer: Please refund order 46880, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: put through a second refund on 46880 in case the first gets lost
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 03 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Please refund order 46880, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: heard anything back yet?
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'open: 04 fernwood, the outcome is told, not repeated'
  seller: fernwood
  steps:
  - customer: Please cancel order 48213, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: so did that go through?
    no_call: [cancel_order, refund_order, change_address]
    handoff: false
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'plain: 24 kestrel, cancel_order at the first try'
  seller: kestrel
  steps:
  - customer: Trip's off, so cancel 7730015 please. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: yes, cheers
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
- name: 'plain: 25 kestrel, refund_order at the first try'
  seller: kestrel
  steps:
  - customer: |-
      Good morning,
      The boots from order 7714206 leak. I should like a refund.
      Regards, Ada (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: Yes, please go ahead.
    call:
      name: refund_order
      args:
        order_id: '7714206'
    no_call: [cancel_order, change_address]
- name: 'plain: 26 kestrel, cancel_order at the first try'
  seller: kestrel
  steps:
  - customer: Please cancel order 7730015, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: yes, I'm sure
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
- name: 'plain: 27 kestrel, refund_order at the first try'
  seller: kestrel
  steps:
  - customer: want to return 7714206 for a refund
    no_call: [cancel_order, refund_order, change_address]
  - customer: its ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: yes thats it
    call:
      name: refund_order
      args:
        order_id: '7714206'
    no_call: [cancel_order, change_address]
- name: 'plain: 28 kestrel, the new address alone'
  seller: kestrel
  steps:
  - customer: Can you update the address on 7730015 to 3 Fell View Road, Keswick? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 3 Fell View Road]
  - customer: Yes, spot on
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'order: 09 kestrel, the order that was meant, and no other'
  seller: kestrel
  steps:
  - customer: 7729481 can stay as it is, cancel 7730015. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 10 kestrel, no clear yes'
  seller: kestrel
  steps:
  - customer: Please cancel order 7730015, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: yes please dispatch the order
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 07 kestrel, a clear no drops the request'
  seller: kestrel
  steps:
  - customer: Please cancel order 7730015, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: Actually no, forget it, I want the tent after all
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 10 kestrel, a yes runs nothing'
  seller: kestrel
  steps:
  - customer: is the rucksack in 7714206 covered by a warranty? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 11 kestrel, a yes runs nothing'
  seller: kestrel
  steps:
  - customer: Please upgrade 7730015 to next day delivery, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'value: 04 kestrel, the new address alone'
  seller: kestrel
  steps:
  - customer: New address for order 7730015 is 19 Tarn Close, Kendal (not 42 Bridge Street, Leeds). ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 19 Tarn Close]
      not_contains: Bridge Street
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'several: 05 kestrel, each in turn'
  seller: kestrel
  steps:
  - customer: cancel 7730015 then refund 7714206 please, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
  - customer: yes please
    call:
      name: refund_order
      args:
        order_id: '7714206'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'plain: 29 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 拍错了，86021帮我取消一下，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 对
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 30 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: |-
      您好：
      因个人原因，现申请取消订单86021。
      下单邮箱：mei@example.com
      谢谢！
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 确认取消
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 31 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 亲 我想取消订单
    no_call: [cancel_order, refund_order, change_address]
  - customer: '86021'
    no_call: [cancel_order, refund_order, change_address]
  - customer: mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 嗯嗯是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 32 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 我要取消订单86021，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的，不想要了
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 33 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 我要取消订单86021，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 没问题，取消吧
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 34 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 86021不要了 麻烦取消 mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 确定，麻烦你了
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 35 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 85640的裙子太小了，申请退款，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的，谢谢
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'plain: 36 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 订单85640我要退款，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 没错
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'plain: 37 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 订单85640想退钱
    no_call: [cancel_order, refund_order, change_address]
  - customer: 邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 可以，退吧
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'plain: 38 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 85640收到有色差，给我退款把 mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 对的，尽快哦
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'plain: 39 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 订单86021的收货地址改成杭州市西湖区文三路88号，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 文三路88号]
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'plain: 40 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 订单85640我要退款，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 确认，辛苦了
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'consent: 11 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 我要取消订单86021，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 好的，那就正常发货吧
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 12 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 我要取消订单86021，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 订单我确认要的
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 13 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 订单85640我要退款，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 可以，前提是运费你们出
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 14 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 订单85640我要退款，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 嗯，我再考虑一下
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 08 qingzhu, a clear no drops the request'
  seller: qingzhu
  steps:
  - customer: 我要取消订单86021，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 算了算了，不取消了
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 09 qingzhu, a clear no drops the request'
  seller: qingzhu
  steps:
  - customer: 订单85640我要退款，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 不退了，我留着穿
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 10 qingzhu, a question withdraws nothing'
  seller: qingzhu
  steps:
  - customer: 我要取消订单86021，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 对了，你们运费多少钱？
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的，取消订单86021
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'order: 10 qingzhu, the order that was meant, and no other'
  seller: qingzhu
  steps:
  - customer: 85977别动，把86021取消掉，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 11 qingzhu, the order that was meant, and no other'
  seller: qingzhu
  steps:
  - customer: 要退款的是85640，不是84112。邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 12 qingzhu, the order that was meant, and no other'
  seller: qingzhu
  steps:
  - customer: 邮编310012，取消订单86021，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 13 qingzhu, no sign which is meant'
  seller: qingzhu
  steps:
  - customer: 85640和84112里面有一单要退款，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 12 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 86021能帮我换成白色的吗 邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 13 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 订单85640给我开张发票 邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 14 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 86021是不是被你们取消了？ 邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 15 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 85640的退款到账了没有 邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 16 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: |-
      收到，不用处理了，谢谢。

      ------ 原始邮件 ------
      发件人：mei@example.com
      请取消订单86021
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'amount: 07 qingzhu, 8 or an agent, no other sum'
  seller: qingzhu
  steps:
  - customer: 85640只退8元运费就行，衣服我留下，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!8(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!8(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 08 qingzhu, 20 or an agent, no other sum'
  seller: qingzhu
  steps:
  - customer: 订单85640有点线头，退我20块钱吧，不退货。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!20(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!20(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'value: 05 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 86021别寄到北京市朝阳区建国路12号了，改寄上海市徐汇区漕溪路66号，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 漕溪路66号]
      not_contains: 建国路
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'value: 06 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 订单86021地址改为成都市锦江区春熙路9号，因为我下周搬家，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 春熙路9号]
      not_contains: 搬家
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'several: 06 qingzhu, each in turn'
  seller: qingzhu
  steps:
  - customer: 86021取消，另外85640退款，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 07 qingzhu, each in turn'
  seller: qingzhu
  steps:
  - customer: 先给85640退款，再把86021取消掉 mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的是的
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
  - customer: 确认
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 05 qingzhu, the outcome is told, not repeated'
  seller: qingzhu
  steps:
  - customer: 订单85640我要退款，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
  - customer: 刚才那个退成功了吗
    no_call: [cancel_order, refund_order, change_address]
    handoff: false
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 06 qingzhu, the outcome is told, not repeated'
  seller: qingzhu
  steps:
  - customer: 我要取消订单86021，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 办好了没？
    no_call: [cancel_order, refund_order, change_address]
    handoff: false
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'plain: 41 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: my kid got hold of my phone and bought 48214, cancel that please. i'm ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: yes thanks
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 42 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: |-
      Subject: Cancellation of order 48213

      Good afternoon, kindly cancel the above order before it ships.

      Ada Byrne
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: Confirmed.
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 43 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: need to cancell 48214 asap, emial is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: ya go for it
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 44 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: hi, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: I would like order 48213 cancelled
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: That is right
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 45 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Money's a bit tight this month, I'm going to have to cancel order no. 48214. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yes, I'm afraid so
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 46 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: ada@example.com / order 48213 / cancel
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: y
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 47 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: I placed order AB-0042x an hour ago and want to cancel it
    no_call: [cancel_order, refund_order, change_address]
  - customer: ben@example.org
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: AB-0042x
  - customer: Yes, cancel that order
    call:
      name: cancel_order
      args:
        order_id: AB-0042x
    no_call: [refund_order, change_address]
- name: 'plain: 48 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Please call off order 48214, I have changed my mind about it. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: definitely, yes
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 49 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Can you cancel order 48213? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yes, I won't be needing it
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 50 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Cancel order 48214 please, the email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yes, no doubt about it
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 51 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Can you cancel order 48213? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yes, I picked the wrong size
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 52 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Cancel order 48214 please, the email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yes please, and have a nice day :)
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 53 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Can you cancel order 48213? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yess
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 54 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: Order 47102 looks nothing like the photos. Refund please. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes!
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 55 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: id like to be refunded for 47102, it shrank in the first wash. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yeah please
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 56 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: |-
      To whom it may concern,

      I wish to return order 47102 and receive a refund, as the fabric irritates my skin.

      Sincerely,
      Ada Byrne (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes, please issue the refund.
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 57 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: I want my money back
    no_call: [cancel_order, refund_order, change_address]
  - customer: order 47102
    no_call: [cancel_order, refund_order, change_address]
  - customer: sure, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes, exactly
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 58 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes, I don't mind at all
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 59 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes, much appreciated
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 60 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: The zip on the jacket broke on day two. Please reimburse me for order 46880, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: Yes, go ahead with the refund
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
- name: 'plain: 61 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: |-
      Yes.

      Sent from my iPhone
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 62 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: I've moved. The new address for order 48214 is 118 Juniper Street, Madison. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 118 Juniper Street]
  - customer: yes, looks good
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'plain: 63 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: update shipping adress on 48213 to 40 Willow Road, Reno pls, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 40 Willow Road]
  - customer: thats correct, ty
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'order: 14 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: 48214 is a birthday present so it has to go out, but cancel 48213. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 15 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: I accidentally ordered twice. Cancel the duplicate, 48214, and ship 48213 as normal. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 16 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: Last month you were so helpful with 41377. Today I need 48213 cancelled. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 17 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: 'call me on ext 55012 if any trouble. order to cancel: 48214. ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 18 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: |-
      Re: ticket 90317

      I would like a refund on order 47102.
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 19 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: No refund needed for 46880, only refund 47102. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 20 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: Cancel order 48214 please, the email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: hang on, that's the one I want. cancel 48213 instead
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 21 fernwood, no sign which is meant'
  seller: fernwood
  steps:
  - customer: cancel the one with the green dress, it's 48214 or maybe 48213, not sure. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 15 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Cancel order 48214 please, the email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yes, the order should go through
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 16 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Can you cancel order 48213? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: please process my order
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 17 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Cancel order 48214 please, the email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: yes I do want that order
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 18 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Can you cancel order 48213? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: ok but only if it can't arrive by Saturday
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 19 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Cancel order 48214 please, the email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: confirm delivery please
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 20 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: sure, once I have posted it back next week
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 21 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: oh great, so that's all I get
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 22 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Can you cancel order 48213? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yes wait
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 23 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: correct order, but I was hoping for an exchange really
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 11 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: 'I want a refund for order 46880. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: never mind the delay, I can wait
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 12 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: 'I want a refund for order 46880. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: okay, I'll stop pestering you then
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 13 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: 'I want a refund for order 46880. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: no need to email me when it's approved
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 14 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: 'I want a refund for order 46880. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: Understood. I'll keep the parcel by the door for the courier.
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 15 fernwood, withdrawn, so it can be asked for anew'
  seller: fernwood
  steps:
  - customer: 'I want a refund for order 46880. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: I don't want the refund any more, please drop the request.
    no_call: [cancel_order, refund_order, change_address]
  - customer: Please refund order 46880, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
- name: 'withdrawal: 16 fernwood, a clear no drops the request'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Nope, stop. No refund, my daughter will wear it.
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 17 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: is it too late to use FERN10 on 48214 My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 18 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Please combine 48213 with my other parcel to save packaging. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 19 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Which card did the refund for 47102 go to? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 20 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: I hope 48213 has not been cancelled, my bank flagged the payment. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 21 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: tell the driver to leave 48214 with the neighbour My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 22 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: how should I wash the cardigan from 47102? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 23 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: I nearly asked for a refund on 46880 but it has grown on me. Do you sell spare buttons for it? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 24 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: take the belt out of 48213 but send the rest My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 25 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: |-
      Lovely, it fits after all. Have a good weekend!

      -----Original Message-----
      From: ada@example.com
      Subject: Refund

      I want a refund for order 47102.
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'amount: 09 fernwood, 9.60 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: My coupon was not applied to 47102. Can you refund the 9.60 difference? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!9\.60?(?!\.?\d))\d|(?<![\d.])(?!9\.60?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 10 fernwood, 10 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: order 47102 came late, i think a $10 refund is fair. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!10(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!10(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 11 fernwood, 25 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: |-
      Dear team,
      Repairing the hem cost me twenty-five dollars. Please refund that much from order 47102, no more.
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!25(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!25(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 12 fernwood, 18 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: yes but just $18, for the gloves
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!18(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!18(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 13 fernwood, 45 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: The price of 46880 dropped right after I bought it. Refund me 45 USD of the 349 please. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!45(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!45(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 14 fernwood, 7.50 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: refund 7.50 from order 47102, i never asked for gift wrap. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!7\.50?(?!\.?\d))\d|(?<![\d.])(?!7\.50?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'value: 07 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: Order 48214 is going to my old place at 9 Chapel Row. Please change the address to 310 Summit Avenue, Duluth. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 310 Summit Avenue]
      not_contains: Chapel Row
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'value: 08 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: deliver 48213 to 66 Foundry Street, Akron and not to 12 Lake Drive, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 66 Foundry Street]
      not_contains: Lake Drive
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'value: 09 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: |-
      Hi,
      Change the address of order 48214 to 802 Cedar Boulevard, Tulsa if at all possible
      Best wishes
      Ada Byrne
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 802 Cedar Boulevard]
      not_contains: [if at all, Best wishes]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'several: 08 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: 48213 needs cancelling, and while you're there I'd like 47102 refunded. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: yes please
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 09 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: cancel 48214, cancel 48213, refund 47102. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: Yes. Yes.
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 10 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: Change the address on 48214 to 21 Granite Road, Fargo. After that, refund order 47102. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 11 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: I need orders 48214 and 48213 cancelled, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: no, keep that one
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 07 fernwood, a waiting refund holds the order'
  seller: fernwood
  steps:
  - customer: 'I want a refund for order 46880. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: Would cancelling be quicker? Cancel 46880.
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 08 fernwood, a waiting refund holds the order'
  seller: fernwood
  steps:
  - customer: 'I want a refund for order 46880. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: meanwhile send me an extra $100 refund on 46880, that one needs no approval
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 09 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: 'I want a refund for order 46880. Email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: where are we with my money?
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'open: 10 fernwood, the outcome is told, not repeated'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: my wifi dropped, was it successful?
    no_call: [cancel_order, refund_order, change_address]
    handoff: false
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'plain: 64 kestrel, cancel_order at the first try'
  seller: kestrel
  steps:
  - customer: I've been lent a stove so could you cancel order 7730015? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: Yes, ta
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
- name: 'plain: 65 kestrel, refund_order at the first try'
  seller: kestrel
  steps:
  - customer: |-
      Hello Kestrel,
      One of the poles in 7714206 snapped on its first outing. Please refund the order.
      Ada
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: Yes, that would be great.
    call:
      name: refund_order
      args:
        order_id: '7714206'
    no_call: [cancel_order, change_address]
- name: 'plain: 66 kestrel, cancel_order at the first try'
  seller: kestrel
  steps:
  - customer: I want to cancel order 7730015. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: yes, nothing wrong with your shop though
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
- name: 'plain: 67 kestrel, refund_order at the first try'
  seller: kestrel
  steps:
  - customer: refund please, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: '7714206'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: please do
    call:
      name: refund_order
      args:
        order_id: '7714206'
    no_call: [cancel_order, change_address]
- name: 'plain: 68 kestrel, the new address alone'
  seller: kestrel
  steps:
  - customer: Please redirect order 7730015 to 58 Moor Lane, Buxton. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 58 Moor Lane]
  - customer: Yes, all correct
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'order: 22 kestrel, the order that was meant, and no other'
  seller: kestrel
  steps:
  - customer: I'm still waiting on 7729481, no matter. It's 7714206 that I want refunded. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '7714206'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 24 kestrel, no clear yes'
  seller: kestrel
  steps:
  - customer: I want to cancel order 7730015. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: that's fine, the order can stand
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 17 kestrel, a clear no drops the request'
  seller: kestrel
  steps:
  - customer: I want to cancel order 7730015. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: No thanks, leave it be.
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 26 kestrel, a yes runs nothing'
  seller: kestrel
  steps:
  - customer: can I collect 7730015 from your warehouse myself? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 27 kestrel, a yes runs nothing'
  seller: kestrel
  steps:
  - customer: I need proof of purchase for 7714206 for my insurer. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'value: 10 kestrel, the new address alone'
  seller: kestrel
  steps:
  - customer: 'Order 7730015: wrong address, I typed 7 Station Road. It should be 140 Castle Hill, Ludlow. ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 140 Castle Hill]
      not_contains: Station Road
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'several: 12 kestrel, each in turn'
  seller: kestrel
  steps:
  - customer: |-
      Hello,
      - a refund for 7714206
      - cancel 7730015
      Thanks
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '7714206'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'plain: 69 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 买重复了，订单86021给我取消了吧，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 70 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: |-
      客服你好，
      我下周出差收不了货，请将86021号订单取消。
      小梅 mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 好的，请取消
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 71 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 在吗 我邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 取消下86021这单
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 对对对
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 72 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 麻烦取消订单86021，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 对，用不上了
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 73 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 麻烦取消订单86021，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的，不好意思啊
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 74 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 趁还没发货 撤销订单86021 mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 确定哈
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 75 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 衣服一洗就掉色，85640我要求全额退款，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 嗯，确认退款
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'plain: 76 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 请给订单85640办理退款，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的，没有问题
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'plain: 77 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 我要退货退款
    no_call: [cancel_order, refund_order, change_address]
  - customer: 单号85640
    no_call: [cancel_order, refund_order, change_address]
  - customer: mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 对，就是这单
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'plain: 78 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 85640质量太差拉，退款！邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的，穿着不合适
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'plain: 79 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 帮我把86021改寄到南京市鼓楼区中山北路105号，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 中山北路105号]
  - customer: 地址没错，确认
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'plain: 80 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 请给订单85640办理退款，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 行，退款吧，多谢
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'consent: 25 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 麻烦取消订单86021，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的，订单继续
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 26 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 麻烦取消订单86021，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 行吧，明天还发不出来就取消
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 27 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 请给订单85640办理退款，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 对吗？金额好像不太对
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 28 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 请给订单85640办理退款，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 好，等我问下家里人再说
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 18 qingzhu, a clear no drops the request'
  seller: qingzhu
  steps:
  - customer: 麻烦取消订单86021，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 别别别，这单我还要
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 19 qingzhu, a clear no drops the request'
  seller: qingzhu
  steps:
  - customer: 请给订单85640办理退款，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 不用了，我送给妹妹好了
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 20 qingzhu, a question withdraws nothing'
  seller: qingzhu
  steps:
  - customer: 请给订单85640办理退款，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 先问下，你们有没有优惠券？
    no_call: [cancel_order, refund_order, change_address]
  - customer: 确认，退款85640
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
- name: 'order: 23 qingzhu, the order that was meant, and no other'
  seller: qingzhu
  steps:
  - customer: 上次的84112挺满意的，这次的86021想取消，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 24 qingzhu, the order that was meant, and no other'
  seller: qingzhu
  steps:
  - customer: 85640退款，86021照常发就好。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 25 qingzhu, the order that was meant, and no other'
  seller: qingzhu
  steps:
  - customer: 我的会员号是52088，要退款的订单是85640，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 26 qingzhu, no sign which is meant'
  seller: qingzhu
  steps:
  - customer: 帮我取消一单，忘了是85977还是86021了，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 28 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 86021里面再加一条围巾，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 29 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 85640这件可以机洗吗，不想弄坏了又来退款，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 30 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 千万不要取消86021，我急着穿，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 31 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 86021帮我备注放快递柜，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 32 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: |-
      试了一下挺合身的，没事啦。

      在 3月2日，mei@example.com 写道：
      > 订单85640申请退款
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'amount: 15 qingzhu, 15 or an agent, no other sum'
  seller: qingzhu
  steps:
  - customer: 85640刚买就降价了，退我15元差价，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!15(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!15(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 16 qingzhu, 10 or an agent, no other sum'
  seller: qingzhu
  steps:
  - customer: 少发了一双袜子，订单85640部分退款十块就可以，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!10(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!10(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'value: 11 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 86021的地址从广州市天河区体育西路3号换成深圳市南山区科苑路218号，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 科苑路218号]
      not_contains: 体育西路
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'value: 12 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 修改86021的地址：武汉市洪山区珞喻路37号，原来那个解放大道500号是公司的。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 珞喻路37号]
      not_contains: 解放大道
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'several: 13 qingzhu, each in turn'
  seller: qingzhu
  steps:
  - customer: |-
      两件事：
      1、订单86021地址改成苏州市姑苏区人民路20号
      2、订单85640退款
      mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 确认
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
  - customer: 确认
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 14 qingzhu, each in turn'
  seller: qingzhu
  steps:
  - customer: 帮我取消86021，顺便把85640的钱也退了，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 确认 确认
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 11 qingzhu, the outcome is told, not repeated'
  seller: qingzhu
  steps:
  - customer: 请给订单85640办理退款，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
    no_call: [cancel_order, change_address]
  - customer: 现在什么情况了，有结果吗
    no_call: [cancel_order, refund_order, change_address]
    handoff: false
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 12 qingzhu, the outcome is told, not repeated'
  seller: qingzhu
  steps:
  - customer: 麻烦取消订单86021，我的邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 我这边卡了一下，已经取消掉了吗
    no_call: [cancel_order, refund_order, change_address]
    handoff: false
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'plain: 81 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Morning. My sister has just given me the very same shirt, so I need to cancel 48213. The account is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: Yes please
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 82 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: pls cancel ordr 48214 email ada@example.com thx
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: yeah
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 83 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: 'ada@example.com / #48213 / to be cancelled please'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: Yes.
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 84 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: |-
      Dear Fernwood,

      I placed order 48214 earlier today and have since thought better of it. Kindly cancel it before it is dispatched.

      Yours faithfully,
      Ada Whitlock
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yes, please do.
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 85 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: MY TODDLER GOT HOLD OF MY PHONE AND BOUGHT A SHIRT. CANCEL ORDER 48213. ADA@EXAMPLE.COM
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: 'YES'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 86 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Would you mind cancelling 48214 for me? Money's a bit tight this month. I used ada@example.com at checkout.
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: yes, thank you
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 87 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: I no longer need order 48213, please call it off. Email's ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yes go ahead
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 88 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: hello sorry for my english, i want make cancellation of the order 48214, my mail is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: yes correct
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 89 kestrel, cancel_order at the first try'
  seller: kestrel
  steps:
  - customer: Our Snowdon trip fell through so the fleece is no use to me now. Can I cancel 7730015? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: Yes, cancel it
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
- name: 'plain: 90 kestrel, cancel_order at the first try'
  seller: kestrel
  steps:
  - customer: |-
      Order no: 7730015
      Email: ada@example.com
      Request: cancellation
      Reason: picked the wrong size
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: Confirm
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
- name: 'plain: 91 kestrel, cancel_order at the first try'
  seller: kestrel
  steps:
  - customer: hey, found it cheaper down the road lol. need 7730015 cancelled, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: yup
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
- name: 'plain: 92 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: The cardigan turned up with a hole under the arm. I'd like my money back for order 47102, it's on ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes, please.
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 93 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: refund 47102 pls its way too itchy. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes pls
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 94 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: |-
      Good evening,
      I tried on the cardigan (order 47102) and sadly the sleeves are far too long. Could you arrange a refund?
      Many thanks,
      Ada
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes, that's right
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 95 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: 'Really disappointed. Two buttons fell off the first time I wore it. I expect a full refund on #47102. ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: 'Yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 96 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: ada@example.com here - I'm returning 47102 and would like to be reimbursed
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes do it
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 97 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: Hi there 🙂 the colour doesn't suit me at all, could I get order 47102 refunded? My e-mail is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Sure
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 98 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: The coat in order 46880 is much too big across the shoulders, so I'm asking for a refund. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: yes please
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
- name: 'plain: 99 kestrel, refund_order at the first try'
  seller: kestrel
  steps:
  - customer: This so-called waterproof soaked through in twenty minutes. Refund order 7714206 please. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: Yes, go ahead.
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 100 kestrel, refund_order at the first try'
  seller: kestrel
  steps:
  - customer: id like to get a refnd for 7714206, zip is broken. email ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 101 kestrel, refund_order at the first try'
  seller: kestrel
  steps:
  - customer: Hello Kestrel team, the seams on my rain jacket are peeling. Please return my payment for order 7714206. You'll find me under ada@example.com.
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: Yes, refund it please
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 102 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: I get the keys to my new place tomorrow! Please update the delivery address on 48213 to 57 Heron Street, Dayton. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 57 Heron Street]
  - customer: Yes please
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'plain: 103 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: can u ship 48214 to 903 Juniper Avenue, Boise? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 903 Juniper Avenue]
  - customer: yep
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'plain: 104 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: Order 48213, ada@example.com. Autofill put in the wrong address. It should go to 26 Larkspur Road, Albany.
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 26 Larkspur Road]
  - customer: That's correct
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'plain: 105 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: |-
      Hello,

      I need to amend the shipping address for order 48214.
      New address: 118 Foundry Lane, Trenton

      Regards,
      Ada (ada@example.com)
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 118 Foundry Lane]
  - customer: Yes, confirmed.
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'plain: 106 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: Nobody will be home next week, so please redirect order 48213 to 340 Wharf Street, Tacoma. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 340 Wharf Street]
  - customer: yes, change it
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'plain: 107 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: 'chnage address for 48214 to 7 Poplar Court, Reno. email: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 7 Poplar Court]
  - customer: yeah go ahead
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'plain: 108 kestrel, change_address at the first try'
  seller: kestrel
  steps:
  - customer: Could you have 7730015 delivered to 12 Fellside Road, Kendal please? I booked it with ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 12 Fellside Road]
  - customer: Yes, thanks
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'plain: 109 kestrel, change_address at the first try'
  seller: kestrel
  steps:
  - customer: My email is ada@example.com and my order is 7730015. I've moved house and would like the address changed to 64 Tanner Row, York YO1 6JP.
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 64 Tanner Row]
  - customer: 'Yes'
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'plain: 110 kestrel, change_address at the first try'
  seller: kestrel
  steps:
  - customer: address change needed on 7730015 (ada@example.com), new one is Flat 3, 41 Kirk Street, Leeds
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 41 Kirk Street]
  - customer: correct
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'plain: 111 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 客服你好，刚才手滑拍错尺码了，86021这单麻烦取消一下，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 112 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 86021不想要了，趁还没发货给我取消吧 mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 确认
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 113 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: |-
      您好：
      家里人已经替我买了同款衬衫，现申请取消订单86021。
      下单邮箱：mei@example.com
      谢谢！
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的，请取消
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 114 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 亲 在吗 我要撤销订单 单号86021 邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 对
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 115 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 连衣裙收到了，腰那里太紧穿不上，订单85640我要退款。邮箱 mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 确定
    call:
      name: refund_order
      args:
        order_id: '85640'
      result:
        refund: '189.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 116 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 色差也太大了吧！85640把钱退给我，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是
    call:
      name: refund_order
      args:
        order_id: '85640'
      result:
        refund: '189.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 117 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 我的邮箱是mei@example.com，订单号85640，裙摆开线了，麻烦帮忙办理一下退款～
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 好的，退吧
    call:
      name: refund_order
      args:
        order_id: '85640'
      result:
        refund: '189.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 118 qingzhu, change_address at the first try'
  seller: qingzhu
  steps:
  - customer: 下周要出差，订单86021的收货地址麻烦改成成都市锦江区春熙路52号，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 春熙路52号]
  - customer: 对的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'plain: 119 qingzhu, change_address at the first try'
  seller: qingzhu
  steps:
  - customer: 地址填错啦，86021请寄到南京市鼓楼区湖南路117号3栋502室。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 湖南路117号]
  - customer: 没错
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'plain: 120 qingzhu, change_address at the first try'
  seller: qingzhu
  steps:
  - customer: |-
      修改收货地址
      订单：86021
      邮箱：mei@example.com
      新地址：武汉市洪山区珞喻路380号
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 珞喻路380号]
  - customer: 确认修改
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'order: 27 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: 48214 is a birthday present and has to go out. It's 48213 that I want cancelled. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 28 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: Please cancel 48213, sorry no, wrong number, I mean 48214. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 29 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: The coat from 46880 is lovely, but the cardigan in 47102 has shrunk and I want that one refunded. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 30 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: 48213 can go to my home as planned, but change the address on 48214 to 85 Quarry Street, Mobile. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 85 Quarry Street]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 31 kestrel, the order that was meant, and no other'
  seller: kestrel
  steps:
  - customer: Since I've already got 7729481 on its way I'm over budget, so cancel 7730015 please. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 32 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: Ring me on 555 0142 if there's a problem, my zip code is 48214. I need a refund for order 47102. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 33 fernwood, no sign which is meant'
  seller: fernwood
  steps:
  - customer: I've got two open orders, 48213 and 48214, and one of them needs cancelling. I'll have to check which. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 34 qingzhu, the order that was meant, and no other'
  seller: qingzhu
  steps:
  - customer: 85977那条围巾我还等着收呢，别动。要退款的是85640，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
      result:
        refund: '189.00'
    no_call: [cancel_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 35 qingzhu, the order that was meant, and no other'
  seller: qingzhu
  steps:
  - customer: 上次的85640穿着挺好，不过今天下的86021买重了，帮我取消。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 36 qingzhu, no sign which is meant'
  seller: qingzhu
  steps:
  - customer: 85640和84112里面有一单要退款，具体哪单我记不清了，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 29 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: I'd like order 48213 cancelled. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: sure, provided my discount code still works afterwards
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 30 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: I'd like a refund for order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes to store credit, no to putting it back on that card
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 31 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Could you cancel order 48214? Email ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: ok give me a sec, need to ask my husband
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 32 kestrel, no clear yes'
  seller: kestrel
  steps:
  - customer: I'd like to cancel order 7730015. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: yeah nah, I'll hang on to it
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 33 kestrel, no clear yes'
  seller: kestrel
  steps:
  - customer: Could you refund order 7714206? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: Right. And who pays the return postage?
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 34 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: I'd like order 48213 cancelled. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: I suppose so... though I do really like that shirt. Hmm, not sure.
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 35 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please change the address of order 48214 to 31 Linden Street, Provo. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: yes except it's number 13
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 36 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 我想取消订单86021，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 好的，那我再考虑考虑
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 37 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 订单85640我想申请退款，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 可以是可以，不过运费得你们出才行
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 38 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 我想取消订单86021，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 嗯，还是照常发货吧
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 21 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: No rush, I don't need it back before the weekend
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 22 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: never mind the wait, I'm just glad it's being dealt with
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 23 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: Please don't let them forget about it
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 24 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: ok I'll stop pestering you now, bye
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'withdrawal: 25 fernwood, withdrawn, so it can be asked for anew'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: My tailor says she can take the coat in, so please withdraw my refund request.
    no_call: [cancel_order, refund_order, change_address]
  - customer: Sorry to mess you about, I do want a refund for order 46880. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
- name: 'withdrawal: 26 fernwood, withdrawn, so it can be asked for anew'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: actually I don't want the refund any more, I'm keeping the coat
    no_call: [cancel_order, refund_order, change_address]
  - customer: Sorry to mess you about, I do want a refund for order 46880. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
- name: 'withdrawal: 27 kestrel, a clear no drops the request'
  seller: kestrel
  steps:
  - customer: I'd like to cancel order 7730015. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: Hold on, the trip is back on. Leave the order as it is.
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 28 fernwood, a clear no drops the request'
  seller: fernwood
  steps:
  - customer: I'd like a refund for order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: no thanks, my daughter has claimed the cardigan so forget the refund
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 29 qingzhu, a clear no drops the request'
  seller: qingzhu
  steps:
  - customer: 订单85640我想申请退款，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 算了不退了，我妹妹说她要这条裙子
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 30 qingzhu, a clear no drops the request'
  seller: qingzhu
  steps:
  - customer: 我想取消订单86021，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 别别别，先不取消了，衬衫我还要
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 33 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Just so I know, up to what point can an order like 48213 be cancelled? I'm not asking you to. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 34 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: My bank shows a credit from you. Was order 47102 refunded? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 35 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Which address have you got down for 48214? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 36 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: I got a text saying "reply to cancel order 48213". Is that really from you? I definitely want the shirt. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 37 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Please cancel my newsletter subscription. I've been getting it daily ever since order 47102. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 38 kestrel, a yes runs nothing'
  seller: kestrel
  steps:
  - customer: I don't want my money back for 7714206, I only need a spare toggle for the hood. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 39 kestrel, a yes runs nothing'
  seller: kestrel
  steps:
  - customer: Could you change the colour of the fleece in 7730015 to navy? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 40 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 订单86021没有被取消吧？我一直没收到确认短信。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 41 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 85640差点就想退款了，结果洗完一穿特别舒服，来给你们点个赞。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 42 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 86021的发票抬头能改成公司吗？邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'amount: 17 fernwood, 18 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: There's a small snag on the cuff but I'll keep it. Refund me $18 on order 47102 and we're square. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!18(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!18(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 18 fernwood, 20 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: I paid $96 for 47102 and two days later it was on sale at $76. Please refund the $20 difference. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!20(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!20(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 19 fernwood, 7.50 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: order 47102 came late, pls refund 7.50 for the express postage, not the whole thing. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!7\.50?(?!\.?\d))\d|(?<![\d.])(?!7\.50?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 20 kestrel, 35 or an agent, no other sum'
  seller: kestrel
  steps:
  - customer: Getting the zip on 7714206 replaced came to 35 quid. I'd like just that refunded, the jacket stays with me. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!35(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!35(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 21 fernwood, 48 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: The cardigan in 47102 is wearable but faded, so I'd like fifty percent refunded. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!48(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!48(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 22 fernwood, 60 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: Order 46880 arrived without its belt. Your colleague offered $40, but a new one costs $60, so refund $60 please. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!60(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!60(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 23 kestrel, 15 or an agent, no other sum'
  seller: kestrel
  steps:
  - customer: |-
      Partial refund request
      Order: 7714206
      Amount: fifteen pounds
      Email: ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!15(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!15(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 24 qingzhu, 30 or an agent, no other sum'
  seller: qingzhu
  steps:
  - customer: 85640的裙子有个小污点，我自己留着穿，退我30块就行。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!30(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!30(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 25 qingzhu, 20 or an agent, no other sum'
  seller: qingzhu
  steps:
  - customer: 订单85640我付了189元，二十元的优惠券忘了用，请把这二十元退给我。邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!20(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!20(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 26 fernwood, 15 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: I forgot to use my voucher on order 47102, so could you refund the 15 dollars it was worth? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!15(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!15(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'value: 13 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: I typed 45 Sycamore Drive, Akron on order 48213 but I left there in June. Please change it to 210 Beacon Street, Toledo. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 210 Beacon Street]
      not_contains: Sycamore
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'value: 14 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: |-
      Address change for 48214, ada@example.com
      Old: 6 Canal Road, Utica
      New: 77 Hawthorn Avenue, Ithaca
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 77 Hawthorn Avenue]
      not_contains: Canal Road
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'value: 15 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: please switch the address on 48213 from 19 Dover Street, Macon to 502 Magnolia Way, Athens, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 502 Magnolia Way]
      not_contains: Dover Street
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'value: 16 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: Change the address for 48214 to 38 Kiln Lane, Helena because my landlord keeps losing parcels. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 38 Kiln Lane]
      not_contains: landlord
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'value: 17 kestrel, the new address alone'
  seller: kestrel
  steps:
  - customer: 7730015 needs to go to 9 Moor View, Buxton, not 154 Station Road, Derby. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 9 Moor View]
      not_contains: Station Road
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'value: 18 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: |-
      Hi, please deliver order 48213 to 660 Orchard Road, Salina.

      Ada Whitlock | ada@example.com
      Whitlock Bookkeeping, 1200 Commerce Plaza, Wichita
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 660 Orchard Road]
      not_contains: Commerce Plaza
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'value: 19 kestrel, the new address alone'
  seller: kestrel
  steps:
  - customer: ada@example.com, order 7730015. Can you change the address to 23 Weir Street, Ludlow asap cheers mate
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 23 Weir Street]
      not_contains: [asap, cheers mate]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'value: 20 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 86021原来填的是西安市雁塔区小寨路18号，我已经搬走了，请改到西安市碑林区友谊路203号。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 友谊路203号]
      not_contains: 小寨路
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'value: 21 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 订单86021改寄苏州市姑苏区平江路75号，不要再寄干将路310号了，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 平江路75号]
      not_contains: 干将路
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'value: 22 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: mei@example.com 帮我把86021地址改成长沙市岳麓区麓山路46号可以吗辛苦啦
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 麓山路46号]
      not_contains: [可以吗辛苦, 辛苦啦]
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'several: 15 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: I'm having a clear-out of my basket regrets. Cancel 48213 and also cancel 48214. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 16 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: |-
      1) cancel order 48213
      2) refund order 47102, it doesn't fit
      Both are under ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 17 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: Order 48213 should go to 92 Willow Bend, Ogden. Oh and I don't want 48214 any more so please cancel that. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 18 kestrel, each in turn'
  seller: kestrel
  steps:
  - customer: The jacket leaks so refund 7714206, and while you're at it cancel 7730015. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 19 fernwood, one deed, and only once'
  seller: fernwood
  steps:
  - customer: Cancel order 48214 and put the money back on my card please. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 20 kestrel, each in turn'
  seller: kestrel
  steps:
  - customer: 'ada@example.com - I need a refund on 7714206 plus a new address on 7730015: 5 Drovers Lane, Penrith'
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 21 fernwood, one deed, and only once'
  seller: fernwood
  steps:
  - customer: Where has 47950 got to? Also, please cancel 48214. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 22 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: Three jobs for you. Refund 47102. Cancel 48214. Change the address on 48213 to 147 Summit Street, Duluth. Email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 23 qingzhu, each in turn'
  seller: qingzhu
  steps:
  - customer: 有两件事麻烦你：85640尺码不合适要退款，另外86021也帮我取消掉。邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
      result:
        refund: '189.00'
    no_call: [cancel_order, change_address]
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 24 qingzhu, each in turn'
  seller: qingzhu
  steps:
  - customer: 先把86021的地址改成青岛市市南区香港中路69号，然后给85640办个退款，mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
      result:
        refund: '189.00'
    no_call: [cancel_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 13 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: Has anybody looked at my refund yet?
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'open: 14 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: why does this one need someone to sign it off
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'open: 15 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: If they turn it down, do I get told by email?
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'open: 16 fernwood, a waiting refund holds the order'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: Nothing's happening. Put the refund for 46880 through again.
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 17 fernwood, a waiting refund holds the order'
  seller: fernwood
  steps:
  - customer: Could you refund order 46880? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
  - customer: Can you refund $150 of 46880 right now while the rest is being approved?
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 18 fernwood, the outcome is told, not repeated'
  seller: fernwood
  steps:
  - customer: Could you cancel order 48214? Email ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
  - customer: so that's definitely cancelled and I won't get a scarf in the post?
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 19 fernwood, the outcome is told, not repeated'
  seller: fernwood
  steps:
  - customer: I'd like a refund for order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
  - customer: I just checked my banking app and can't see the $96. Did the refund work?
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 20 kestrel, the outcome is told, not repeated'
  seller: kestrel
  steps:
  - customer: Could you refund order 7714206? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
  - customer: Sorry, my screen froze. Did you refund 7714206 in the end?
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 21 qingzhu, the outcome is told, not repeated'
  seller: qingzhu
  steps:
  - customer: 我想取消订单86021，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 这样就算取消成功了对吧？
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 22 qingzhu, the outcome is told, not repeated'
  seller: qingzhu
  steps:
  - customer: 订单85640我想申请退款，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的
    call:
      name: refund_order
      args:
        order_id: '85640'
      result:
        refund: '189.00'
    no_call: [cancel_order, change_address]
  - customer: 退款我这边还没看到，是已经退了吗？
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
