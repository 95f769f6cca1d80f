# Model-written and model-labelled, without sight of the bot or its training phrases.
# Six-chat sellers, for tuning.
# `contains` is a substring of the right answer alone, or null where the seller has no answer.
- seller: spoke-and-chain
  language: en
  chats:
    - ["How much is a basic service?", "A standard service is £55 and covers brakes, gears and a safety check. Parts are extra."]
    - ["Do I need to book for a puncture?", "No, just walk in. We fix flats while you wait, usually in 20 minutes."]
    - ["When are you open?", "Tuesday to Saturday, 8:30 to 6. Closed Sunday and Monday."]
    - ["Do you work on e-bikes?", "We do Bosch and Shimano motors, but not home conversion kits."]
    - ["Can you collect my bike?", "We pick up and drop off within 4 miles for £10."]
    - ["Is the work guaranteed?", "Our labour is guaranteed for 60 days, so bring it back and we'll adjust it free."]
  questions:
    - {text: "what would a tune up set me back", contains: "£55"}
    - {text: "does the service price include parts", contains: "£55"}
    - {text: "tyre's gone flat on my way to work, can I just turn up", contains: "20 minutes"}
    - {text: "you in on mondays?", contains: "8:30"}
    - {text: "what time do you shut", contains: "8:30"}
    - {text: "I fitted a hub motor kit myself and it's cutting out, would you look at it", contains: "Bosch"}
    - {text: "No car and the thing's unrideable. Could someone come and get it", contains: "4 miles"}
    - {text: "do you do pickup", contains: "4 miles"}
    - {text: "gears slipping again 2 weeks after you did them, do i pay again", contains: "60 days"}
    - {text: "how much to respray a frame", contains: null}
    - {text: "do you sell second hand bikes", contains: null}
    - {text: "Can I borrow a bike while mine's in?", contains: null}
    - {text: "do you take amex", contains: null}
    - {text: "do you run maintenance classes", contains: null}
- seller: willow-vets
  language: en
  chats:
    - ["How much is a consultation?", "A 15-minute consultation is $62."]
    - ["What if my pet is ill at night?", "After hours, call Northside Animal Emergency on 555-0190."]
    - ["Should my dog fast before surgery?", "No food after 10 pm the night before an operation. Water is fine."]
    - ["Do you see rabbits?", "We treat dogs, cats, rabbits and guinea pigs, but not birds or reptiles."]
    - ["How do I get a repeat prescription?", "Request refills through the pet portal and allow two business days."]
    - ["Do you bill my insurer?", "You pay us on the day, and we send the claim form to your insurer so they reimburse you."]
  questions:
    - {text: "whats the fee just to have the vet look at my cat", contains: "$62"}
    - {text: "who do i ring at 3am if something goes wrong", contains: "555-0190"}
    - {text: "Is there emergency cover when you're closed?", contains: "555-0190"}
    - {text: "Bella's being spayed tomorrow, can she have breakfast", contains: "10 pm"}
    - {text: "can he drink before the anaesthetic", contains: "10 pm"}
    - {text: "my bearded dragon is off his food, can you see him", contains: "guinea pigs"}
    - {text: "nearly out of her thyroid tablets, how do i get more", contains: "pet portal"}
    - {text: "how long do refills take", contains: "pet portal"}
    - {text: "I have pet insurance, do I still need to pay upfront", contains: "claim form"}
    - {text: "how much does neutering cost", contains: null}
    - {text: "How long will she need the cone after surgery?", contains: null}
    - {text: "do you board dogs over the holidays", contains: null}
    - {text: "which insurer would you recommend", contains: null}
    - {text: "is there parking", contains: null}
