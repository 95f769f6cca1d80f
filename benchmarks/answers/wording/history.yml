# Model-written and model-labelled, without sight of the bot or its training phrases.
# Further sellers, for fitting and not for scoring.
- seller: clearview-opticians
  language: en
  answers:
    - answer: "An eye test is £28 and takes half an hour."
      questions: ["how much is a sight test", "What do you charge to check my eyes?", "how long will the eye exam take", "eye test price pls"]
    - answer: "A contact lens fitting is £40, with a week of trial lenses."
      questions: ["I want to switch to contacts, how do I start", "can i try lenses before buying", "cost of a contact lens appointment?", "never worn contacts, do you fit them"]
    - answer: "New glasses are ready in 7 to 10 days."
      questions: ["when will my specs be ready", "How long to make up a pair?", "going away in 2 weeks, would I have the glasses by then", "whats the wait after I choose frames"]
    - answer: "We can put new lenses in your own frames, from £55."
      questions: ["can i keep my old frames", "do you reglaze", "Love my current pair but the prescription changed", "how much for just lenses"]
    - answer: "Adjustments and new screws or nose pads are free. Just drop in."
      questions: ["glasses keep sliding down my nose", "a screw fell out, can you fix it", "Do you charge to straighten a bent arm?", "need new nosepads"]
    - answer: "We accept prescriptions from any optician if they're under two years old."
      questions: ["had my test somewhere else, can I buy from you", "is a prescription from last year ok", "Do I need to be retested if I bring my own script?", "do you take outside prescriptions"]
    - answer: "If you can't get on with varifocals in 30 days, we swap them for two single-vision pairs."
      questions: ["these varifocals make me dizzy", "what if i cant adapt to progressives", "Is there a trial period on varifocals?", "nervous about multifocals, can I change my mind"]
    - answer: "Children under 16 get free tests and a free pair of glasses."
      questions: ["do kids pay", "my 7 year old is squinting, what would it cost", "Are children's glasses free?", "is it free for a teenager of 14"]
- seller: rapid-plumb
  language: en
  answers:
    - answer: "Our weekday call-out is $85, which covers the first half hour."
      questions: ["whats the call out fee", "How much just to come and look on a Tuesday?", "is there a minimum charge", "what do you charge for a normal visit"]
    - answer: "Nights and weekends we take emergencies only, at $170 an hour."
      questions: ["can someone come at 2am", "sunday rates?", "Do you have an out of hours service", "how much is an emergency visit at night"]
    - answer: "Turn off the main valve, usually by the meter, and open the cold taps."
      questions: ["pipe burst what do i do right now", "how do I shut the water off", "Water is pouring through the ceiling!", "wheres the stopcock normally"]
    - answer: "A new tank water heater is $1,400 to $1,900 installed."
      questions: ["cost to replace a water heater", "My hot water tank is 18 years old, what would a new one run", "do you install water heaters", "quote for new hot water tank"]
    - answer: "A yearly water heater flush and check is $120."
      questions: ["do you service water heaters", "how much to flush the tank", "Heater rumbles, I think it needs descaling", "annual maintenance price for the heater?"]
    - answer: "We clear blocked drains for a flat $150, camera check included."
      questions: ["kitchen sink wont drain", "how much to unclog a toilet", "Do you snake drains?", "shower's backing up, can you sort it"]
    - answer: "We serve Dayton and anywhere within 25 miles."
      questions: ["what area do you cover", "I'm 15 miles outside Dayton, too far?", "how far do you travel", "do you come out to the suburbs"]
    - answer: "Pay the plumber by card or check when the job is done."
      questions: ["can i pay by card", "Do I pay before or after?", "are checks ok", "how does payment work"]
