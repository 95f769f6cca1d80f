# Model-written and model-labelled, without sight of the bot or its training phrases.
# Six-chat sellers. Held out: score it, do not read it.
# `contains` is a substring of the right answer alone, or null where the seller has no answer.
- seller: petal-and-stem
  language: en
  chats:
    - ["Can you deliver today?", "Order by 1 pm for same-day delivery in town, for $9."]
    - ["How do I make them last?", "Trim the stems at an angle and change the water every two days."]
    - ["Are any flowers unsafe for cats?", "Lilies and tulips are toxic to cats. Ask for our pet-safe bouquet."]
    - ["Do you do subscriptions?", "A fresh bunch every week or every month is $32 each time, and you can stop when you like."]
    - ["What if nobody is home?", "The driver leaves them in a shady spot and texts the recipient."]
    - ["Do you do funeral flowers?", "We make wreaths and casket sprays from $110, with two days' notice."]
  questions:
    - {text: "forgot our anniversary!! can flowers get there this afternoon", contains: "1 pm"}
    - {text: "whats the delivery fee", contains: "1 pm"}
    - {text: "tips to stop the roses drooping", contains: "Trim the stems"}
    - {text: "She has a kitten that chews everything, what should I avoid", contains: "pet-safe"}
    - {text: "I'd like my nan to get flowers regularly", contains: "$32"}
    - {text: "is there a monthly plan", contains: "$32"}
    - {text: "he might be at work when you come, what then", contains: "shady spot"}
    - {text: "My uncle passed and we need something for the service on Friday", contains: "$110"}
    - {text: "how much is a wreath", contains: "$110"}
    - {text: "does it come with a vase", contains: null}
    - {text: "do you do bridal bouquets", contains: null}
    - {text: "Are your flowers locally grown?", contains: null}
    - {text: "can I send them anonymously", contains: null}
    - {text: "do you run arranging workshops", contains: null}
- seller: oakfield-dental
  language: en
  chats:
    - ["Are you taking new patients?", "Yes, private patients only. Register with the form at oakfield.example/join."]
    - ["How much is a check-up?", "An examination is £58, including any X-rays."]
    - ["I have bad toothache, can I be seen?", "Ring at 8 am for one of our same-day emergency slots."]
    - ["Do you do whitening?", "Home whitening with custom trays is £295 and takes about two weeks."]
    - ["I'm scared of the dentist.", "We offer longer appointments and gas sedation for nervous patients."]
    - ["Can I pay monthly?", "Treatment over £500 can be spread over 12 months, interest free."]
  questions:
    - {text: "just moved here, how do i sign up with you", contains: "oakfield.example/join"}
    - {text: "can I join as an NHS patient", contains: "oakfield.example/join"}
    - {text: "what do you charge for a routine exam", contains: "£58"}
    - {text: "cracked a molar and its agony, anything today", contains: "emergency slots"}
    - {text: "how do urgent appointments work", contains: "emergency slots"}
    - {text: "teeth are stained from coffee, can you make them brighter", contains: "£295"}
    - {text: "Haven't been in ten years because I panic in the chair", contains: "gas sedation"}
    - {text: "can i be sedated", contains: "gas sedation"}
    - {text: "cant afford a big bill in one go, any finance", contains: "interest free"}
    - {text: "how much is a filling", contains: null}
    - {text: "do you fit braces", contains: null}
    - {text: "Is there a fee for missed appointments?", contains: null}
    - {text: "is whitening safe when pregnant", contains: null}
    - {text: "is there a car park", contains: null}
- seller: fixly-phones
  language: en
  chats:
    - ["How much is a new iPhone screen?", "iPhone screens run from $89 to $229, depending on the model."]
    - ["How long does a repair take?", "Most repairs are done in 45 minutes."]
    - ["Will I lose my photos?", "Repairs don't erase anything, but we suggest a backup first."]
    - ["My phone got wet.", "Switch it off, don't charge it, and bring it in for a $35 ultrasonic clean."]
    - ["Is there a warranty?", "Our parts are covered for six months, except for new drops."]
    - ["Can I mail it in?", "Yes, request a prepaid mailer at fixly.example/post."]
  questions:
    - {text: "dropped my iphone 13 and the glass is shattered, cost?", contains: "$229"}
    - {text: "can you do it on my lunch break", contains: "45 minutes"}
    - {text: "how long will i be without my phone", contains: "45 minutes"}
    - {text: "does my data get wiped", contains: "backup"}
    - {text: "it went in the toilet, help", contains: "ultrasonic"}
    - {text: "can you save a water damaged phone", contains: "ultrasonic"}
    - {text: "the screen you put in 3 weeks ago is flickering, am I covered", contains: "six months"}
    - {text: "I live two hours from you, can i send it", contains: "prepaid mailer"}
    - {text: "do you do repairs by post", contains: "prepaid mailer"}
    - {text: "how much for a samsung battery", contains: null}
    - {text: "do you buy old phones", contains: null}
    - {text: "Can you unlock it from my carrier?", contains: null}
    - {text: "do you fix laptops", contains: null}
    - {text: "are the screens genuine apple", contains: null}
