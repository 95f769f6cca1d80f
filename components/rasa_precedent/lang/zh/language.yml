name: 中文
# What shows that a text is in this language.
signs: '[\u3400-\u9fff]'
