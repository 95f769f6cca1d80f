title: 在线客服
support: 客服
connecting: 正在连接…
status_bot: 智能客服
status_waiting: 正在等待人工客服
status_agent: 人工客服正在为您服务
welcome: 请问有什么可以帮您？
welcome_more: 直接描述您的问题即可，也可以随时要求转人工。
conversation: 对话
messages: 消息
you: 我
assistant: 智能客服
agent: 人工客服
typing: 正在回复
placeholder: 请输入消息
your_message: 您的消息
send: 发送
close: 关闭对话

not_sent: 未发送。
slow: 这次比平时慢一些。
send_again: 重新发送
remove: 删除
will_retry: 稍后会自动重试。
offline: 暂时无法连接客服。
trying_again: 正在重试…
too_long: 这条消息太长了。
too_many: 消息发送得太快了。
failed: 系统出了点问题。

restart: 开始新对话
restart_question: 要离开当前对话吗？
restart_call: 您的申请还在处理中，在新对话里将收不到处理结果。
restart_agent: 这段对话已转给人工客服，在新对话里将看不到回复。
restart_unsent: 还有消息没有发送，离开后会丢失。
stay: 留在这里
leave: 仍要离开

unavailable: 在线客服暂时无法使用，请稍后再试。
expired: 这段对话已过期。请重新登录，或以访客身份继续。
as_guest: 以访客身份继续

open: 联系客服
new_reply: 有新回复
