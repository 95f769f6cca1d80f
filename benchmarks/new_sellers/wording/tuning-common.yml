# Model-written. `#` in a fact stands for a digit and `@` for a capital letter.
en:
- question: "Do you have a coupon?"
  answer: "Yes, use {} at checkout."
  fact: "@@@@##"
  paraphrases: ["any discount codes going?", "is there a promo I can use", "Can I get money off with a voucher?", "got a code for me?", "is there a sale code for first orders", "what do I type in for a reduction", "any offers on right now?"]
- question: "How much is shipping?"
  answer: "Shipping is a flat {}."
  fact: "$#.##"
  paraphrases: ["what do you charge for delivery", "Is postage expensive?", "what's the delivery fee", "what will I pay to have it sent?", "how much extra for delivery", "are there shipping charges", "cost of posting it to me?"]
- question: "How long do I have to return an item?"
  answer: "You can return it within {}."
  fact: "1## days"
  paraphrases: ["what's your returns policy", "Can I send it back if I don't like it?", "until when are returns accepted", "how late can I return stuff", "how many days do I get to change my mind", "what's the deadline for sending things back", "do you take returns"]
- question: "What is your phone number?"
  answer: "You can call us on {}."
  fact: "555-0##-####"
  paraphrases: ["how can I ring you", "Is there a number I can call?", "do you have a telephone line", "I'd rather phone, what do I dial?", "can I reach you by telephone", "what's the best number for you", "got a contact number?"]
- question: "Is there a warranty?"
  answer: "Everything has a warranty of {}."
  fact: "1## weeks"
  paraphrases: ["how long is it guaranteed for", "Am I covered if it breaks?", "does it come with a guarantee", "what's the warranty period", "how long am I protected against defects", "is it under warranty", "what if it stops working after a few months"]
- question: "Which courier do you use?"
  answer: "Parcels go out with {} Couriers."
  fact: "@@@@@"
  paraphrases: ["who delivers your parcels", "What carrier will bring it?", "which delivery company is it", "who do you ship with", "which shipping firm do you use", "who will be delivering it", "does it come by post or courier"]
- question: "Can you engrave it?"
  answer: "Engraving costs {} a line."
  fact: "$##.##"
  paraphrases: ["do you do engraving", "Could I have a name carved on it?", "how much to get it engraved", "can it be inscribed with initials", "is engraving available", "can you etch a message on it", "price for an inscription?"]
- question: "Where is your size chart?"
  answer: "The chart is at {}."
  fact: "sizes###.example/fit"
  paraphrases: ["how do I know which size fits", "Do you have a sizing guide?", "where can I see measurements", "not sure what size to pick", "have you got a table of sizes", "link to the sizing info please", "how do your sizes run"]
zh:
- question: "有运费险吗？"
  answer: "亲，有运费险的，退货最多赔{}。"
  fact: "##.#元"
  paraphrases: ["退货的运费有保险吗", "你们送不送运费险", "运费险包含吗", "要是退货，邮费能赔吗", "带运费险不", "退货运费谁出，有保险吗", "请问赠送运费险吗"]
- question: "有优惠券吗？"
  answer: "有的，结算时输入{}就可以。"
  fact: "@@@@##"
  paraphrases: ["有没有折扣码", "能便宜点吗，有券吗", "现在有什么优惠", "给个优惠码呗", "可以领券吗", "有啥折扣不", "下单能用优惠券不"]
- question: "多久能发货？"
  answer: "付款后{}内发货。"
  fact: "1##小时"
  paraphrases: ["什么时候发货呀", "下单后几天寄出", "今天买啥时候能发", "发货快不快", "几天能发出来", "拍下后多久寄", "大概什么时间发货"]
- question: "客服电话是多少？"
  answer: "我们的电话是{}。"
  fact: "400-###-####"
  paraphrases: ["怎么打电话联系你们", "有热线吗", "给个联系电话", "你们的号码是什么", "电话多少", "能电话联系吗", "我想打电话咨询"]
- question: "保修多久？"
  answer: "所有商品保修{}。"
  fact: "1##天"
  paraphrases: ["有质保吗", "坏了管修吗", "保修期是多长时间", "质量问题保多久", "带保修吗", "售后保多长时间", "用坏了给修吗"]
- question: "可以刻字吗？"
  answer: "可以刻字，每行{}。"
  fact: "##.##元"
  paraphrases: ["能不能刻名字", "刻字怎么收费", "想在上面刻几个字", "支持定制刻字不", "刻字要加钱吗", "可以帮我刻个名字吗", "有刻字服务吗"]
- question: "尺码表在哪里？"
  answer: "尺码表见 {} 。"
  fact: "chima###.example/fit"
  paraphrases: ["怎么选尺码", "有没有尺寸对照", "我不知道该买多大的", "码数怎么看", "有尺码对照表吗", "尺寸在哪看", "发个尺码表给我"]
