# Postal addresses. en/addresses.yml explains the keys.

character: (?![是到至往为在成址的寄送改给了请我您你和从于])[\u4e00-\u9fff]
# An address that may start anywhere, since no space comes before it. It is sought only after `may_be_unspaced`.
may_be_unspaced: '[路街道巷弄村同区厦园寓苑]'
unspaced:
  - |
    (?:{{character}}{1,7}?[省市区县镇乡]){0,4}{{character}}{1,8}?(?:路|街|大道|巷|弄|村|胡同|小区|大厦|花园|公寓|苑)
    (?:{{character}}{0,8}? ?[\dA-Za-z一二三四五六七八九十-]{1,6} ?(?:号楼|号院|单元|[号栋幢座楼层室弄组])){1,5}(?:\d{3,4})?
  - (?:{{character}}{2,7}?[省市区县]){2,3}{{character}}{1,10}(?:路|街|大道|巷|村|小区|大厦|花园|公寓|苑)

may_be_stated: 地址
stated: (?<!邮箱)(?<!邮件)地址(?:是|为|[:：]|改[成为到]) ?({{character}}{1,8}[省市区县镇][\u4e00-\u9fff\dA-Z-]{2,40})

breaks: \d.*|(?<=[省市区县])
# A part that ends so is too large a place to be personal.
region: '[省市]'
address_words: 省 市 区 县 镇 乡 路 街 大 道 巷 弄 村 胡 同 小 厦 花 园 公 寓 苑 号 楼 院 单 元 栋 幢 座 层 室 组

# A whole address, as a call's argument, is the one group.
whole: |
  (?:[改换寄送发转][到成为往去至]?|[是为：:]|地址)[ “]?((?:(?![到至往为寄送改换是址的把])[\u4e00-\u9fff]){2,7}?[省市区县]
  (?=[\u4e00-\u9fff]{0,24}\d)(?:(?![吧哈啦呀哦呢了](?![\u4e00-\u9fff\d])|吧|谢谢|不用|不要|麻烦|邮箱|可以|就行|就好|这个|帮我|改|换|然后|另外|还有|[a-z.]+@)[\u4e00-\u9fff\dA-Za-z#-]){4,50})
