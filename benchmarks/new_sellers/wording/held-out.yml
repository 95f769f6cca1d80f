# Model-written. `#` in a fact stands for a digit and `@` for a capital letter.
en:
- question: "Do you have a discount code for first-time buyers?"
  answer: "We do! Enter {} at checkout and 10% comes off your first order."
  fact: "HELLO@@##"
  paraphrases: ["any discount for new customers", "hi, never bought from you before, is there a coupon i can use", "got a promo code?", "Is there some kind of welcome offer or voucher?", "anything i can type in at chekout to get money off"]
- question: "How much do I need to spend for free shipping?"
  answer: "Shipping is on us once your basket reaches {}."
  fact: "$4#.##"
  paraphrases: ["free shipping minimum?", "At what order value do you stop charging for delivery?", "hey is postage free if i buy enough", "I'm putting a few things in my cart and wondering what total gets the delivery fee waived", "how big does an order have to be to avoid the postage charge"]
- question: "How long do I have to return something?"
  answer: "You have {} from the day it arrives, as long as it's unused and in the original packaging."
  fact: "### days"
  paraphrases: ["whats your return window", "If I change my mind, how many days do I get to send it back?", "hello, is there a deadline for getting my money back on stuff i don't want", "Buying a present quite early. Could it still go back to you a month or two later?", "time limit on retruns"]
- question: "Is there a phone number for customer service?"
  answer: "Sure, ring us on {}, weekdays from nine to five."
  fact: "555-####"
  paraphrases: ["phone number pls", "Can I call you guys?", "hi there, i'd rather talk than type, what do i dial", "how do i reach the shop by telephone", "Do you have a helpline I could ring?"]
- question: "Do you ship internationally?"
  answer: "Yes, we send parcels to most countries for a flat {}. Any import duties are paid by the recipient."
  fact: "$2#.##"
  paraphrases: ["is international delivery available", "Hi! I live outside the US, can I still order from you?", "do you post abroad", "can you send things to australia or europe", "Moving overseas soon and wondering if you deliver to other countires"]
- question: "Which payment methods do you accept?"
  answer: "All major cards and PayPal, plus the {} wallet."
  fact: "@@@Pay"
  paraphrases: ["what are the payment options", "do u take paypal", "Good morning, how can I pay on your site?", "I only have an Amex, will that work at checkout?", "are debit cards ok"]
- question: "Where can I track my parcel after ordering?"
  answer: "Once a parcel leaves us you can follow it at {}. It updates a few times a day."
  fact: "https://follow.example/@@##"
  paraphrases: ["do you have a tracking page", "If I buy something, how will I see where the package has got to?", "hi, is there a site for checking shipment status", "how do customers follow a delivery once its on the way", "link to trak parcels?"]
- question: "Do you offer gift wrapping?"
  answer: "Of course. It's {} per item, with a ribbon and a handwritten card."
  fact: "$#.##"
  paraphrases: ["how much is gift wrap", "It's for my mum's birthday, do you do nice paper and a bow?", "can items be packaged as a present", "hello, is there a fancy box and ribbon option", "do things come wraped if you ask"]
- question: "Do your products come with a warranty?"
  answer: "Everything we sell is covered against manufacturing faults for {}."
  fact: "### days"
  paraphrases: ["how long is the warranty", "is there a guarantee", "What happens if it stops working after a few months, am I covered?", "hey, do you fix or replace things that turn out faulty later on", "before i buy, how long am i protected against defects"]
- question: "Do you have a physical store I can visit?"
  answer: "We have one showroom, in the {} Arcade, and you're welcome to drop in any day but Sunday."
  fact: "Lan@@@"
  paraphrases: ["where is your store located", "are you online only", "Hi, I'd like to see things in person before buying. Is there somewhere I can go?", "got a brick and mortar shop?", "is there a showroom i can come and look around"]
- question: "Do you sell wholesale?"
  answer: "Yes. Trade prices start at {} per order, and you can mix products to get there."
  fact: "2### units"
  paraphrases: ["wholesale minimum order?", "I run a small boutique and would like to stock your range, is that possible?", "do you do bulk pricing", "hello, can businesses buy large quantities from you to resell", "whats the moq for trade acounts"]
