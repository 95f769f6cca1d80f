name: 中文
# A text without this is not searched for the forms of this language.
script: '[\u3400-\u9fff]'
