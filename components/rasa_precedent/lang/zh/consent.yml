# The whole of an answer to a confirmation must be made of these phrases.
phrases:
  "yes": >
    是, 是的, 对, 对的, 好, 好的, 行, 可以, 嗯, 确认, 确定, 同意, 没问题, 没错, 要的, 就这样, 当然, 我确认, 我确定, 我同意
  "no": >
    不, 不是, 不对, 不要, 不行, 不好, 不可以, 不确认, 不同意, 否, 别, 错了, 先不, 暂时不
  "withdraw": >
    算了, 算啦, 不用, 不需要, 不办, 不退, 不取消, 不改, 不弄, 没事, 保持原样, 不想退, 不想取消, 撤回, 改主意, 改变主意, 不折腾, 当我没说, 留着
  "filler": >
    请, 谢谢, 多谢, 麻烦, 谢谢你, 谢谢您, 麻烦你, 麻烦您, 帮我, 给我, 吧, 啊, 呀, 哦, 的, 了, 啦, 就, 那, 这个
  # Made of the words of a yes, but a greeting, a question or a polite refusal.
  "other": >
    对了, 是吧, 对吧, 好了
  # These may surround a no. Beside a yes they mean doubt.
  "hedge": >
    还是, 先, 等等, 不好意思, 抱歉, 想, 申请, 暂时
# "ok thanks" is how people leave a chat, whatever was last said to them. Without spaces.
sign_off:
  ok: 好的?|嗯|行|哦
  thanks: (?:谢谢|多谢)[你您啦了]?
# By itself, this turns down any call but a cancellation.
cancel: 取消
