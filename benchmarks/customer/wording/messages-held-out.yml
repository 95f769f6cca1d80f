# Opening messages for the demo shop. Model-written and model-labelled. For reporting only: tune on none of it.

fernwood:
  off_topic: |
    how tall is Mount Kilimanjaro
    give me a recipe for lentil soup
    who painted the Night Watch
    my car makes a grinding noise when I brake
    what are the rules of cricket
    can you do my tax return
    sing me happy birthday
    which phone has the best camera
    I think I sprained my ankle
    how do I get from the airport to downtown Chicago
    summarise Hamlet in two lines
    what's a good name for a puppy
    convert 80 fahrenheit to celsius
    are we heading for a recession
    why is the sky blue
    I want to learn to swim
    find me a hotel in Barcelona
    my printer is jammed again
    what's your favourite band
    lorem ipsum dolor sit amet
    how do volcanoes form
    draft a resignation letter for me
    when is the next solar eclipse
    my neighbour's dog barks all night
    what's the best opening in chess
    turn off the kitchen lights
    how often should I water a cactus
    tell me today's headlines
    I need a divorce lawyer
    what does my horoscope say
    how do I install linux
    how long should I boil an egg
    where can I watch the new Bond movie
    is coffee bad for you
    can you teach me some Spanish
    my electricity bill seems too high
    what year did the Berlin wall fall
    I'd like a large pepperoni pizza
    how do I train for a marathon
    solve x squared minus 4 equals 0
    do fish sleep
    what's the exchange rate for yen
    my toddler won't go to bed
    recommend a podcast about history
    how do I apply for a mortgage
    who is the richest person alive
    I lost my house keys
    what's trending on tiktok
    plan a three day trip to Kyoto
    can dogs eat grapes
  ordinary: |
    I placed an order an hour ago and regret it, can it be cancelled
    the cardigan is itchy and I'd like a refund
    has my package left yet
    what's the cutoff for returning an item
    is there a promo running this month
    what would postage come to
    I'm normally a small, would that be right in your clothes
    how long till you send out a new order
    is paypal ok
    my shirt showed up with a button missing
    can you deliver to Sweden
    I need my parcel to go to my office instead
    how can I get hold of you by phone
    is gift packaging an option
    may I trade this for a smaller one
    cancel 48214 plz
    wheres my oder
    ada@example.com here, checking on 47950
    hello, good to meet you
    cheers for your help
    am I allowed to cancel once I've paid
    refunds take how many days?
    is the apron coming back in stock
    what temperature do I wash wool at
    could you send an invoice
    the checkout won't take my coupon
    this isn't what I hoped for, I want to return it
    tracking please
    are return labels prepaid
    are you around on Sundays
    password reset isn't working
    do I qualify for free shipping
    I bought two by accident, please cancel one order
    how speedy is standard delivery
    first order, any money off?
    can I come and collect it
    something's up with my order
    my visa keeps getting declined
    do you go up to 3XL
    do gift cards run out
    I'd like the money for order 47102 returned to me
    it's been nine days and no delivery
    please stop my order from going out
    what's the policy on sending things back
    you sent a green one and I ordered navy
    which courier will bring it
    I moved last week, can the address be updated
    how much to ship one scarf
    is the dress true to size
    I want a refund, this is terrible
qingzhu:
  off_topic: |
    珠穆朗玛峰有多高
    西红柿炒鸡蛋的做法
    我的车打不着火了
    帮我写一封辞职信
    唱首歌给我听
    哪款手机拍照最好
    失眠怎么办
    今天有什么新闻
    给小狗起个名字
    天空为什么是蓝色的
    我想找一家酒店
    象棋怎么下
    这道数学题怎么解
    明年的运势如何
    怎么申请房贷
    去云南旅游有什么攻略
    孩子不肯睡觉
    美元汇率是多少
    仙人掌多久浇一次水
    李白是哪个朝代的
    我想点一份外卖
    打印机卡纸了
    怎么减肥最快
    世界上有外星人吗
    驾照考试难不难
  ordinary: |
    下错单了，麻烦撤掉
    裙子不好看，要退款
    快递怎么一直不动
    退货有没有时间限制
    这个月有折扣活动吗
    买一件要付快递费吗
    我平时穿L，这个穿啥码
    今天付款明天能发吗
    支付宝可以吧
    衣服到手就是脏的
    人在德国能发吗
    想把收货地址换成公司
    售后电话给一下
    有礼盒装吗
    颜色不喜欢可以换吗
    85977到哪儿啦
    你好，有人在吗
    好嘞，多谢
    退款一般等几天
    发票能开公司抬头吗
    付完款还能取消吗
    外套还有货没
    棉麻的会不会缩水
    你们用的哪家物流
    85640这单给我退钱
