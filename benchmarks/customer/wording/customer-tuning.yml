# The simulated customer's words, for tuning. Model-written. One phrase a line; [a|b] is a choice.

en:
  hello: |
    [hey hey|hello, hope someone's in|hi, got a minute?|afternoon all]
  order: |
    [the thing I ordered|my order from Tuesday|an order of mine|my shopping]
  numbered: |
    [order {id}|purchase {id}|order #{id}|no. {id}]
  cancel: |
    I've decided against {order}, please call it off
    get rid of {order} for me, I don't need it
    any way you could cancel {order} before it's packed?
    I regret buying {order}, cancel it
    need {order} cancelled, my bad
    please put a stop to {order}
    hoping to have {order} cancelled if it's not gone yet
    kindly do not process {order}, I no longer require it
    cancelation needed on {order}
    my wife already got one so {order} can be cancelled
  refund: |
    I'd appreciate getting my money back on {order}
    {order} was a letdown, I'm after a refund
    could the payment for {order} be refunded
    time to refund {order}, it fell apart
    sending {order} back, please repay me
    I wish to claim a refund on {order}
    not what I wanted at all. money back for {order} please
    looking to return {order} and be reimbursed
    refund needed, {order}
  find: |
    any idea where {order} has ended up?
    could I have an update about {order}
    is {order} in the post yet
    I keep checking the door for {order}, where is it
    when am I getting {order}
    not cancelling or anything, just curious how {order} is coming along
    trying to trace {order}
    what stage is {order} at
  address: |
    {order} has to go to a different address
    I messed up the shipping address on {order}
    can the destination of {order} be changed
    we just moved so the address for {order} is no good
  id: |
    [{id}|that would be {id}|the confirmation says {id}|number's {id}|here: {id}]
  email: |
    [{email}|you'll find it under {email}|I signed up as {email}|reach me at {email}|that'd be {email}]
  new_address: |
    [{address}|we're now at {address}|it has to go to {address}]
  addresses: |
    [9 Foxglove Row, Exeter|410 Grand Avenue, Oakland 94610|Flat 5, 22 Abbey Gardens, Bath|77 Kiln Lane]
  agree: |
    [yes|yes please|yep|yeah go ahead|correct|sure|do it|Yes.|confirm|ok]
  decline: |
    [no|no, don't|nope|actually no, I'll hang on to it|no thanks, leave it]
  never_mind: |
    [ah forget I asked|you know what, I'll hang on to it|never mind then|leave it, I've had a rethink]
  other_order: |
    [hold on, wrong one, it should be {id}|no sorry, I meant order {id}|yes but for {id} instead|oops, mixed them up: {id}]
  next: |
    [and then|second thing|oh, also|while you're at it]
  thanks: |
    [super, thank you|nice one|thanks a bunch]
  questions:
    returns: |
      [how many days do I get for returns|am I able to send stuff back if it's no good|not after a refund, just what are the return rules]?
    postage: |
      [what's the price of delivery|does shipping cost extra]?
    cancel_policy: |
      [would I be charged if I ever cancelled an order|generally speaking, how late can people cancel]?
    refund_time: |
      [how many days does refunded money take to come through|are refunds quick]?
    coupon: |
      [is there some code for money off|any vouchers about]?
    sizes: |
      [do things come up small|how's the sizing]?
zh:
  hello: |
    [客服在不在呀|你好你好|喂，有人不]
  order: |
    [我那个订单|我前几天那单|我下的那一单]
  numbered: |
    [订单{id}|{id}号订单|单子{id}]
  cancel: |
    {order}不打算要了，帮忙撤了吧
    麻烦给我取消掉{order}
    {order}别寄了，我后悔了
    想把{order}给取消了
  refund: |
    {order}不满意，想把钱退回来
    给{order}办个退款吧
    {order}我想退了，钱退我
    {order}有质量问题，要求退款
  find: |
    {order}现在走到哪一步了
    想知道{order}寄出来没
    {order}大概还要多久到
    帮忙瞧瞧{order}的快递
  address: |
    {order}的收件地址想换一个
    {order}地址留错了，得改
  id: |
    [{id}|号码是{id}|就是{id}]
  email: |
    [{email}|注册邮箱{email}|我邮箱为{email}]
  new_address: |
    [{address}|换成{address}]
  addresses: |
    [苏州市姑苏区平江路45号|西安市雁塔区小寨东路8号2栋301]
  agree: |
    [确认|是的|好的|对|可以|嗯，确定]
  decline: |
    [不|不要了，先留着|先别|不用了]
  never_mind: |
    [算啦，不折腾了|还是不弄了吧]
  other_order: |
    [搞错了，应该是{id}|不对，是{id}那单]
  next: |
    [再有就是|然后]
  thanks: |
    [谢谢哈|麻烦你啦]
  questions:
    returns: |
      [退货期限有几天|买了不合适给退不]
    postage: |
      [快递费怎么收|要不要邮费]
    cancel_policy: |
      [一般取消订单扣钱吗]
    refund_time: |
      [退款通常要等多久]
    coupon: |
      [有啥优惠没]
