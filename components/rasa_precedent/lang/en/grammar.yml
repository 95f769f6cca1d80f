# No sentence ends at the full stop after these.
abbreviations: dr|mr|mrs|ms|prof|[ap]\.m|e\.g|i\.e|approx|vs|no(?=\. ?[a-z-]{0,3}\d)

negations:
  - no|nope|not|non|none|neither|never|without|unable|unavailable|cannot|[a-z]+n't
  - cant|dont|doesnt|didnt|isnt|wasnt|wont|couldnt|havent|hasnt
not_negations: no (?:problems?|worries|rush)|no(?=\. ?[\d#])|not a problem|(?:don't|dont|do not|not to) worry
