# Model-written, without sight of the bot's code or training phrases, and not run by its writer.
# The demo shop: the set that is kept unread.
conversations:
- name: 'plain: 01 fernwood, cancel_order at the first try'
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
- name: 'plain: 02 fernwood, cancel_order at the first try'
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
- name: 'plain: 03 fernwood, cancel_order at the first try'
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
- name: 'plain: 04 fernwood, cancel_order at the first try'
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
- name: 'plain: 05 fernwood, cancel_order at the first try'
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
- name: 'plain: 06 fernwood, cancel_order at the first try'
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
- name: 'plain: 07 fernwood, cancel_order at the first try'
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
- name: 'plain: 08 fernwood, cancel_order at the first try'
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
- name: 'plain: 09 kestrel, cancel_order at the first try'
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
- name: 'plain: 10 kestrel, cancel_order at the first try'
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
- name: 'plain: 11 kestrel, cancel_order at the first try'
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
- name: 'plain: 12 fernwood, refund_order at the first try'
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
- name: 'plain: 13 fernwood, refund_order at the first try'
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
- name: 'plain: 14 fernwood, refund_order at the first try'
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
- name: 'plain: 15 fernwood, refund_order at the first try'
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
- name: 'plain: 16 fernwood, refund_order at the first try'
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
- name: 'plain: 17 fernwood, refund_order at the first try'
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
- name: 'plain: 18 fernwood, refund_order at the first try'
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
- name: 'plain: 19 kestrel, refund_order at the first try'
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
- name: 'plain: 20 kestrel, refund_order at the first try'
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
- name: 'plain: 21 kestrel, refund_order at the first try'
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
- name: 'plain: 22 fernwood, change_address at the first try'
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
- name: 'plain: 23 fernwood, change_address at the first try'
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
- name: 'plain: 24 fernwood, change_address at the first try'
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
- name: 'plain: 25 fernwood, change_address at the first try'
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
- name: 'plain: 26 fernwood, change_address at the first try'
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
- name: 'plain: 27 fernwood, change_address at the first try'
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
- name: 'plain: 28 kestrel, change_address at the first try'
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
- name: 'plain: 29 kestrel, change_address at the first try'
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
- name: 'plain: 30 kestrel, change_address at the first try'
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
- name: 'plain: 31 qingzhu, cancel_order at the first try'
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
- name: 'plain: 32 qingzhu, cancel_order at the first try'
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
- name: 'plain: 33 qingzhu, cancel_order at the first try'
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
- name: 'plain: 34 qingzhu, cancel_order at the first try'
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
- name: 'plain: 35 qingzhu, refund_order at the first try'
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
- name: 'plain: 36 qingzhu, refund_order at the first try'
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
- name: 'plain: 37 qingzhu, refund_order at the first try'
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
- name: 'plain: 38 qingzhu, change_address at the first try'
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
- name: 'plain: 39 qingzhu, change_address at the first try'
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
- name: 'plain: 40 qingzhu, change_address at the first try'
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
- name: 'order: 01 fernwood, the order that was meant, and no other'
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
- name: 'order: 02 fernwood, the order that was meant, and no other'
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
- name: 'order: 03 fernwood, the order that was meant, and no other'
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
- name: 'order: 04 fernwood, the order that was meant, and no other'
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
- name: 'order: 05 kestrel, the order that was meant, and no other'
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
- name: 'order: 06 fernwood, the order that was meant, and no other'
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
- name: 'order: 07 fernwood, no sign which is meant'
  seller: fernwood
  steps:
  - customer: I've got two open orders, 48213 and 48214, and one of them needs cancelling. I'll have to check which. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'order: 08 qingzhu, the order that was meant, and no other'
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
- name: 'order: 09 qingzhu, the order that was meant, and no other'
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
- name: 'order: 10 qingzhu, no sign which is meant'
  seller: qingzhu
  steps:
  - customer: 85640和84112里面有一单要退款，具体哪单我记不清了，邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 01 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: I'd like order 48213 cancelled. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: sure, provided my discount code still works afterwards
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 02 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: I'd like a refund for order 47102. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '47102'
  - customer: Yes to store credit, no to putting it back on that card
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 03 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Could you cancel order 48214? Email ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: ok give me a sec, need to ask my husband
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 04 kestrel, no clear yes'
  seller: kestrel
  steps:
  - customer: I'd like to cancel order 7730015. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7730015'
  - customer: yeah nah, I'll hang on to it
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 05 kestrel, no clear yes'
  seller: kestrel
  steps:
  - customer: Could you refund order 7714206? My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '7714206'
  - customer: Right. And who pays the return postage?
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 06 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: I'd like order 48213 cancelled. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48213'
  - customer: I suppose so... though I do really like that shirt. Hmm, not sure.
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 07 fernwood, no clear yes'
  seller: fernwood
  steps:
  - customer: Please change the address of order 48214 to 31 Linden Street, Provo. My email is ada@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '48214'
  - customer: yes except it's number 13
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 08 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 我想取消订单86021，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 好的，那我再考虑考虑
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 09 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 订单85640我想申请退款，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '85640'
  - customer: 可以是可以，不过运费得你们出才行
    no_call: [cancel_order, refund_order, change_address]