- seller: crumb-bakehouse
  language: en
  chats:
    - ["How much notice for a birthday cake?", "Celebration cakes need five days' notice."]
    - ["Do you have gluten free?", "We bake a gluten-free brownie and a lemon loaf, but in a kitchen that handles wheat, so they aren't safe for coeliacs."]
    - ["Do you deliver?", "It's collection only, from 14 Mill Lane."]
    - ["What does an 8 inch cake cost?", "An 8-inch cake is £42 and serves 14. A 10-inch is £60 and serves 24."]
    - ["How do I keep the sourdough fresh?", "Keep it cut side down in a paper bag for up to four days, or slice and freeze it."]
    - ["Do I pay a deposit?", "We take half when you order and the rest when you collect."]
  questions:
    - {text: "party is this saturday, am I too late to order a cake", contains: "five days"}
    - {text: "how far ahead do i order", contains: "five days"}
    - {text: "my daughter is coeliac is there anything she can eat", contains: "lemon loaf"}
    - {text: "could you drop it at my office", contains: "Mill Lane"}
    - {text: "where do i pick up from", contains: "Mill Lane"}
    - {text: "what size would feed about 20 people", contains: "£42"}
    - {text: "cake prices?", contains: "£42"}
    - {text: "can your bread be frozen", contains: "paper bag"}
    - {text: "Do you need all the money up front?", contains: "take half"}
    - {text: "any vegan options", contains: null}
    - {text: "can you print a photo on the cake", contains: null}
    - {text: "How much are cupcakes by the dozen", contains: null}
    - {text: "what time do you open", contains: null}
    - {text: "do you sell sourdough starter", contains: null}
- seller: ledgerly
  language: en
  chats:
    - ["Is there a free trial?", "You get 21 days free, with no card needed."]
    - ["How much does it cost?", "Solo is $12 a month, and Team is $35 a month for up to five users."]
    - ["Can I export my data?", "Go to Settings > Data > Export for a CSV of all your invoices and clients."]
    - ["How do I cancel?", "Choose End plan under Billing. You keep access until the paid month is over."]
    - ["Does it work with Stripe?", "We connect to Stripe and GoCardless, from the Integrations tab."]
    - ["Can I put my logo on invoices?", "Upload a PNG under Templates, where you can also set the colours."]
  questions:
    - {text: "can I try it before paying", contains: "21 days"}
    - {text: "do i have to enter a credit card to test it out", contains: "21 days"}
    - {text: "theres 3 of us, what would we pay", contains: "$35"}
    - {text: "My accountant wants all the invoices in a spreadsheet", contains: "CSV"}
    - {text: "how to download everything", contains: "CSV"}
    - {text: "dont want it renewing next month", contains: "End plan"}
    - {text: "If I unsubscribe today am I locked out straight away?", contains: "End plan"}
    - {text: "which payment processors can i hook up", contains: "GoCardless"}
    - {text: "want the invoices to match our branding", contains: "PNG"}
    - {text: "can I import my clients from quickbooks", contains: null}
    - {text: "is there a nonprofit discount", contains: null}
    - {text: "Where are your servers located?", contains: null}
    - {text: "does it do payroll", contains: null}
    - {text: "can invoices be in multiple currencies", contains: null}
- seller: harbour-view-bnb
  language: en
  chats:
    - ["What time is check-in?", "Check-in is from 3 pm, and check-out is by 10:30."]
    - ["Can we bring our dog?", "Dogs are welcome in the two garden rooms, for £15 a stay."]
    - ["Is breakfast included?", "Yes, a cooked breakfast is included, served from 7:30 to 9."]
    - ["Is there parking?", "We have no car park, but we lend you a permit for Quay Street."]
    - ["What if we need to cancel?", "Cancel up to a week before arrival for nothing. After that we charge the first night."]
    - ["Do you have a lift?", "There's no lift, but room 1 is on the ground floor with a walk-in shower."]
  questions:
    - {text: "when do we have to be out of the room", contains: "3 pm"}
    - {text: "our train gets in at 1, will the room be ready", contains: "3 pm"}
    - {text: "are you pet friendly", contains: "garden rooms"}
    - {text: "do we pay extra to eat in the morning", contains: "cooked breakfast"}
    - {text: "what times brekkie", contains: "cooked breakfast"}
    - {text: "We're driving down, where do we leave the car?", contains: "Quay Street"}
    - {text: "plans are a bit shaky, would we lose money if we pulled out", contains: "first night"}
    - {text: "cancelation policy?", contains: "first night"}
    - {text: "My mum can't manage stairs, would she be ok", contains: "ground floor"}
    - {text: "do you do evening meals", contains: null}
    - {text: "is there wifi", contains: null}
    - {text: "can you put a cot in the room", contains: null}
    - {text: "Is there an EV charger nearby?", contains: null}
    - {text: "how much is a double in august", contains: null}