- seller: little-acorns
  language: en
  chats:
    - ["What ages do you take?", "We take children from 9 months until they start school."]
    - ["What are the fees?", "A full day is £64, and a morning or afternoon is £36."]
    - ["Do you provide food?", "Our cook makes a hot lunch and two snacks daily, all included."]
    - ["What if my child is sick?", "Keep them home until 48 hours after the last vomiting, diarrhoea or fever."]
    - ["What if I'm late collecting?", "After 6 pm we charge £10 for every 15 minutes."]
    - ["Can we look around?", "Tours are on Thursdays at 10. Just call to put your name down."]
  questions:
    - {text: "my son will be 6 months when I go back to work, could he come", contains: "9 months"}
    - {text: "is 3 too old to start", contains: "9 months"}
    - {text: "how much for half days", contains: "£64"}
    - {text: "do I need to send a packed lunch", contains: "hot lunch"}
    - {text: "are meals extra", contains: "hot lunch"}
    - {text: "She threw up last night but seems fine now, ok to bring her in?", contains: "48 hours"}
    - {text: "stuck in traffic, is there a penalty for late pickup", contains: "every 15 minutes"}
    - {text: "we'd like to see the place before deciding", contains: "Thursdays"}
    - {text: "do you have open days", contains: "Thursdays"}
    - {text: "is there a sibling discount", contains: null}
    - {text: "what's your staff to child ratio", contains: null}
    - {text: "Do you supply nappies?", contains: null}
    - {text: "are you open over christmas", contains: null}
    - {text: "how long is the waiting list", contains: null}
- seller: riverbend-kayaks
  language: en
  chats:
    - ["How much is a kayak?", "Singles are $25 and tandems $40, for two hours."]
    - ["Do I need to be able to swim?", "Yes, everyone must be able to swim 50 meters, even with a life jacket."]
    - ["What if it rains?", "We go out in rain. For lightning or high water we cancel and refund you."]
    - ["Where do we meet?", "At the red boathouse under Alder Bridge, 20 minutes before your slot."]
    - ["Can I leave my things somewhere?", "Lockers are free, and we lend dry bags for phones."]
    - ["When is your season?", "We run from April 15 to the end of October."]
  questions:
    - {text: "price for a 2 person boat", contains: "$40"}
    - {text: "what's it cost to rent", contains: "$40"}
    - {text: "my husband is a non swimmer, can he still go", contains: "50 meters"}
    - {text: "forecast shows storms saturday, do we lose our money", contains: "lightning"}
    - {text: "do you still run in bad weather", contains: "lightning"}
    - {text: "how early should we show up and where", contains: "Alder Bridge"}
    - {text: "what do i do with my keys and wallet", contains: "dry bags"}
    - {text: "dont want my phone getting soaked", contains: "dry bags"}
    - {text: "are you operating in november", contains: "April 15"}
    - {text: "can my dog ride along", contains: null}
    - {text: "is there a weight limit", contains: null}
    - {text: "Do you rent paddleboards?", contains: null}
    - {text: "am I allowed to fish from the kayak", contains: null}
    - {text: "anywhere to get lunch nearby", contains: null}
- seller: northline-broadband
  language: en
  chats:
    - ["How fast is it?", "Our plans are 150, 500 and 900 Mbps, the same up and down."]
    - ["How long is the contract?", "The minimum term is 18 months, and leaving early costs £10 for each month left."]
    - ["How do I change my wifi password?", "Open 192.168.1.1, sign in with the details on the router, and choose Wireless."]
    - ["What happens at installation?", "An engineer drills one small hole for the fibre. It takes about two hours, and an adult must be in."]
    - ["I'm moving house.", "Tell us three weeks ahead and we'll transfer your service free, if we cover the new address."]
    - ["When is my bill taken?", "We collect by direct debit on the 5th of each month."]
  questions:
    - {text: "what upload speeds do you offer", contains: "900 Mbps"}
    - {text: "how long am I tied in for", contains: "18 months"}
    - {text: "is there an exit fee", contains: "18 months"}
    - {text: "neighbour knows my wifi key and I want a new one", contains: "192.168.1.1"}
    - {text: "does someone need to be home when you fit it", contains: "one small hole"}
    - {text: "will there be any drilling", contains: "one small hole"}
    - {text: "can i take the broadband with me to my new flat", contains: "three weeks"}
    - {text: "what date does the money come out", contains: "direct debit"}
    - {text: "how do payments get made", contains: "direct debit"}
    - {text: "can I get a static IP", contains: null}
    - {text: "do you do TV packages", contains: null}
    - {text: "can i keep my landline number", contains: null}
    - {text: "How much is the 500 plan?", contains: null}
    - {text: "how do I set up parental controls", contains: null}
