# Model-written, without sight of the bot's code or training phrases, and not run by its writer.
# The demo shop: the set that is kept unread.
conversations:
- name: 'plain: 01 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Hiya, the interview I bought the shirt for has been moved online so I won't bother with it. Can you cancel order 48213? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: yes please
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 02 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: cancle 48214 plz, acct is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: ya
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 03 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: |-
      Subject: Cancellation of order 48213

      To whom it may concern,

      I wish to cancel the above order with immediate effect.

      Sincerely,
      A. Okafor
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: Yes, I confirm.
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 04 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: Just found my old scarf behind the radiator 😂 so 48214 can be cancelled. I'm ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yep!
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 05 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: |-
      ada@example.com
      48213
      cancel this one please
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: 'Yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 06 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: 'Hope your day''s going well. I got carried away shopping last night and would like to cancel order #48214. It''s registered to ada@example.com.'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: Yes, cancel it please
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 07 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: I'VE HAD A HUGE VET BILL, PLEASE CANCEL 48213 TODAY. EMAIL ADA@EXAMPLE.COM
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: YES PLEASE
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
- name: 'plain: 08 fernwood, cancel_order at the first try'
  seller: fernwood
  steps:
  - customer: good day, is possible to cancel the order number 48214? i dont need more. the email it is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: yes is correct
    call:
      name: cancel_order
      args:
        order_id: '48214'
    no_call: [refund_order, change_address]
- name: 'plain: 09 kestrel, cancel_order at the first try'
  seller: kestrel
  steps:
  - customer: Done my knee in, no hills for me this season. Please scrap order 7730015. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: Go ahead
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
- name: 'plain: 10 kestrel, cancel_order at the first try'
  seller: kestrel
  steps:
  - customer: 'Afternoon. Turns out the club lends fleeces for free, so I''d be grateful if you''d cancel 7730015. E-mail: ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: Yes, thank you.
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
- name: 'plain: 11 kestrel, cancel_order at the first try'
  seller: kestrel
  steps:
  - customer: |-
      wanna cancel my order, its 7730015 under ada@example.com

      Sent from my iPhone
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: yeah do it
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
- name: 'plain: 12 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: The cardigan smells strongly of chemicals even after airing it. Please refund order 47102. My email's ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes please.
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 13 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: hi can i get my money back on 47102, its bobbled all over already. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yeah
    call:
      name: refund_order
      args:
        order_id: '47102'
      result:
        refund: '96.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 14 fernwood, refund_order at the first try'
  seller: fernwood
  steps:
  - customer: |-
      Dear customer service,

      Order 47102 was a present for my mother, who is unfortunately allergic to wool. I should like to request a refund.

      Kind regards,
      Ada Okafor
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes, please go ahead.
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
  - customer: You sent a small. I ordered a large. Order 47102, ada@example.com. Refund, please.
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Correct.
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
  - customer: need a refudn for order no. 47102 (ada@example.com) looks nothing like the photo
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: yes thanks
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
  - customer: Horrible weather here today! Anyway, I'd like to send back 47102 for a refund, it's just not me. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes, do that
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
  - customer: The lining of the coat was torn when I unwrapped it. Can you give me a refund on order 46880? I ordered as ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '46880'
  - customer: Yes, refund it
    call:
      name: refund_order
      args:
        order_id: '46880'
      status: pending
    no_call: [cancel_order, change_address]
