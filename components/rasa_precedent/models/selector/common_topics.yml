# What customers ask most shops, each in many ways. Model-written. It holds no answer, and none of it is ever sent.
coupon:
  en: is there a discount code | any promo codes at the moment | do you have a voucher I could use | can I get some money off | is there a special offer on | any deals or promotions running | code to enter at checkout to save a bit | is anything on sale | do new customers get a welcome discount | can you do it any cheaper | first order offer | any way to bring the price down | coupon please | are there savings to be had this week | a reduction on the price
  zh: 有没有优惠券可以领 | 能不能便宜一点 | 店里有什么活动 | 现在打折吗 | 新人有优惠吗 | 有满减吗 | 结账有折扣码可以填吗 | 能少点钱吗 | 有红包或者代金券吗 | 怎么买最划算 | 首单立减吗 | 最近有促销吗 | 给点优惠吧 | 能省点钱不
shipping_cost:
  en: how much does delivery cost | what is the postage | shipping fee | do I pay extra to have it sent | what do you charge to post it | p&p charges | is there a carriage charge | price of standard delivery | how much gets added for sending it out | what does it cost to get it to my house | are postal costs included in the price | freight rates
  zh: 运费是多少 | 邮费怎么算 | 快递费要多少钱 | 寄过来要另外付钱吗 | 配送费贵不贵 | 要加邮费吗 | 价格含运费吗 | 寄一单多少钱 | 送货收费吗
free_shipping:
  en: is delivery free | how much do I have to spend for free shipping | minimum spend to get free postage | when do you waive the delivery charge | what basket size ships at no cost | can I avoid paying for shipping | free delivery threshold | do bigger orders ship for nothing
  zh: 包邮吗 | 满多少包邮 | 买多少可以免运费 | 怎么才能不出邮费 | 凑到多少钱免邮 | 免费配送有门槛吗 | 买几件不用付快递费
delivery_time:
  en: how long does delivery take | when would it arrive | how many days until it gets here | how soon can I have it | what is the usual wait for a parcel | estimated delivery time | would it turn up by the weekend | how quickly will it reach me | transit time | how long is it in the post | how fast is your shipping | eta if I buy today
  zh: 几天能到 | 多久可以收到货 | 快递要走几天 | 什么时候能送到 | 物流时效怎么样 | 周末前能拿到吗 | 路上要多长时间 | 今天买哪天到手 | 到货快吗
dispatch:
  en: when do you dispatch orders | how soon do you send it out | how long before it leaves your warehouse | what is your processing time | cut-off time for same day dispatch | will it go out today | how long do you take to pack and ship | handling time after payment | by what time must I order for it to be posted today
  zh: 什么时候发货 | 下单以后多久寄出 | 今天能发吗 | 付款后几天发出 | 几点前下单当天发 | 多久出库 | 拍了啥时候安排寄 | 发货速度快吗 | 截单时间是几点 | 备货要几天
express:
  en: do you offer express delivery | is next day shipping available | can I pay for a faster service | I need it urgently, can you rush it | overnight delivery option | priority shipping price | can it get here tomorrow | quickest way to have it sent
  zh: 可以加急吗 | 能发次日达吗 | 加钱能快点送吗 | 急用能不能走特快 | 有当天送达的服务吗 | 补差价发顺丰可以吗 | 着急要，最快怎么寄
courier:
  en: which courier do you use | who delivers your parcels | what carrier will it come with | which company brings it | is it sent by post or by a delivery firm | who handles your shipping | what delivery service do you send with | name of your logistics partner | whose van will be dropping it off
  zh: 发什么快递 | 用哪家物流 | 默认是哪个快递公司 | 可以指定快递吗 | 是谁家派送 | 走顺丰还是圆通 | 合作的快递是哪家 | 用什么寄