- seller: regal-picturehouse
  language: en
  answers:
    - answer: "Adult tickets are £11, and all seats are £6 on Mondays."
      questions: ["how much is a ticket", "is there a cheap day", "What would two adults cost?", "ticket prices"]
    - answer: "Membership is £45 a year, with four free tickets and 10% off at the bar."
      questions: ["what do members get", "we come a lot, is there an annual scheme", "how much to become a member", "Is joining worth it?"]
    - answer: "Tickets can be swapped for another showing up to two hours before, but not refunded."
      questions: ["booked the wrong night", "can i get a refund on my seats", "Babysitter cancelled, can we go tomorrow instead?", "how do I change my showing"]
    - answer: "The film starts 15 minutes after the listed time."
      questions: ["how long are the trailers", "running ten mins late will i miss the start", "When does the actual movie begin?", "are there loads of adverts first"]
    - answer: "Subtitled showings are on Tuesday evenings and Sunday mornings."
      questions: ["do you show films with captions", "I'm hard of hearing, which screenings suit", "when are subtitles on", "any captioned showings at the weekend"]
    - answer: "Both screens are step-free, with three wheelchair spaces each."
      questions: ["is there disabled access", "dad uses a wheelchair, can he get in", "Are there stairs?", "how many wheelchair spots"]
    - answer: "You may bring cold snacks, but no hot food or alcohol."
      questions: ["can i bring my own sweets", "is outside food allowed", "Could we take a pizza in?", "ok to bring a bottle of wine"]
    - answer: "Screen 2 can be hired for £300 for three hours."
      questions: ["can I rent a screen", "private screening for a birthday?", "how much to book the whole room", "Our company wants to show a film to staff"]
- seller: hartley-tax
  language: en
  answers:
    - answer: "A personal tax return is £180, fixed."
      questions: ["how much to do my self assessment", "fee for an individual return?", "I just need my own taxes filed, what's the cost", "is personal tax a fixed price"]
    - answer: "Limited company accounts start at £750 a year."
      questions: ["what do you charge a ltd", "price for year end company accounts", "I've just incorporated, what would you cost", "do you do corporate accounts"]
    - answer: "Monthly bookkeeping is £25 an hour."
      questions: ["can you keep my books", "bookeeping rates", "I'm drowning in receipts each month, can someone take it over", "do you do monthly reconciliations"]
    - answer: "Send your P60, bank interest statements and a list of expenses."
      questions: ["what paperwork do you need", "which documents should I gather", "Do you need my P60?", "what do i have to give you for the return"]
    - answer: "Get your records to us by 30 November to be sure of filing on time."
      questions: ["whats your cutoff for documents", "how late can I leave it", "When do you need everything by?", "is december too late to send my stuff"]
    - answer: "Upload files to our secure portal. Please don't e-mail them."
      questions: ["how do I send you documents", "can i email my statements", "Where do I upload?", "whats the safest way to get files to you"]
    - answer: "We write to your old accountant and handle the switch for free."
      questions: ["how do I move from my current accountant", "is changing firms a hassle", "Do I have to tell my previous guy myself?", "any fee to transfer to you"]
    - answer: "The first 30-minute meeting is free, in person or by video."
      questions: ["can we have a chat before I commit", "is the initial consult free", "Could I meet you on zoom first?", "do you charge for an intro call"]
