# Model-written. `#` in a fact stands for a digit and `@` for a capital letter.
en:
- question: "Can I pay in instalments?"
  answer: "Yes, you can split any order over {} into four interest-free payments."
  fact: "$1##.#0"
  paraphrases: ["do you offer instalment plans", "can i spread the cost over a few months", "Hi, is there a buy now pay later option?", "klarna or afterpay available?", "Money's a bit tight so I'd rather not pay it all at once, do you do finacing"]
- question: "Is there a student discount?"
  answer: "Students get 15% off with the code {}."
  fact: "STUDY@##"
  paraphrases: ["do students get money off", "I'm at uni, any deals for me?", "hey is it cheaper with a college id", "do you have education pricing", "any promo for people still in scool"]
- question: "How much is express delivery?"
  answer: "Express is {} and arrives the next working day if you order before 2pm."
  fact: "$1#.##"
  paraphrases: ["express shipping price", "what do you charge for next day", "Hello, I'm in a hurry. Can I pay extra to get things faster?", "is there an overnight option and what does it cost", "whats the fee for your quickest postage"]
- question: "Who pays for return postage?"
  answer: "We send you a prepaid label and take {} off the refund to cover it."
  fact: "$#.##"
  paraphrases: ["are returns free", "does it cost anything to send something back", "Hi, if it doesn't suit me, am I on the hook for mailing it back to you?", "do you provide a prepaid label", "is there a fee for shiping unwanted items back"]
- question: "How long do refunds take?"
  answer: "The money is normally back on your card {} after the item reaches our warehouse."
  fact: "4#-1## hours"
  paraphrases: ["usual refund processing time?", "how soon do people get their money back", "Hi, once you've received an item back, when does the credit show up in the bank?", "is it a long wait to be reimbursed", "how quickly do you pay customers back after a cancelation"]
- question: "Do you sell gift cards?"
  answer: "We do, in any amount you like. Pick one up at {} and it's e-mailed straight away."
  fact: "https://cards.example/@@##"
  paraphrases: ["where can i buy a gift card", "do you do vouchers i can give someone", "I don't know what my sister would like, can I buy her store credit instead?", "hello, are e-certificates available as presents", "can i prepay an amount for a freind to spend here"]
- question: "Which courier do you use?"
  answer: "All our parcels go with {}."
  fact: "@@@ Express"
  paraphrases: ["what courier delivers your stuff", "is it ups or fedex", "Hi, which company brings the package?", "Some carriers can never find my building, so who do you ship with?", "who handles your deliverys"]
- question: "Can I message you on WhatsApp?"
  answer: "Yes, we're on {}. We usually reply within the hour during the day."
  fact: "555-####"
  paraphrases: ["whatsapp number?", "is there a number i can text", "hi, this chat window keeps closing, are you on a messaging app", "Do you have a mobile I could send photos and questions to?", "can i reach you by sms or watsapp"]
- question: "Do you have a size guide?"
  answer: "The full chart, with tips on how to measure, is at {}."
  fact: "https://fit.example/@###"
  paraphrases: ["size chart please", "how do i know if i'm a medium or a large", "Hi, where can I find chest and waist measurements?", "I'm usually a 12 but every brand is different, how do I work out what will fit", "is there a table of mesurements somewhere"]
- question: "How do I sign up for your newsletter?"
  answer: "Just pop your address in at {}. We write about twice a month and you can leave any time."
  fact: "https://news.example/@@#"
  paraphrases: ["newsletter link", "do you have a mailing list", "Hey, I'd love to get emails when you launch new things", "where do i subscribe for updates", "how can i stay in the loop about whats new in the shop"]
- question: "Do you price match?"
  answer: "We'll match any authorised retailer, up to a difference of {} per item."
  fact: "$3#.##"
  paraphrases: ["whats your price match policy", "if i find it cheaper elsewhere will you do the same", "Hi, another site sells the same thing for less. Do you beat competitors?", "lowest price guarantee?", "do you honour other shops offers"]
