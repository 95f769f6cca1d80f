# Opening messages for the demo shop. Model-written and model-labelled. For tuning.

fernwood:
  off_topic: |
    how do I boil an egg
    who is Taylor Swift?
    recommend a good book
    what's 17 times 23
    my wifi keeps dropping
    how tall is Everest
    I want to book a flight to Rome
    what's the best phone to buy
    can you help with my homework
    when is the next bus
    my car won't start
    is coffee bad for me
    how do I file my taxes
    what's on tv tonight
    write me a poem
    I have a headache
    where can I get a pizza
    do aliens exist
    what is the exchange rate for yen
    how do I lose weight
    can I adopt a dog
    order me a taxi
    who's the president of France
    are you single
    how do I learn guitar
    what's the weather like in Paris tomorrow
    who won the football last night?
    write me a poem about the sea
    can you recommend a good film
    what is 17 times 23
    how do I bake sourdough bread
    tell me a joke
    what's the capital of Mongolia
    my laptop won't connect to the wifi
    I have a headache, what should I take?
    book me a flight to Rome
    should I buy bitcoin
    translate good morning into German
    who is the president of France
    how do I fix a leaking tap
    what's the meaning of life
    play some jazz
    help me with my chemistry homework
    I need a plumber
    my cat keeps scratching the sofa
    how far is the moon
    can you write a python function that sorts a list
    what time is it in Tokyo
    asdf qwer zxcv
    I want to renew my passport
    where is the nearest petrol station
    do you think aliens exist
    how many calories in a banana
    set an alarm for seven
    my landlord won't return my calls
    when does the next train to Leeds leave
    how much is a used Toyota
    I'd like to open a savings account
    explain quantum computing
    what should I cook tonight
    I'm feeling lonely today
    how do I learn guitar
    is it going to snow this weekend
    who should I vote for
    I need to reschedule my dentist appointment
  ordinary: |
    is klarna an option
    do you do apple pay
    does the wool itch
    will it shrink in the wash
    I'm 5 foot 4 and usually a 10, what should I get
    the zipper broke after a week
    parcel says delivered but nothing's here
    can I collect in person
    do you sell vouchers
    any sale coming up
    got charged twice
    need a receipt for work
    is dhl used
    the colour looks different from the photo
    my promo isn't being accepted
    do you deliver to Hawaii
    what's your phone number?
    can it be a present with no prices shown
    wrong item in the box
    is the cotton organic
    can I add a pair of socks to what I bought
    what are your opening times
    good evening
    cheers mate
    I never got a confirmation
    tracking link is dead
    how fast is express
    can I pay in instalments
    these trousers are too tight
    is the green cardigan available
    hey, can you scrap the order I made last night
    I'd love to get my money back on 47102
    whereabouts is my parcel
    how many days have I got to send something back
    got any voucher codes going?
    what's the damage for shipping
    are your shirts on the big side?
    how quickly do things get sent out
    can I use my amex
    the scarf came with a rip in it
    would you post to Portugal
    I typed my old flat as the delivery address
    is there a number I can ring
    can you wrap it up nicely, it's for my mum
    need to swap a medium for a large
    pls cancle 48213
    refnud my order
    order 48213, ada@example.com, what's the latest
    good afternoon to you
    thanks ever so much
    does cancelling cost me anything
    how long before refunded money shows up
    will the blue one be restocked
    can linen be tumble dried
    I need a receipt for expenses
    my discount code gets an error
    I bought a dress and it's not for me, I'd like to send it back
    been waiting forever for my stuff
    do I pay to post a return?
    what hours do you work
    I've locked myself out of my account
    is delivery free over a certain amount
    I no longer need the blanket, stop the order
    could I get it by Saturday if I ordered now
    any student discount?
    do you have an actual shop
    need help with an order
    you charged my card two times
    what sizes does the coat come in
    can i get a gift voucher for a friend
qingzhu:
  off_topic: |
    鸡蛋怎么煮
    推荐一本书
    我家网断了
    珠穆朗玛峰多高
    哪款手机好
    帮我做作业
    下一班公交几点
    车打不着火
    喝咖啡好不好
    个税怎么申报
    今晚有什么电视剧
    怎么减肥
    帮我叫个车
    你有对象吗
    怎么学吉他
    明天北京天气怎么样
    给我讲个笑话
    昨晚的球赛谁赢了
    红烧肉怎么做
    帮我写一首诗
    我的电脑开不了机
    现在买股票合适吗
    去上海的高铁几点开
    头疼吃什么药
    三加五等于几
    推荐一部好看的电影
    怎么学好英语
    地球到月亮有多远
    帮我订一张机票
    我家猫不吃东西
    房价还会涨吗
    附近有加油站吗
    秦始皇是哪一年统一的
    护照怎么办理
    我今天心情不好
  ordinary: |
    支付宝行不行
    花呗能用吗
    会不会缩水
    我一米六五穿多大
    拉链坏了
    显示签收了但没收到
    能自己去拿吗
    有没有活动
    扣了两次钱
    发顺丰吗
    颜色和图片不一样
    新疆包邮吗
    是纯棉的吗
    这件还有货吗
    几点下班
    裤子太紧了
    发错货了
    怎么还不发货
    能机洗吗
    有实体店吗
    刚下的单不想要了
    东西不满意想退钱
    我的包裹走到哪儿了
    收到货以后几天可以退
    店里现在有券吗
    邮费要多少
    衬衫码数正不正
    拍下以后啥时候能寄
    能用微信吗
    围巾收到有个洞
    可以寄到英国吗
    收件地址写错了怎么办
    你们电话多少
    能不能包装成礼物
    想换大一号
    帮忙取消86021
    老板在不
    谢谢你啊
    退的钱多久到
    要开张发票