- seller: black-heron-tattoo
  language: en
  chats:
    - ["What do you charge?", "It's $140 an hour, with a shop minimum of $80."]
    - ["How old do I have to be?", "18 or over with photo ID. We make no exceptions for parental consent."]
    - ["How do I look after it?", "Wash it twice a day, use unscented lotion, and stay out of pools and sun for three weeks."]
    - ["Do you take walk-ins?", "Walk-ins are on Fridays from noon. Other days are by appointment."]
    - ["Can you cover an old tattoo?", "Jo does our cover-ups. Send a clear daylight photo of the old piece."]
    - ["Are touch-ups free?", "One touch-up is free within the first year."]
  questions:
    - {text: "how much for something tiny on my wrist", contains: "$140"}
    - {text: "im 17 but my mom says its ok", contains: "photo ID"}
    - {text: "Is there an age limit?", contains: "photo ID"}
    - {text: "when can i go swimming after", contains: "unscented"}
    - {text: "what cream should I put on it", contains: "unscented"}
    - {text: "can I just show up without booking", contains: "Fridays"}
    - {text: "got my ex's name on my arm and want it hidden under something", contains: "Jo does"}
    - {text: "It's healed a bit patchy, do I pay to get it gone over", contains: "first year"}
    - {text: "some lines faded after 3 months, will you redo them", contains: "first year"}
    - {text: "do you do piercings", contains: null}
    - {text: "is your ink vegan", contains: null}
    - {text: "can I use numbing cream beforehand", contains: null}
    - {text: "Can I bring a friend", contains: null}
    - {text: "do you take apprentices", contains: null}
- seller: paws-on-the-go
  language: en
  chats:
    - ["How much is a walk?", "A group walk is £14 for an hour, and a solo walk is £20."]
    - ["How many dogs go together?", "Never more than four dogs at a time."]
    - ["Do you let them off the lead?", "Only with your written consent, and after a recall test."]
    - ["Do you work weekends?", "We walk Monday to Friday only, between 9 and 4."]
    - ["Does my dog need vaccinations?", "Dogs must be up to date on boosters, including kennel cough."]
    - ["How will I know how it went?", "You get photos and a GPS map on WhatsApp after every walk."]
  questions:
    - {text: "what do you charge to take him out on his own", contains: "£14"}
    - {text: "prices?", contains: "£14"}
    - {text: "how big are the groups", contains: "four dogs"}
    - {text: "will she get to run free", contains: "recall test"}
    - {text: "He bolts after squirrels so I don't want him loose, is that ok", contains: "recall test"}
    - {text: "need someone this saturday", contains: "Monday to Friday"}
    - {text: "which jabs do you require", contains: "kennel cough"}
    - {text: "do you send updates", contains: "GPS map"}
    - {text: "can i see where you took him", contains: "GPS map"}
    - {text: "do you do overnight sitting", contains: null}
    - {text: "can you feed my cat too", contains: null}
    - {text: "Are you insured?", contains: null}
    - {text: "will you towel him off if he's muddy", contains: null}
    - {text: "do you take unneutered males", contains: null}
- seller: second-spin-records
  language: en
  chats:
    - ["Do you buy records?", "We buy collections on Wednesdays, for cash or 30% more in store credit."]
    - ["What does VG+ mean?", "We use Goldmine grading. VG+ has light marks and little surface noise, and NM is almost perfect."]
    - ["How do you pack them?", "Discs travel outside their sleeves, in stiff mailers with corner guards."]
    - ["Can you hold one for me?", "We hold records behind the counter for 72 hours."]
    - ["Can you order something in?", "We can special-order any new title still in print, usually in ten days."]
    - ["Do you clean records?", "We machine-clean records for $2 each, with a new inner sleeve."]
  questions:
    - {text: "inherited 200 LPs from my dad, would you be interested", contains: "Wednesdays"}
    - {text: "can I trade in vinyl", contains: "Wednesdays"}
    - {text: "how do you rate condition", contains: "Goldmine"}
    - {text: "Last place I ordered from it arrived bent. How are yours protected in the mail", contains: "corner guards"}
    - {text: "could you put it aside til payday on friday", contains: "72 hours"}
    - {text: "can i reserve an album", contains: "72 hours"}
    - {text: "you dont have the album I want, can you get it", contains: "special-order"}
    - {text: "my old LPs are dusty and crackly, can you wash them", contains: "$2 each"}
    - {text: "how much is cleaning", contains: "$2 each"}
    - {text: "do you repair turntables", contains: null}
    - {text: "do you ship to japan", contains: null}
    - {text: "Are you doing Record Store Day?", contains: null}
    - {text: "can my band play in the shop", contains: null}
    - {text: "do you sell cassettes", contains: null}