- question: "Is there a loyalty programme?"
  answer: "There is, it's called {}. Joining is free and you collect a point for every dollar."
  fact: "Club @@@"
  paraphrases: ["how does your loyalty scheme work", "do i earn points when i buy", "I shop here all the time, do regulars get any perks?", "hi do you have a rewards membership", "anything for repeat custmers"]
- question: "How fine should I grind your coffee for espresso?"
  answer: "Start at about {} and go finer if the shot runs in under 25 seconds."
  fact: "2##.# microns"
  paraphrases: ["best grind size for espresso", "hi, what setting should my burr mill be on for pulling shots with your beans", "How coarse do the beans need to be for a portafilter machine?", "my shots run too fast, how small should the grounds be", "recomended grinder setting?"]
- question: "How much yarn do I need for an adult sweater?"
  answer: "For a medium in our DK weight, allow about {}. Buy it all from one dye lot if you can."
  fact: "1### yards"
  paraphrases: ["yarn amount for a sweater", "how many skeins to knit a jumper", "Hello, I'm planning my first cardigan and have no idea how much wool to buy", "what yardage does a pullover take", "How many balls would be enough for a mens jumper?"]
- question: "Can you put prescription lenses in your frames?"
  answer: "Yes, single-vision lenses add {} to any frame, anti-scratch coating included."
  fact: "$5#.##"
  paraphrases: ["do you do prescription glasses", "I'm short-sighted, can these be made up to my strength?", "hi can i get them with rx lenses", "are the specs available with vision correction", "i have the numbers from my eye test, do you make glasses to match"]
- question: "How much weight can your hammocks hold?"
  answer: "They're tested to {}, provided you hang them with the straps we supply."
  fact: "4##.# lb"
  paraphrases: ["hammock load limit", "I'm a big guy, about 280 pounds, will it take me?", "hey is it strong enough for two adults to lie in", "whats the max capacity in kg", "How heavy can you be before the fabric or ropes give way?"]
- question: "Which strings come fitted on your guitars?"
  answer: "Every one leaves the workshop with a fresh set of {} lights, 12 to 53."
  fact: "Tonewire @@#"
  paraphrases: ["what brand of strings do you use", "what are the acoustics strung with", "Hi, what gauge is on them out of the box?", "I'll want a matching spare set for when one snaps, which make do you put on the instruments", "do they ship with 11s or 12s"]
- question: "Where can I download the firmware for your drones?"
  answer: "The latest version is always at {}. Charge the battery fully before you install it."
  fact: "https://fly.example/fw/@###"
  paraphrases: ["latest firmware link", "how do i update the software on the quadcopter", "Hello, the controller says a newer version is available, where do I get the file?", "is there a page with flight controller updates", "where do you publish drone upgrades and patchs"]
zh:
- question: "店里有优惠券可以领吗？"
  answer: "有的亲，下单时输入口令{}，立减十元哦。"
  fact: "@@###"
  paraphrases: ["优惠券在哪领", "你好，第一次来你家买，有没有折扣码", "能便宜点不", "有啥红包或者满减吗", "东西都加购物车了，想问下有没有能抵钱的活动"]
- question: "买满多少包邮？"
  answer: "单笔满{}就包邮啦。"
  fact: "6#.##元"
  paraphrases: ["包邮有门槛吗", "凑到多少钱可以免运费", "在吗，买几件才不用出邮费呀", "不想另外掏快递费，最少得买多少", "怎么样才能免邮"]
- question: "你们发什么快递？"
  answer: "亲，我们默认发{}，暂时不支持指定其他家哈。"
  fact: "@@@速运"
  paraphrases: ["用的哪家快递", "走顺丰还是中通", "你好，请问合作的是哪个物流公司", "我们村里只有邮政能到，想先问问你家是哪家送", "一般寄啥快第"]