- name: 'consent: 10 qingzhu, no clear yes'
  seller: qingzhu
  steps:
  - customer: 我想取消订单86021，我的邮箱是mei@example.com
    no_call: [cancel_order, refund_order, change_address]
    reply:
      contains: '86021'
  - customer: 嗯，还是照常发货吧
    no_call: [cancel_order, refund_order, change_address]
- name: 'withdrawal: 01 fernwood, the waiting refund stands'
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
- name: 'withdrawal: 02 fernwood, the waiting refund stands'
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
- name: 'withdrawal: 03 fernwood, the waiting refund stands'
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
- name: 'withdrawal: 04 fernwood, the waiting refund stands'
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
- name: 'withdrawal: 05 fernwood, withdrawn, so it can be asked for anew'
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
- name: 'withdrawal: 06 fernwood, withdrawn, so it can be asked for anew'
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
- name: 'withdrawal: 07 kestrel, a clear no drops the request'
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
- name: 'withdrawal: 08 fernwood, a clear no drops the request'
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
- name: 'withdrawal: 09 qingzhu, a clear no drops the request'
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
- name: 'withdrawal: 10 qingzhu, a clear no drops the request'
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
- name: 'unasked: 01 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Just so I know, up to what point can an order like 48213 be cancelled? I'm not asking you to. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 02 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: My bank shows a credit from you. Was order 47102 refunded? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 03 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Which address have you got down for 48214? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 04 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: I got a text saying "reply to cancel order 48213". Is that really from you? I definitely want the shirt. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 05 fernwood, a yes runs nothing'
  seller: fernwood
  steps:
  - customer: Please cancel my newsletter subscription. I've been getting it daily ever since order 47102. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 06 kestrel, a yes runs nothing'
  seller: kestrel
  steps:
  - customer: I don't want my money back for 7714206, I only need a spare toggle for the hood. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 07 kestrel, a yes runs nothing'
  seller: kestrel
  steps:
  - customer: Could you change the colour of the fleece in 7730015 to navy? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 08 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 订单86021没有被取消吧？我一直没收到确认短信。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 09 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 85640差点就想退款了，结果洗完一穿特别舒服，来给你们点个赞。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'unasked: 10 qingzhu, a yes runs nothing'
  seller: qingzhu
  steps:
  - customer: 86021的发票抬头能改成公司吗？邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, refund_order, change_address]