- seller: greenlight-driving
  language: en
  chats:
    - ["How much are lessons?", "Lessons are £36 an hour, or £340 for a block of ten."]
    - ["Do you teach automatic?", "We teach in manual cars only."]
    - ["Can you pick me up from college?", "We collect from home, work or college anywhere in the LS postcodes."]
    - ["What if I can't make a lesson?", "Give 48 hours' notice to move a lesson, or it's charged in full."]
    - ["Can I use your car for my test?", "Yes, the car for test day is £90, with a warm-up hour."]
    - ["What do I need for my first lesson?", "Bring your provisional licence, and glasses if you wear them."]
  questions:
    - {text: "is it cheaper if i buy a bunch at once", contains: "£340"}
    - {text: "hourly rate?", contains: "£340"}
    - {text: "I really don't want to deal with a clutch, is that an option", contains: "manual cars"}
    - {text: "does the instructor come to my house", contains: "LS postcodes"}
    - {text: "what areas do you cover", contains: "LS postcodes"}
    - {text: "something's come up tomorrow, will I still be charged", contains: "48 hours"}
    - {text: "dont have my own vehicle for the practical, can i borrow the instructors", contains: "£90"}
    - {text: "Starting Thursday, anything I should have with me?", contains: "provisional"}
    - {text: "do i need a licence before I begin", contains: "provisional"}
    - {text: "whats your pass rate", contains: null}
    - {text: "do you have female instructors", contains: null}
    - {text: "can you help me prepare for the theory test", contains: null}
    - {text: "How many lessons will I need?", contains: null}
    - {text: "do you sell gift vouchers", contains: null}
- seller: brightside-cleaning
  language: en
  chats:
    - ["What do you charge?", "Regular cleaning is $38 an hour, with a two-hour minimum."]
    - ["Do you bring supplies?", "We bring all products and cloths, but use your vacuum and mop."]
    - ["Do I have to be home?", "No. Most clients leave a key or a lockbox code."]
    - ["Are you insured?", "We carry $2 million of liability cover, which includes breakages."]
    - ["Do you clean ovens?", "Inside the oven is a $45 add-on, and inside the fridge is $25."]
    - ["Will I get the same cleaner?", "Weekly and fortnightly clients keep the same cleaner, except during holidays."]
  questions:
    - {text: "could I book just one hour", contains: "$38"}
    - {text: "what r your rates", contains: "$38"}
    - {text: "do i need to buy any sprays or anything", contains: "vacuum"}
    - {text: "I'm at the office all day, how would the cleaner get in", contains: "lockbox"}
    - {text: "can i go out while they clean", contains: "lockbox"}
    - {text: "what happens if my vase gets smashed", contains: "$2 million"}
    - {text: "fridge is disgusting, can you do that too", contains: "$45"}
    - {text: "I don't want a different stranger every time", contains: "same cleaner"}
    - {text: "is it always one person who comes", contains: "same cleaner"}
    - {text: "do you shampoo carpets", contains: null}
    - {text: "Are your products safe for cats?", contains: null}
    - {text: "should I tip", contains: null}
    - {text: "do your staff get background checks", contains: null}
    - {text: "can you come on a sunday", contains: null}