tracking:
  en: how do I track my parcel | will I get a tracking number | where can I follow the shipment | is there a page to see where my package is | how do I check delivery progress | can I see the status of an order online | link for following the delivery | how will I know where it has got to
  zh: 怎么查物流 | 在哪里看快递到哪了 | 会给快递单号吗 | 包裹进度怎么查询 | 有查件的链接吗 | 怎么跟踪订单 | 物流信息在哪看
abroad:
  en: do you ship internationally | can you send it abroad | do you deliver overseas | which countries do you post to | I live outside the country, can I order | worldwide shipping | can it be sent to Europe | cost of delivery to Canada or Australia
  zh: 可以寄到国外吗 | 支持海外配送吗 | 能发港澳台吗 | 国际运费多少 | 我人在境外能买吗 | 可以直邮美国日本吗
remote:
  en: do you deliver to remote areas | is there a surcharge for islands | can you ship to a PO box | do you cover rural addresses | is my area within your delivery zone | how far out do you deliver
  zh: 新疆西藏发货吗 | 偏远地区要加钱吗 | 乡镇能送到吗 | 村里配送吗 | 配送范围有哪些 | 内蒙青海能寄不
customs:
  en: will I have to pay customs | are import duties included | is tax included in the price | do you charge VAT | any fees at the border | is sales tax added at checkout
  zh: 要交关税吗 | 价格含税吗 | 清关费用谁出 | 包税吗 | 进口税怎么算
returns:
  en: what is your returns policy | how long do I have to send something back | can I return it if I don't like it | return window | what if I change my mind | how many days to decide whether to keep it | is there a deadline for returning things | can I give it back if it isn't right | cooling-off period | do you accept unwanted items back | time limit on returns
  zh: 可以退货吗 | 几天内能退 | 支持七天无理由吗 | 不喜欢能退吗 | 退货期限是多久 | 收到不满意怎么办 | 不想要了多久内可以寄回 | 不合适可以退不 | 买了后悔还能退吗
return_cost:
  en: who pays for return postage | are returns free | what does it cost to send it back | is there a restocking fee | do you provide a prepaid label | will I be charged for returning it | is return shipping covered
  zh: 有运费险吗 | 退货运费谁承担 | 退回去的邮费能报销吗 | 送不送退货保险 | 寄回要自己出钱吗 | 退货包运费吗 | 退的话快递费赔多少
return_how:
  en: where do I send returns | what is the return address | how do I start a return | where do I get a return form | what are the steps to send it back | is there a returns portal
  zh: 退货寄到哪里 | 退货地址是什么 | 怎么申请退货 | 退货流程是怎样的 | 寄回去填哪个地址
refund_time:
  en: how long do refunds take | when will I get my money back | how soon is a refund paid | how many days until the money is on my card again | refund processing time | how quickly do you reimburse | wait for the cash to come back after a return
  zh: 退款多久到账 | 钱什么时候退回来 | 退款要几天 | 退货后多久能收到钱 | 退的钱几天返回卡里 | 返款快吗
exchange:
  en: can I exchange it | can I swap it for another size | do you do exchanges | could I trade it for a different colour | what if it doesn't fit, can I get another instead | how do swaps work
  zh: 可以换货吗 | 尺码不合适能换吗 | 能换个颜色吗 | 换货期限多久 | 大了小了给换不 | 支持调换吗
warranty:
  en: is there a warranty | how long is the guarantee | am I covered if it breaks | what if it develops a fault later | how long are defects covered | does it come with any protection if it stops working | will you fix it for free if it fails | length of cover | what happens if it dies after a few months | do you stand behind your products
  zh: 保修多长时间 | 有质保吗 | 坏了给修吗 | 售后保多久 | 用一段时间出故障怎么办 | 质量问题管多久 | 三包期限是多久 | 免费维修几年 | 有售后保障吗