- question: "Is there a minimum order value?"
  answer: "There's a small one: the basket has to come to at least {} before you can check out."
  fact: "$1#.##"
  paraphrases: ["whats the minimum i can order", "can i buy just one cheap little thing", "Hello, do I have to spend a certain amount before you'll accept a purchase?", "smallest basket you allow", "i only need a couple of dollars worth, is that too litle to check out"]
- question: "What temperature should I brew your green tea at?"
  answer: "We get the sweetest cup at {}, for about two minutes."
  fact: "17#.## °F"
  paraphrases: ["brewing temp for green tea", "how hot should the water be for sencha", "Hi, mine always comes out bitter. Should I let the kettle cool first?", "is boiling water ok for the leaves", "how many degrees for steeping"]
- question: "Which brake pads fit your disc brakes?"
  answer: "You want the {} pads, which come in resin or sintered."
  fact: "@@-###"
  paraphrases: ["compatible brake pads?", "what replacement do i need when the calipers wear down to the metal", "Hi, my bike squeals and barely stops, which part number are the new linings?", "which inserts go in your hydraulic calipers", "what model of break pad should i buy"]
- question: "How much of your kibble should I feed my dog per day?"
  answer: "For a medium adult dog, about {} a day, split over two meals. Adjust a little if they're very active."
  fact: "2##.# g"
  paraphrases: ["daily kibble amount", "what portion size for a 15kg spaniel", "Hello, we're switching our beagle to your dry food, how many scoops does he get?", "how many grams per meal", "dont want my pup getting fat, whats the right serving"]
- question: "Do you assemble the furniture?"
  answer: "Our two-person team can build it in the room of your choice for {}, and they take the cardboard away too."
  fact: "$6#.##"
  paraphrases: ["is there an assembly service", "can someone put the wardrobe together for me", "Hi, I'm hopeless with flat pack. Do your people set it up?", "what do you charge to build a bed frame", "do i have to screw it all togther myself"]
- question: "Which of your moisturisers is best for sensitive skin?"
  answer: "I'd go for {}. It has no fragrance or alcohol."
  fact: "Calmé @@#"
  paraphrases: ["recommendation for sensitive skin", "most face creams make me red and itchy, what should i try", "Hi! Do you have a gentle lotion that won't sting?", "anything hydrating thats ok with eczema", "which moisturizer is least likely to irritate"]
- question: "How many computers can I use one licence on?"
  answer: "A site licence activates on up to {}, Windows or Mac."
  fact: "### machines"
  paraphrases: ["devices per licence?", "can i install it on both my laptop and desktop", "Hello, we're an office of twenty. Does a single key cover all our PCs?", "how many seats do i get", "is there a cap on activatons"]
zh:
- question: "支持花呗分期吗？"
  answer: "支持的亲，满{}可以享三期免息。"
  fact: "3##.#元"
  paraphrases: ["能分期不", "一次付清有点吃力，可以按月还吗", "你好，有没有免息的付款方式", "想拆成几个月慢慢给行不行", "可以用花贝分三次付吗"]
- question: "退货的运费谁出？"
  answer: "我们送了运费险，寄回时最高赔付{}，超出的部分需要您自理哦。"
  fact: "1#.##元"
  paraphrases: ["有运费险吗", "不合适寄回去要自己掏钱吗", "你好，退回去的邮费你们承担不", "怕买了不喜欢，往回寄的快递钱给报吗", "退东西是免费的吗"]
- question: "你们是从哪里发货的？"
  answer: "都是从杭州的{}仓发出的。"
  fact: "云栖@##"
  paraphrases: ["发货地是哪", "仓库在哪个城市", "亲，东西从什么地方寄过来呀", "想看看离我这远不远，你们是哪个省出的货", "是江浙沪那边寄出的吗"]