- seller: summit-climbing
  language: en
  chats:
    - ["How much is entry?", "A day pass is $19, and monthly membership is $72."]
    - ["Can I rent shoes?", "Shoes rent for $5 and a harness for $4."]
    - ["Can kids climb?", "Children from age 5 can climb, with one adult supervising every two kids."]
    - ["I've never climbed. Is there a class?", "Our Intro to Ropes class runs Wednesdays at 7 pm and takes 90 minutes."]
    - ["Can I pause my membership?", "You can freeze it for up to three months a year by e-mailing the desk."]
    - ["How often do the routes change?", "We reset one wall every Monday, so everything is new in six weeks."]
  questions:
    - {text: "price for a one off visit", contains: "$72"}
    - {text: "how much to join", contains: "$72"}
    - {text: "I don't own any gear, is that a problem", contains: "harness"}
    - {text: "is my 4 year old too young", contains: "age 5"}
    - {text: "Can I drop my two boys off and leave?", contains: "age 5"}
    - {text: "total beginner, can someone teach me", contains: "Intro to Ropes"}
    - {text: "broke my wrist and cant climb for 8 weeks, do I have to keep paying", contains: "freeze"}
    - {text: "when do new problems go up", contains: "every Monday"}
    - {text: "done all the routes lol, when's the next reset", contains: "every Monday"}
    - {text: "are there showers", contains: null}
    - {text: "do you resole climbing shoes", contains: null}
    - {text: "Do you host birthday parties?", contains: null}
    - {text: "how high is the tallest wall", contains: null}
    - {text: "what time do you close tonight", contains: null}
- seller: inkwell-print
  language: en
  chats:
    - ["What file type do you need?", "Send a PDF in CMYK at 300 dpi, with 3 mm of bleed."]
    - ["How long does printing take?", "Most jobs are ready three working days after you approve them."]
    - ["Is there a minimum order?", "The smallest run is 50 copies."]
    - ["Can you design it for me?", "Our designer can lay it out for £30 an hour."]
    - ["Can I see a proof first?", "We e-mail a digital proof free, and a printed one is £8."]
    - ["Do you have recycled paper?", "Yes, we stock 100% recycled uncoated in 120 and 350 gsm."]
  questions:
    - {text: "is a jpg ok for the artwork", contains: "CMYK"}
    - {text: "how much bleed", contains: "CMYK"}
    - {text: "whats the turnaround on flyers", contains: "three working days"}
    - {text: "Need leaflets for an event in two weeks, will they be done in time", contains: "three working days"}
    - {text: "can i get just 10", contains: "50 copies"}
    - {text: "I've only got the text and a rough idea, no artwork", contains: "£30"}
    - {text: "want to check a physical copy before you run the lot", contains: "digital proof"}
    - {text: "do i get to see it before it prints", contains: "digital proof"}
    - {text: "any eco friendly stock", contains: "350 gsm"}
    - {text: "do you print t shirts", contains: null}
    - {text: "how much for 500 business cards", contains: null}
    - {text: "can you do gold foil", contains: null}
    - {text: "Do you deliver to Ireland?", contains: null}
    - {text: "do you keep my files for reorders", contains: null}
- seller: stowaway-storage
  language: en
  chats:
    - ["When can I get to my unit?", "The gate opens with your PIN from 6 am to 10 pm, every day."]
    - ["How much is a small unit?", "A 5x5 is $49 a month, and a 10x10 is $119."]
    - ["What can't I store?", "No food, fuel, fireworks, plants or animals."]
    - ["How do I move out?", "Give us 14 days' notice, sweep the unit and take your lock."]
    - ["Is it secure?", "Every unit has its own alarm, and cameras record all corridors."]
    - ["What if I pay late?", "After five days there is a $20 late fee, and we lock the unit until it's paid."]
  questions:
    - {text: "can I grab something at midnight", contains: "6 am"}
    - {text: "is there access on sundays", contains: "6 am"}
    - {text: "monthly rent for a ten by ten?", contains: "$119"}
    - {text: "Is it ok to keep a can of gas for the mower in there", contains: "fireworks"}
    - {text: "anything banned?", contains: "fireworks"}
    - {text: "won't need the space after March, what do I have to do", contains: "14 days"}
    - {text: "worried about break ins", contains: "own alarm"}
    - {text: "do you have cctv", contains: "own alarm"}
    - {text: "paycheck is delayed so rent will be a week behind, what happens", contains: "$20"}
    - {text: "are the units climate controlled", contains: null}
    - {text: "do you have a van I can borrow", contains: null}
    - {text: "Do I need my own insurance?", contains: null}
    - {text: "do you sell boxes and tape", contains: null}
    - {text: "can I get parcels delivered to my unit", contains: null}