damaged:
  en: what if it arrives damaged | it came broken, what do I do | how do I report a faulty delivery | what happens if it is smashed in transit | do you replace things that get crushed in the post | parcel arrives with something missing or wrong
  zh: 收到是坏的怎么办 | 运输破损包赔吗 | 路上摔碎了怎么处理 | 到手有瑕疵找谁 | 少发漏发怎么办 | 压坏了给补发吗
lost:
  en: what if my parcel gets lost | what happens if it never turns up | is the shipment insured | package was stolen from the porch | what if nobody is home for the delivery
  zh: 快递丢了怎么办 | 一直没收到货怎么处理 | 丢件赔吗 | 家里没人签收怎么办
cancel_window:
  en: how long do I have to cancel an order | is it possible to cancel after ordering | cancellation policy | is there a fee for cancelling | can orders be changed once placed | how late can I amend or call off a purchase
  zh: 下单后还能取消吗 | 多久内可以撤单 | 取消订单收费吗 | 拍错了还能改吗 | 付款后能改地址吗
phone:
  en: what is your phone number | can I call you | is there a number to ring | I would rather speak on the telephone | do you have a hotline | what do I dial to reach you | customer service line | contact number please | can I talk to you by voice
  zh: 客服电话是多少 | 怎么打电话给你们 | 有热线吗 | 联系电话给一个 | 能电话沟通吗 | 你们的号码多少 | 座机是多少 | 想打过去问问
email:
  en: what is your email address | where can I write to you | how do I contact you in writing | is there a contact form | where should I send a message or photos | do you have whatsapp | how can I get in touch
  zh: 你们的邮箱是什么 | 有微信吗 | 怎么联系你们 | 有没有公众号 | 资料发到哪里 | 留个联系方式
hours:
  en: what are your opening hours | when are you open | what time do you close | are you there at weekends | when is support available | until how late can I reach somebody | business hours | what time does your team start in the morning | are you working on Sunday
  zh: 营业时间是几点到几点 | 客服几点上班 | 几点下班 | 周末有人吗 | 晚上在线到几点 | 什么时间有人回复 | 几点开门关门 | 节假日休息吗
location:
  en: where is your shop | do you have a physical store | can I come and see it in person | what is your address | is there a showroom I can visit | where are you based | any branches near me
  zh: 有实体店吗 | 门店在哪里 | 可以到店里看看吗 | 你们地址在哪 | 线下有专柜吗
origin:
  en: where do you ship from | where is your warehouse | where is it made | which country does it come from | where do you source it | is it produced locally
  zh: 从哪里发货 | 仓库在哪个城市 | 产地是哪里 | 是哪里生产的 | 是进口的还是国产的 | 发货地是哪
pickup:
  en: can I collect my order | is click and collect available | can I pick it up myself | local pickup instead of delivery | could I come by and fetch it | how long do you hold it for collection
  zh: 可以自提吗 | 能上门取货吗 | 我自己过去拿行吗 | 支持到店取吗 | 自提点在哪
payment:
  en: which payment methods do you accept | can I pay with PayPal | do you take credit cards | how can I pay | is Apple Pay ok | can I do a bank transfer | what cards work at checkout | ways to settle the bill
  zh: 支持哪些付款方式 | 可以用微信支付吗 | 能刷信用卡吗 | 怎么付钱 | 支付宝可以吗 | 能对公转账吗
instalments:
  en: can I pay in instalments | do you offer finance | buy now pay later | can I spread the cost over a few months | is there a monthly payment plan | can I split the payment | do you have Klarna or Afterpay | interest free credit
  zh: 可以分期吗 | 支持花呗吗 | 有免息分期吗 | 能分几个月付 | 白条能用吗 | 一次付不起能按月还吗
cash_on_delivery:
  en: do you do cash on delivery | can I pay when it arrives | can I pay the driver at the door | is there a fee for COD
  zh: 支持货到付款吗 | 能收到货再给钱吗 | 可以到付吗 | 先验货后付款行吗
