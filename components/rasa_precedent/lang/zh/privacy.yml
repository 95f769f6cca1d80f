# For telling personal values from other figures, and for quoting a call in a reply. en/privacy.yml explains the keys.

measure: '[天克米件个次年]|毫[升米]|厘米|公[斤里]|小时|分钟'
flying: 航班
bare_phone: 1[3-9]\d{9}
phone_regions: CN
may_have_sum: '[元块毛角镑币]|美金'
may_have_date_or_time: 月
# Before this a quoted sum is written with no currency sign.
currency_after: '[元块]'

option: '[个家款]'
picks: {1: '第一{{option}}', 2: '第二{{option}}', 3: '第三{{option}}', 4: '第四{{option}}', 5: '第五{{option}}'}
introduces_status: ：|状态[是为]
ends_denial: '[，。]'

date_forms:
  月日: '{month}月{day}日'
  年月日: '{year}年{month}月{day}日'
