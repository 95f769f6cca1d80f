# Signs that a conversation goes nowhere, and that the customer wants a person.

# A message of nothing but these adds nothing.
complaint_words: 刚才 说过 回答 问 不对 意思 听不懂 不懂 重复 一样 找 不到 记得 不知道 没用 又
say_again: 再说一[遍次]|再发一[遍次]|重复一[遍下]
assent: ^(?:是的?|对|不是|没有了?)\W*$
declines: ^不[用要了]|算了|不用了
parting: 谢|再见|拜拜|不客气
offers_more: 还 ?有|其他

wants_person: |
  转.{0,2}人工|人工(?:客服|服务|坐席|在吗|呢)|真人客服|转接?客服|^\W*(?:(?:人工|真人)\W*){1,9}$
  |(?:找|要|接|叫|换|有|请|呼叫|来).{0,3}(?:人工(?![费智缝制])|真人(?![实试图])|活人)
  |(?:找|叫|换|联系|见|让).{0,4}(?:经理|主管|负责人|店长|老板)|(?:跟|和|与)(?:真人|人工|人)(?:说|聊|沟通|谈|对话)
  |不[想要].{0,3}机器人
declines_person: (?:不用|不要|不需要|无需|不想|别|不必)[^，。,]{0,2}(?:人工|真人)