invoice:
  en: can I get an invoice | I need a VAT receipt | where do I download a bill for my company | can you send proof of purchase | paperwork for my expenses | do you issue tax invoices
  zh: 可以开发票吗 | 能开专票吗 | 电子发票怎么申请 | 公司报销需要票据 | 抬头能写单位吗 | 有收据吗 | 开票要多久
gift_wrap:
  en: do you offer gift wrapping | can you wrap it as a present | is there a gift box | can I add a card with a message | it's for a birthday, can you make it look nice | price of fancy packaging with a ribbon | can you leave the price out for a gift
  zh: 有礼盒包装吗 | 送人的能包一下吗 | 可以写贺卡吗 | 有礼品袋吗 | 生日礼物能包装得好看点吗 | 精美包装要加钱吗
gift_card:
  en: do you sell gift cards | can I buy a gift certificate for a friend | how long is a gift card valid | do gift vouchers expire | can I give someone store credit to choose for themselves | e-gift amounts
  zh: 有礼品卡卖吗 | 购物卡有效期多久 | 可以买储值卡送人吗 | 礼品卡会过期吗
freebie:
  en: do you give free samples | can I try before I buy | is there a free gift with the order | do you have a tester or trial size | can you send a swatch | is there a free trial
  zh: 有赠品吗 | 送什么小礼物 | 有试用装吗 | 可以先寄样品吗 | 下单送东西不 | 有小样吗
loyalty:
  en: do you have a loyalty scheme | how do reward points work | is there a membership club | do regular customers get perks | what do I earn for each purchase | benefits of joining | anything for people who keep coming back
  zh: 有会员吗 | 积分怎么用 | 会员有什么福利 | 怎么入会 | 老顾客有回馈吗 | 消费能攒分吗 | 办卡有什么好处
referral:
  en: do I get anything for referring a friend | is there a referral bonus | reward for recommending you | invite a friend scheme | do you have an affiliate programme
  zh: 推荐朋友有奖励吗 | 邀请好友返现吗 | 介绍人来买有好处吗 | 好评返现吗 | 晒图有红包吗
student:
  en: is there a student discount | do you give money off to military or nurses | any concession for seniors | I'm at university, do I pay less | teacher or key worker rate
  zh: 学生有优惠吗 | 凭学生证打折吗 | 老人军人有折扣吗 | 在校生能便宜吗
bulk:
  en: do you give bulk discounts | wholesale prices | I want to order a large quantity | is it cheaper if I buy many | trade account for businesses | we need a hundred for our company | reseller terms | volume pricing
  zh: 批发什么价 | 量大有优惠吗 | 团购能便宜吗 | 公司采购一批怎么算 | 多少件起批 | 可以做代理拿货吗 | 买得多有折扣吗
minimum:
  en: is there a minimum order | what is the least I can buy | can I order just one | smallest amount you will sell | is there a limit per customer
  zh: 起订量是多少 | 最少要买几件 | 一件可以卖吗 | 多少钱起送 | 限购吗
price_match:
  en: do you price match | I saw it cheaper somewhere else | will you refund the difference if the price drops | can you beat a competitor's price | it went on sale just after I bought it
  zh: 支持价保吗 | 买完降价了退差价吗 | 保价多少天 | 别家更便宜能同价吗 | 买贵了补不补
stock:
  en: is it in stock | when will it be back in stock | it says sold out, are you getting more | restock date | can you notify me when it is available again | can I pre-order | do you have any left
  zh: 有现货吗 | 什么时候补货 | 卖完了还会上吗 | 缺货要等多久 | 还有库存吗 | 预售什么时候有货 | 断货了啥时候到
size:
  en: where is the size chart | what size should I get | do you have a sizing guide | does it run small or large | how do I know it will fit | measurements for each size | I'm between a medium and a large | how should I measure myself | is it true to size
  zh: 尺码表在哪 | 该选什么码 | 尺码偏大还是偏小 | 我这个身高体重穿多大 | 有尺寸对照表吗 | 码数标准吗 | 怎么量尺寸 | 买多大合适