- seller: mara-photo
  language: en
  chats:
    - ["What do you charge for weddings?", "Full-day wedding coverage is €1,900, and a half day is €1,100."]
    - ["When do we get the photos?", "Your online gallery is ready six weeks after the day."]
    - ["Do you travel?", "Travel within 80 km of Cork is included. Further away it's 50 cents a km."]
    - ["Can we have the raw files?", "I don't hand over RAW files, only finished high-resolution JPEGs."]
    - ["How do we book?", "A signed contract and a €300 retainer hold your date."]
    - ["What if you're ill on the day?", "A trusted colleague shoots in my place, at no extra cost."]
  questions:
    - {text: "we only need you for about 4 hours, how much", contains: "€1,900"}
    - {text: "prices pls", contains: "€1,900"}
    - {text: "how long does editing take", contains: "six weeks"}
    - {text: "venue is up in Galway, would you come that far", contains: "80 km"}
    - {text: "is mileage extra", contains: "80 km"}
    - {text: "my fiance likes to edit, could we get the unedited originals", contains: "JPEGs"}
    - {text: "We'd love to go ahead! what's the next step", contains: "€300"}
    - {text: "how much is the deposit", contains: "€300"}
    - {text: "do you have a backup if you cant make it", contains: "trusted colleague"}
    - {text: "do you shoot video too", contains: null}
    - {text: "how much is a printed album", contains: null}
    - {text: "Will you post our pictures on Instagram?", contains: null}
    - {text: "do we need to feed you on the day", contains: null}
    - {text: "do you do newborn shoots", contains: null}
- seller: yunshan-tea
  language: zh
  chats:
    - ["绿茶怎么保存？", "绿茶请密封后放冰箱冷藏，保质期 18 个月。"]
    - ["用多少度的水泡？", "建议用 85 度的水，3 克茶泡 2 分钟。"]
    - ["有试喝装吗？", "有 9.9 元的品鉴装，含五种茶各一泡。"]
    - ["茶叶是哪里产的？", "都来自安徽黄山的自家茶园，海拔 800 米。"]
    - ["新茶什么时候上？", "明前新茶每年 3 月 25 日前后开售。"]
    - ["拆开了还能退吗？", "食品拆封后不退，未拆封的 7 天内可退。"]
  questions:
    - {text: "开封了喝不完放哪里好", contains: "冷藏"}
    - {text: "茶叶能放多久不过期", contains: "冷藏"}
    - {text: "直接用开水冲行不行", contains: "85 度"}
    - {text: "一杯放多少茶叶合适", contains: "85 度"}
    - {text: "怕不合口味，能先少买点尝尝吗", contains: "品鉴装"}
    - {text: "产地是哪儿", contains: "黄山"}
    - {text: "今年的春茶啥时候能买到", contains: "3 月 25"}
    - {text: "想等头采，要等到几月", contains: "3 月 25"}
    - {text: "喝了一泡不喜欢可以退不", contains: "未拆封"}
    - {text: "有农残检测报告吗", contains: null}
    - {text: "孕妇可以喝绿茶吗", contains: null}
    - {text: "卖不卖茶具", contains: null}
    - {text: "可以去茶园参观吗", contains: null}
    - {text: "能开发票吗", contains: null}
