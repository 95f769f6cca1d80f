# Plain signs of what a customer's message is doing. None of them can make a call run.
asks_to_undo: |
  撤销|撤回|恢复订单|反悔|点错|取消(?:退款|申请)
withdraws: |
  改(?:变)?主意|算[了啦]|不想?(?:退|取消|改|办)了|不想(?:退|取消)|不[用要](?:退|取消)|别(?:退|取消)|留着
means_another: |
  另一|另外|别的|其他|不是这|错了
adds: |
  还有|也|一起|都|另外还
switches: |
  改成|改为|换成|还是|不如
insists: |
  还是|再|重新
is_question: |
  [?？]|吗|呢|多久|怎么|什么|多少|几天
is_pleasantry: |
  谢谢|多谢|再见|好的|知道了|没有了
acknowledges: |
  ^\W*(?:好的?|嗯+|行)\W*(?:谢谢|多谢)
agrees: |
  ^\W*(?:好|是|对|可以|行|要|嗯|需要)
stalls: |
  稍等|等一?下|等等|我[看想查找](?:一下|[看想查找下])
asks_for_news: |
  有结果|有消息|好了吗|通过了|批准了|审核.{0,3}[吗没]
asks_for_outcome: |
  (?:成功|办好|办成|弄好|退好|处理好|退成|通过)了?[吗没么]|^\W*(?:现在)?(?:怎么样了|有(?:结果|消息|进展)了?[吗没])
asks_how_long: |
  ^\W*(?:那|大概)?(?:要|需要)?等?多久\W*$
is_unfinished: |
  ^\w{0,8}[号箱址]是[\s:：]*$
asks_why: |
  原因|为什么
wants_part: |
  部分|一半|差价|\d ?%|百分之|退我?一?[点些]|{{subtracts}}|不[用要]全|退(?:我|一下|个)?(?:运费|邮费|快递费)|(?:运费|邮费|快递费)(?:给我)?退
subtracts: |
  扣[掉除]|除了|减[去掉]|每件
wants_all: |
  全|都退|所有
paid: |
  (?:付|花|收)了我?|原价|价格是?|总共|一共
before_sum: |
  退款?|退我|给我|补偿?我?|只要|就
after_sum: |
  就|吧|给|即可
currencies:
  $: 美元|美金
  €: 欧元
  £: 英镑
  ¥: (?<![美欧日港])元|块|人民币
joins_ids: |
  和|跟|与|还有|以及|订单
common_terms: |
  订单 办理 修改
email: |
  邮箱
# Of a reply.
farewell: |
  再见|拜拜|不客气|祝您
offers_contact: 联系|致电|拨打|电话|热线|邮件
