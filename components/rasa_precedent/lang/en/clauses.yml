# What a clause of a reply does. Each pattern is searched for in lower-case text.

# Besides punctuation.
clause_end: ' (?=but |so (?:i|we|you|it)\b)'
condition: |
  if|once|when|whenever|after|unless|until|whether|why|before|as soon as|as long as|in case|provided|should you
  |make sure|ensure
asks: |
  ^(?:(?:and|so|ok|okay|now|also|but|then|sure|hello|hi|alright|great) )*(?:(?:can|could|may|would|will|do|does|did|is
  |are|was|were|has|have|shall|should) (?:i|you|we|it|that|there|this|your)|(?:what|which|where|who|why
  |how)(?! a )(?! an )|any preference|anything else)
requests: |
  (?:please|pls|kindly|^) ?(?:give|tell|send|dm|message) (?:me|us)
  |(?:please|pls|kindly) (?:provide|confirm|share|dm|enter|describe|specify|verify)
  |(?:i|we)(?:'ll| will| would|'d)? (?:just |also |only |still |first )?need(?! to (?:charge|cancel))
  |let (?:me|us) know|^(?:your|and your) [a-z -]{3,30} please
# As in "to cancel it, I need the number".
purpose: (?:to|for|in order to) (?:\w+ ?){1,5}$
has_verb: i|we|it|they|is|are|was|has|have|will|can|cannot|not

feeling: |
  sorry|apolog\w+|thanks?|glad|happy|hope|appreciate|love|welcome|pleasure|enjoy|understand|regret|delighted|thrilled
  |look forward|(?:i|we)(?: can|'ll| will|'d| would) (?:\w+ ){0,3}?(?:help|assist)
# A statement inside a pleasantry.
embedded: |
  (?:we|it|they|that|there)(?:'re|'s| are| is| only| do| don't| can't| cannot| have no)
  |(?:the|our) (?:\w+ ){1,2}(?:is|are)(?:n't)?|to (?:say|confirm|tell you|offer)
policy: |
  (?:we|you|they) (?:only |also |do |don't |do not |can |can't |cannot |no longer |now )*(?:ship|deliver|accept|offer
  |refund|return|exchange|cover|charge|allow|sell|stock|cancel|pay)|non-?refundable|warranty|guarantee[ds]?|eligible
  |policy|discounts?|coupons?|(?:in|out of) stock|final
  |(?:returns|refunds|exchanges|shipping|delivery|postage) (?:is|are)
# These deny terms as a negation does.
ended: stopped|discontinued|expired|ended
restricts: only|except|excluding|unless|but
# A bare yes or no.
verdict: |
  ^\W*(?:yes|yeah|yep|nope|no(?=\W*$)|(?:i'm )?afraid not|(?:unfortunately|sadly) not|(?:we|it|they
  |you) (?:\w+ly |sure )?(?:do|does|can|is|are|will)(?:n't|'t|not| not)?(?=\W*$))
# In answer to a question about terms, these state terms.
agrees: ^\W*(?:sure|of course|certainly|absolutely|definitely|(?:sorry|unfortunately)(?=\W*$))

exception: |
  (?:just )?(?:for )?this once|just this time|this one time|this time only
  |(?:this time|on this occasion),? (?:i|we)(?:'ll| will| can|'ve| have)(?!')
  |(?:free|waive\w*|keep|on us)[^.!?]{0,30}this time|(?:as|make|making|made|grant) an? (?:\w+[ -]){0,2}exception
  |one[ -](?:time|off) (?!code|pass|fee|charge|pay)\w+|as a one[ -]off|good ?will
  |as a (?:\w+ )?(?:courtesy|gesture|favou?r)|(?:just|only|specially) for you|bend the rules
  |(?:don't|do not|wouldn't|can't) (?:normally|usually) (?:do|allow|offer)
  |(?:normally|usually) (?:we|i) (?:\w+n't|do not)|in your case|exceptionally
favour: |
  (?:you can|you may|just|please|free to|welcome to|ahead and|^) ?keep (?:it|them|both|the (?!receipt|tag|label|box
  |pack)\w+)(?=\W*$| and| as| anyway| for free| on us| with our| or| too| if)
  |(?:no need|(?:don't|do not|needn't) (?:have|need|bother)) (?:to )?(?:return|send|ship|post)\w*|waive[ds]?|waiving
  |on (?:us|me|the house)(?=\W*$)
  |(?:i'll|i will|i can|let me|i'm going to) (?:\w+ ){0,3}?(?:(?:give|offer) you (?:an? |\W?\d|free)\w*|throw in|knock
  |take \S+ off|extend|upgrade)|(?:refund|replace|accept|take)\w* [\w ]{0,20}(?:anyway|even though)
  |to make up for (?:it|this|that|the)|for (?:the|your) (?:trouble|inconvenience),? (?:i|we|here)
personal: for you|(?:this|your) (?:order|one)|i'll|i will|i can|i've|let me
# It announces new terms.
change: |
  (?:is|are|we|it|can|have|'s|'re) now|now (?:only|costs?|takes?|ships?)|no longer|any ?more|from (?:now|today)|as of
  |new (?:policy|price|rate|terms|code|number|address)|ha(?:s|ve) (?:changed|ended|expired|stopped)
  |we've (?:changed|stopped|switched)|discontinued

# A generated text that ends so has stopped short.
dangles: (?:the|an|a|and|or|but|of|your|our|my|if|we|i|we'll|we're|i'll|i'm|because)[.!?]*$
refers_back: ^(?:it|they|that|this|these|those|otherwise)
# The small words that change what is promised.
telling: before|after|over|under|within|from|all|some|up|per|each|always|may