dimensions:
  en: what are the dimensions | how big is it | how much does it weigh | length width and height | how much does it hold | how heavy is it
  zh: 长宽高是多少 | 有多重 | 容量多大 | 规格是多少 | 净含量多少克
material:
  en: what is it made of | which fabric is it | what are the ingredients | is it real leather | is it pure cotton | what goes into it
  zh: 是什么材质的 | 什么面料 | 成分是什么 | 是纯棉的吗 | 配料表有哪些 | 用的什么料
allergy:
  en: is it safe for allergies | does it contain nuts or gluten | is it vegan | is it suitable for sensitive skin | is it safe for children or in pregnancy | is it tested on animals
  zh: 会过敏吗 | 敏感肌能用吗 | 孕妇可以用吗 | 小孩能用吗 | 有没有添加剂
care:
  en: how do I wash it | care instructions | can it go in the machine | how should I clean it | is it dishwasher safe | how do I look after it
  zh: 怎么清洗 | 可以机洗吗 | 平时怎么保养 | 洗了会缩水掉色吗 | 脏了怎么打理
shelf_life:
  en: how long does it keep | what is the shelf life | when does it expire | how should I store it | best before date | how long does it stay fresh once opened | will it go off
  zh: 保质期多久 | 能放多长时间 | 生产日期新鲜吗 | 怎么保存 | 开封后多久用完 | 会不会过期 | 要放冰箱吗
authentic:
  en: is it genuine | are your products authentic | how do I verify it is not a fake | are you an authorised dealer | does it come with a certificate
  zh: 是正品吗 | 怎么查防伪 | 假一赔几 | 有官方授权吗 | 支持验货吗 | 不会是假货吧 | 怎么辨别真假
personalise:
  en: can you engrave it | can I have a name put on it | do you do personalisation | can it be customised | monogram or initials | can you print our logo | made to measure or bespoke orders | add my own text to it
  zh: 可以刻字吗 | 支持定制吗 | 能印上名字吗 | 可以加logo吗 | 能按我的要求定做吗 | 想绣几个字
installation:
  en: do you install it | is assembly included | will someone put it together for me | cost of fitting | do I have to build it myself | can you set it up at my home
  zh: 包安装吗 | 有师傅上门装吗 | 安装费多少 | 需要自己组装吗 | 送货上楼并装好吗
manual:
  en: where is the manual | how do I use it | are there instructions | is there a tutorial video | where can I download the user guide
  zh: 有说明书吗 | 怎么使用 | 有教程视频吗 | 不会用怎么办 | 使用方法是什么
repair:
  en: do you do repairs | how much is it to get it fixed | can I buy spare parts | do you offer servicing | can you mend an old one
  zh: 维修怎么收费 | 配件可以单买吗 | 过保了还能修吗 | 维修点在哪
trade_in:
  en: do you take away the old one | is there a trade-in scheme | can I recycle it with you | do you buy back used items | is your packaging recyclable
  zh: 支持以旧换新吗 | 旧的回收吗 | 旧机能抵多少钱 | 包装环保吗
subscription:
  en: do you have a subscription | can I get it delivered regularly | how do I pause or skip a month | can I set up a repeat order | does it renew automatically
  zh: 可以按月订购吗 | 有周期购吗 | 会自动续费吗 | 能定期配送吗
account:
  en: I forgot my password | how do I reset my login | I can't sign in | do I need an account to order | how do I delete my account | I'm locked out of my profile
  zh: 忘记密码怎么办 | 登录不上 | 怎么注销账号 | 一定要注册才能买吗 | 密码怎么重置
newsletter:
  en: how do I unsubscribe | stop sending me marketing emails | how do I join your mailing list | do you have a newsletter | what do you do with my data
  zh: 怎么退订短信 | 不想再收到推送 | 怎么订阅上新通知 | 会泄露我的信息吗
