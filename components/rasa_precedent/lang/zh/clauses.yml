# What a clause of a reply does. Each pattern is searched for in lower-case text.

asks: '[吗么]\W*$|请问|是多少|哪[个里些]'
requests: |
  请您?(?:提供|告诉|告知|发|说)|麻烦您?(?:提供|告诉|发|给)|需要您?(?:提供|的)|需要.{0,8}(?:单号|邮箱|手机号)|发我|给我
has_verb: '[是已会能可不没了]'

feeling: 抱歉|不好意思|对不起|感谢|谢谢|祝|欢迎|理解
# A statement inside a pleasantry.
embedded: 不能|没有|无法|只
policy: 支持|保修|优惠|运费|有货|没货|退货|换货|包换|包退
# These deny terms as a negation does.
ended: 停止|结束|过期
restricts: 仅|只|除|但|须|需
# A bare yes or no.
verdict: ^\W*(?:亲\W*)?(?:是的|有的|可以的|支持的?|不可以|不行|不能|没有|不支持)[哦呢的哈呀亲]*\W*$
# In answer to a question about terms, these state terms.
agrees: ^\W*(?:当然|可以|没问题)

exception: |
  破例|破个例|特例|下不为例|仅此一次|仅限这一?次|这一?次就|这一?次[给帮为]|就这一次|特殊[申处照]|特批|特别[给为]您
favour: 不用退回|不用寄回|无需退回|不必退|不用退了|留着|送您|送给您|免单|[给帮为]您免|额外[补送给]|补偿您
personal: '[给帮为]您|这一?单'
# It announces new terms.
change: 现在|即日起|不再|改为|改成|调整为|改用|已[经]?(?:结束|停止|过期)|最新

# A generated text that ends so has stopped short.
dangles: '[和与把被]$'
refers_back: ^[它这那]
# The small words that change what is promised.
telling: '[前后内起每]'
condition: 如果|若|假如|要是|一旦|只要|是否|(?<![然最稍随售])后|的话|除非|如(?=[有需已您未])