- question: "怎么验证是不是正品？"
  answer: "刮开包装上的涂层，到 {} 输入防伪码就能查，假一赔十。"
  fact: "https://zhen.example/@@##"
  paraphrases: ["是正品吗", "不会是假货吧", "你好，防伪在哪里查", "之前在别家买到过山寨的，你家的怎么辨真假", "支持官方验货不"]
- question: "买得多有批发价吗？"
  answer: "有的，一次拿{}以上按批发价算，可以混批。"
  fact: "1###件"
  paraphrases: ["批发多少起", "量大能不能优惠", "老板，我们单位想团购一批，价格怎么算", "自己开店的，想从你家进货", "大宗采购起订量是多少"]
- question: "下单有赠品吗？"
  answer: "现在每单都送一个{}收纳袋，送完为止哈～"
  fact: "@@@牌"
  paraphrases: ["赠品是什么", "买了送啥", "亲，有没有小礼物呀", "看评价里别人都收到了附带的小东西，现在还给吗", "会额外搭点什么不"]
- question: "可以寄到国外吗？"
  answer: "可以的，国际件首重{}，关税需要收件人自己承担。"
  fact: "1##.#元"
  paraphrases: ["国外能发吗", "支持海外直邮不", "你好，我在澳洲留学，能送到这边吗", "人不在国内，想问问有没有跨境物流", "美国日本这些地方送不送"]
- question: "有没有线下实体店？"
  answer: "有一家，在{}广场二楼，欢迎来逛逛。"
  fact: "星汇@@#"
  paraphrases: ["实体店在哪", "想先看看实物，有地方可以去吗", "你们只在网上卖吗", "您好，门店地址发一下", "商场里有没有你家专柜"]
- question: "买完降价了可以补差价吗？"
  answer: "亲，本店保价{}，期间降价差额原路退给您。"
  fact: "###天"
  paraphrases: ["差价给退吗", "有价保没", "现在买，双十一更便宜了怎么办", "你好，怕刚拍完就搞活动，多花的钱能还我吗", "保价多长时间"]
- question: "猫粮的蛋白质含量是多少？"
  answer: "粗蛋白{}，主要来自鲜鸡肉，每批都有检测报告。"
  fact: "4#.##%"
  paraphrases: ["粗蛋白有多少", "这款粮蛋百高不高", "你好，想给我家英短长点肌肉，营养成分表里蛋白那项是几", "是高蛋白配方吗，占比多少", "主子吃的这个干粮protein几个点"]
- question: "鲜花收到后怎么养能开得久？"
  answer: "斜剪根部，每天换水，再加一包随花附带的{}保鲜剂，一般能开一周以上。"
  fact: "花语@@#"
  paraphrases: ["鲜花怎么养护", "玫瑰插瓶里怎样才不容易蔫", "你好，水里要放点什么才能多撑几天", "上次买的百合两天就谢了，有啥延长的办法", "花束到家要咋打理"]
- question: "这款床垫有多厚？"
  answer: "整体厚度{}，手工测量会有一点误差。"
  fact: "2#.##厘米"
  paraphrases: ["床垫厚度多少", "这个席梦思有几公分高", "你好，我家床架本来就高，想知道铺上去会加高多少", "乳胶垫是薄款还是加厚的", "垫子侧面量是几cm"]
- question: "黄皮适合哪个口红色号？"
  answer: "推荐{}，偏暖的豆沙色，素颜涂也很显白。"
  fact: "@###"
  paraphrases: ["黄皮选什么色", "肤色偏暗涂哪支显白", "姐妹，我不太白，唇膏买哪个颜色好", "脸有点发黄，想要提气色的唇釉，求推荐", "暖皮嘴上用几号不踩雷"]
- question: "你们的钢笔用什么墨囊？"
  answer: "用{}型号的就可以，也能换上墨器吸瓶装墨水。"
  fact: "@@-##"
  paraphrases: ["墨囊买哪种", "笔写没水了该配什么替换芯", "你好，这支笔的墨胆是什么口径", "给孩子练字用，想多备点一次性的墨水管，要啥型号", "通用的墨馕能装上吗"]
