# Every sentence that the bot says without having learned it. None about a call that did not succeed may be
# readable as a success.
sentences:
  confirm: "请确认：是否{action}？"
  confirm_again: "还需要您确认一下：是否{action}？"
  "yes": "确认"
  "no": "不用了"
  ask: "请提供一下{argument}。"
  ask_again: "还需要您的{argument}才能继续办理，请发给我。"
  declined: "好的，不办理了，没有做任何更改。"
  dropped: "好的，那就先不处理。有需要随时找我。"
  expired: "这次确认已经过期，没有做任何更改。如果仍然需要，请重新告诉我。"
  old_button: "这个按钮属于之前的问题，已经失效，没有做任何更改。"
  nothing_open: "目前没有需要您确认的事项。请问有什么可以帮您？"
  done: "办好了，已经{action}。"
  details: "{details}，请您留意。"
  refused: "抱歉，无法{action}。{reason}"
  failed: "抱歉，系统出了问题，未能{action}。"
  unknown: "我尝试了{action}，但系统没有回应，暂时无法确定结果，需要人工核实后才能再试。"
  already_done: "刚才的事项已经办好了。还有什么可以帮您？"
  duplicate: "这项申请之前已经办理过，不会重复办理。"
  duplicate_open: "这项申请已经提交过，结果还在核实，不会重复提交。"
  held: "您之前的申请（{action}）还没有结果，暂时无法办理这一项。有结果后请再告诉我。"
  not_allowed: "抱歉，根据您提供的信息无法办理。"
  "off": "这项业务无法在这里办理。"
  sign_in: "请先登录，我才能为您办理。"
  too_much: "无法按{asked}办理，记录中的金额是{value}。如需按此金额办理，请回复{value}。"
  how_much: "最多可以按{value}办理。请问您需要的金额是多少？"
  awaiting_approval: "这需要人工客服审核，我已提交您的申请：{action}。有结果会在这里通知您。"
  still_waiting: "您的申请（{action}）还在等待人工客服审核。"
  confirm_withdrawal: "您的申请（{action}）还在等待人工客服审核。需要撤回这项申请吗？"
  withdraw: "确认撤回"
  keep_waiting: "继续等待"
  rejected: "人工客服未批准您的申请：{action}。{reason}"
  corrected: "人工客服已将{argument}由{asked}改为{value}。"
  approval_expired: "您的申请（{action}）未能及时得到审核，没有做任何更改。您可以重新申请。"
  withdrawn: "已撤回您的申请（{action}），没有做任何更改。"
  cannot_undo: "这项操作已经完成，我无法自行撤销。"
  broken_promise: "抱歉，这件事我没办法自己处理。"
  cannot_do: "“{request}”这件事我没办法自己办理。"
  cannot_answer: "抱歉，这个问题我回答不了。"
  handoff: "正在为您转接人工客服，请稍候。"
  no_agent: "这需要人工客服处理，但目前没有客服在线。"
  contact: "您可以通过 {contact} 联系我们。"
  no_contact: "请稍后再试。"
  carry_on: "其他问题我仍然可以为您解答。"
  handoff_expired: "抱歉，人工客服未能及时回复。"
  take_your_time: "不着急，您慢慢找。"
  welcome: "好的，有需要随时找我。"
  choose: "您想问的是下面哪一个？如果都不是，请回复“不是”，我帮您转人工。"
  choose_one: "您想问的是这个吗？"
  none_of_these: "不是，其他问题"
  say_more: "可以再具体说说您需要什么帮助吗？"
  start: "您好！请问有什么可以帮您？"
  edit: "我无法处理编辑过的消息，这次修改没有生效。请重新发送一条消息。"
  attachment: "我无法查看附件，可以用文字说明一下吗？"
  too_long: "这条消息太长了，可以简短地说一下吗？"
  error: "抱歉，系统出了点问题，请再试一次。"
# Calls and arguments that most shops have. Any other is spelled out from its name.
labels:
  order_id: 订单号
  email: 邮箱
  amount: 金额
  address: 地址
  new_address: 新地址
  phone: 手机号
  name: 姓名
  reason: 原因
  status: 状态
  total: 总额
  refund: 退款金额
  find_order: 查询订单
  cancel_order: 取消订单
  refund_order: 办理退款
  change_address: 修改收货地址
# How sentences and lists are put together. "Look up the order" and an "order number" give "look up order 48213".
marks:
  between: ""
  field: "{name}：{value}"
  fact: "{name}是{value}"
  comma: "，"
  and: "，"
  details: "{action}（{details}）"
  stop: "。"
  article: ""
  number: "号"