- seller: fern-hollow-camping
  language: en
  answers:
    - answer: "A tent pitch is £22 a night for two people."
      questions: ["how much to camp", "price for a couple with a small tent", "What's the nightly rate for tents?", "tent pitch cost"]
    - answer: "Campervan pitches with electric hook-up are £32 a night."
      questions: ["do you take motorhomes", "is there electric for our van", "How much for a camper?", "price with EHU"]
    - answer: "Fires are allowed in raised pits only. We rent them for £5 with logs."
      questions: ["can we have a campfire", "do you hire fire pits", "Kids want to toast marshmallows, allowed?", "can i light a fire on the ground"]
    - answer: "Quiet hours are 10:30 pm to 7 am, with no amplified music at any time."
      questions: ["is there a noise curfew", "can we bring a speaker", "Will it be peaceful at night?", "what time do we have to keep it down"]
    - answer: "Hot showers are free and open all day and night."
      questions: ["do the showers need coins", "is there hot water to wash", "What time does the shower block close?", "are there showers on site"]
    - answer: "Arrive between 1 and 8 pm. The gate is locked after that."
      questions: ["earliest we can turn up?", "wont get there til 10pm is that ok", "What time is arrival", "when does the gate shut"]
    - answer: "Please leave your pitch by 11 am, or pay £6 to stay until 4."
      questions: ["when do we need to be packed up", "can we stay later on the last day", "Departure time?", "is late checkout possible"]
    - answer: "The nearest pub is the Plough, ten minutes' walk along the river."
      questions: ["anywhere for a pint nearby", "can we walk to a pub", "How far is the local?", "wheres the closest pub"]
- seller: keynote-piano
  language: en
  answers:
    - answer: "Lessons are $35 for 30 minutes or $60 for an hour."
      questions: ["what are your rates", "how much is a half hour lesson", "Cost of weekly piano lessons?", "price per hour"]
    - answer: "Children can start at six, once they read a little."
      questions: ["whats the youngest you teach", "is my 4yo ready", "Best age to begin?", "do you take first graders"]
    - answer: "About a third of my students are adults, many of them beginners."
      questions: ["am I too old at 52", "do you teach grown ups", "Retired and never played a note, would you take me?", "is it only for kids"]
    - answer: "A keyboard with 88 weighted keys is enough for home."
      questions: ["do we need a real piano", "what keyboard should i buy", "Is a digital one ok to practise on?", "we've no instrument yet, what's needed"]
    - answer: "Beginners should practise 15 minutes a day, five days a week."
      questions: ["how much practice is expected", "how often should she play at home", "Is once a week enough practising?", "daily practice time for a beginner"]
    - answer: "Missed lessons can be made up within the month if you tell me the day before."
      questions: ["he's got a school trip, can we reschedule", "do i lose the lesson if I miss it", "Do you do makeups?", "cant come next tuesday"]
    - answer: "To stop lessons, give one month's notice."
      questions: ["how do we quit", "my daughter doesn't want to continue", "Notice period for ending lessons?", "are we locked in for the year"]
    - answer: "Recitals are in June and December, and are optional."
      questions: ["do students perform", "when is the next concert", "She's shy, does she have to play in public?", "is there an end of year show"]
- seller: oak-and-iron-furniture
  language: en
  answers:
    - answer: "Tables are made to order and take eight weeks."
      questions: ["whats the lead time", "how long until I'd get a table", "Ordering in October, here by Christmas?", "are tables ready made or is there a wait"]
    - answer: "We can build any length up to 3 metres, at no design charge."
      questions: ["can you do a custom size", "need it 10cm shorter than listed", "What's the longest table you make?", "is made to measure extra"]
    - answer: "Two people deliver to your room and assemble it, for £60."
      questions: ["do you carry it upstairs", "how much is delivery", "Will I have to put it together?", "is it kerbside only"]
    - answer: "We'll take your old furniture to a charity for £25."
      questions: ["can you remove my old table", "do you haul away", "What do I do with the one it's replacing?", "disposal service?"]
    - answer: "Rub in hardwax oil twice a year, and wipe spills promptly."
      questions: ["how do i maintain the top", "does it need oiling", "What should I treat the wood with?", "routine care tips"]
    - answer: "Sand light scratches or rings with 240 grit, then re-oil the spot."
      questions: ["hot mug left a white ring", "kid scratched the surface, fixable?", "How do I get a mark out", "can scuffs be sanded"]
    - answer: "Wood samples are free, up to three per address."
      questions: ["can I see the finish first", "do you send samples", "Not sure if walnut will match my floor", "how many swatches can i get"]
    - answer: "All our timber is FSC-certified oak, ash or walnut from Britain."
      questions: ["where's the wood from", "is it sustainable", "Which timbers do you use?", "is the oak FSC"]
