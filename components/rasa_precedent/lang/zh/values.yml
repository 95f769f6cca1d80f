# How numbers, money, dates and times are written. docs/languages.md explains the tables and the forms.

numerals: {零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 俩: 2, 三: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
scales: {十: 10, 百: 100}
short_scales: {千: 1000, 万: 10000, 亿: 100000000}
# 三百五 is 350.
drops_last_scale: 'yes'
not_numerals: |
  (?:周|星期|礼拜)[一二三四五六]|[一三]刻|一[下起般直定样些切共旦]|一块儿|[万唯统]一|十分(?!钟)(?<!点十分)(?<![一二三四五]十分)|百分
  |(?<=[有快慢早晚好多少大小])一点|一点[点儿也都]|零[食件售钱]
scaled: '[百千万亿]'

named_days: {今天: today, 今日: today, 今早: today, 今晚: tonight, 今天晚些时候: later_today, 明天: tomorrow, 明日: tomorrow,
  明早: tomorrow, 明晚: tomorrow, 后天: day_after_tomorrow, 大后天: third_day, 昨天: yesterday, 昨日: yesterday,
  昨晚: yesterday, 前天: day_before_yesterday}
weekdays: {周一: 1, 周二: 2, 周三: 3, 周四: 4, 周五: 5, 周六: 6, 周日: 7, 周天: 7, 星期一: 1, 星期二: 2, 星期三: 3, 星期四: 4,
  星期五: 5, 星期六: 6, 星期日: 7, 星期天: 7, 礼拜一: 1, 礼拜二: 2, 礼拜三: 3, 礼拜四: 4, 礼拜五: 5, 礼拜六: 6, 礼拜日: 7, 礼拜天: 7}
shifts: {这: this, 本: this, 下: next, 下下: after_next, 上: last}
units: {天: day, 周: week, 星期: week, 礼拜: week, 月: month}

named_times: {中午: noon, 正午: noon, 午夜: midnight}
quarters: {半: 30, 一刻: 15, 三刻: 45}
parts: {凌晨: morning, 早上: morning, 早晨: morning, 上午: morning, 早: morning, 中午: noon, 下午: afternoon, 傍晚: evening,
  晚上: night, 晚: night, 夜里: night, 半夜: night}

part_before: '(?:<part>的? ?)?'

forms:
  number:
    decimal_words: <number>点<tenths>(?![分点])
  money:
    currency_code: 人民币 ?<number>
    currency_word:
      - <number> ?(?:元|块钱?|美元|美金|欧元|英镑|日元|港币|人民币)
      - <number>[元块]<tenths>(?:[毛角](?:<hundredths>分?)?|(?![个件天次张份]))
    cents: <tenths>[毛角]钱?
  date:
    named_day: <named_day>
    weekday: <weekday>
    weekday_of_week: (?<![一早晚马])<shift>个?<weekday>
    day_of_month:
      - <day> ?[日号](?![内后前楼线码])
      - <shift>个?月的? ?<day> ?[日号]
    month_day:
      - '<month_number> ?月 ?<day>(?: ?[日号])?'
      - '<year> ?年 ?<month_number> ?月 ?<day>(?: ?[日号])?'
    from_now: <number> ?个?<unit>[以之]?后
    ago: <number> ?个?<unit>[以之]?前
  time:
    named_time: <named_time>
    oclock: '{{part_before}}<hour> ?[点时](?![击儿间])[钟整]?'
    hour_minute:
      - '{{part_before}}<hour> ?[点时] ?<minute>(?: ?分)?'
      - <part>的? ?<hour>:<minute>
    quarter: '{{part_before}}<hour> ?点<quarter>'
    minutes_to: '{{part_before}}差<minute>分<hour>点'