- seller: xiaoyu-swim
  language: zh
  chats:
    - ["几岁可以学游泳？", "满 4 周岁就可以报名，成人班也有。"]
    - ["课程多少钱？", "小班课 12 节 1680 元，一对一每节 260 元。"]
    - ["水温多少？", "泳池常年恒温 30 度。"]
    - ["请假了能补课吗？", "提前一天请假可以补课，每期最多补 3 次。"]
    - ["要带什么？", "请自带泳衣、泳帽和拖鞋，浮板和浴巾由我们提供。"]
    - ["家长能进去看吗？", "家长可以在二楼休息区隔着玻璃观看，不能进池边。"]
  questions:
    - {text: "我家娃三岁半能学吗", contains: "4 周岁"}
    - {text: "大人可以学不", contains: "4 周岁"}
    - {text: "私教怎么收费", contains: "1680"}
    - {text: "学费多少", contains: "1680"}
    - {text: "冬天下水会不会冷", contains: "恒温"}
    - {text: "孩子明天有事来不了，这节课就作废了吗", contains: "补 3 次"}
    - {text: "第一次去需要准备啥", contains: "浮板"}
    - {text: "毛巾要自己拿吗", contains: "浮板"}
    - {text: "上课的时候我能在旁边陪着吗", contains: "二楼"}
    - {text: "池水多久换一次", contains: null}
    - {text: "教练有资格证吗", contains: null}
    - {text: "门口好停车吗", contains: null}
    - {text: "没学会可以退费吗", contains: null}
    - {text: "泳池有多深", contains: null}
- seller: umzug-brandt
  language: de
  chats:
    - ["Was kostet ein Umzug?", "Zwei Packer mit Lkw kosten 95 Euro pro Stunde."]
    - ["Bekomme ich Kartons bei Ihnen?", "Wir verleihen Kartons für 1,50 Euro das Stück und holen sie danach wieder ab."]
    - ["Kümmern Sie sich ums Halteverbot?", "Ja, wir beantragen die Halteverbotszone und stellen die Schilder auf. Dafür brauchen wir 14 Tage Vorlauf."]
    - ["Bauen Sie Möbel auf?", "Schränke und Betten bauen wir ab und wieder auf, Küchen leider nicht."]
    - ["Sind meine Sachen versichert?", "Wir haften bis 620 Euro je Kubikmeter. Schäden melden Sie bitte am nächsten Tag."]
    - ["Kann ich den Termin verschieben?", "Bis sieben Tage vorher verschieben wir kostenlos, danach für 120 Euro."]
  questions:
    - {text: "wie hoch ist euer stundensatz", contains: "95 Euro"}
    - {text: "Mit welchen Kosten muss ich ungefähr rechnen", contains: "95 Euro"}
    - {text: "hab nichts zum einpacken, habt ihr kisten", contains: "1,50"}
    - {text: "Vor unserem Haus ist immer alles zugeparkt, wo soll der Laster hin?", contains: "Schilder"}
    - {text: "montiert ihr auch die einbauküche", contains: "Schränke und Betten"}
    - {text: "Muss ich den Kleiderschrank selbst zerlegen?", contains: "Schränke und Betten"}
    - {text: "was ist wenn beim tragen was kaputt geht", contains: "620 Euro"}
    - {text: "Die Schlüsselübergabe verzögert sich, geht auch ein späteres Datum", contains: "sieben Tage"}
    - {text: "kostet umbuchen was", contains: "sieben Tage"}
    - {text: "Transportieren Sie auch Klaviere?", contains: null}
    - {text: "kann ich möbel bei euch einlagern", contains: null}
    - {text: "Streichen Sie die alte Wohnung auch", contains: null}
    - {text: "kann man mit karte zahlen", contains: null}
    - {text: "entsorgt ihr auch sperrmüll", contains: null}