- seller: skyway-shuttle
  language: en
  answers:
    - answer: "A shared ride to the airport is $24 a person."
      questions: ["how much is the shuttle", "fare for one to the airport?", "Cheapest way to ride with you", "price per seat in the shared van"]
    - answer: "A private van for up to seven is $110."
      questions: ["can we have the van to ourselves", "family of 6, private transfer cost?", "I don't want to share with strangers", "how much for a whole vehicle"]
    - answer: "We track your flight and wait at no charge if it's delayed."
      questions: ["what if my plane is late", "will the driver leave if we land behind schedule", "Flight pushed back 2 hours, do I need to tell you?", "is there a waiting fee for delays"]
    - answer: "Meet your driver at Door 4 in arrivals, by the green sign."
      questions: ["where do i find you at the airport", "just landed, where to go", "Pickup point at the terminal?", "how will I spot the driver"]
    - answer: "Two suitcases each are free. Extra bags, skis or bikes are $8."
      questions: ["luggage allowance?", "can i bring skis", "I have three big bags, is that ok", "do you charge for suitcases"]
    - answer: "Child seats are free if you ask when booking."
      questions: ["do you have car seats", "travelling with a toddler, do i bring her seat", "Is a booster extra?", "need an infant seat"]
    - answer: "We collect you three hours before a domestic flight and four before an international one."
      questions: ["what time will you pick me up", "flight's at 9am, when should I be ready", "How early do you come?", "pickup time for an overseas flight"]
    - answer: "Cancel 12 hours ahead for a full refund."
      questions: ["trip's off, can I get my money back", "cancellation terms", "How late can I cancel?", "is the booking refundable"]
- seller: field-box
  language: en
  answers:
    - answer: "A small veg box is £14 and feeds two. A large is £22 and feeds four."
      questions: ["box prices?", "which size for a family of 4", "How much is the small one", "theres only two of us, what should we get"]
    - answer: "We deliver north of the river on Tuesdays and south on Fridays."
      questions: ["what day do you come", "when's delivery for the south side", "Which weekday would my box arrive?", "do you deliver fridays"]
    - answer: "You can list up to three dislikes, and we'll swap them."
      questions: ["I hate beetroot", "can i choose what's left out", "Are substitutions possible?", "please no more celery"]
    - answer: "Skip a week in your account by Sunday midnight."
      questions: ["going on holiday, can i pause", "how do I miss one delivery", "Deadline to skip?", "still got loads left, dont need next weeks"]
    - answer: "Leave empty boxes on your step, and we'll reuse them."
      questions: ["what do i do with the old boxes", "do you take packaging back", "Got a pile of your crates here", "is the cardboard reused"]
    - answer: "Everything is certified organic by the Soil Association."
      questions: ["is it organic", "do you spray pesticides", "Who certifies your produce?", "is the veg chemical free"]
    - answer: "Add six free-range eggs for £2.60 or a fruit bag for £5."
      questions: ["do you sell eggs", "can I get fruit too", "Any add ons?", "id like some apples with my veg"]
    - answer: "If anything arrives spoiled, tell us within two days and we'll credit it."
      questions: ["tomatoes were mouldy", "lettuce came slimy, what now", "Do you refund bad produce?", "half the potatoes are rotten"]