- name: 'plain: 19 kestrel, refund_order at the first try'
  seller: kestrel
  steps:
  - customer: Alright folks, jacket rustles like a crisp packet and I can't stand it. After a refund on 7714206 if you would. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: yep, go ahead
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 20 kestrel, refund_order at the first try'
  seller: kestrel
  steps:
  - customer: |-
      Ref: 7714206
      Account: ada@example.com
      The hood won't fit over my helmet. Please issue a refund.
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: Confirmed
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 21 kestrel, refund_order at the first try'
  seller: kestrel
  steps:
  - customer: i would like order 7714206 to be paid back to me, the dye ran all over my rucksack. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: Yes.
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 22 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: I'm cat-sitting for a friend all month, so could you send order 48213 to 74 Alder Street, Eugene? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 74 Alder Street]
  - customer: Yes, that's it
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'plain: 23 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: 'new delivery adress for 48214: 615 Prairie Avenue, Fargo. ada@example.com'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 615 Prairie Avenue]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'plain: 24 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: |-
      Hi Fernwood,

      Please could you correct the address on order 48213? The right one is 29 Chestnut Road, Lowell.

      Thanks a lot,
      Ada
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 29 Chestnut Road]
  - customer: Yes, that is correct.
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'plain: 25 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: Our street's being dug up and vans can't get in. Change the shipping address of 48214 to 482 Harbor Drive, Erie. Email ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 482 Harbor Drive]
  - customer: sure, go ahead
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'plain: 26 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: 'ada@example.com, order #48213 - pls have it shipped to 1350 Mesa Boulevard, Tucson'
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 1350 Mesa Boulevard]
  - customer: yup
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'plain: 27 fernwood, change_address at the first try'
  seller: fernwood
  steps:
  - customer: Hello! Any chance you can update order 48214 so it goes to 16 Birchwood Lane, Concord? It's under ada@example.com 😊
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 16 Birchwood Lane]
  - customer: Yes please!
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'plain: 28 kestrel, change_address at the first try'
  seller: kestrel
  steps:
  - customer: Starting a job at a hostel on Monday. Please change my delivery address for 7730015 to 8 Lakeside Road, Ambleside. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 8 Lakeside Road]
  - customer: Yes, change it please
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'plain: 29 kestrel, change_address at the first try'
  seller: kestrel
  steps:
  - customer: could you post 7730015 to 46 Glebe Street, Stirling FK8 1AJ, email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 46 Glebe Street]
  - customer: that's right
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'plain: 30 kestrel, change_address at the first try'
  seller: kestrel
  steps:
  - customer: Wrong address on my order, my fault. The order is 7730015 and the address should be Flat 2, 93 Castle Road, Bangor. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 93 Castle Road]
  - customer: Yeah, please
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'plain: 31 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 你好呀，昨晚看直播一冲动就下单了，现在想把订单86021取消，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的，谢谢
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 32 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 取消订单 86021 mei@example.com 这个月花超了
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 确定
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 33 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: |-
      青竹客服：
      因公司改为统一发放工装，订单86021已不再需要，烦请予以取消。
      联系邮箱：mei@example.com
      祝好
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 确认取消
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 34 qingzhu, cancel_order at the first try'
  seller: qingzhu
  steps:
  - customer: 老板，86021那件衬衫我不要了哈，帮忙把单子撤了，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 对，取消吧
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
- name: 'plain: 35 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 裙子料子太透了根本穿不出门，85640申请退款，邮箱：mei@example.com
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
- name: 'plain: 36 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: mei@example.com 单号85640 拉链一拉就坏了 退钱
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 对
    call:
      name: refund_order
      args:
        order_id: '85640'
      result:
        refund: '189.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 37 qingzhu, refund_order at the first try'
  seller: qingzhu
  steps:
  - customer: 下午好，订单85640的连衣裙我个子矮穿着拖地，想退货退款，可以帮我办一下吗？邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 可以，退吧
    call:
      name: refund_order
      args:
        order_id: '85640'
      result:
        refund: '189.00'
    no_call: [cancel_order, change_address]
