# The simulated customer's words, for reporting only: tune on none of them. Model-written.

en:
  hello: |
    [hello, is this support?|hi, hoping you can help|good day to you|hey, you there]
  order: |
    [the order I put in|my weekend order|a purchase I made|that thing I bought from you]
  numbered: |
    [order {id}|my purchase {id}|#{id}|order reference {id}]
  cancel: |
    would it be a bother to cancel {order}
    I clicked buy too fast, {order} needs cancelling
    turns out I have no use for {order}, so please cancel
    cancel {order}, money's tight this month
    please see that {order} is stopped, I don't want it now
    I'm writing to request the cancellation of {order}
    can we call off {order}
    ugh, {order} was a mistake. don't ship it
    I'd rather not have {order} after all, can you cancel
    {order} - cancel pls
  refund: |
    please arrange for {order} to be refunded
    {order} is nothing like the pictures and I expect my money back
    I'm going to need a refund on {order}
    can I be paid back for {order}? it's no good
    I want to send {order} back for a full refund
    really poor quality. refund {order}
    how about refunding {order}, it doesn't suit me
    I am requesting reimbursement for {order}
    {order} - refund pls
    return my money for {order}
  find: |
    could you see where {order} is at the moment
    I was expecting {order} by now
    has {order} been posted?
    what's the latest with {order}
    is there tracking on {order}
    no refund needed, I only want to know when {order} gets here
    still no sign of {order}, can you check
    how much longer for {order}
  address: |
    I need {order} to be delivered to another place
    the delivery address for {order} needs correcting
    oops, {order} has my previous address on it
    is it too late to switch the address on {order}
  id: |
    [{id}|the receipt says {id}|I believe it's {id}|it'll be {id}|order no is {id}]
  email: |
    [{email}|the one I gave was {email}|my address is {email}|it was bought using {email}|look under {email}]
  new_address: |
    [{address}|the right one is {address}|have it sent to {address}]
  addresses: |
    [31 Larch Crescent, Derby|1200 Harrison Street, Seattle 98109|Apt 9, 64 Linden Way, Albany|5 Tanner Street]
  agree: |
    [yes|Yes please|yup|that's right|go for it|please do|yes, thanks|absolutely|y|okay]
  decline: |
    [no|No thank you|nah, I'll keep it|wait, no|don't, I've reconsidered]
  never_mind: |
    [on reflection let's leave it|oh never mind, it can stay|forget that, I'm keeping it|actually don't bother with it]
  other_order: |
    [sorry, that's my other order. I want {id}|no, {id} is the one|wait, I gave you the wrong number, it's {id}|not that one, {id}]
  next: |
    [as well as that|plus|one other thing|and another]
  thanks: |
    [thanks kindly|great stuff, ta|thank you, that helps]
  questions:
    returns: |
      [what's the time limit for sending an item back|just so I know, do you take things back|how does your returns policy go]?
    postage: |
      [what are your postage prices|is there a delivery charge]?
    cancel_policy: |
      [out of interest, is cancelling free|what are the rules around cancelling]?
    refund_time: |
      [how long is the wait for refunds normally|when does refund money usually land]?
    coupon: |
      [have you any offers or codes|is there a coupon I could use]?
    sizes: |
      [are the sizes generous|which size would you suggest]?
zh:
  hello: |
    [您好，请问有客服吗|嗨，在线吗|打扰了]
  order: |
    [我周末下的订单|我之前买的那件|我有个订单]
  numbered: |
    [订单{id}|单号为{id}的订单|{id}这一单]
  cancel: |
    {order}手滑买的，请取消
    能帮我撤销{order}吗，用不上了
    {order}不需要了，不要发货
    我决定取消{order}
  refund: |
    {order}跟想的不一样，请给我退款
    我要求退还{order}的钱
    {order}穿着不行，退款吧
    想申请{order}的退款
  find: |
    {order}有物流信息了吗
    请问{order}哪天能收到
    {order}等好几天了，到哪里了呀
    看下{order}发没发
  address: |
    {order}要换个收货的地方
    {order}填的是旧地址，帮我改改
  id: |
    [{id}|订单号码{id}|我看是{id}]
  email: |
    [{email}|当时填的{email}|邮箱地址为{email}]
  new_address: |
    [{address}|麻烦寄{address}]
  addresses: |
    [青岛市市南区香港中路12号|长沙市岳麓区麓山南路90号5栋204]
  agree: |
    [确认|对的|是|好|没错|行]
  decline: |
    [不了|别，我再想想|不用|还是不要了，留着吧]
  never_mind: |
    [那算了，就这样吧|先不办了]
  other_order: |
    [说错了，是{id}|不是这单，是{id}]
  next: |
    [还有一件事|此外]
  thanks: |
    [感谢感谢|好的谢谢你]
  questions:
    returns: |
      [收货后多长时间内允许退货|你们家退货有啥规定]
    postage: |
      [运费是怎么个收法|多少钱可以包邮]
    cancel_policy: |
      [问一下，取消订单有没有费用]
    refund_time: |
      [退的款几天能回到账上]
    coupon: |
      [现在有优惠码可以用吗]