- seller: copper-kettle-catering
  language: en
  answers:
    - answer: "Buffets are $28 a head, and plated dinners $52."
      questions: ["cost per person?", "how much for a sit down meal", "Budgeting for a buffet for 60", "whats your pricing"]
    - answer: "We cater for 25 to 300 guests."
      questions: ["is there a minimum headcount", "would you do a dinner for 12", "Can you handle 250 people?", "biggest event you take"]
    - answer: "Final numbers are due ten days before the event."
      questions: ["when do you need the guest count", "RSVPs are still trickling in, how long have I got", "Can I add people the week before?", "deadline for headcount"]
    - answer: "Tastings are $40 for two, credited if you book."
      questions: ["can we try the food first", "is the tasting free", "We'd like to sample the menu", "how much is a tasting"]
    - answer: "We make vegan, halal and gluten-free plates at no extra cost."
      questions: ["some guests are vegan", "is halal available", "Do special diets cost more?", "can you do gluten free"]
    - answer: "Servers are $30 an hour each. We suggest one per 20 guests."
      questions: ["do you provide waitstaff", "how many servers would we need", "Is staff included?", "hourly cost for waiters"]
    - answer: "China, glasses and linens rent for $7 a guest."
      questions: ["do you bring plates and cutlery", "need tablecloths too", "Can we hire glassware?", "how much for real dishes instead of paper"]
    - answer: "We don't supply alcohol, but we'll pour yours with no corkage."
      questions: ["can you provide wine", "is there a corkage fee", "Can we bring our own beer?", "do you sell booze"]
- seller: westgate-library
  language: en
  answers:
    - answer: "You can borrow 15 items for three weeks."
      questions: ["how many books can i take out", "loan period?", "How long can I keep a novel", "is there a borrowing limit"]
    - answer: "Renew online up to twice, unless someone has reserved the item."
      questions: ["not finished my book, can I extend", "how do i renew", "Why won't it let me renew?", "how many renewals do I get"]
    - answer: "Overdue items cost 20p a day, up to £5."
      questions: ["whats the late fine", "book is a week overdue, what do I owe", "Is there a cap on fines?", "do you charge for late returns"]
    - answer: "For a lost book, pay its cover price or bring a new copy."
      questions: ["left a library book on the train", "cant find the book anywhere", "What if I lose one?", "can I replace a missing book myself"]
    - answer: "Joining is free with proof of address."
      questions: ["how do i get a card", "does membership cost anything", "What do I bring to sign up?", "new in town and want to join"]
    - answer: "Printing is 10p a page, or 50p in colour."
      questions: ["can I print there", "how much is colour printing", "Need to print a boarding pass", "price per page"]
    - answer: "Study rooms can be booked for two hours a day at the desk."
      questions: ["is there a private room to work in", "how do I reserve a study space", "Need somewhere for a group project", "how long can we have a room"]
    - answer: "When we're closed, use the drop box by the side door."
      questions: ["can i return books at night", "where's the book drop", "I work during your opening hours, how do I bring things back", "returning on a bank holiday?"]
- seller: halo-hair
  language: en
  answers:
    - answer: "A cut and blow-dry is £46."
      questions: ["how much is a haircut", "price for a trim and blowdry", "What do you charge for a cut?", "just want a few inches off, cost"]
    - answer: "Highlights start at £95 and take about three hours."
      questions: ["how much are foils", "how long do highlights take", "Thinking of some blonde streaks, price?", "half head highlights cost"]
    - answer: "You need a patch test 48 hours before any colour."
      questions: ["do I need a skin test", "can i get it dyed today as a new client", "Is an allergy test required?", "when should I come for the patch test"]
    - answer: "If you're more than 15 minutes late, we may have to rebook you."
      questions: ["running behind, will you still see me", "bus is late sorry", "How late is too late?", "is there a grace period"]
    - answer: "No-shows and same-day cancellations are charged half price."
      questions: ["what if I cancel on the day", "forgot my appointment, do I owe you", "Is there a no show fee?", "need to cancel this afternoon, will I pay"]
    - answer: "Priya specialises in curly and afro hair."
      questions: ["anyone good with curls", "do you cut 4c hair", "Who should I book for textured hair?", "last salon ruined my ringlets, got a specialist"]
    - answer: "Bridal hair is £180, including a trial, and we come to you."
      questions: ["do you do weddings", "can a stylist come to the venue", "Getting married in May, how much for an updo?", "is a bridal trial included"]
    - answer: "Not happy? Come back within a week and we'll adjust it free."
      questions: ["my fringe is uneven", "colour came out too dark, can you fix it", "What if I don't like the result?", "do you charge for corrections"]