- seller: lantern-escape
  language: en
  chats:
    - ["How many people can play?", "Each room takes 2 to 6 players."]
    - ["How long does it last?", "You get 60 minutes in the room. Allow 90 with the briefing."]
    - ["Is it scary?", "The Crypt has jump scares. The Observatory and The Heist aren't frightening at all."]
    - ["Are we really locked in?", "No, the door is never locked and you can step out whenever you like."]
    - ["What does it cost?", "It's £24 a head, or £19 on weekdays before 5."]
    - ["What if we get stuck?", "Your games master watches and gives as many hints as you ask for."]
  questions:
    - {text: "theres 8 of us, can we all go in together", contains: "2 to 6"}
    - {text: "can I do it alone", contains: "2 to 6"}
    - {text: "booking dinner after, how much time should we leave", contains: "60 minutes"}
    - {text: "my friend hates horror, which room should we pick", contains: "jump scares"}
    - {text: "I get claustrophobic, can I leave if I need to", contains: "never locked"}
    - {text: "what if someone needs the loo halfway", contains: "never locked"}
    - {text: "is it cheaper midweek", contains: "£24"}
    - {text: "how much per person", contains: "£24"}
    - {text: "we're rubbish at puzzles, do we get any help", contains: "hints"}
    - {text: "is it wheelchair accessible", contains: null}
    - {text: "can we bring drinks", contains: null}
    - {text: "Can the game be played in French?", contains: null}
    - {text: "what's the fastest anyone has escaped", contains: null}
    - {text: "can I move my booking to another day", contains: null}
- seller: sunward-solar
  language: en
  chats:
    - ["What does a system cost?", "A typical 6 kW system is $15,500 installed, before incentives."]
    - ["How long does it take to install?", "The roof work takes two days, after about five weeks for permits."]
    - ["Will I have power in an outage?", "Only with a battery. Panels alone shut off when the grid is down."]
    - ["What's the warranty?", "Panels are warranted for 25 years, and the inverter for 12."]
    - ["Do they need cleaning?", "Rain does most of it. Hose them from the ground once a year."]
    - ["Can you install on any roof?", "We install on shingle, metal and flat roofs, but not on slate or wood shake."]
  questions:
    - {text: "ballpark price for panels on an average house", contains: "$15,500"}
    - {text: "if I sign now when would it be up", contains: "five weeks"}
    - {text: "how many days will the crew be here", contains: "five weeks"}
    - {text: "do the lights stay on in a blackout", contains: "grid is down"}
    - {text: "inverter dies in year 8, who pays", contains: "25 years"}
    - {text: "how long are they guaranteed", contains: "25 years"}
    - {text: "is there much upkeep", contains: "Hose them"}
    - {text: "ours is an old slate roof, is that a problem", contains: "wood shake"}
    - {text: "will it work on a flat roof", contains: "wood shake"}
    - {text: "do you offer financing", contains: null}
    - {text: "how much does the battery cost", contains: null}
    - {text: "Do you install EV chargers?", contains: null}
    - {text: "can I sell extra power back to the utility", contains: null}
    - {text: "will it raise my property tax", contains: null}
