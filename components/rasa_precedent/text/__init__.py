"""One owner for each job on text: tokens, sentences, negation, typed values and sentence vectors."""
