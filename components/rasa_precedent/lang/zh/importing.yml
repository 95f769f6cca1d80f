# The words of exports. lang/en/importing.yml says what each key is for.
columns:
  conversation: 会话id 对话id 工单id 工单号 会话
  text: 内容 消息 消息内容
  role: 角色 发送者 发送方
  time: 时间 发送时间
  date: 日期
  subject: 主题
  private: 内部备注 是否内部
  visibility: 可见范围 可见性
  kind: 消息类型
  status: 发送状态
  seller: 店铺 卖家
  product: 商品
  transcript: 聊天记录
  question: 问题 标准问题
  answer: 答案 回答 标准答案
hiding_column: 内部|仅客服
showing_column: 公开|可见
lasting_id: 工单
page_title: .{0,12}(?:常见问题(?:解答)?|帮助中心)|帮助|其他(?:问题)?|目录|概述
question_label: '(?:问|答|问题|回答|[qa])\d*[:：] *'

"yes": 是
"no": 否

senders:
  customer: 客户 顾客 买家 用户 访客
  agent: 客服 卖家 商家
  bot: 机器人 自动回复
  system: 系统 系统消息
  note: 备注 内部备注
  campaign: 群发
  failed: 发送失败 草稿
  deleted: 已删除 已撤回
customer_label: 访客\d+
visible_to:
  agents: 客服 仅客服 仅客服可见 内部 仅内部 内部可见
  customer: 所有人 全部 公开 客户 客户可见

notices:
  system:
  - '此?(?:请求|工单).{0,200}已?关闭并合并[到至]'
  - '消息和通话都?(?:进行|经过|已)?端到端加密'
  deleted:
  - '(?:这条|此)(?:消息|信息)已被?删除。?$'
  - '.{0,30}撤回了一条消息$'
attachment: '[^\n]{1,200}\.\w{2,4} ?[(（]文件附件[)）]'
edited: '<(?:这条|此)消息已经?过?编辑>'
chat_heading: '聊天(?:开始|记录)'
chat_event: 已?上传了?$
no_subject: '[(（]?无主题[)）]?'
reply_prefix: 回复|答复
forward_prefix: 转发

attribution: '.{1,200}写道[:：]'
trail:
- '-{2,} ?(?:原始邮件|回复的原邮件|转发的?邮件) ?-{2,}'
- '发件人 ?[:：].*\n(?:发送时间|时间|日期|收件人|主题) ?[:：]'
- '本邮件(?:及其?附件)?.{0,40}(?:保密|机密)'
device:
- '(?:发自|来自)我的 ?\w{0,8}?(?:iphone|ipad|手机)'
- '从我的 ?\w{1,12} ?发送'
closing: '此致(?: ?敬礼)?|顺[颂祝]商祺|祝好'
postscript: '附[:：]|又及'
case_detail: '(?:订单|单号).{0,8}\d{3}'

time_spellings:
  '(\d{4})年(\d\d?)月(\d\d?)日': '\1-\2-\3 '
  '(?:凌晨|清晨|早上|上午) ?([\d:]+)': ' \1 am'
  '(?:中午|下午|傍晚|晚上) ?([\d:]+)': ' \1 pm'

failed_result: 错误|失败
failed_status: 错误|失败|拒绝|超时

kind_by_name:
  email: 邮箱
  phone: 电话|手机
  id: 单号|编号|订单
  date: 日期
  amount: 金额|价格|费用
  number: 数量
hedges: 吗