- seller: anxin-car
  language: zh
  chats:
    - ["租车需要什么证件？", "需要身份证和驾照，驾龄满一年。"]
    - ["押金多少？", "押金 3000 元，还车后 15 天退回，芝麻分 650 以上可免。"]
    - ["可以异地还车吗？", "省内门店都可以还，加收 200 元调度费。"]
    - ["有里程限制吗？", "每天含 300 公里，超出每公里 1 元。"]
    - ["油费怎么算？", "满油取车，满油归还，不足的按市价补。"]
    - ["出了事故怎么办？", "先报警，再打 400-555-0177，保险免赔额是 1500 元。"]
  questions:
    - {text: "刚拿本三个月能租吗", contains: "驾龄"}
    - {text: "取车要带啥", contains: "驾龄"}
    - {text: "可以免押吗", contains: "3000"}
    - {text: "压的钱什么时候退我", contains: "3000"}
    - {text: "在昆明取，开到大理还行不行", contains: "调度费"}
    - {text: "一天随便跑多远都行吗", contains: "300 公里"}
    - {text: "还车前要把油加满吗", contains: "满油"}
    - {text: "路上蹭了别人的车该找谁", contains: "免赔额"}
    - {text: "撞了的话我自己要赔多少", contains: "免赔额"}
    - {text: "有儿童座椅吗", contains: null}
    - {text: "可以配司机吗", contains: null}
    - {text: "违章了怎么处理", contains: null}
    - {text: "有没有七座车", contains: null}
    - {text: "车上能带宠物吗", contains: null}
- seller: jiejing-laundry
  language: zh
  chats:
    - ["洗羽绒服多少钱？", "羽绒服短款 45 元，长款 60 元。"]
    - ["几天能取？", "普通衣物 3 天可取，加急当天可取。"]
    - ["能上门取衣服吗？", "三公里内免费上门取送，在小程序预约。"]
    - ["洗坏了怎么赔？", "洗坏或丢失按洗衣费的 20 倍赔偿。"]
    - ["办卡有优惠吗？", "充 500 送 80，各分店通用。"]
    - ["油渍能洗掉吗？", "新沾的油渍大多能去除，陈年污渍不保证。"]
  questions:
    - {text: "到膝盖的羽绒服洗一件啥价", contains: "45 元"}
    - {text: "羽绒服怎么收费", contains: "45 元"}
    - {text: "明天面试要穿，今天送去来得及吗", contains: "3 天"}
    - {text: "没空去店里，你们能来家里拿吗", contains: "三公里"}
    - {text: "洗好了给送回来不", contains: "三公里"}
    - {text: "衣服要是给我弄丢了怎么办", contains: "20 倍"}
    - {text: "经常来洗，储值划算吗", contains: "充 500"}
    - {text: "会员卡别的店能用吗", contains: "充 500"}
    - {text: "吃火锅溅了一身油还有救吗", contains: "陈年"}
    - {text: "洗鞋多少钱", contains: null}
    - {text: "能换拉链吗", contains: null}
    - {text: "晚上几点关门", contains: null}
    - {text: "窗帘可以洗吗", contains: null}
    - {text: "卡里的余额能退吗", contains: null}
- seller: sprachhaus-lindner
  language: de
  chats:
    - ["Was kostet ein Kurs?", "Ein Abendkurs mit zehn Terminen kostet 240 Euro, das Lehrbuch kommt dazu."]
    - ["Welches Niveau passt zu mir?", "Machen Sie unseren kostenlosen Einstufungstest auf der Website, er dauert 20 Minuten."]
    - ["Wie groß sind die Gruppen?", "In einer Gruppe lernen höchstens acht Personen."]
    - ["Geht das auch online?", "Ja, alle Kurse laufen auch live über Zoom."]
    - ["Welche Sprachen bieten Sie an?", "Wir unterrichten nur Englisch, Spanisch, Italienisch und Polnisch."]
    - ["Bekomme ich ein Zertifikat?", "Bei 80 Prozent Anwesenheit erhalten Sie eine Teilnahmebescheinigung."]
  questions:
    - {text: "wie teuer ist der abendkurs", contains: "240 Euro"}
    - {text: "Ist das Buch im Preis drin?", contains: "240 Euro"}
    - {text: "Hatte vor Jahren Spanisch in der Schule und weiß nicht, wo ich einsteigen soll", contains: "Einstufungstest"}
    - {text: "wie viele leute sitzen in so nem kurs", contains: "acht Personen"}
    - {text: "kann ich von zuhause teilnehmen", contains: "Zoom"}
    - {text: "Ich wohne weit weg, muss ich vor Ort sein?", contains: "Zoom"}
    - {text: "habt ihr italienisch", contains: "Polnisch"}
    - {text: "brauche einen nachweis für meinen chef", contains: "80 Prozent"}
    - {text: "Kriegt man am Ende was Schriftliches", contains: "80 Prozent"}
    - {text: "Sind die Lehrer Muttersprachler?", contains: null}
    - {text: "kann ich in raten zahlen", contains: null}
    - {text: "Wann fängt der nächste Kurs an", contains: null}
    - {text: "gibt es parkplätze", contains: null}
    - {text: "übersetzen Sie auch Urkunden", contains: null}
