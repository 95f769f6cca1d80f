name: English
# A pattern does not match where this stands just before or after it.
letter: '[a-z]'
stemmer: english
# The English sentence encoder is chosen for transcripts that are full of these.
common_words: the you your and to is it for of my that what can have with please thanks