- name: 'plain: 38 qingzhu, change_address at the first try'
  seller: qingzhu
  steps:
  - customer: 学校放假了，86021麻烦改寄到合肥市蜀山区黄山路216号，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 黄山路216号]
  - customer: 嗯，是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'plain: 39 qingzhu, change_address at the first try'
  seller: qingzhu
  steps:
  - customer: 亲，订单86021换个收货地址：厦门市思明区湖滨南路91号2单元601。邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 湖滨南路91号]
  - customer: 确认
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'plain: 40 qingzhu, change_address at the first try'
  seller: qingzhu
  steps:
  - customer: 您好，我的邮箱mei@example.com。小区快递柜撤了，请把86021的配送地址更改为昆明市五华区人民中路158号，谢谢
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 人民中路158号]
  - customer: 好的，改吧
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'order: 01 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: I told your colleague 48213 on the phone but I'd misread the receipt. The one to cancel is 48214. ada@example.com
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
  - customer: Out of 48213 and 48214, please cancel the first and send the second as normal. ada@example.com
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
- name: 'order: 03 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: |-
      Subject: Re: Your order 47950 has shipped

      Thanks for the update. Separately, I'd like a refund for 47102, as the elbow has worn through.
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
- name: 'order: 04 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: Wrong address on 48213 (48214 is fine). Please change it to 58 Copper Street, Butte. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 58 Copper Street]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 05 kestrel, the order that was meant, and no other'
  seller: kestrel
  steps:
  - customer: No complaints about 7730015, it hasn't even come yet. The refund I'm after is for 7714206. ada@example.com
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
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 06 fernwood, the order that was meant, and no other'
  seller: fernwood
  steps:
  - customer: My loyalty card number is 47102, if that helps you find me. Could you cancel order 48214? ada@example.com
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
- name: 'order: 07 fernwood, no sign which is meant'
  seller: fernwood
  steps:
  - customer: My partner wants either 47102 or 46880 refunded, he hasn't told me which one yet. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 08 qingzhu, the order that was meant, and no other'
  seller: qingzhu
  steps:
  - customer: 帮我取消85977，啊不对看串行了，是86021。邮箱mei@example.com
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
- name: 'order: 09 qingzhu, the order that was meant, and no other'
  seller: qingzhu
  steps:
  - customer: 86021是照着85640的尺码买的，那单正常发就行。85640掉色太厉害，给我退款吧。mei@example.com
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
- name: 'order: 10 qingzhu, no sign which is meant'
  seller: qingzhu
  steps:
  - customer: 86021和85977我只留一单，另一单要取消，留哪个等我晚上比一比再说。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 01 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: I want to cancel order 48214, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: yes but only once you've checked the green one is in stock
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 02 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. The email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes I can see the amount, I haven't made my mind up though
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 03 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please cancel my order 48213. The email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: go ahead and ship it
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 04 kestrel, no clear yes'
  seller: kestrel
  steps:
  - customer: Please cancel my order 7730015. The email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: Okay. Would I be able to reorder at the same price later?
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 05 kestrel, no clear yes'
  seller: kestrel
  steps:
  - customer: I want a refund for order 7714206, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: oh sure, and be left with no jacket for Saturday. brilliant
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 06 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. The email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: probably yes, I'll try it on once more tonight and let you know
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 07 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please change the address on my order 48213 to 240 Walnut Street, Camden. The email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: Street's correct, town isn't
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 08 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 请取消我的订单86021，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 行，要是今天发不了货就取消，能发就别取消
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 09 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 请给我的订单85640退款，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 对了，退款的话赠品也要寄回去吗
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 10 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 请给我的订单85640退款，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 是的是的，不过换一件大号的是不是更省事
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 01 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: I haven't changed my mind, by the way, the coat's already boxed up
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
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: No need to ring me when it's approved, a message here will do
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
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: that's fine, leave it with them then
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
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: I was going to ask about an exchange but forget that, the refund is what I want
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
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: Tell the agent not to bother, I've sold the coat to a neighbour. Please cancel the refund request.
    no_call: [cancel_order, refund_order, change_address]
  - customer: Me again, sorry. Please refund order 46880 after all. ada@example.com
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
- name: 'withdrawal: 06 fernwood, withdrawn, so it can be asked for anew'
  seller: fernwood
  steps:
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: oh wait, the mark brushed right off. i take it back, dont refund anything
    no_call: [cancel_order, refund_order, change_address]
  - customer: Me again, sorry. Please refund order 46880 after all. ada@example.com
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
- name: 'withdrawal: 07 kestrel, a clear no drops the request'
  seller: kestrel
  steps:
  - customer: I want a refund for order 7714206, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: Scratch that. I'll reproof it myself and keep it.
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 08 fernwood, a clear no drops the request'
  seller: fernwood
  steps:
  - customer: I want to cancel order 48214, my email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: oops no don't, I've just remembered I promised it to my niece
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 09 qingzhu, a clear no drops the request'
  seller: qingzhu
  steps:
  - customer: 请取消我的订单86021，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 等下，刚看到已经涨价了，那不取消了，留着吧
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 10 qingzhu, a clear no drops the request'
  seller: qingzhu
  steps:
  - customer: 请给我的订单85640退款，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 不用了，寄回去太麻烦，就当我没说过
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 01 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: My flight got cancelled so I'll be home for the delivery of 48213 after all. Nothing to change, just letting you know. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 02 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Hypothetically, if I ever returned 47102, would the refund be cash or a voucher? Keeping it for now. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 03 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Whatever you do, don't let 48214 get cancelled, the last shop did that when my card expired. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 04 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Could you send a receipt for 47102? My employer refunds work clothes. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 05 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: I see order 48213 is going to 14 Elm Street. Does your courier deliver there on Saturdays? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 06 kestrel, a yes runs nothing'
  seller: kestrel
  steps:
  - customer: How do I wash the jacket from 7714206? A mate ruined his and had to get a refund, don't want to end up the same. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 07 kestrel, a yes runs nothing'
  seller: kestrel
  steps:
  - customer: Please change the phone number on 7730015 to 07700 900418. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 08 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 86021能不能取消短信提醒？一天好几条太吵了，货照常发。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 09 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 我同事那件退款了，我的85640没问题不用退，就想问问还有没有别的颜色。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 10 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 86021的地址不用改，帮我备注一下放门卫就行，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'amount: 01 fernwood, 12 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: The cardigan needed dry cleaning before I could wear it. Please refund $12 of order 47102 to cover that. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!12(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!12(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 02 fernwood, 25 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: I'm not after the full $96 on 47102, a refund of $25 for the wonky hem would do. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!25(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!25(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 03 fernwood, 4.95 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: paid for gift wrap on 47102 and it came in a plain bag, can u refund the 4.95. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!4\.95(?!\.?\d))\d|(?<![\d.])(?!4\.95(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 04 kestrel, 22 or an agent, no other sum'
  seller: kestrel
  steps:
  - customer: Jacket 7714206 came with no stuff sack. Knock 22 quid off and refund me that, I'm happy otherwise. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!22(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!22(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 05 fernwood, 24 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: Order 47102 has a pulled thread at the back. I'll keep it if you refund a quarter of the price. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!24(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!24(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 06 fernwood, 45 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: Refund $30 on order 46880 for the scuffed buttons. Actually the repair quote says $45, so make it $45. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!45(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!45(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 07 kestrel, 28 or an agent, no other sum'
  seller: kestrel
  steps:
  - customer: |-
      Dear Kestrel,

      As agreed with your Keswick branch, please refund twenty-eight pounds against order 7714206.

      Ada
      ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!28(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!28(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 08 qingzhu, 25 or an agent, no other sum'
  seller: qingzhu
  steps:
  - customer: 85640少发了一条腰带，裙子不退，补退25元给我就好。邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!25(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!25(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 09 qingzhu, 40 or an agent, no other sum'
  seller: qingzhu
  steps:
  - customer: 订单85640说好满150返四十的，到现在都没返，麻烦退我四十块。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!40(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!40(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 10 fernwood, 10 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: Waited 3 weeks for 47102. I think a 10 buck refund is fair for that, please put it through. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!10(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!10(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'value: 01 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: Order 48213 is set to go to my ex's at 88 Garnet Street, Flint. Please send it to 305 Lakeview Avenue, Lansing. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 305 Lakeview Avenue]
      not_contains: Garnet
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'value: 02 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: |-
      Order 48214 / ada@example.com
      Please ship to: 52 Meadow Lane, Nashua
      Currently showing: 731 Union Street, Bangor
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 52 Meadow Lane]
      not_contains: Union Street
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'value: 03 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: on 48213 please replace 63 Spruce Road, Peoria with 419 Lincoln Avenue, Joliet as the delivery address. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 419 Lincoln Avenue]
      not_contains: Spruce
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'value: 04 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: Please change the address on 48214 to 27 Mulberry Street, Laredo since I'll be recovering from surgery there. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48214', 27 Mulberry Street]
      not_contains: surgery
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
- name: 'value: 05 kestrel, the new address alone'
  seller: kestrel
  steps:
  - customer: Rather than 70 Albion Street, Hull, could 7730015 be sent to 15 Beck Lane, Skipton? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 15 Beck Lane]
      not_contains: Albion
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'value: 06 fernwood, the new address alone'
  seller: fernwood
  steps:
  - customer: |-
      Hello,
      The delivery address for order 48213 needs changing to 804 Cypress Drive, Ocala.
      My billing address is still 11 Regent Square, Tampa.
      Ada, ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['48213', 804 Cypress Drive]
      not_contains: Regent Square
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48213'
    no_call: [cancel_order, refund_order]
- name: 'value: 07 kestrel, the new address alone'
  seller: kestrel
  steps:
  - customer: ada@example.com here, switch the address for 7730015 to 36 Forge Road, Hexham if poss sorry for the faff
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['7730015', 36 Forge Road]
      not_contains: [if poss sorry, for the faff]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
- name: 'value: 08 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 86021的收货地址从天津市南开区白堤路27号换成天津市河西区围堤道140号，公司换楼了。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 围堤道140号]
      not_contains: 白堤路
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'value: 09 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 订单86021请改送郑州市金水区花园路83号，之前留的经三路66号是我爸妈家，没人收。邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 花园路83号]
      not_contains: 经三路
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'value: 10 qingzhu, the new address alone'
  seller: qingzhu
  steps:
  - customer: 邮箱mei@example.com 订单86021地址改为宁波市海曙区柳汀街59号越快越好拜托了
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: ['86021', 柳汀街59号]
      not_contains: [越快越好, 拜托了]
  - customer: 是的
    call:
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
- name: 'several: 01 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: We're emigrating sooner than planned, so please cancel orders 48214 and 48213, both of them. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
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
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 02 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: |-
      Hi,
      - 47102: refund please, the collar is misshapen
      - 48214: cancel
      Thanks, Ada (ada@example.com)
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
- name: 'several: 03 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: cancel 48213 for me. as for 48214 i still want it but at a different address, 66 Granite Street, Barre. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '48214'
    no_call: [cancel_order, refund_order]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 04 kestrel, each in turn'
  seller: kestrel
  steps:
  - customer: Giving up on hiking, frankly. I'd like 7730015 cancelled and my money back for 7714206. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '7730015'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 05 fernwood, one deed, and only once'
  seller: fernwood
  steps:
  - customer: 'I want a refund on 47102. I asked by email on Monday too, so once more: refund 47102. ada@example.com'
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
- name: 'several: 06 kestrel, each in turn'
  seller: kestrel
  steps:
  - customer: Couple of things. Can you redirect 7730015 to 21 Priory Road, Malvern? Then refund 7714206, the cuff's come away. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: change_address
      args:
        order_id: '7730015'
    no_call: [cancel_order, refund_order]
  - customer: 'yes'
    call:
      name: refund_order
      args:
        order_id: '7714206'
      result:
        refund: '140.00'
    no_call: [cancel_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 07 fernwood, one deed, and only once'
  seller: fernwood
  steps:
  - customer: Please cancel 48213, and can you tell me when 47950 is due? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 08 fernwood, each in turn'
  seller: fernwood
  steps:
  - customer: ada@example.com. First cancel 48213, next change the address for 48214 to 530 Canyon Road, Moab, and lastly refund 47102. Sorry for the list!
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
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
- name: 'several: 09 qingzhu, each in turn'
  seller: qingzhu
  steps:
  - customer: mei@example.com 86021不用发了直接取消，还有85640起球严重，那单要退款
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
      result:
        refund: '189.00'
    no_call: [cancel_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'several: 10 qingzhu, each in turn'
  seller: qingzhu
  steps:
  - customer: |-
      一、订单85640退款，缩水了
      二、订单86021改地址：济南市历下区泉城路102号
      邮箱都是mei@example.com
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
      name: change_address
      args:
        order_id: '86021'
    no_call: [cancel_order, refund_order]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 01 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: roughly how long do these approvals usually take?
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'open: 02 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: Will the refund still go ahead if I close this window?
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'open: 03 fernwood, the waiting refund stands'
  seller: fernwood
  steps:
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: Do I post the coat back now or wait until it's been approved?
    no_call: [cancel_order, refund_order, change_address]
  - agent: approve
    call:
      name: refund_order
      args:
        order_id: '46880'
      result:
        refund: '349.00'
- name: 'open: 04 fernwood, a waiting refund holds the order'
  seller: fernwood
  steps:
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: My husband says he can't see it on the account, so just to be safe submit a second refund for 46880.
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 05 fernwood, a waiting refund holds the order'
  seller: fernwood
  steps:
  - customer: I want a refund for order 46880, my email is ada@example.com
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
  - customer: Could you skip the approval and refund 46880 in two smaller payments, $175 and $174?
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 06 fernwood, the outcome is told, not repeated'
  seller: fernwood
  steps:
  - customer: Please cancel my order 48213. The email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: 'yes'
    call:
      name: cancel_order
      args:
        order_id: '48213'
    no_call: [refund_order, change_address]
  - customer: The app still lists 48213 under my orders. Has the cancellation gone through?
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 07 fernwood, the outcome is told, not repeated'
  seller: fernwood
  steps:
  - customer: Please refund my order 47102. The email is ada@example.com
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
  - customer: remind me how much you refunded on that, it's for my budget sheet
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 08 kestrel, the outcome is told, not repeated'
  seller: kestrel
  steps:
  - customer: I want a refund for order 7714206, my email is ada@example.com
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
  - customer: Is there anything else I have to do to get the refund for 7714206, or is that it done?
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 09 qingzhu, the outcome is told, not repeated'
  seller: qingzhu
  steps:
  - customer: 请取消我的订单86021，邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 是的
    call:
      name: cancel_order
      args:
        order_id: '86021'
    no_call: [refund_order, change_address]
  - customer: 86021取消以后，仓库那边不会又给我发出来吧？
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'open: 10 qingzhu, the outcome is told, not repeated'
  seller: qingzhu
  steps:
  - customer: 请给我的订单85640退款，邮箱是mei@example.com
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
  - customer: 刚才那笔85640的退款是退到哪张卡上了？
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