- seller: kangyue-checkup
  language: zh
  answers:
    - answer: "基础体检套餐 399 元，含血常规、B 超和心电图。"
      questions: ["体检多少钱", "最便宜的套餐有哪些项目", "想做个常规检查什么价", "基础套餐含B超吗"]
    - answer: "入职体检 120 元，当天下午出结果。"
      questions: ["入职体检怎么收费", "新公司要体检证明，当天能拿吗", "找工作用的体检做不做", "入职检查多久出"]
    - answer: "体检前一晚 10 点后禁食，早上不要吃早饭。"
      questions: ["需要空腹吗", "早上能吃点东西再去不", "前一天几点以后不能吃", "明天体检今晚能吃夜宵吗"]
    - answer: "普通体检报告 5 个工作日后在公众号查看。"
      questions: ["报告几天出来", "结果在哪里查", "上周做的套餐怎么看结果", "有电子版报告吗"]
    - answer: "每周三下午有医生免费解读报告。"
      questions: ["报告看不懂能问谁", "有几项指标偏高想咨询下", "解读要收费吗", "有医生给讲讲结果吗"]
    - answer: "请提前两天在公众号预约，不接受现场排号。"
      questions: ["要预约吗", "直接过去行不行", "怎么约时间", "得提前几天订"]
    - answer: "孕期和备孕期间不能做胸片和 CT，请提前告知。"
      questions: ["怀孕了能拍胸片吗", "正在备孕有啥项目不能做", "孕妇体检要注意什么", "可能怀上了CT还能做吗"]
    - answer: "20 人以上的团检打八折。"
      questions: ["公司组织体检有优惠吗", "团体多少人起", "我们单位五十个人能打折不", "员工团检怎么算"]
- seller: shunda-aircon
  language: zh
  answers:
    - answer: "挂机清洗每台 99 元，柜机 139 元。"
      questions: ["洗空调多少钱", "柜机清洗什么价", "空调吹出来有霉味想洗一下", "两台挂机清洗怎么收费"]
    - answer: "加氟每台 180 元起，按压力计费。"
      questions: ["加氟多少钱", "师傅说缺雪种，补一下啥价", "制冷剂怎么收费", "加冷媒贵不贵"]
    - answer: "移机 300 元，含拆和装，加长铜管另算。"
      questions: ["搬家空调要挪过去多少钱", "拆装一台什么价", "移机包含铜管吗", "想把空调换到另一个房间"]
    - answer: "上门检测费 30 元，维修的话就免收。"
      questions: ["上门费多少", "只看不修要钱吗", "检查一下收费不", "修了还收检测费吗"]
    - answer: "市区一般下单后两小时内上门。"
      questions: ["师傅多久能到", "今天能来吗热死了", "最快什么时候上门", "下单后要等很久吗"]
    - answer: "维修过的部位保修半年。"
      questions: ["修完有保修吗", "上个月修的又坏了还收钱吗", "质保多长时间", "同样的毛病再犯怎么办"]
    - answer: "四楼以上室外作业加收 80 元高空费。"
      questions: ["住十楼要加钱吗", "高空费怎么算", "外机挂在高层外墙有额外费用吗", "几楼开始收高空作业费"]
    - answer: "家用空调各品牌都修，中央空调不修。"
      questions: ["格力的能修吗", "中央空调修不修", "你们修哪些牌子", "进口品牌的挂机可以修吗"]