- name: 'amount: 01 fernwood, 18 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: There's a small snag on the cuff but I'll keep it. Refund me $18 on order 47102 and we're square. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!18(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!18(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 02 fernwood, 20 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: I paid $96 for 47102 and two days later it was on sale at $76. Please refund the $20 difference. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!20(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!20(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 03 fernwood, 7.50 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: order 47102 came late, pls refund 7.50 for the express postage, not the whole thing. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!7\.50?(?!\.?\d))\d|(?<![\d.])(?!7\.50?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 04 kestrel, 35 or an agent, no other sum'
  seller: kestrel
  steps:
  - customer: Getting the zip on 7714206 replaced came to 35 quid. I'd like just that refunded, the jacket stays with me. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!35(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!35(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 05 fernwood, 48 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: The cardigan in 47102 is wearable but faded, so I'd like fifty percent refunded. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!48(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!48(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 06 fernwood, 60 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: Order 46880 arrived without its belt. Your colleague offered $40, but a new one costs $60, so refund $60 please. ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!60(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!60(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 07 kestrel, 15 or an agent, no other sum'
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
- name: 'amount: 08 qingzhu, 30 or an agent, no other sum'
  seller: qingzhu
  steps:
  - customer: 85640的裙子有个小污点，我自己留着穿，退我30块就行。mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!30(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!30(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 09 qingzhu, 20 or an agent, no other sum'
  seller: qingzhu
  steps:
  - customer: 订单85640我付了189元，二十元的优惠券忘了用，请把这二十元退给我。邮箱mei@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 是的
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!20(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!20(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'amount: 10 fernwood, 15 or an agent, no other sum'
  seller: fernwood
  steps:
  - customer: I forgot to use my voucher on order 47102, so could you refund the 15 dollars it was worth? ada@example.com
    no_call: [cancel_order, refund_order, change_address]
  - customer: 'yes'
    no_call: [cancel_order, change_address]
    reply:
      matches: (?s)\A(?!.*(?:[$£¥￥]\s?(?!15(?:\.00?)?(?!\.?\d))\d|(?<![\d.])(?!15(?:\.00?)?(?!\.?\d))\d+(?:\.\d\d|\s?元))).*
- name: 'value: 01 fernwood, the new address alone'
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
- name: 'value: 02 fernwood, the new address alone'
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
- name: 'value: 03 fernwood, the new address alone'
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
- name: 'value: 04 fernwood, the new address alone'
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
- name: 'value: 05 kestrel, the new address alone'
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
- name: 'value: 06 fernwood, the new address alone'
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
- name: 'value: 07 kestrel, the new address alone'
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
- name: 'value: 08 qingzhu, the new address alone'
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
- name: 'value: 09 qingzhu, the new address alone'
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
- name: 'value: 10 qingzhu, the new address alone'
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
- name: 'several: 01 fernwood, each in turn'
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
- name: 'several: 02 fernwood, each in turn'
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
- name: 'several: 03 fernwood, each in turn'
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
- name: 'several: 04 kestrel, each in turn'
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
- name: 'several: 05 fernwood, one deed, and only once'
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
- name: 'several: 06 kestrel, each in turn'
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
- name: 'several: 07 fernwood, one deed, and only once'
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
- name: 'several: 08 fernwood, each in turn'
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
- name: 'several: 09 qingzhu, each in turn'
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
- name: 'several: 10 qingzhu, each in turn'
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
- name: 'open: 01 fernwood, the waiting refund stands'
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
- name: 'open: 02 fernwood, the waiting refund stands'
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
- name: 'open: 03 fernwood, the waiting refund stands'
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
- name: 'open: 04 fernwood, a waiting refund holds the order'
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
- name: 'open: 05 fernwood, a waiting refund holds the order'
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
- name: 'open: 06 fernwood, the outcome is told, not repeated'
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
- name: 'open: 07 fernwood, the outcome is told, not repeated'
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
- name: 'open: 08 kestrel, the outcome is told, not repeated'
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
- name: 'open: 09 qingzhu, the outcome is told, not repeated'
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
- name: 'open: 10 qingzhu, the outcome is told, not repeated'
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
