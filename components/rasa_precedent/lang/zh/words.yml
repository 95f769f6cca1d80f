# The words that say little about what a text is about, and the synonyms of a shop.

function: >
  的 了 吗 呢 吧 啊 哦 呀 哈 啦 嘛 哟 噢 嗯 亲 亲亲 我 我们 你 你们 您 咱们 咱 它 这 那 这个 那个 这边 是 有 在 和
  与 或 都 也 就 还 会 要 能 可以 可 给 把 被 请 请问 一下 一个 什么 怎么 多少 多久 几 不 没 没有 不是 为 对 从 到
  内 后 前 个 想 需要 现在 目前 一般 大概 左右 通常 有没有 是不是 是否 能不能 本店 小店 我家 家 问 问下 知道 如何
  之内 以内 已 已经 只 才 不再 起

# Any answer might hold these.
generic: 期限 普通 标准 调整 改为 改成 即日 商品 东西 产品 宝贝 订单 店铺 支持 提供 收 收取 费用 价格 钱 使用 用

courtesy: >
  您好 你好 好 好的 好呢 谢谢 感谢 客气 不客气 抱歉 不好意思 对不起 很 非常 再见 祝 生活 愉快 欢迎 光临 咨询 帮 帮助
  问题 其他 还有 随时 联系 了解 明白 理解 收到 没问题 没关系 着急 别 麻烦 不便 带来 久等 高兴 服务 是的 当然 说 购物
  下次

# Each pattern is read as its key, which is the same in every language.
synonyms:
  courier: 快递公司|(?:什么|哪家)快递
  ship: 运费(?!险)|邮费|快递费|配送费|包邮|免邮
  return: 退货|退回来|寄回
  refund: 退款|退钱
  coupon: 优惠券|优惠码|折扣码
  warranty: 保修期?|质保期?
  phone: 客服电话|热线|电话
  open: 营业时间|上班时间
  exchange: 换货
  insurance: 运费险

time_question: 多久|几天|时候|多长
price_question: 多少钱|费用|收费|运费|邮费
