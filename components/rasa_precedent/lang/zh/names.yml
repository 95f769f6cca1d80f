# The words that stand around people's names. names.py finds the names themselves, and en/names.yml explains the keys.

# Words that have the form of a name.
not_names: >
  高兴 谢谢 方便 黄金 白色 黄色 金额 周末 周一 周二 周三 周四 周五 周六 周日 马上 余额 包邮 包装 包裹
  安装 安心 申通 顺丰 韵达 毛衣 时间 任何 程序 高峰 许可 温馨 小时 小号 小票 小心 小孩 小店 小区 小二 小包
  小件 小额 小程序 小助手 阿里 客服 会员 顾客 客户 用户 商家 卖家 买家 新人 学生 本人 老板 宝贝 宝宝 亲亲
  朋友 人工 机器人 售后 售前 经理 专员 中心 热线 电话 什么 谢谢您

ends_clause: ， 。 ！
ends_sentence: 。 ！

needs_name: '[是为给叫人名由的]'
dear: 亲爱的|尊敬的
# Before `possessive`, a name that is not known becomes `you`.
possessive: 的
you: 您
commas: ，、
stops: 。！？
colons: ：
role: 客服|顾问|专员|管家|助理
# What may stand before an agent's name in a header, and in a sign-off.
header_role: 客服
staff: '[^\W\d_]{0,8}{{role}}[ :：]?'
introductions:
  alone:
    pattern: (?:我是|我叫|这里是)(?:您的)?{{staff}}?⟦agent⟧
    becomes: ⟦name⟧
  with_a_role:
    pattern: '({{role}})[ :：]?⟦agent⟧'
    becomes: '\1'
  as_subject:
    pattern: ⟦agent⟧(?=很高兴|竭诚|[来在]?为您|这就|马上|帮您)
    becomes: 我
