name: English
# A pattern does not match where this stands just before or after it.
letter: '[a-z]'
stemmer: english