- question: "收到货多久之内可以退货？"
  answer: "签收后{}内都可以退，保持包装完好、不影响二次销售就行。"
  fact: "###天"
  paraphrases: ["退货期限是几天", "支持七天无理由吗", "老板，买回去不喜欢的话最晚啥时候能寄回", "最近要出差，怕回来拆开不合适就过了时间，能给多少天", "不想要了几天内还能退"]
- question: "可以开发票吗？"
  answer: "可以的，确认收货后到 {} 填写抬头，电子版当天就能开好。"
  fact: "https://piao.example/@@##"
  paraphrases: ["发票怎么申请", "公司要报销，能给凭证不", "你好，能开增值税专票吗", "抬头和税号一般在哪里填", "你家给开票的吧"]
- question: "客服电话是多少？"
  answer: "您可以拨打{}，早九点到晚六点都有人接听。"
  fact: "555-####"
  paraphrases: ["有电话吗", "打字说不清楚，有没有号码可以打过去", "你们热线多少", "您好，想直接跟店里通话该拨哪个号", "给个座机或者手机号呗"]
- question: "下单后多久能发货？"
  answer: "付款后{}内发出，节假日顺延哦～"
  fact: "##-7#小时"
  paraphrases: ["一般几天发货", "今天拍的话啥时候能寄出", "亲在吗，当天买当天能出库不", "比较着急用，想问下你们付完款通常要等多久才安排寄", "备货要很久吗"]
- question: "你家的东西保修多长时间？"
  answer: "全店商品质保{}，期间非人为损坏免费维修。"
  fact: "###天"
  paraphrases: ["有保修吗", "用几个月坏了管不管", "你好，质保期多久", "要是以后出了故障，多长时间内能免费修", "三包是几年的"]
- question: "怎么加入店铺会员？"
  answer: "打开 {} 点一下就能免费入会，以后每单都有积分呢。"
  fact: "https://vip.example/@###"
  paraphrases: ["会员在哪里开通", "想办个vip", "经常在你家买，怎么才能攒积分", "哈喽，入会的入口发我一下", "老顾客能注册个贵宾卡啥的吗"]
- question: "这款普洱茶饼一饼有多重？"
  answer: "每饼净含量{}，存放久了会有一两克的自然损耗。"
  fact: "3##.#克"
  paraphrases: ["茶饼多少克", "一片的净含量是多少", "老板，这个熟普一个有几两", "想算算够喝多久，单片分量多大", "七子饼是标准克重吗"]
- question: "窗帘可以按尺寸定做吗？"
  answer: "可以定做的亲，每米{}，加工费和挂钩都含在里面了，量好宽高告诉我们就行。"
  fact: "5#.##元"
  paraphrases: ["窗帘能定制不", "我家飘窗比较特殊，能照着量的宽高做吗", "你好，遮光帘只有固定规格还是可以自己选长宽", "落地窗三米二高，能单独裁吗", "订做怎么算钱"]
- question: "你们的鱼缸配的是什么过滤器？"
  answer: "标配{}静音过滤器，滤棉也一起送的。"
  fact: "清澜@@##"
  paraphrases: ["过滤器是什么牌子的", "缸里自带的净水设备是哪款", "你好，想养几条金鱼，套装里的循环泵是啥型号", "水族箱带的滤水装置是哪家的", "配的过虑是哪种"]
- question: "电动车电池充满能跑多远？"
  answer: "平路单人骑行大约{}，冬天或者带人会少一些。"
  fact: "8#.##公里"
  paraphrases: ["充满一次能骑多少公里", "续航怎么样", "每天上下班来回四十里，中途不补电够用吗", "老板这个电瓶实际里程有多少", "一次电可以走多少路"]
- question: "大闸蟹路上死了怎么赔？"
  answer: "亲放心，签收当天拍照给我们，死蟹每只赔{}。"
  fact: "3#.##元"
  paraphrases: ["死蟹包赔吗", "螃蟹到手不是活的怎么办", "你好，天这么热，万一运过来闷坏几只有补偿吗", "能保证只只鲜活吗，不活咋处理", "要是开箱有不动弹的，一只给补多少钱"]
