# How a seller's terms are stated. text/values.py finds the numbers, sums and times that these stand beside.

# Before a sum.
threshold: (?:满|超过) ?
# Before a value that no longer holds.
former: (?:不再是|不是|原来是?|之前是?|以前是?|[由从](?=.{1,8}(?:改|调|延长|缩短))) ?

# After a number.
percent: ' ?折'
range: ' ?[到至] ?'
period_gap: ' ?(?:个(?!月))?'
periods:
  min: '{{period_gap}}(?:分钟)'
  hour: '{{period_gap}}(?:小时)'
  day: '{{period_gap}}(?:天|工作日|日内)'
  week: '{{period_gap}}(?:周|星期)'
  month: '{{period_gap}}(?:个月)'
  year: '{{period_gap}}(?:年)'

named_period: 当天|次日|半(?:个?小时|天|个月|年)
weekday: (?:周|星期)[一二三四五六日天末]
free: 免费|包邮|免邮|免运费|不收费|不要钱
free_shipping: 包邮|免邮|免运费
