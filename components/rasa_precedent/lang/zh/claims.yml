# Claims, statuses and promises as replies word them. guards/claim_wording.py reads the named groups.

for_you: '[帮给为替][您你亲]'

# What follows it is no claim.
condition: 如果|若|假如|要是|一旦|只要|是否|(?<![然最稍随售])后|的话|除非|如(?=[有需已您未])
# Nor is what comes before one of these.
clause_condition: '{{condition}}'

sees: |
  查到|查询到|(?:系统|物流|后台|这边)(?:显示|看到)|看到您的|在路上|运输中|派送中|配送中|处理中|退款中|审核中
  |(?:还|尚)[未没]有?发[货出]

follow_up: (?:稍后|尽快|晚点|会).{0,6}(?:联系您|回复您|答复|回电|给您回)|[帮给为]您转接
wait: |
  稍等|稍候|请等一下|等我一下|(?:我|这边|马上|这就|现在)(?:这边|先|来|去|再|马上|这就)*(?:{{for_you}})?(?:查
  |看[看一下]|核实|确认一下|问[问一下])(?![到了过])

# Where a particle marks the tense, and not the verb.
marked_done: |
  (?:已经?|刚刚?)(?:成功)?(?P<agent>{{for_you}}|为订单|把|将)?[^，。]{0,30}?(?P<verb>{{acts.verb}})(?!.{0,2}的(?:订单
  |商品|话|货|包裹))|(?P<agent2>{{for_you}})[^，。]{0,16}?(?P<verb2>{{acts.verb}})[^，。]{0,16}?[了啦]
  |(?P<verb3>{{acts.verb}})(?:成功|完成|完毕|好[了啦]|[了啦](?:哦|哈|呢|亲)?\W*$)
not_done: '[不没未]|政策|规则|活动|期限|(?:调整|改|延长)[为到至成] ?\d'
marked_will: |
  (?:(?:马上|这就|立即|立刻|正在|稍后|尽快|现在就?|我来|我会|我去)(?:就|去)?{{for_you}}|这就|(?<![可能以])(?:我
  |这边)(?:先|再)?{{for_you}}|^(?:亲|好的)?马上)[^，。]{0,12}?(?P<verb>{{acts.verb}})
marked_state: 正在[^，。]{0,4}?(?:{{acts.verb}}|打包|运输)
