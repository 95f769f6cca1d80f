# Each seller's answers, by the topics of the question files. Model-written.
# {return_days} is the window that the backend enforces.

fernwood:
  dialogues: 920
  answers:
    returns: You can return anything unworn within {return_days} days of delivery for a full refund.
    return_postage: Print a label at fernwood.example/returns. We refund $6 of return postage, and there is no restocking fee.
    refund_time: Refunds go back to the way you paid, and take 3 to 5 working days to show.
    cancel_policy: Cancelling is free at any time until an order ships. After that, it becomes a return.
    coupon: The code FERN10 takes 10% off any order over $40.
    coupon_trouble: Codes go in the box under your basket total. Only one works per order, and none on sale items.
    postage: Postage is $4.95, and free on orders over $75.
    dispatch: Orders placed by 2 pm on a weekday ship the same day, and the rest on the next working day.
    delivery_time: Standard delivery with Parcelway takes 3 to 5 working days. Express takes 2 and costs $12.
    international: We ship to the US and Canada only. Postage to Canada is $14, duties included.
    sizes: Our sizes go from XS to XXL and run a little large, so take the smaller if you are between two. The chart is at fernwood.example/sizes.
    payment: We take Visa, Mastercard, American Express, PayPal and Apple Pay, paid in full at checkout.
    payment_trouble: Please check the billing address or try another card. A failed or doubled charge drops off your statement within 3 days.
    exchange: Exchanges for another size or colour are free within {return_days} days. Start one at fernwood.example/exchange.
    damaged: Sorry about that! For a damaged, wrong or missing item, send a photo to help@fernwood.example for a free replacement, or ask here for a refund.
    warranty: Seams, zips and buttons are guaranteed for 12 months.
    contact: Our line is 1-800-555-0142, Monday to Friday from 9 am to 6 pm, or write to help@fernwood.example.
    gift_wrap: Gift wrap is $3 an item and comes with a handwritten note and no prices. Tick the box at checkout.
    gift_card: Gift cards from $20 to $200 are at fernwood.example/gifts, and they never expire.
    stock: Each product page shows the colours and sizes in stock. We restock every Tuesday, and "Notify me" gets you an e-mail.
    range: We make linen, cotton and wool clothes and home textiles. The whole range and its prices are at fernwood.example/shop.
    care: Everything is natural linen, cotton or wool. Wash it cool and dry it flat, and it will keep its shape.
    invoice: Your invoice is attached to the confirmation e-mail, with sales tax shown separately.
    account: You can reset your password, stop our e-mails or close your account at fernwood.example/account. You don't need an account to order.
    store: We are online only, so there is no shop to visit or collect from.
    edit_order: The items in an order can't be edited. Until it ships, you can cancel it for free and order again.
    abilities: This is Fernwood's support chat. Ask here to track, cancel or refund an order, to change its address, or about our terms.

kestrel:
  dialogues: 170
  answers:
    returns: Unused kit with its tags on can come back within {return_days} days of delivery.
    return_postage: Returns are free with the prepaid label in your parcel.
    refund_time: Refunds reach your card within 10 working days.
    cancel_policy: There is no charge for cancelling before dispatch. Once a parcel has left, it can't be stopped.
    coupon: Use SUMMIT15 for 15% off your first order.
    coupon_trouble: Enter the code on the payment page. It works once per customer, and not on tents.
    postage: Delivery is £3.50, or free when you spend £50.
    dispatch: We dispatch within 2 working days, Monday to Saturday.
    delivery_time: Swiftpost delivers in 2 to 3 days, or the next day for £7.
    international: We deliver across the UK and Europe. Europe costs £11, and any duty is yours to pay.
    sizes: Our kit is a close fit, from S to XL, so go one size up for layers. See kestrel.example/fit.
    payment: We accept debit and credit cards, Google Pay, and Klarna in 3 instalments.
    payment_trouble: Your bank may be waiting for you to approve the payment in its app. Pending charges clear within 7 days.
    exchange: We don't do exchanges. Send the item back for a refund and order the one you want.
    damaged: Sorry to hear it. For a faulty, wrong or missing item, e-mail a picture to crew@kestrel.example within 48 hours.
    warranty: All our kit has a 5-year warranty, with free repairs.
    contact: Ring 020 7946 0321, any day from 8 am to 8 pm, or e-mail crew@kestrel.example.
    gift_wrap: We don't offer gift wrap, but you can add a free message at checkout.
    gift_card: Vouchers start at £10 at kestrel.example/vouchers, and last 2 years.
    stock: Stock is live on each product page, and new kit arrives on the first of the month.
    range: We sell hiking and camping kit. Browse it, with prices, at kestrel.example/kit.
    care: Our fabrics are recycled nylon and merino. Wash at 30 degrees with no softener, and never tumble dry.
    invoice: Prices include VAT. Download a VAT invoice at kestrel.example/orders.
    account: Passwords, newsletters and account closure are all under kestrel.example/me.
    store: Our one shop is in Keswick, and collecting from it is free.
    edit_order: We can't alter the items in an order, so please place a new one for anything extra.
    abilities: This is Kestrel's support chat, for tracking, cancellations, refunds, address changes and questions about our kit.

qingzhu:
  dialogues: 380
  answers:
    returns: 签收后 {return_days} 天内支持无理由退货，商品需保持吊牌完整。
    return_postage: 退货运费由买家先垫付，我们补贴 8 元。
    refund_time: 退款原路退回，一般 1 到 3 个工作日到账。
    cancel_policy: 发货前都可以免费取消，发货后只能走退货。
    coupon: 结算时输入优惠码 QINGZHU20，满 150 元减 20 元。
    coupon_trouble: 优惠码在结算页填写，每单限用一个，特价商品不参加。
    postage: 运费 8 元，满 99 元包邮。
    dispatch: 付款后 48 小时内发货，节假日顺延。
    delivery_time: 默认发青鸟快递，一般 2 到 4 天送达，加急另收 15 元。
    international: 目前只发中国大陆，暂不支持港澳台和海外。
    sizes: 尺码从 S 到 XXL，版型偏小，建议选大一码。尺码表见 qingzhu.example/size。
    payment: 支持支付宝、微信支付和银联卡，不支持货到付款和分期。
    payment_trouble: 请换一种支付方式再试。失败或重复的扣款会在 24 小时内自动退回。
    exchange: 签收后 15 天内可以免费换一次尺码或颜色。
    damaged: 非常抱歉！如有破损、错发或漏发，请拍照发到 kefu@qingzhu.example，可以免费补发。
    warranty: 质量问题 90 天内免费修补。
    contact: 客服电话是 400-555-0168，每天 9 点到 21 点有人接听。
    gift_wrap: 礼盒包装每件 5 元，附手写贺卡，下单时勾选即可。
    gift_card: 礼品卡有 100 元和 300 元两种，长期有效。
    stock: 库存和颜色以商品页为准，每周五补货。
    range: 我们主营棉麻服饰和茶席布艺，款式和价格见 qingzhu.example/shop。
    care: 面料是天然棉麻，建议冷水手洗、阴凉处晾干。
    invoice: 可以开电子发票，签收后在订单页申请即可。
    account: 重置密码和注销账号都在 qingzhu.example/account 办理。
    store: 我们只有网店，从杭州发货，不支持自提。
    edit_order: 下单后不能修改商品，发货前可以取消再重新下单。
    abilities: 这里是青竹的在线客服，可以查询、取消订单，办理退款和修改地址，也可以解答购物问题。