- seller: bodega-los-olmos
  language: es
  answers:
    - answer: "La visita con cata de tres vinos cuesta 18 euros y dura hora y media."
      questions: ["cuánto vale la visita", "¿Cuánto dura el recorrido?", "la entrada incluye cata?", "precio por persona para ver la bodega"]
    - answer: "Hay visitas de martes a domingo, a las 11 y a las 17."
      questions: ["a qué hora son las visitas", "¿Se puede ir un lunes?", "hay pase por la tarde", "queremos ir el domingo, qué horarios hay"]
    - answer: "Los menores entran gratis y toman mosto."
      questions: ["pueden ir niños", "¿Mi hijo de 8 años paga?", "vamos con dos peques, hay problema", "qué beben los menores"]
    - answer: "La visita en inglés es los sábados a las 13."
      questions: ["hacen tours en inglés", "Mis suegros no hablan español", "cuándo hay guía en ingles", "¿la visita es solo en castellano?"]
    - answer: "Enviamos a la península por 7 euros, gratis desde 12 botellas."
      questions: ["mandan vino a casa", "¿Cuánto cuesta el envío a Madrid?", "a partir de cuántas botellas no pago portes", "gastos de envio"]
    - answer: "Si llega una botella rota o con sabor a corcho, la reponemos."
      questions: ["me llegó una botella rota", "el vino sabe a corcho qué hago", "¿Y si se rompe en el transporte?", "la caja venía chorreando"]
    - answer: "El crianza se sirve a 16 grados, abierto media hora antes."
      questions: ["a qué temperatura se toma el crianza", "¿Hay que dejarlo respirar?", "cómo sirvo el tinto", "lo abro mucho antes de cenar?"]
    - answer: "El crianza aguanta seis años, tumbado y a oscuras."
      questions: ["cuánto tiempo puedo guardarlo", "¿Cómo conservo las botellas?", "tengo un crianza de hace cuatro años, estará bueno", "se guarda de pie o tumbado"]
- seller: ski-les-cimes
  language: fr
  answers:
    - answer: "Le pack skis, chaussures et bâtons coûte 29 euros par jour."
      questions: ["combien pour louer des skis", "Quel est le tarif à la journée en ski ?", "les chaussures sont comprises avec les skis?", "prix du pack ski complet"]
    - answer: "Le snowboard avec boots coûte 33 euros par jour."
      questions: ["vous louez des snowboards", "C'est combien pour une planche ?", "tarif snow et boots", "mon fils veut essayer le snow, quel prix"]
    - answer: "Le casque est gratuit pour les enfants et coûte 4 euros pour les adultes."
      questions: ["le casque est inclus?", "Faut-il apporter un casque pour ma fille ?", "prix location casque", "vous prêtez des casques"]
    - answer: "Vous pouvez retirer le matériel la veille dès 17 h, sans supplément."
      questions: ["on peut passer le soir d'avant", "Quand récupérer les skis ?", "on arrive vendredi soir pour skier samedi, retrait possible", "prendre le matos la veille c'est payant"]
    - answer: "L'assurance casse et vol coûte 3 euros par jour."
      questions: ["et si on me vole les skis", "Vous proposez une assurance ?", "je paie quoi si je casse un ski", "combien coute la garantie vol"]
    - answer: "Vous pouvez changer de taille ou de modèle à tout moment, gratuitement."
      questions: ["les chaussures me font mal, je peux changer", "Si les skis sont trop longs ?", "échange possible en cours de semaine", "je voudrais tester un autre modèle"]
    - answer: "Si toutes les remontées ferment, la journée est remboursée."
      questions: ["et s'il n'y a pas de neige et que la station ferme", "Remboursez-vous en cas de tempête ?", "remontées fermées aujourd'hui, je paie quand même", "domaine fermé pour vent, on fait quoi"]
    - answer: "Le fartage et l'affûtage de vos skis coûtent 25 euros, prêts le lendemain."
      questions: ["vous entretenez les skis perso", "Combien pour un fartage ?", "mes carres n'accrochent plus", "délai pour un affutage"]
