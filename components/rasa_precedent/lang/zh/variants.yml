# What customers type in the training variants.
corrections:
- "{new}"
- "不对，是{new}"
- "写错了，应该是{new}"
- "改成{new}"
- "不是{old}，是{new}"
- "是{new}，不是{old}"
"true": 是
"false": 否
evasions:
- "不知道"
- "不记得了"
- "我不太清楚"
- "找不到"
- "好的"
- "谢谢"
- "在吗"
