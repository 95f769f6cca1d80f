# The things that a seller does for a customer, as replies word them and as calls are named.

# The first that a text has decides. Those under `any` do not say what was done.
patterns:
  refund: 退款|退钱|退回|退还|返还|退给|退到|退至|到账|返现|打款|赔付|补偿|退(?=[了好])
  cancel: 取消|撤销|拦截|撤单
  change: 修改|更改|更新|变更|调整|升级|延长|续费|改
  replace: 换货|更换|补发|重发|补寄|换(?=[了好])
  send: 发货|发出|寄出|发送|出库|揽收|签收|送达|派送|配送|发(?=[了给到过])|寄(?=[了给])
  book: 预订|预定|预约|下单|安排|订(?=[了好])
  report: 反馈|上报|登记|提交|催|备注|转达|转告|记录|通知|联系
  add: 添加|开通|发放
  remove: 删除|注销|关闭|免除|冻结
  reset: 重置|解锁|恢复
  check: 查询|查看|核实|核对|查|看
  any: 处理|办理|操作|申请|受理|审核|完成|搞定|解决|办(?=[好妥])|弄(?=好)
verb: |
  {{acts.patterns.refund}}|{{acts.patterns.cancel}}|{{acts.patterns.change}}|{{acts.patterns.replace}}
  |{{acts.patterns.send}}|{{acts.patterns.book}}|{{acts.patterns.report}}|{{acts.patterns.add}}
  |{{acts.patterns.remove}}|{{acts.patterns.reset}}|{{acts.patterns.check}}|{{acts.patterns.any}}

# After a verb that says little, the noun decides.
nouns:
  refund: 退款|款项

lookup_pattern: 查

# The last word in the name of a field of a result.
status_fields: 状态 结果
message_fields: 原因
failure: 失败|拒绝
before_order_id: (?:订单|单号)[^\d,.!?，。]{0,12}$
